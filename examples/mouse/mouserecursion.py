"""A mouse that finds every route, by recursion."""


class Mouse:
    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        """Print one maze for each route, with ! on that route."""
