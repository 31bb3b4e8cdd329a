"""What the engine needs to know of one kind of task, such as mazes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from types import FrameType
from typing import Any, Generic, NamedTuple, TypeVar

from spamdesk.check.result import Failure
from spamdesk.check.rules import Words, in_words
from spamdesk.check.running import Code, Run
from spamdesk.check.tracing import Moment, Story
from spamdesk.models.basics.errors import SpamdeskError

AnyCase = TypeVar("AnyCase")


class Kind(Enum):
    RAISED = auto()
    ENDLESS = auto()
    UNREADABLE = auto()
    NO_ROUTE = auto()
    PHANTOM = auto()
    OUTSIDE = auto()
    WALL = auto()
    JUMP = auto()
    REPEAT = auto()
    END = auto()
    LONG = auto()
    LIST = auto()
    ITEM = auto()
    RULE = auto()  # An `assert` in the part.


class Fault(NamedTuple):
    """What is wrong on one case. `route` is the cells to show, if any."""

    kind: Kind
    words: str
    route: Any = ()
    line: int | None = None

    @property
    def is_endless(self) -> bool:
        return self.kind is Kind.ENDLESS


class DoubtError(Exception):
    """Nothing can be said of the code. The arguments say why."""


class AssignmentError(SpamdeskError):
    """A mistake in the assignment itself, which is no student's failure."""

    def __init__(self, words: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {words}" if line else words)


class Subject(ABC, Generic[AnyCase]):
    """Cases, a judge, smaller cases and a picture."""

    kind: str
    promise: str
    families: Sequence[str]  # `cases` gives those of these alone.
    # If so, one load of the code meets every case, as it would in real use.
    keeps_state = False
    # If so, code that is too slow on a large case fails.
    is_timed = False

    def __init__(self, assume: Words) -> None:
        self.assume = assume
        self.notes: dict[str, None] = {}

    @property
    def rules(self) -> list[str]:
        """What it is held to, in words."""
        return list(map(in_words, self.assume))

    @abstractmethod
    def cases(self) -> Iterable[tuple[str, AnyCase]]:
        """Give each case with the title of its family, the easiest first."""

    @abstractmethod
    def play(
        self, code: Code, call: Callable[..., Any], case: AnyCase
    ) -> Fault | None:
        """Call the part, and judge what it gives."""

    @abstractmethod
    def smaller(self, case: AnyCase) -> Iterator[AnyCase]:
        """Give cases with something left out, the boldest first."""

    @abstractmethod
    def bulk(self, case: AnyCase) -> int:
        """Say how large a case is, in cells or calls."""

    @abstractmethod
    def steps(self, case: AnyCase) -> int:
        """Say how many steps the code may take on it."""

    def is_easy(self, case: AnyCase) -> bool:
        """Say whether even the slowest right code must end on it."""
        return True

    def may_overflow(self, case: AnyCase) -> bool:
        """Say whether right recursion may go too deep for Python on it."""
        return False

    def doubt_if_stopped(self, case: AnyCase) -> str:
        """Say why code that is stopped on it cannot pass, if it cannot."""
        return ""

    def is_as_hard(self, case: AnyCase, hard: AnyCase) -> bool:
        """Say whether code that was too slow on `hard` would be here too."""
        return self.bulk(case) >= self.bulk(hard)

    def narrowed(
        self, failing: list[AnyCase], family: str, code: Code
    ) -> Iterator[Words]:
        """Give assumptions that might excuse a failure, the fewest first.

        `failing` grows as they are tried. One that allows any of those cases
        excuses nothing.
        """
        return iter(())

    def assuming(self, words: Words) -> "Subject[AnyCase]":
        """Give the same task with further assumptions."""
        return self

    @abstractmethod
    def failure(self, cases: tuple[AnyCase, ...], fault: Fault) -> Failure:
        """Put in words what went wrong in the last of these, just played."""

    @abstractmethod
    def example(self, wanted: Any) -> AnyCase:
        """Give a case on which to show right code: `wanted`, if it suits."""

    @abstractmethod
    def camera(
        self, code: Code, part_text: str, case: AnyCase
    ) -> Callable[[FrameType], Moment]:
        """Give a function that makes a picture of the code as it runs."""

    @abstractmethod
    def story(
        self, case: AnyCase, moments: list[Moment], fault: Fault | None
    ) -> Story:
        """Put the case that was just played with its moments."""

    @abstractmethod
    def cause(
        self, code: Code, story: Story, fault: Fault, run: Run, calls: int
    ) -> str:
        """Name a likely cause, if the last of so many calls shows one."""
