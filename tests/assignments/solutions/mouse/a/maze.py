import random


class Maze:
    def __init__(self):
        self.grid = [[random.choice("*  ") for _ in range(12)] for _ in range(12)]

    def read_maze(self, name):
        with open(name) as file:
            self.grid = [list(line.rstrip("\n")) for line in file]

    def get_row_size(self):
        return len(self.grid)

    def get_col_size(self):
        return len(self.grid[0])

    def is_in_maze(self, row, col):
        return 0 <= row < 12 and 0 <= col < 12

    def is_clear(self, row, col):
        return self.grid[row][col] == " "

    def get_value(self, row, col):
        return self.grid[row][col]

    def set_value(self, row, col, value):
        self.grid[row][col] = value

    def __str__(self):
        return "\n".join("".join(row) for row in self.grid)
