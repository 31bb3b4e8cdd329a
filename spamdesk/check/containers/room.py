"""Finds out how much a container holds."""

import re
from typing import Any, NamedTuple

from spamdesk.check.containers.calling import (
    ContainerConvention,
    Role,
    holds,
    puts_of,
    runs_of,
    signal_of,
)
from spamdesk.check.containers.generating import MANY
from spamdesk.check.running import Code, Run, attributes

LONGEST_FILL, FEWEST_HIDDEN = MANY + 1, 3
_FULL = re.compile(
    r"full(?!y)|overflow|exceed|capacity reached", re.IGNORECASE
)
_GROWS = re.compile("resize|grow|expand|enlarge|realloc", re.IGNORECASE)


class Room(NamedTuple):
    """How many items fit, if there is a limit, and how it refuses more."""

    items: int | None = None
    refusal: str = ""

    def is_refusal(self, run: Run) -> bool:
        if self.items is None:
            return False
        return signal_of(run) == self.refusal or bool(
            _FULL.search(signal_of(run))
        )


def find_room(
    code: Code, convention: ContainerConvention, capacity: int | None
) -> Room:
    """Fill it until it says that it is full, or proves to have lost items."""
    count = LONGEST_FILL if capacity is None else 4 * capacity + 2
    made, *puts = runs_of(code, convention, puts_of(count), capacity)
    if made.is_broken:
        return Room(0)
    usual = {signal_of(run) for run in puts[:1]}
    grows = _grows(code, convention)
    for held, run in enumerate(puts):
        if grows and run.error and not run.is_deliberate:
            return Room()  # It broke as it grew, which is no refusal.
        is_explicit = run.is_deliberate or _FULL.search(signal_of(run))
        is_expected = (
            held in (capacity or 0, (capacity or 0) - 1)
            if capacity
            else held >= FEWEST_HIDDEN
        )
        is_different = signal_of(run) not in usual and (
            is_expected or not run.error
        )
        if (is_explicit or is_different) and not holds(
            code, convention, capacity, held + 1
        ):
            return Room(held, signal_of(run))
    limits = [capacity] if capacity else _numbers_in(made.value)
    for limit in limits:
        if (
            limit < count
            and holds(code, convention, capacity, limit)
            and not holds(code, convention, capacity, limit + 1)
        ):
            return Room(limit, "it is silent")
    return (
        Room(capacity, "it is silent")
        if capacity and not holds(code, convention, capacity, capacity)
        else Room()
    )


def _grows(code: Code, convention: ContainerConvention) -> bool:
    put = convention.members[Role.PUT].removesuffix("()")
    reached = code.source.reach(f"{convention.name}.{put}")
    return any(_GROWS.search(each.name) for each in reached.values())


def _numbers_in(container: Any) -> list[int]:
    """One of them may be a capacity that it keeps to in silence."""
    held = [*attributes(container).values(), *vars(type(container)).values()]
    numbers = [getattr(each, "maxlen", each) for each in held]
    return [
        each for each in numbers if type(each) is int and each >= FEWEST_HIDDEN
    ]
