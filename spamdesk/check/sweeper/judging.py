"""Says what is wrong with how a game stands, and what may be the cause."""

from collections.abc import Iterator, Mapping
from typing import Any

from spamdesk.check.running import brief
from spamdesk.check.subject import AssignmentError, Fault, Kind
from spamdesk.check.sweeper.case import LOSE, WIN, Match, name_of
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import plural
from spamdesk.models.gameboard import ENDINGS

EXPOSED, OUTCOME, REMAINING, COUNTS = KEYS = (
    "exposed", "outcome", "remaining", "counts",
)  # fmt: skip
NO_STATE = (
    'a part for a sweeper must return {"exposed": cells, "outcome": "win", '
    '"lose" or None}, and perhaps remaining or counts'
)


def judge_state(match: Match, state: Any) -> Fault | None:
    """A game that is over may expose what it likes."""
    if not (
        isinstance(state, Mapping)
        and {EXPOSED, OUTCOME} <= {*state} <= {*KEYS}
        and state[OUTCOME] in (WIN, LOSE, None)
    ):
        raise AssignmentError(NO_STATE)
    words = next(_mistakes(match, state), "")
    return Fault(Kind.ITEM, words) if words else None


def _mistakes(match: Match, state: Mapping[str, Any]) -> Iterator[str]:
    for cell in match.cells if COUNTS in state else ():
        given, true = state[COUNTS][cell[0]][cell[1]], match.count(cell)
        if cell not in match.cans and given != true:
            yield (
                f"It counts {brief(given)} at {name_of(cell)}, which has "
                f"{plural(true, 'can')} beside it."
            )
    said, exposed = state[OUTCOME], set(state[EXPOSED])
    if said is None and match.outcome != LOSE:
        for cell in sorted(match.exposed - exposed):
            yield f"{name_of(cell)} should be exposed, but it is hidden."
        for cell in sorted(exposed - match.exposed):
            yield f"{name_of(cell)} should be hidden, but it is exposed."
    if said != match.outcome:
        does = f"It says that you {said}" if said else "It plays on"
        yield f"{does}, but {_truth(match)}"
    left = match.board.cans_remaining
    if said is None and (given := state.get(REMAINING, left)) != left:
        yield f"It gives the cans remaining as {brief(given)}, not {left}."


def _truth(match: Match) -> str:
    if match.outcome is None:
        return "the game is not over."
    return f"you {match.outcome}. {ENDINGS[match.board.outcome][1]}"


def causes(match: Match, exposed: set[Position]) -> Iterator[str]:
    """Look at which cells auto-expose reached, and which it did not."""
    missing, extra = match.exposed - exposed, exposed - match.exposed
    zeros = [
        it
        for it in exposed & match.exposed - match.cans
        if not match.count(it)
    ]
    gaps = {
        (abs(row - zero[0]), abs(col - zero[1]))
        for row, col in missing
        for zero in zeros
    }
    if (1, 1) in gaps and not gaps & {(0, 1), (1, 0)}:
        yield (
            "It exposes in four directions only. A cell has eight "
            "neighbours, counting the diagonal ones."
        )
    if gaps & {(0, 1), (1, 0)}:
        yield "A cell that counts 0 is exposed, but not all its neighbours."
    if any(
        (zero[axis], cell[axis]) == (0, side - 1)
        for axis, side in enumerate((match.rows, match.cols))
        for zero in zeros
        for cell in extra
        if side > 1
    ):
        yield (
            "Python reads an index of -1 as the last row or column, so it "
            "may have spread off one edge and on to the other."
        )
