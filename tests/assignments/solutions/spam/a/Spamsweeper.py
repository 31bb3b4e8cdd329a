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
        """Give the Boardcell there. Both numbers count from 0."""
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


def expose(board, row, col):
    if row < 0 or col < 0 or row >= board.rows or col >= board.cols:
        return
    cell = board.cell(row, col)
    if cell.exposed:
        return
    cell.exposed = True
    if cell.neighbour_count == 0:
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                expose(board, row + down, col + right)


def is_cleared(board):
    for row in range(board.rows):
        for col in range(board.cols):
            cell = board.cell(row, col)
            if not cell.mined and not cell.exposed:
                return False
    return True


def play():
    size = input("Rows, columns and cans? ") or "12 12 20"
    rows, cols, cans = map(int, size.split())
    board = Gameboard(rows, cols, cans)
    while True:
        row = int(input("Row? "))
        col = ascii_uppercase.index(input("Column? ").upper())
        move = input("s or f? ")
        cell = board.cell(row, col)
        if not cell.exposed:
            if cell.mined != (move == "s"):
                print("You lose!")
                return
            if cell.mined:
                cell.exposed = True
                cans -= 1
            else:
                expose(board, row, col)
        if cans == 0 or is_cleared(board):
            print("You win!")
            return
        board.printBoard()
        print("Cans remaining:", cans)


if __name__ == "__main__":
    play()
