import sys

from Queue import RawQ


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
        for row in self.cells:
            for cell in row:
                if cell.contents == char:
                    return cell

    def neighbours(self, cell):
        for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            row, col = cell.row + down, cell.col + right
            if 0 <= row < self.rows and 0 <= col < self.cols:
                if self.cells[row][col].contents != "*":
                    yield self.cells[row][col]

    def BFS(self, start, destination):
        queue, parents = RawQ(), {start: None}
        queue.enqueue(start)
        while not queue.empty():
            cell = queue.dequeue()
            for other in self.neighbours(cell):
                if other not in parents:
                    parents[other] = cell
                    queue.enqueue(other)
        if destination not in parents:
            print("Maze not solvable!")
            return
        cell = parents[destination]
        while cell is not start:
            cell.contents = "o"
            cell = parents[cell]


def main():
    maze = Maze(sys.argv[1])
    maze.BFS(maze.findMazeCell("S"), maze.findMazeCell("D"))
    print(maze)


if __name__ == "__main__":
    main()
