"""The steps of a search that is short enough to be explained."""

from bisect import bisect_right
from collections import defaultdict

from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import amount
from spamdesk.models.lessons.frontier_entries import describe_entries
from spamdesk.models.lessons.frontier_steps import FrontierSteps, Watched
from spamdesk.models.lessons.narration import Narrator
from spamdesk.models.lessons.steps import (
    MOST_ENTRIES,
    Container,
    Entry,
    Note,
    Step,
    telling_entries,
)
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.solvers.table import Solver

FIGURE_NAMES = {
    Number.COST: "Cost",
    Number.ESTIMATE: "Least h",
    Number.TOTAL: "Least f",
}
KEY_LETTERS = {Number.COST: "cost", Number.ESTIMATE: "h", Number.TOTAL: "f"}


class SearchSteps(FrontierSteps):
    is_explained = True

    def __init__(self, problem: Problem, solver: Solver) -> None:
        self.containers_made = 0
        self.container_of: list[int] = []  # By ticket.
        super().__init__(problem, solver)

    def watched(self, container: object) -> Watched:
        self.containers_made += 1
        return _Numbered(container, self)

    def study(self, problem: Problem, solver: Solver, found: Solution) -> None:
        self._tickets = describe_entries(self, problem, solver, found)
        self._tickets_of = defaultdict(list)
        for ticket, cell in enumerate(self.cells):
            self._tickets_of[cell].append(ticket)
        self._explored_at: dict[int, int] = {}
        for step, ticket in enumerate(self.taken, 1):
            self._explored_at.setdefault(self.cells[ticket], step)
        self._fresh_steps = list(self._explored_at.values())
        self._narrator = Narrator(
            self,
            problem,
            found,
            self._tickets,
            self._tickets_of,
            self._explored_at,
        )

    def current(self, step: int) -> Position | None:
        return (
            self.position_of(self.cells[self.taken[step - 1]])
            if step
            else None
        )

    def tell(self, step: int) -> Step:
        ticket = self.taken[step - 1] if step else 0
        event, sentence = self._narrator.narrate(step, ticket)
        key = self.lesson.key
        figures = {
            "Explored": f"{bisect_right(self._fresh_steps, step):,}",
            "Waiting": f"{self.frontier_size(step):,}",
            FIGURE_NAMES[key] if key else "Distance": amount(
                self._tickets[ticket].value(key or Number.DISTANCE)
            ),
        }
        line = self.lesson.line_of(event)
        return Step(sentence, line, self._containers(step), figures)

    def note(self, cell: int, step: int, number: Number | None) -> Note | None:
        if (ticket := self._ticket_for(cell, step)) is None:
            return None
        known, is_explored = (
            self._tickets[ticket],
            self._is_explored(cell, step),
        )
        parent = known.last_parent if is_explored else known.parent
        text = small_text = ""
        if number is Number.ORDER:
            order = bisect_right(
                self._fresh_steps, self._explored_at.get(cell, 0)
            )
            text = str(order) * is_explored
        elif number and (is_explored or number is not Number.TURNS):
            text = amount(known.value(number))
        if number is Number.TOTAL:
            small_text = f"{amount(known.cost)}+{amount(known.estimate)}"
        return Note(
            text, small_text, self.way(cell, parent) if parent else None
        )

    def next_choice(self, step: int) -> int:
        choices = self._fresh_steps or [step]
        return choices[min(bisect_right(choices, step), len(choices) - 1)]

    def quiz(self, step: int) -> list[Container]:
        def clue(ticket: int) -> str:
            if self.lesson.key:
                return self._entry_text(ticket)
            return (
                f"{self.label(self.cells[ticket])} · step "
                f"{self.put_at[ticket]}"
            )

        cells = sorted(set(self.frontier(step, self.frontier_size(step))))
        live = [cell for cell in cells if not self._is_explored(cell, step)]
        entries = [
            Entry(place, clue(self._ticket_for(cell, step) or 0))
            for place, cell in enumerate(live[:MOST_ENTRIES])
        ]
        return [
            Container(
                "Waiting, in reading order", ("", ""), len(live), entries
            )
        ]

    def judge_guess(self, cell: int, step: int) -> tuple[bool, str]:
        right = self.taken[self.next_choice(step) - 1]
        guess, rule = self._ticket_for(cell, step), self.lesson.rule
        mine, true = (
            self.position_of(cell),
            self.position_of(self.cells[right]),
        )
        if mine == true:
            return True, ""
        if guess is None or self._is_explored(cell, step):
            why = (
                "has not been found"
                if guess is None
                else "is explored already"
            )
            return False, f"{mine} {why}, so it is not waiting. {rule}"
        if key := self.lesson.key:
            ours, best = (
                amount(self._tickets[each].value(key))
                for each in (guess, right)
            )
            if ours == best:
                return True, f"{mine} is as good as {true}. {rule}"
            return False, (
                f"{mine} has {KEY_LETTERS[key]} {ours}, but {true} has "
                f"{best}. {rule}"
            )
        if self.put_at[guess] == self.put_at[right]:
            first, second = (mine, true) if guess < right else (true, mine)
            return False, (
                f"In the order of neighbours, {first} went in before "
                f"{second}. {rule}"
            )
        return False, (
            f"{mine} went in at step {self.put_at[guess]}, and {true} at "
            f"step {self.put_at[right]}. {rule}"
        )

    def _containers(self, step: int) -> list[Container]:
        titles, served = self.lesson.containers, self.taken[max(step - 1, 0)]
        first = self.container_of[served] if self.lesson.is_relay else 0
        held: list[list[int]] = [[] for _ in titles]
        for ticket in self.waiting(step, self.frontier_size(step)):
            held[self.container_of[ticket] - first].append(ticket)
        gone = (
            {self.container_of[served] - first: self._entry_text(served)}
            if step
            else {}
        )
        return [
            Container(
                title,
                self.lesson.ends,
                len(tickets),
                self._entries(tickets, step),
                gone.get(number, ""),
            )
            for number, (title, tickets) in enumerate(
                zip(titles, held, strict=True)
            )
        ]

    def _entries(self, tickets: list[int], step: int) -> list[Entry]:
        new = self.put_in(step)
        entries = (
            Entry(place, self._entry_text(ticket), ticket in new)
            for place, ticket in enumerate(tickets)
            if place < MOST_ENTRIES or ticket in new[:MOST_ENTRIES]
        )
        return telling_entries(entries, MOST_ENTRIES)

    def _entry_text(self, ticket: int) -> str:
        label, key = self.label(self.cells[ticket]), self.lesson.key
        return (
            f"{label} · {amount(self._tickets[ticket].value(key))}"
            if key
            else label
        )

    def _is_explored(self, cell: int, step: int) -> bool:
        return self._explored_at.get(cell, step + 1) <= step

    def _ticket_for(self, cell: int, step: int) -> int | None:
        """The one by which it was explored, or else its newest."""
        if self._is_explored(cell, step):
            return self.taken[self._explored_at[cell] - 1]
        tickets = self._tickets_of.get(cell, [])
        return max(
            (each for each in tickets if self.put_at[each] <= step),
            default=None,
        )


class _Numbered(Watched):
    """It also notes which container each ticket went into."""

    def __init__(self, real: object, steps: SearchSteps) -> None:
        super().__init__(real, steps)
        self._container_of, self._number = (
            steps.container_of,
            steps.containers_made - 1,
        )

    def put(self, cell: int, *priority: int) -> None:
        super().put(cell, *priority)
        self._container_of.append(self._number)

    enqueue = push = append = put
