"""Spamsweeper. Write play(), and leave the two classes as they are."""

import random
from string import ascii_uppercase


class Boardcell:
    """One cell. Your code sets `exposed`."""

    def __init__(self):
        self.mined = False
        self.neighbour_count = 0
        self.exposed = False


class Gameboard:
    """A board with its cans laid and their neighbours counted."""

    def __init__(self, rows=12, cols=12, cans=20):
        self.rows, self.cols = rows, cols
        self._cells = {
            (row, col): Boardcell()
            for row in range(rows)
            for col in range(cols)
        }
        for can in random.sample(list(self._cells), cans):
            self._cells[can].mined = True
            for (row, col), cell in self._cells.items():
                if max(abs(row - can[0]), abs(col - can[1])) == 1:
                    cell.neighbour_count += 1

    def cell(self, row, col):
        """Return the Boardcell there. Both numbers count from 0."""
        if (row, col) not in self._cells:
            raise IndexError(f"({row}, {col}) is off the board")
        return self._cells[row, col]

    def printBoard(self):
        """Print what the player may see."""
        self._print(shows_all=False)

    def cheatPrintBoard(self):
        """Print every can and every count."""
        self._print(shows_all=True)

    def _print(self, shows_all):
        print("  ", *ascii_uppercase[: self.cols])
        for row in range(self.rows):
            symbols = []
            for col in range(self.cols):
                cell = self.cell(row, col)
                symbol = "*" if cell.mined else cell.neighbour_count
                symbols.append(symbol if cell.exposed or shows_all else ".")
            print(f"{row:2}", *symbols)


def play():
    """Play one game, and print "Cans remaining: N" as it goes."""


if __name__ == "__main__":
    play()
