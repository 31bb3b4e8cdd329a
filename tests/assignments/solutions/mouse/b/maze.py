from random import random


class Maze:
    SIZE = 12

    def __init__(self):
        self._cells = {divmod(n, 12): "*" if random() < 0.3 else " " for n in range(144)}

    def read_maze(self, name):
        try:
            lines = open(name).readlines()
        except IOError:
            print("Using a random maze")
            return
        for row, col in self._cells:
            self._cells[row, col] = lines[row][col]

    def get_row_size(self):
        return self.SIZE

    get_col_size = get_row_size

    def is_in_maze(self, r, c):
        return (r, c) in self._cells

    def is_clear(self, r, c):
        return self._cells.get((r, c)) == " "

    def get_value(self, r, c):
        return self._cells[r, c]

    def set_value(self, r, c, value):
        self._cells[r, c] = value

    def __str__(self):
        text = "   " + " ".join(str(c % 10) for c in range(12)) + "\n"
        for r in range(12):
            text += "%2d " % r + " ".join(self._cells[r, c] for c in range(12)) + "\n"
        return text
