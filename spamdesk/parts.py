"""A part says how to call a student's code, and what it must do.

    @parts.maze("lab4.py", promise="shortest")
    def breadth_first(student, maze):
        return student.bfs(maze.lists(wall=1, floor=0), maze.start, maze.goal)

A file of parts is an assignment. `docs/parts.md` describes every name here.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from numbers import Real
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any, TypeVar

from spamdesk.check import result, rules
from spamdesk.check.containers.subject import ContainerSubject
from spamdesk.check.mazes import answers
from spamdesk.check.mazes.handed import HandedMaze
from spamdesk.check.mazes.subject import MazeSubject
from spamdesk.check.mazes.values import last_number
from spamdesk.check.part import Part, declared
from spamdesk.check.run import conversing, programs
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import code_of
from spamdesk.check.run.stand_in import StandIn
from spamdesk.check.running import attributes
from spamdesk.check.subject import Subject
from spamdesk.check.sweeper.case import HandedGame
from spamdesk.check.sweeper.subject import SweeperSubject
from spamdesk.models.basics.errors import SpamdeskError, WrongTypeError

__all__ = [
    "SCREEN", "STACK", "HandedGame", "HandedMaze", "attempt", "beside",
    "command", "converse", "either", "fresh", "inside", "item", "maze",
    "number", "printed", "queue", "replace", "reset", "run", "stack", "supply",
    "sweeper", "type_in",
]  # fmt: skip

Function = TypeVar("Function", bound=Callable[..., Any])
Assumed = str | Iterable[str]

# A window or a callback, on which drawing does nothing.
SCREEN: Any = StandIn("a window", is_drawing=True)
# The text of a module with a textbook's Stack, to `supply`.
STACK = """
class Stack:
    def __init__(self): self._the_items = []
    def __len__(self): return len(self._the_items)
    def push(self, item): self._the_items.append(item)
    def pop(self): return self._the_items.pop()
    def peek(self): return self._the_items[-1]
    def is_empty(self): return not self._the_items
    isEmpty = is_empty
"""


def maze(
    file: str,
    *,
    points: float = 1,
    promise: str = rules.ANY,
    assume: Assumed = (),
    answer: str = answers.ROUTE,
    terrain: bool = False,
    cases: int | None = None,
    quick: bool = False,
    knows: Assumed = (),
) -> Callable[[Function], Function]:
    """Declare a part that takes `student` and `maze`, and gives an answer."""
    rules.one_of("promise", promise, [*rules.PROMISES, rules.CHEAPEST])
    rules.one_of("answer", answer, [*answers.FORMS, answers.NOTHING])
    words = _assumed(assume, rules.FOR_CONTAINERS)
    has_terrain = terrain or promise == rules.CHEAPEST
    subject = MazeSubject(promise, words, answer, has_terrain, cases)
    subject.is_timed = quick
    return _declare(file, points, subject, knows, "maze")


def queue(
    file: str,
    *,
    points: float = 1,
    assume: Assumed = (),
    holds: int | None = None,
    knows: Assumed = (),
) -> Callable[[Function], Function]:
    """Declare a part that takes `student`, and gives a new queue's methods."""
    words = _assumed(assume, rules.FOR_MAZES)
    return _declare(
        file, points, ContainerSubject(result.QUEUE, words, holds), knows
    )


def stack(
    file: str,
    *,
    points: float = 1,
    assume: Assumed = (),
    holds: int | None = None,
    knows: Assumed = (),
) -> Callable[[Function], Function]:
    """Declare a part that takes `student`, and gives a new stack's methods."""
    words = _assumed(assume, rules.FOR_MAZES)
    return _declare(
        file, points, ContainerSubject(result.STACK, words, holds), knows
    )


def sweeper(
    file: str, *, points: float = 1, defuse: bool = True, knows: Assumed = ()
) -> Callable[[Function], Function]:
    """Declare a part that takes `student` and `game`, and plays its moves."""
    return _declare(file, points, SweeperSubject(defuse), knows, "game")


def supply(file: str, text: str) -> None:
    """Put this file beside the code of each student who has none."""
    declared.get(([], {}))[1][PurePath(file).name] = text


