"""A shortest route through a maze. Write findMazeCell and BFS.

Run it as: python Maze.py small.maze
"""

import sys


class MazeCell:
    """One cell. `contents` is "*", " ", "S", "D" or "o"."""

    def __init__(self, row, col, contents):
        self.row, self.col, self.contents = row, col, contents


class Maze:
    def __init__(self, file_name):
        with open(file_name) as file:
            size, *lines = file.read().splitlines()
        self.rows, self.cols = map(int, size.split())
        self.cells = [
            [
                MazeCell(row, col, contents)
                for col, contents in enumerate(line.ljust(self.cols))
            ]
            for row, line in enumerate(lines[: self.rows])
        ]

    def __repr__(self):
        rows = ("".join(cell.contents for cell in row) for row in self.cells)
        return "\n".join(rows)

    def findMazeCell(self, char):
        """Return the cell that holds this character, or None."""

    def BFS(self, start, destination):
        """Mark a shortest route with o, or print that there is none."""


def main():
    maze = Maze(sys.argv[1])
    maze.BFS(maze.findMazeCell("S"), maze.findMazeCell("D"))
    print(maze)


if __name__ == "__main__":
    main()
