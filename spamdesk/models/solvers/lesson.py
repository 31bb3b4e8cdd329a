"""What is said about an algorithm, beside its steps."""

from enum import Enum
from typing import NamedTuple

# A line of pseudocode ends in the names of the events that light it up.
EVENT_SIGN = "#"


class Number(Enum):
    """What can be written in a cell."""

    DISTANCE = "Distance from the start"
    ORDER = "Order of exploring"
    TURNS = "Turns"
    COST = "g: the cost so far"
    ESTIMATE = "h: the estimate of the rest"
    TOTAL = "f = g + h"


class Lesson(NamedTuple):
    """An algorithm's pseudocode, and the words that tell its steps."""

    pseudocode: str
    why: str
    containers: tuple[str, ...]
    ends: tuple[str, str] = "", ""  # The end that is served comes first.
    rule: str = ""  # Which cell comes next.
    leaving: str = "Took {cell}."  # Said when a cell leaves its container.
    entering: str = "those that wait"  # Where a new cell joins.
    arriving: str = "It is a destination, so the search ends."
    idling: str = ""  # Said in place of naming the neighbours found before.
    number: Number = Number.DISTANCE  # The one that tells the most.
    key: Number | None = None  # What a priority queue is sorted by.
    is_relay: bool = False  # Several containers do the work of one.

    @property
    def lines(self) -> list[str]:
        lines = self.pseudocode.strip().splitlines()
        return [line.partition(EVENT_SIGN)[0].rstrip() for line in lines]

    def line_of(self, event: str) -> int:
        """Give the line that an event lights up, from 1, or else 0."""
        for number, line in enumerate(self.pseudocode.strip().splitlines(), 1):
            if event in line.partition(EVENT_SIGN)[2].split():
                return number
        return 0
