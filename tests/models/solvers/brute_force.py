"""Random small mazes, and their answers by the plainest possible means."""

import math
from itertools import pairwise
from typing import NamedTuple

from hypothesis import strategies as st

from spamdesk import Maze
from spamdesk.models.grid.cells import GOAL, OPEN, WALL, Grid

STRAIGHT = [(0, 1), (0, -1), (-1, 0), (1, 0)]
DIAGONAL = [(-1, 1), (-1, -1), (1, 1), (1, -1)]


class Puzzle(NamedTuple):
    rows: int
    cols: int
    floor: set
    start: tuple
    marked: set
    diagonal: bool

    @property
    def maze(self):
        def code(cell):
            return (
                GOAL
                if cell in self.marked
                else OPEN
                if cell in self.floor
                else WALL
            )

        rows = [
            bytes(code((row, col)) for col in range(self.cols))
            for row in range(self.rows)
        ]
        return Maze(Grid.from_rows(rows), self.start)

    @property
    def goals(self):
        rim = {
            (row, col)
            for row, col in self.floor
            if row in (0, self.rows - 1) or col in (0, self.cols - 1)
        }
        return self.marked or rim - {self.start}

    def neighbours(self, cell):
        row, col = cell
        for down, right in STRAIGHT + DIAGONAL * self.diagonal:
            if {
                (row + down, col + right),
                (row + down, col),
                (row, col + right),
            } <= self.floor:
                yield row + down, col + right

    def routes(self):
        goals = self.goals

        def extend(cells):
            if cells[-1] in goals:
                yield cells
                return
            for cell in self.neighbours(cells[-1]):
                if cell not in cells:
                    yield from extend([*cells, cell])

        return list(extend([self.start]))

    def stack_route(self):
        waiting, visited = [[self.start]], set()
        while waiting:
            *_, cell = cells = waiting.pop()
            if cell in self.goals:
                return cells
            if cell not in visited:
                visited.add(cell)
                waiting += [
                    [*cells, other]
                    for other in self.neighbours(cell)
                    if other not in visited
                ]
        return None


def turns(cells):
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]
    return sum(a != b for a, b in pairwise(moves))


def distance(cells):
    return sum(math.dist(a, b) for a, b in pairwise(cells))


@st.composite
def puzzles(draw):
    random = draw(st.randoms(use_true_random=True))
    diagonal = random.random() < 0.3
    rows = random.randint(1, 3 if diagonal else 5)
    cols = random.randint(1, 4 if diagonal else 5)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start = random.choice(cells)
    marked = set(random.choices(cells, k=random.choice([0, 1, 1, 1, 2, 3])))
    floor = (
        {cell for cell in cells if random.random() < 0.8} | {start} | marked
    )
    return Puzzle(rows, cols, floor, start, marked, diagonal)
