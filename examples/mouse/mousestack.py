"""A mouse that finds one route, with a stack: push, pop, peek, is_empty."""

from pyliststack import Stack  # noqa: F401


class Mouse:
    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        """Print the maze with ! on one route from the start to the exit."""
