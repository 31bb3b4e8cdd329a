"""Records a run of a student's code, line by line, as plain values."""

from collections.abc import Mapping, Sequence
from inspect import isclass, ismodule, isroutine
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from spamdesk.check.running import attributes, brief
from spamdesk.models.basics.position import Position

MOST_MOMENTS = 1_500
MOST_BOXES, MOST_FIELDS, MOST_SLOTS, MOST_CALLERS = 10, 6, 8, 4


class Variable(NamedTuple):
    """`cells` are those that it holds, if any. A route holds them in order."""

    name: str
    text: str
    cells: tuple[Position, ...] = ()
    is_route: bool = False


class TracedField(NamedTuple):
    name: str
    text: str
    target: int | None = None  # The identity of the box that it points to.


class TracedObject(NamedTuple):
    identity: int
    title: str
    fields: tuple[TracedField, ...]
    is_lost: bool = False


class Moment(NamedTuple):
    """The state just before a line runs. `call` counts a container's calls."""

    line: int
    variables: tuple[Variable, ...] = ()
    boxes: tuple[TracedObject, ...] = ()
    call: int = 0


class Story(NamedTuple):
    """A run: a solver's maze and route, or a container's calls.

    For a game, `route` is the exposed cells, and `said` is how it ended.
    """

    moments: list[Moment]
    case: Any = None
    route: Sequence[Position] = ()
    calls: tuple[tuple[str, str], ...] = ()
    said: str | None = None


def variables_in(frame: FrameType, used_globals: list[str]) -> dict[str, Any]:
    """Its callers' too, so that the search stays on show inside a helper."""
    found = {name: frame.f_globals.get(name) for name in used_globals}
    frames = [frame]
    while (
        (caller := frames[-1].f_back)
        and caller.f_code.co_filename == frame.f_code.co_filename
        and len(frames) < MOST_CALLERS
    ):
        frames.append(caller)
    for each in reversed(frames):
        if each.f_locals is not each.f_globals:
            found |= each.f_locals
    own = attributes(found.pop("self", None))
    found |= {f"self.{name}": value for name, value in own.items()}
    return {
        name: value
        for name, value in found.items()
        if not (
            isroutine(value)
            or isclass(value)
            or ismodule(value)
            or name.startswith((".", "__"))
        )
    }


class ObjectTracker:
    """Draws objects as boxes. It keeps each, to show it once it is lost."""

    def __init__(self) -> None:
        self._known: dict[int, Any] = {}

    def of(
        self, roots: list[Any], others: Mapping[str, Any] = {}
    ) -> tuple[TracedObject, ...]:
        """`others` are local variables, which may hold a new node."""
        reached: dict[int, Any] = {}
        waiting = [*roots, *filter(attributes, others.values())]
        for thing in waiting:
            if (
                _is_boxed(thing)
                and id(thing) not in reached
                and len(reached) < MOST_BOXES
            ):
                reached[id(thing)] = thing
                waiting += _contents(thing).values()
        self._known = {
            key: each
            for key, each in self._known.items()
            if key in reached or attributes(each)
        } | reached
        lost = [key for key in self._known if key not in reached][-1:]
        return tuple(
            self._box(each, key in lost)
            for key, each in self._known.items()
            if key in reached or key in lost
        )

    def _box(self, thing: Any, is_lost: bool) -> TracedObject:
        fields = (
            TracedField(name, "", id(each))
            if _is_boxed(each)
            else TracedField(name, brief(each, most=12))
            for name, each in _contents(thing).items()
        )
        return TracedObject(
            id(thing), type(thing).__name__, tuple(fields), is_lost
        )


def _is_boxed(thing: Any) -> bool:
    is_list = hasattr(thing, "append") and hasattr(thing, "__iter__")
    return is_list or (
        bool(attributes(thing)) and not (isroutine(thing) or isclass(thing))
    )


def _contents(thing: Any) -> dict[str, Any]:
    if held := attributes(thing):
        prefix = f"_{type(thing).__name__}"
        return {
            name.removeprefix(prefix): each
            for name, each in islice(held.items(), MOST_FIELDS)
        }
    return {
        str(index): each
        for index, each in enumerate(islice(thing, MOST_SLOTS))
    }
