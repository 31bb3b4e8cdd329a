"""What is known of each entry that a search put in its container."""

import math
from typing import NamedTuple

from spamdesk.models.grid.headings import first_of
from spamdesk.models.lessons.frontier_steps import FrontierSteps
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.more.distances import STRAIGHT_LENGTH, estimator
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.solvers.table import Solver


class FrontierEntry(NamedTuple):
    """An entry's figures. Counting turns may give it a new, last parent."""

    parent: int
    last_parent: int
    distance: int
    cost: float
    estimate: float
    turns: int

    def value(self, number: Number) -> float:
        return {
            Number.DISTANCE: self.distance,
            Number.TURNS: self.turns,
            Number.COST: self.cost,
            Number.ESTIMATE: self.estimate,
            Number.TOTAL: self.cost + self.estimate,
        }[number]


def describe_entries(
    steps: FrontierSteps, problem: Problem, solver: Solver, found: Solution
) -> list[FrontierEntry]:
    """Work out each entry from the cell that was taken just before it."""
    estimate, terrain = estimator(problem), problem.grid.terrain
    entries: list[FrontierEntry] = []
    for cell, step in zip(steps.cells, steps.put_at, strict=True):
        left = estimate(cell) / STRAIGHT_LENGTH
        if not step:
            entries.append(FrontierEntry(0, 0, 0, 0, left, 0))
            continue
        taken = steps.taken[step - 1]
        parent, before = steps.cells[taken], entries[taken]
        (row, col), there = steps.position_of(cell), steps.position_of(parent)
        moves = max(abs(row - there[0]), abs(col - there[1]))
        weight = terrain[cell] if terrain and solver.weighs_terrain else 1
        cost = before.cost + weight * math.dist((row, col), there)
        way_before = steps.way(parent, before.parent)
        has_turned = before.parent and steps.way(cell, parent) != way_before
        turns = before.turns + bool(has_turned)
        entries.append(
            FrontierEntry(
                parent, parent, before.distance + moves, cost, left, turns
            )
        )
    if steps.lesson.number is Number.TURNS:
        _follow_links(entries, steps, problem, found.reached)
    return entries


def _follow_links(
    entries: list[FrontierEntry],
    steps: FrontierSteps,
    problem: Problem,
    came_by: bytes | bytearray,
) -> None:
    """Update the parents, which a search for few turns changes in place."""
    moves, turns = problem.grid.steps, {problem.start: 0}
    for entry, cell in enumerate(steps.cells[1:], 1):
        heading = first_of(came_by[cell])
        parent = cell - moves[heading]
        turns[cell] = turns[parent] + (not heading & came_by[parent])
        entries[entry] = entries[entry]._replace(
            last_parent=parent, turns=turns[cell]
        )
