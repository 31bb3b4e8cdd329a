"""The sentence that tells what one step of a search did."""

from itertools import groupby

from spamdesk.models.basics.wording import amount, listing
from spamdesk.models.lessons.frontier_entries import FrontierEntry
from spamdesk.models.lessons.frontier_steps import FrontierSteps
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.problem import Problem, Solution

NO_ROUTE = "Nothing is left to take, so there is no route."


class Narrator:
    """`explored_at` gives the step at which each cell was first taken."""

    def __init__(
        self,
        steps: FrontierSteps,
        problem: Problem,
        found: Solution,
        tickets: list[FrontierEntry],
        tickets_of: dict[int, list[int]],
        explored_at: dict[int, int],
    ) -> None:
        self._steps, self._cells = steps, steps.cells
        self._lesson, self._has_route = steps.lesson, found.route is not None
        self._tickets, self._explored_at = tickets, explored_at
        self._tickets_of = tickets_of
        self._moves = {
            cell: problem.moves[problem.exits[cell]]
            for cell in self._explored_at
            if not self._lesson.idling
        }

    def narrate(self, step: int, ticket: int) -> tuple[str, str]:
        """Give the event, and the words for it."""
        if not step:
            seeds = [self._name(each) for each in self._steps.put_in(0)]
            more = ["the others"] * (len(seeds) > 2)
            return "begin", (
                f"It begins with {listing(seeds[:2] + more)} waiting."
            )
        words = [self._filled(self._lesson.leaving, ticket)]
        if self._explored_at[self._cells[ticket]] < step:
            event = "again"
            words.append("It was explored before, so it is skipped.")
        elif step == self._steps.count and self._has_route:
            event = "goal"
            words += [*self._arrivals(step), self._lesson.arriving]
        else:
            event = "put" if self._steps.put_in(step) else "old"
            words += [*self._arrivals(step), self._passed_over(step, ticket)]
        if step == self._steps.count and not self._has_route:
            event = "empty"
            words.append(NO_ROUTE)
        return event, " ".join(filter(None, words))

    def _arrivals(self, step: int) -> list[str]:
        def kind(ticket: int) -> tuple[bool, str]:
            is_new = self._tickets_of[self._cells[ticket]][0] == ticket
            return is_new, self._filled(self._lesson.entering, ticket)

        sentences = []
        for (is_new, place), group in groupby(self._steps.put_in(step), kind):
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

    def _passed_over(self, step: int, ticket: int) -> str:
        cell, put = (
            self._cells[ticket],
            [self._cells[each] for each in self._steps.put_in(step)],
        )
        if self._lesson.idling:
            return "" if put else self._lesson.idling
        others = [
            str(self._steps.position_of(cell + move))
            for _, move in self._moves[cell]
            if cell + move not in put
        ]
        if not others:
            return "" if put else "It has no open neighbour."
        return (
            f"{listing(others)} {'was' if len(others) == 1 else 'were'} "
            "found before."
        )

    def _name(self, ticket: int) -> str:
        return str(self._steps.position_of(self._cells[ticket]))

    def _filled(self, words: str, ticket: int) -> str:
        known: FrontierEntry = self._tickets[ticket]
        return words.format(
            cell=self._name(ticket),
            distance=known.distance,
            g=amount(known.cost),
            h=amount(known.estimate),
            f=amount(known.value(Number.TOTAL)),
        )
