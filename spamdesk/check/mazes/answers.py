"""Reads what a part returns, exactly as its `answer=` declares."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from operator import index
from typing import Any

from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Answer, judge
from spamdesk.check.running import brief
from spamdesk.check.subject import Fault, Kind
from spamdesk.models.basics.position import Position

ROUTE, ROUTES, MOVES, COUNT = "route", "routes", "moves", "count"
YES, MARKS, TRAIL, NOTHING = "yes", "marks", "trail", "nothing"


def judge_value(
    case: Case, value: Any, form: str, promise: str
) -> tuple[Answer, Fault | None]:
    if form == NOTHING:
        return Answer(), None
    read, expected = FORMS[form]
    try:
        answer = Answer() if value is None else read(case, value)
    except (TypeError, ValueError, OverflowError):
        words = f"It gave {brief(value)}, which is not {expected}."
        return Answer(), Fault(Kind.UNREADABLE, words)
    return answer, judge(case, answer, promise)


def _cells(value: Iterable[Any]) -> list[Position]:
    if isinstance(value, str | Mapping):
        raise TypeError
    return [(index(row), index(col)) for row, col in value]


def _route(_case: Case, value: Any) -> Answer:
    if isinstance(value, set | frozenset) or not (cells := _cells(value)):
        raise ValueError
    return Answer(True, [cells])


def _routes(case: Case, value: Any) -> Answer:
    """A route that is a set is taken for marks, since it has no order."""
    every = list(value)
    if every and all(isinstance(each, set | frozenset) for each in every):
        return Answer(True, [sorted(_cells(it)) for it in every], True)
    return Answer(bool(every), [_route(case, it).routes[0] for it in every])


def _whole(value: Any) -> int:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or value != int(value) or value < 0:
        raise ValueError
    return int(value)


def _yes(_case: Case, value: Any) -> Answer:
    if value not in (True, False):
        raise ValueError
    return Answer(bool(value))


def _marks(case: Case, value: Any) -> Answer:
    """No mark means no route, unless nothing lies between the ends."""
    marks = set(_cells(value))
    are_adjacent = any(
        each in case.ends for each in case.neighbours(case.start)
    )
    if not (marks or are_adjacent):
        return Answer()
    return Answer(True, [sorted(marks)], are_marks=True)


def _trail(case: Case, value: Any) -> Answer:
    """It holds a route if one can be walked on its marks alone."""
    marks = set(_cells(value))
    if strays := sorted(marks - case.floor):
        return Answer(True, [strays], are_marks=True)
    walked = case.with_floor({case.start, *case.ends, *marks})
    return Answer(bool(walked.shortest))


FORMS: dict[str, tuple[Callable[[Case, Any], Answer], str]] = {
    ROUTE: (_route, "a list of cells from start to goal, or None"),
    ROUTES: (_routes, "a list of routes"),
    MOVES: (
        lambda _, value: Answer(True, moves=_whole(value)),
        "a number of moves, or None",
    ),
    COUNT: (
        lambda _, value: Answer(_whole(value) > 0, total=_whole(value)),
        "a number of routes",
    ),
    YES: (_yes, "True or False"),
    MARKS: (_marks, "the cells of a route, or None"),
    TRAIL: (_trail, "marked cells, or None"),
}
