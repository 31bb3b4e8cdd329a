"""Random mazes with terrain, and the plainest searches through them."""

import math
from itertools import product
from random import Random

from spamdesk import Maze
from tests.models.solvers.brute_force import DIAGONAL

MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Land:
    """No route passes a goal. Each seed decides which features it has."""

    def __init__(self, seed, longest):
        random = Random(seed)
        self.diagonal, self.has_terrain = bool(seed & 1), bool(seed & 2)
        self.order = "".join(random.sample("NESW", 4))
        rows, cols = (random.randint(2, longest) for _ in range(2))
        cells, walls = (
            list(product(range(rows), range(cols))),
            random.uniform(0, 0.4),
        )
        self.start, *self.goals = random.sample(
            cells, random.choice([2, 2, 2, 3])
        )
        self.costs = {
            cell: random.choice([1, random.randint(1, 9)])
            if self.has_terrain
            else 1
            for cell in cells
            if random.random() > walls
        } | dict.fromkeys([self.start, *self.goals], 1)
        symbols = {
            cell: str(cost).replace("1", " ")
            for cell, cost in self.costs.items()
        }
        symbols |= {self.start: "S"} | dict.fromkeys(self.goals, "D")
        lines = (
            "".join(symbols.get((row, col), "*") for col in range(cols))
            for row in range(rows)
        )
        self.maze = Maze.parse("\n".join([f"{rows} {cols}", *lines, ""]))

    def neighbours(self, cell):
        row, col = cell
        for down, right in [
            *map(MOVES.get, self.order),
            *DIAGONAL * self.diagonal,
        ]:
            passed = {
                (row + down, col + right),
                (row + down, col),
                (row, col + right),
            }
            if passed <= self.costs.keys():
                yield row + down, col + right

    def cost(self, cell, other):
        return self.costs[other] * math.dist(cell, other)

    def estimate(self, cell):
        """To the box around the goals."""
        short, long = sorted(
            max(min(ends) - here, here - max(ends), 0)
            for here, ends in zip(
                cell, zip(*self.goals, strict=True), strict=True
            )
        )
        return long + short * (2**0.5 - 1 if self.diagonal else 1)

    def solve(self, solver):
        return self.maze.solve(
            solver, diagonal=self.diagonal, order=self.order
        )
