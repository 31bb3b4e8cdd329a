import sys

import heapq
from itertools import groupby

WAYS = {(-1, 0): "north", (0, 1): "east", (1, 0): "south", (0, -1): "west"}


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
        heap, seen, count = [(0, 0, 0, start, None, None)], {}, 0
        while heap:
            moves, turns, _, cell, way, before = heapq.heappop(heap)
            if (cell, way) in seen:
                continue
            seen[cell, way] = before
            if cell is destination:
                return self.report((cell, way), seen, moves, turns)
            for other in self.neighbours(cell):
                new = WAYS[other.row - cell.row, other.col - cell.col]
                turned = way is not None and new != way
                count += 1
                heapq.heappush(heap, (moves + 1, turns + turned, count, other, new, (cell, way)))
        print("Maze not solvable!")

    def report(self, state, seen, moves, turns):
        ways = []
        while seen[state]:
            ways.insert(0, state[1])
            if state[0].contents == " ":
                state[0].contents = "o"
            state = seen[state]
        print("Trip length:", moves, "cells")
        print("Number of turns:", turns)
        for number, (way, run) in enumerate(groupby(ways)):
            if number:
                print(f"Turn to the {way}.")
            print(f"Go {way} {len(list(run))} cells.")
        print("You have arrived at your destination.")


def main():
    maze = Maze(sys.argv[1])
    maze.BFS(maze.findMazeCell("S"), maze.findMazeCell("D"))
    print(maze)


if __name__ == "__main__":
    main()
