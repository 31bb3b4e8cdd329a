"""The steps of a search that is short enough to be explained."""

from bisect import bisect_right

from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import amount
from spamdesk.models.lessons.narration import NarratedSteps
from spamdesk.models.lessons.steps import (
    MOST_ENTRIES,
    Container,
    Entry,
    Note,
    Step,
    telling_entries,
)
from spamdesk.models.solvers.lesson import Number

FIGURE_NAMES = {
    Number.COST: "Cost",
    Number.ESTIMATE: "Least h",
    Number.TOTAL: "Least f",
}
KNOWN_ONCE_EXPLORED = Number.ORDER, Number.TURNS
KEY_LETTERS = {Number.COST: "cost", Number.ESTIMATE: "h", Number.TOTAL: "f"}


class SearchSteps(NarratedSteps):
    """Steps that can also be shown in the cells, and be predicted."""

    def current(self, step: int) -> Position | None:
        if not step:
            return None
        return self.position_of(self.cells[self.taken[step - 1]])

    def tell(self, step: int) -> Step:
        entry = self.taken[step - 1] if step else 0
        event, sentence = self.narrate(step, entry)
        key = self.lesson.key
        figures = {
            "Explored": f"{bisect_right(self._fresh_steps, step):,}",
            "Waiting": f"{self.frontier_size(step):,}",
            FIGURE_NAMES[key] if key else "Distance": amount(
                self._facts[entry].value(key or Number.DISTANCE)
            ),
        }
        line = self.lesson.line_of(event)
        return Step(sentence, line, self._containers(step), figures)

    def note(self, cell: int, step: int, number: Number | None) -> Note | None:
        if (entry := self._entry_for(cell, step)) is None:
            return None
        known, is_explored = self._facts[entry], self._is_explored(cell, step)
        parent = known.last_parent if is_explored else known.parent
        text = small_text = ""
        if number is Number.ORDER and is_explored:
            text = str(
                bisect_right(self._fresh_steps, self._explored_at[cell])
            )
        elif number and (is_explored or number not in KNOWN_ONCE_EXPLORED):
            text = amount(known.value(number))
        if number is Number.TOTAL:
            small_text = f"{amount(known.cost)}+{amount(known.estimate)}"
        way = self.way(cell, parent) if parent else None
        return Note(text, small_text, way)

    def next_choice(self, step: int) -> int:
        choices = self._fresh_steps or [step]
        return choices[min(bisect_right(choices, step), len(choices) - 1)]

    def quiz(self, step: int) -> list[Container]:
        def clue(entry: int) -> str:
            if self.lesson.key:
                return self._entry_text(entry)
            label = self.label(self.cells[entry])
            return f"{label} · step {self.put_at[entry]}"

        cells = sorted(set(self.frontier(step, self.frontier_size(step))))
        live = [cell for cell in cells if not self._is_explored(cell, step)]
        entries = [
            Entry(place, clue(self._entry_for(cell, step) or 0))
            for place, cell in enumerate(live[:MOST_ENTRIES])
        ]
        title = "Waiting, in reading order"
        return [Container(title, ("", ""), len(live), entries)]

    def judge_guess(self, cell: int, step: int) -> tuple[bool, str]:
        right = self.taken[self.next_choice(step) - 1]
        guess, rule = self._entry_for(cell, step), self.lesson.rule
        mine, true = map(self.position_of, (cell, self.cells[right]))
        if mine == true:
            return True, ""
        if guess is None:
            return (
                False,
                f"{mine} has not been found, so it is not waiting. {rule}",
            )
        if self._is_explored(cell, step):
            return (
                False,
                f"{mine} is explored already, so it is not waiting. {rule}",
            )
        if key := self.lesson.key:
            ours, best = (
                amount(self._facts[each].value(key)) for each in (guess, right)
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
        held: list[list[int]] = [[] for _ in titles]
        for entry in self.waiting(step, self.frontier_size(step)):
            held[self.container_of[entry] % len(titles)].append(entry)
        containers = []
        for title, each in zip(titles, held, strict=True):
            shown = self._shown(each, step)
            containers.append(
                Container(title, self.lesson.ends, len(each), shown)
            )
        if step:
            number, gone = (
                self.container_of[served] % len(titles),
                self._entry_text(served),
            )
            containers[number] = containers[number]._replace(gone=gone)
        return containers

    def _shown(self, entries: list[int], step: int) -> list[Entry]:
        new = self.put_in(step)
        shown = (
            Entry(place, self._entry_text(entry), entry in new)
            for place, entry in enumerate(entries)
            if place < MOST_ENTRIES or entry in new[:MOST_ENTRIES]
        )
        return telling_entries(shown, MOST_ENTRIES)

    def _entry_text(self, entry: int) -> str:
        label, key = self.label(self.cells[entry]), self.lesson.key
        if key is None:
            return label
        return f"({label}): {amount(self._facts[entry].value(key))}"

    def _is_explored(self, cell: int, step: int) -> bool:
        return self._explored_at.get(cell, step + 1) <= step

    def _entry_for(self, cell: int, step: int) -> int | None:
        """Give the entry by which a cell was explored, or else its newest."""
        if self._is_explored(cell, step):
            return self.taken[self._explored_at[cell] - 1]
        entries = self._entries_of.get(cell, [])
        return max(
            (each for each in entries if self.put_at[each] <= step),
            default=None,
        )
