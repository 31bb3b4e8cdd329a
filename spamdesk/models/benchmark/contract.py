"""Check that a class really is a queue, before it is allowed to race."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, groupby, product
from traceback import walk_tb
from typing import Any

from spamdesk.models.benchmark.measuring import Clock
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.queues import DequeQ

# A call is a method's name and its arguments.
Call = tuple[str, tuple[object, ...]]

METHODS = ("empty", "peek", "dequeue", "enqueue")
LONGEST_EXHAUSTIVE = 6
# Fixed capacities and faulty growing only show in a longer queue.
LONG_FILLS = (*range(4, 70), 100, 129, 257, 1001, 1025, 5000)
LONG_FILLS_SECONDS = 1  # A slow queue is no wrong queue.
# These catch sorting, dropped repeats, and items mistaken for "nothing".
AWKWARD_ITEMS = [(None,), (2, 1, 2), (0, "a", (1, 2))]
MOST_CALLS_SPELLED_OUT = 10


def check_contract(queue_class: Callable[[], Any], clock: Clock) -> str:
    """Return the queue's name, or raise with the shortest failing calls."""
    for number, calls in enumerate(_short_sequences()):
        if fault := _first_fault(queue_class, calls, lambda: False):
            is_shared = (
                number > 0 and _outcome(queue_class(), ("empty", ())) is False
            )
            raise SpamdeskError(
                fault + is_shared * "; do all its queues share one store?"
            )
    deadline = clock() + LONG_FILLS_SECONDS
    for calls in _long_sequences():
        if fault := _first_fault(
            queue_class, calls, lambda: clock() > deadline
        ):
            raise SpamdeskError(fault)
    name = _outcome(queue_class(), ("getType", ()))
    if not isinstance(name, str) or not name.strip():
        raise SpamdeskError(
            f"getType() should return the queue's name, but it {_words(name)}"
        )
    return " ".join(name.split())


def _short_sequences() -> Iterator[Sequence[Call]]:
    """Every short sequence of calls, shortest first."""
    for length in range(1, LONGEST_EXHAUSTIVE + 1):
        for methods in product(METHODS, repeat=length):
            yield _calls(methods, count(1))
            for items in AWKWARD_ITEMS if "enqueue" in methods else ():
                yield _calls(methods, cycle(items))


def _long_sequences() -> Iterator[Sequence[Call]]:
    for size in LONG_FILLS:
        fill, drain = ["enqueue"] * size, ["dequeue"] * size
        yield _calls([*fill, *drain, "empty"], count(1))
        yield _calls([*fill, *drain[::2], *fill, *drain, *drain], count(1))


def _calls(methods: Sequence[str], items: Iterator[object]) -> list[Call]:
    return [
        (method, (next(items),) if method == "enqueue" else ())
        for method in methods
    ]


def _first_fault(
    queue_class: Callable[[], Any],
    calls: Sequence[Call],
    is_late: Callable[[], bool],
) -> str:
    """Make the same calls on the class and on a queue known to be right."""
    queue, model = queue_class(), DequeQ[object]()
    for done, call in enumerate(calls, 1):
        if is_late():
            break
        got, expected = _outcome(queue, call), _outcome(model, call)
        if not _agrees(call, got, expected):
            should = (
                "raise IndexError"
                if isinstance(expected, IndexError)
                else f"return {expected!r}"
            )
            return (
                f"on a new queue, {_spelled(calls[:done])}: the last call "
                f"{_words(got)}, but should {'work' if call[1] else should}"
            )
    return ""


def _outcome(queue: object, call: Call) -> object:
    method, arguments = call
    try:
        return getattr(queue, method)(*arguments)
    except (Exception, SystemExit) as error:
        return error


def _agrees(call: Call, got: object, expected: object) -> bool:
    if isinstance(got, BaseException) or isinstance(expected, IndexError):
        return isinstance(got, IndexError) and isinstance(expected, IndexError)
    return call[0] == "enqueue" or got == expected


def _words(outcome: object) -> str:
    if not isinstance(outcome, BaseException):
        return f"returned {outcome!r:.80}"
    _ours, *theirs = walk_tb(outcome.__traceback__)
    place = f" on line {theirs[0][1]}" if theirs else ""
    return f"raised {outcome!r:.80}{place}"


def _spelled(calls: Sequence[Call]) -> str:
    if len(calls) <= MOST_CALLS_SPELLED_OUT:
        return ", ".join(
            f"{method}({', '.join(map(repr, arguments))})"
            for method, arguments in calls
        )
    runs = groupby(method for method, _ in calls)
    return ", ".join(f"{len(list(run))} × {method}" for method, run in runs)