def run(
    student: Any, /, *arguments: str, typed: Assumed = (), **given: Any
) -> str:
    """Run the whole file as a program, and give what it printed.

    It gets these arguments and typed answers. `given` replaces the values of
    the variables of those names.
    """
    type_in(*_several(typed))
    before = len(printed())
    code_of(student).run_as_main(list(map(str, arguments)), given)
    return printed()[before:]


def converse(
    student: Any, typed: Iterable[object], /, **given: Any
) -> conversing.Conversation:
    """Run it as `run` does, but stop it if it asks for more than is typed."""
    work = partial(code_of(student).run_as_main, [], given)
    return conversing.converse(work, typed)


def command(*words: str) -> str:
    """Run a program in any language, with no shell. Give what it printed."""
    return programs.launch(list(map(str, words)), Guard.current())


def reset(student: Any, /, **given: Any) -> None:
    """Set the file's variables up again, with these values for its own."""
    code_of(student).set_up(student, given)


def fresh(student: Any) -> Any:
    """Give another load of the file, which shares no variable with this."""
    return code_of(student).load_again()


def beside(student: Any, name: str) -> Any:
    """Import a module as the student's file would."""
    return code_of(student).import_module(name)


def replace(student: Any, name: str, /, **members: Any) -> None:
    """Have the code's next imports of a module give only these members."""
    code_of(student).replaced[name] = SimpleNamespace(**members)


def either(owner: Any, *names: str) -> Any:
    """Give the first of these attributes that it has."""
    had = [each for each in names if hasattr(owner, each)]
    return getattr(owner, (had or names)[0])


def attempt(function: Callable[..., Any], /, *given: Any, **named: Any) -> Any:
    """Call it. Give None if it gives up by a `raise` of its own, or exits."""
    try:
        return function(*given, **named)
    except (Exception, SystemExit) as error:
        if isinstance(error, SystemExit) or Guard.current().is_deliberate(
            error
        ):
            return None
        raise


def printed() -> str:
    """Give all that the code has printed on this case."""
    return Guard.current().printed()


def type_in(*answers: object) -> None:
    """Have these ready for `input`, each as a line."""
    Guard.current().type_in("".join(f"{each}\n" for each in answers))


def inside(thing: object) -> dict[str, Any]:
    """Give an object's attributes, by their names."""
    return attributes(thing)


def item(value: Any, *keys: Any) -> Any:
    """Give `value[key]`, or None if it has no such item."""
    with suppress(TypeError, LookupError):
        for key in keys:
            value = value[key]
        return value
    return None


def number(value: Any, less: int = 0, none: Any = None) -> Any:
    """Read a number, or the last in a text, and take `less` from it.

    Give None for the ways of saying "no route": nothing, False, a negative
    number, infinity, and the value `none`.
    """
    if isinstance(value, str):
        value = last_number(value)
    if not isinstance(value, Real) or isinstance(value, bool):
        return value or None
    is_no = value == none or not 0 <= float(value) < math.inf
    return None if is_no else value - less


def _several(given: Assumed) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _assumed(assume: Assumed, others: Mapping[str, str]) -> rules.Words:
    words = rules.read_assumptions(assume)
    if wrong := [each for each in words if each in others]:
        raise SpamdeskError(f"{wrong[0]} is for another kind of part")
    return words


def _declare(
    file: str,
    points: float,
    subject: Subject[Any],
    knows: Assumed,
    *handed: str,
) -> Callable[[Function], Function]:
    """`handed` names what the part is given beside `student`."""
    if not isinstance(file, str):
        raise WrongTypeError.about("the file", 'a name such as "lab.py"', file)
    if not isinstance(points, Real) or not 0 <= points < math.inf:
        raise WrongTypeError.about("points", "a number from 0 up", points)

    def decorate(function: Function) -> Function:
        wanted = "student", *handed
        body = function.__code__
        if body.co_argcount - len(function.__defaults__ or ()) != len(wanted):
            raise SpamdeskError(f"the part must take {' and '.join(wanted)}")
        name, line = function.__name__, body.co_firstlineno
        part = Part(
            name, file, points, subject, function, line, _several(knows)
        )
        declared.get(([], {}))[0].append(part)
        return function

    return decorate
