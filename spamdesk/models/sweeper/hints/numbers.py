"""Deductions from one number, and from two that overlap."""

from collections.abc import Iterator

from spamdesk.models.sweeper.hints.hint import Hint, Rule, Speaker
from spamdesk.models.sweeper.sight import Clue, Sight, clues_by_cell
from spamdesk.models.wording import plural


def from_one(sight: Sight, clues: list[Clue]) -> list[Hint]:
    """A number that needs no more cans, or needs all its hidden cells."""
    say = Speaker(sight)
    return [
        _satisfied(say, clue, sight.faces[clue.cell])
        if clue.need == 0
        else _full(say, clue)
        for clue in clues
        if clue.need in (0, len(clue.hidden))
    ]


def _satisfied(say: Speaker, clue: Clue, count: int) -> Hint:
    touches = (
        f"already touches {plural(count, 'known can')}"
        if count
        else "touches no can"
    )
    rest = (
        "its last hidden neighbour holds none"
        if len(clue.hidden) == 1
        else "its hidden neighbours hold none"
    )
    reason = f"{say.number(clue)} {touches}, so {rest}"
    return say.hint(Rule.ONE_NUMBER, reason, free=clue.hidden, clues=[clue])


def _full(say: Speaker, clue: Clue) -> Hint:
    reason = (
        f"{say.number(clue)} needs {say.need(clue)}, and has only "
        f"{plural(len(clue.hidden), 'hidden neighbour')}"
    )
    return say.hint(Rule.ONE_NUMBER, reason, cans=clue.hidden, clues=[clue])


def from_two(sight: Sight, clues: list[Clue]) -> list[Hint]:
    """A number that needs so much more than its neighbour that the surplus
    just fills the cells which it alone touches.
    """
    say = Speaker(sight)
    hints = [
        _overlap(say, greater, lesser)
        for greater, lesser in _overlapping_pairs(clues)
        if greater.hidden != lesser.hidden
        and greater.need - lesser.need == len(greater.hidden - lesser.hidden)
    ]
    # One number lying wholly within another is the easier case to see.
    return sorted(hints, key=lambda hint: bool(hint.free and hint.cans))


def _overlapping_pairs(clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    touching = clues_by_cell(clues)
    for clue in clues:
        others = {other for cell in clue.hidden for other in touching[cell]}
        for other in sorted(others):
            yield clue, other


def _overlap(say: Speaker, greater: Clue, lesser: Clue) -> Hint:
    shared = say.cells(greater.hidden & lesser.hidden)
    cans, free = greater.hidden - lesser.hidden, lesser.hidden - greater.hidden
    if cans:
        reason = (
            f"{say.number(greater)} needs {say.need(greater)}, but "
            f"{say.number(lesser)} allows only {lesser.need} among {shared}, "
            f"so {say.cells(cans)} must hold the rest"
        )
        if free:
            reason += f", and that leaves none for {say.cells(free)}"
    else:
        reason = (
            f"{say.number(greater)} needs {say.need(greater)} among {shared}, "
            f"and that is all that {say.number(lesser)} needs, "
            "so its other neighbours hold none"
        )
    return say.hint(Rule.TWO_NUMBERS, reason, free, cans, [greater, lesser])
