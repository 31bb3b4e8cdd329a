"""Check that a class really is a queue, before it is allowed to race."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby, product
from typing import Any

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.queues import DequeQ

# A call is a method's name and its arguments.
Call = tuple[str, tuple[object, ...]]

METHODS = ("empty", "peek", "dequeue", "enqueue")
LONGEST_EXHAUSTIVE = 6
# Fixed capacities and faulty growing only show in a longer queue.
LONG_FILLS = (*range(4, 70), 100, 129, 257, 1001, 1025, 5000)
MOST_CALLS_SPELLED_OUT = 10


def check_contract(queue_class: Callable[[], Any]) -> str:
    """Return the queue's name, or raise with the shortest failing calls."""
    for calls in _sequences():
        if fault := _first_fault(queue_class, calls):
            raise SpamdeskError(fault)
    name = _outcome(queue_class(), ("getType", ()))
    if not isinstance(name, str) or not name.strip():
        raise SpamdeskError(
            f"getType() should return the queue's name, but it {_words(name)}"
        )
    return " ".join(name.split())


def _sequences() -> Iterator[Sequence[Call]]:
    """Every short sequence of calls, shortest first, then some long ones."""
    for length in range(1, LONGEST_EXHAUSTIVE + 1):
        for methods in product(METHODS, repeat=length):
            yield _calls(methods, count(1))
            if "enqueue" in methods:
                yield _calls(methods, iter([None] * length))
    for size in LONG_FILLS:
        fill, drain = ["enqueue"] * size, ["dequeue"] * size
        yield _calls([*fill, *drain, "empty"], count(1))
        yield _calls([*fill, *drain[::2], *fill, *drain, *drain], count(1))


def _calls(methods: Sequence[str], items: Iterator[object]) -> list[Call]:
    return [
        (method, (next(items),) if method == "enqueue" else ())
        for method in methods
    ]


def _first_fault(queue_class: Callable[[], Any], calls: Sequence[Call]) -> str:
    """Make the same calls on the class and on a queue known to be right."""
    queue, model = queue_class(), DequeQ[object]()
    for done, call in enumerate(calls, 1):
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
    verb = "raised" if isinstance(outcome, BaseException) else "returned"
    return f"{verb} {outcome!r:.80}"


def _spelled(calls: Sequence[Call]) -> str:
    if len(calls) <= MOST_CALLS_SPELLED_OUT:
        return ", ".join(
            f"{method}({', '.join(map(repr, arguments))})"
            for method, arguments in calls
        )
    runs = groupby(method for method, _ in calls)
    return ", ".join(f"{len(list(run))} × {method}" for method, run in runs)
