class Mouse:
    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        trail, seen = [(row, col)], {(row, col)}
        while trail and trail[-1] != (exit_row, exit_col):
            r, c = trail[-1]
            for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if near not in seen and maze.is_in_maze(*near) and maze.is_clear(*near):
                    seen.add(near)
                    trail.append(near)
                    break
            else:
                trail.pop()
        for cell in trail:
            maze.set_value(*cell, "!")
        return maze
