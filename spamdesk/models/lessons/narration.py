"""The sentence that tells what one step of a search did."""

from collections import defaultdict
from itertools import groupby

from spamdesk.models.basics.wording import amount, listing
from spamdesk.models.lessons.frontier_entries import (
    describe_entries,
)
from spamdesk.models.lessons.frontier_steps import FrontierSteps
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.solvers.table import Solver

NO_ROUTE = "Nothing is left to take, so there is no route."


class NarratedSteps(FrontierSteps):
    """Steps that know enough of each entry to put every step into words."""

    is_explained = True

    def study(self, problem: Problem, solver: Solver, found: Solution) -> None:
        self._facts = describe_entries(self, problem, solver, found)
        self._has_route = found.route is not None
        self._entries_of = defaultdict(list)
        for entry, cell in enumerate(self.cells):
            self._entries_of[cell].append(entry)
        self._explored_at: dict[int, int] = {}  # The step of its first take.
        for step, entry in enumerate(self.taken, 1):
            self._explored_at.setdefault(self.cells[entry], step)
        self._fresh_steps = list(self._explored_at.values())
        self._moves = {
            cell: problem.moves[problem.exits[cell]]
            for cell in self._explored_at
            if not self.lesson.idling
        }

    def narrate(self, step: int, entry: int) -> tuple[str, str]:
        """Give the event, and the words for it."""
        if not step:
            seeds = [self._name(each) for each in self.put_in(0)]
            seeds[2:] = ["the others"] if len(seeds) > 2 else []
            return "begin", f"It begins with {listing(seeds)} waiting."
        words = [self._filled(self.lesson.leaving, entry)]
        if self._explored_at[self.cells[entry]] < step:
            event = "again"
            words.append("It was explored before, so it is skipped.")
        elif step == self.count and self._has_route:
            event = "goal"
            words += [*self._arrivals(step), self.lesson.arriving]
        else:
            event = "put" if self.put_in(step) else "old"
            words += [*self._arrivals(step), self._passed_over(step, entry)]
        if step == self.count and not self._has_route:
            event = "empty"
            words.append(NO_ROUTE)
        return event, " ".join(filter(None, words))

    def _arrivals(self, step: int) -> list[str]:
        def kind(entry: int) -> tuple[bool, str]:
            is_new = self._entries_of[self.cells[entry]][0] == entry
            return is_new, self._filled(self.lesson.entering, entry)

        sentences = []
        for (is_new, place), group in groupby(self.put_in(step), kind):
            names = list(map(self._name, group))
            cells, is_one = listing(names), len(names) == 1
            are, join = ("is", "joins") if is_one else ("are", "join")
            they = "it" if is_one else "they"
            sentences.append(
                f"{cells} {are} new, so {they} {join} {place}."
                if is_new
                else f"{cells} {are} waiting already, but also {join} {place}."
            )
        return sentences

    def _passed_over(self, step: int, entry: int) -> str:
        cell = self.cells[entry]
        put = [self.cells[each] for each in self.put_in(step)]
        if self.lesson.idling:
            return "" if put else self.lesson.idling
        others = [
            str(self.position_of(cell + move))
            for _, move in self._moves[cell]
            if cell + move not in put
        ]
        if not others:
            return "" if put else "It has no open neighbour."
        were = "was" if len(others) == 1 else "were"
        return f"{listing(others)} {were} found before."

    def _name(self, entry: int) -> str:
        return str(self.position_of(self.cells[entry]))

    def _filled(self, words: str, entry: int) -> str:
        known = self._facts[entry]
        return words.format(
            cell=self._name(entry),
            distance=known.distance,
            g=amount(known.cost),
            h=amount(known.estimate),
            f=amount(known.value(Number.TOTAL)),
        )
