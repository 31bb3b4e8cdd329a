"""The steps of a solver that keeps only the way that it has come."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import SupportsIndex

from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import plural
from spamdesk.models.grid.cells import GOAL, Grid, byte_table
from spamdesk.models.grid.headings import HEADING_OF, HEADINGS
from spamdesk.models.lessons.layers import (
    CALLED_BIT,
    SHADES,
    GrowingLayer,
    Layer,
)
from spamdesk.models.lessons.steps import Note, Step, Steps
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.problem import Problem
from spamdesk.models.solvers.table import Solver

NO_ROUTE = "Every way has been tried, so there is no route."
_ON_TRAIL = byte_table({True: CALLED_BIT})


class WatchedPath(bytearray):
    """A trail of headings that notes each cell that it comes to."""

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.walk, self._steps = [problem.start], problem.grid.steps

    def append(self, heading: SupportsIndex) -> None:
        super().append(heading)
        self.walk.append(self.walk[-1] + self._steps[self[-1]])

    def pop(self, index: int = -1) -> int:
        heading = super().pop(index)
        self.walk.append(self.walk[-1] - self._steps[heading])
        return heading


def watch_path(problem: Problem, solver: Solver, index: int) -> "PathSteps":
    """Run it as far as the route of this index."""
    trail = WatchedPath(problem)
    found = next(islice(solver.solutions(problem, lambda: trail), index, None))
    ending = solver.failure if found.gave_up else NO_ROUTE
    lesson = solver.for_problem(problem).lesson
    return PathSteps(
        problem.grid, lesson, trail.walk, 0, "" if found.route else ending
    )


class PathSteps(Steps):
    """One step is one move. Coming back to a cell cuts the trail there."""

    is_explained = True

    def __init__(
        self,
        grid: Grid,
        lesson: Lesson,
        walk: Sequence[int],
        skipped: int,
        ending: str = "",
    ) -> None:
        """Follow a walk, whose `skipped` first moves come before step 0."""
        super().__init__(grid, lesson)
        self._walk, self._skipped, self._ending = walk, skipped, ending
        self._before, self._depth = _link(walk)
        self._goals = {cell for cell in walk if grid.cells[cell] == GOAL}
        self.count = len(walk) - 1 - skipped
        self.peak_frontier = max(self._depth)
        self._order: dict[int, int] = {}
        self._explored = array("i")
        for cell in walk:
            self._order.setdefault(cell, len(self._order) + 1)
            self._explored.append(len(self._order))
        shaded = array("i", walk[skipped:])
        self._shades = GrowingLayer(
            len(grid.cells), shaded, range(len(shaded)), SHADES
        )
        self._lit = bytearray(len(grid.cells))
        self._lit_step, self._lit_moves = -1, dict[int, int]()

    def layers(self, step: int) -> list[Layer]:
        self._light(step)
        return [self._shades.at(step), Layer(self._lit, _ON_TRAIL)]

    def frontier_size(self, step: int) -> int:
        return self._depth[self._skipped + step]

    def frontier(self, step: int, most: int) -> list[int]:
        return [self._walk[move] for move in islice(self._trail(step), most)]

    def current(self, step: int) -> Position | None:
        return self.position_of(self._walk[self._skipped + step])

    def tell(self, step: int) -> Step:
        move = self._skipped + step
        event, sentence = self._narrate(step)
        container = self.container(step)
        if step and self._depth[move] > self._depth[move - 1]:
            container.entries[0] = container.entries[0]._replace(is_new=True)
        elif step:
            container = container._replace(
                gone=self.label(self._walk[move - 1])
            )
        figures = {
            "Explored": f"{self._explored[move]:,}",
            "Moves": f"{step:,}",
            "Distance": f"{self._depth[move] - 1:,}",
        }
        return Step(sentence, self.lesson.line_of(event), [container], figures)

    def note(self, cell: int, step: int, number: Number | None) -> Note | None:
        self._light(step)
        move, order = self._lit_moves.get(cell), self._order.get(cell, 0)
        if not 0 < order <= self._explored[self._skipped + step]:
            return None
        text = str(order) if number is Number.ORDER else ""
        if move is None:
            return Note(text)
        if number is Number.DISTANCE:
            text = str(self._depth[move] - 1)
        before = self._before[move]
        way = None if before < 0 else self.way(cell, self._walk[before])
        return Note(text, "", way)

    def judge_guess(self, cell: int, step: int) -> tuple[bool, str]:
        here, there = self._walk[self._skipped + step :][:2]
        if cell == there:
            return True, ""
        start, right, wrong = map(self.position_of, (here, there, cell))
        words = f"From {start} it goes to {right}, not {wrong}."
        return False, f"{words} {self.lesson.rule}"

    def _narrate(self, step: int) -> tuple[str, str]:
        move, lesson = self._skipped + step, self.lesson
        cell = self._walk[move]
        event, words = "begin", [f"It is at {self.position_of(cell)}."]
        if step:
            is_on = self._depth[move] > self._depth[move - 1]
            event = "on" if is_on else "back"
            told = lesson.entering if is_on else lesson.leaving
            words = [self._filled(told, move)]
        if cell in self._goals:
            event, words = "goal", [*words, lesson.arriving]
        if step == self.count and self._ending:
            event = "empty" if self._ending == NO_ROUTE else "gave_up"
            words.append(self._ending)
        return event, " ".join(words)

    def _filled(self, words: str, move: int) -> str:
        last, cell = self._walk[move - 1 : move + 1]
        down, right = self.way(last, cell)
        turned = "Set out"
        if move > 1:
            turned = _turn(self.way(self._walk[move - 2], last), (down, right))
        return words.format(
            cell=self.position_of(cell),
            last=self.position_of(last),
            heading=HEADINGS[HEADING_OF[down, right]].name,
            turned=turned,
            loop=plural(self._depth[move - 1] - self._depth[move] + 1, "move"),
        )

    def _trail(self, step: int) -> Iterator[int]:
        move = self._skipped + step
        while move >= 0:
            yield move
            move = self._before[move]

    def _light(self, step: int) -> None:
        if step != self._lit_step:
            for cell in self._lit_moves:
                self._lit[cell] = False
            self._lit_step = step
            self._lit_moves = {
                self._walk[move]: move for move in self._trail(step)
            }
            for cell in self._lit_moves:
                self._lit[cell] = True


def _turn(before: tuple[int, int], after: tuple[int, int]) -> str:
    """Say how a heading changed. Each is a step down and a step right."""
    down, right = before
    return {
        (down, right): "Went ahead",
        (right, -down): "Turned right",
        (-right, down): "Turned left",
    }.get(after, "Turned back")


def _link(walk: Sequence[int]) -> tuple[list[int], list[int]]:
    """For each move, the one before it on the trail, and its depth."""
    before, depths = [], []
    trail: dict[int, int] = {}
    for move, cell in enumerate(walk):
        while cell in trail:
            trail.popitem()
        before.append(next(reversed(trail.values()), -1))
        trail[cell] = move
        depths.append(len(trail))
    return before, depths
