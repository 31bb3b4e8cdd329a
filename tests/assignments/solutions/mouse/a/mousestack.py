from pyliststack import Stack


class Mouse:
    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        stack = Stack()
        stack.push((row, col))
        while not stack.is_empty():
            row, col = stack.pop()
            if not maze.is_clear(row, col):
                continue
            maze.set_value(row, col, "!")
            if (row, col) == (exit_row, exit_col):
                print(maze)
                return
            for r, c in (row, col + 1), (row, col - 1), (row - 1, col), (row + 1, col):
                if maze.is_in_maze(r, c) and maze.is_clear(r, c):
                    stack.push((r, c))
        print("There is no way out")
