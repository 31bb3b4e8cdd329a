class Mouse:
    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        if not maze.is_in_maze(row, col) or not maze.is_clear(row, col):
            return
        maze.set_value(row, col, "!")
        if (row, col) == (exit_row, exit_col):
            print(maze)
            print()
        else:
            for down, right in (0, 1), (0, -1), (-1, 0), (1, 0):
                self.find_maze_paths(maze, row + down, col + right, exit_row, exit_col)
        maze.set_value(row, col, " ")
