"""Mazes that are entered and left through gaps in their rim."""

from dataclasses import replace

from spamdesk.check.mazes.case import Case
from spamdesk.models.basics.position import Position

# Each is the step that leads in at the first corner, and out at the last.
DOWNWARDS, ACROSS = (1, 0), (0, 1)
WORDS = {
    DOWNWARDS: "from a gap at the top to one at the bottom",
    ACROSS: "from a gap at the left to one at the right",
}


def opened(case: Case, step: Position | None) -> Case:
    """Move the ends from the inner corners out into the rim."""
    if step is None:
        return case
    start, end = _moved(case.start, step, -1), _moved(case.end, step, 1)
    floor = case.floor | {start, end}
    return replace(case.with_floor(floor), start=start, ends=(end,))


def closed(case: Case, step: Position | None) -> Case:
    if step is None:
        return case
    floor = case.floor - {case.start, case.end}
    start, end = _moved(case.start, step, 1), _moved(case.end, step, -1)
    return replace(case.with_floor(floor), start=start, ends=(end,))


def _moved(cell: Position, step: Position, times: int) -> Position:
    return cell[0] + times * step[0], cell[1] + times * step[1]
