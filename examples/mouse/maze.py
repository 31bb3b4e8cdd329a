"""A maze of 12 by 12 cells, where "*" is a wall and " " is open."""


class Maze:
    def __init__(self):
        """Make a random maze."""

    def read_maze(self, name):
        """Replace it with the maze in this file."""

    def get_row_size(self):
        """Return the number of rows."""

    def get_col_size(self):
        """Return the number of columns."""

    def is_in_maze(self, row, col):
        """Say whether there is such a cell. Both numbers count from 0."""

    def is_clear(self, row, col):
        """Say whether the cell holds a space."""

    def get_value(self, row, col):
        """Return the character in the cell."""

    def set_value(self, row, col, value):
        """Put this character in the cell."""

    def __str__(self):
        """Return the maze as text, with a line for each row."""
        return ""
