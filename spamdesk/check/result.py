"""The verdict on one solver, container or program."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from spamdesk.models.basics.wording import listing

SOLVER, QUEUE, STACK, PROGRAM = "solver", "queue", "stack", "program"
GAME = "game"


class Verdict(Enum):
    """In order of weight."""

    PASSED = "passed"
    NOT_UNDERSTOOD = "not understood"
    FAILED = "failed"


class Tally(NamedTuple):
    """How it did on one family of cases."""

    title: str
    passed: int
    tried: int


class Failure(NamedTuple):
    """`cases` are played in turn to see it again, and the last goes wrong."""

    headline: str
    detail: str = ""
    maze: list[str] | None = None
    calls: list[str] | None = None
    line: int | None = None
    cases: tuple[Any, ...] = ()
    cause: str = ""
    test: str = ""
    last_line: int | None = None  # The last that ran.
    is_a_rule: bool = False  # It broke an `assert` in the part.
    has_no_file: bool = False
    mend_lines: tuple[int, ...] = ()  # With an edit to any one, it passed.
    mend_cases: int = 0

    @property
    def where(self) -> str:
        """Say which line holds the mistake, if that was found."""
        if not self.mend_lines:
            return ""
        lines = listing(list(map(str, self.mend_lines)), "or")
        passes = f"makes it pass all {self.mend_cases:,} cases"
        return f"A change to line {lines} alone {passes}."

    @property
    def message(self) -> str:
        return f"{self.headline} {self.detail}".strip()


class Result(NamedTuple):
    """`part` is the text of an assignment that gives this verdict.

    `convention` is the rules that it was held to, in words. `untried` is the
    public methods that the part leaves alone.
    """

    file: str
    name: str
    kind: str
    verdict: Verdict = Verdict.NOT_UNDERSTOOD
    promise: str = ""
    convention: str = ""
    tallies: tuple[Tally, ...] = ()
    notes: tuple[str, ...] = ()
    failure: Failure | None = None
    part: str = ""
    untried: tuple[str, ...] = ()
    max_points: float | None = None
    families: int = 0  # Of cases. After a failure some may not be tried.

    @property
    def tried(self) -> int:
        return sum(tally.tried for tally in self.tallies)

    @property
    def is_the_whole_file(self) -> bool:
        return self.file.endswith(self.name)

    @property
    def is_missing(self) -> bool:
        return bool(self.failure and self.failure.has_no_file)

    @property
    def call(self) -> str:
        """The part itself, without the helpers above it."""
        return self.part[max(self.part.rfind("@parts"), 0) :]

    @property
    def summary(self) -> str:
        if self.failure:
            return self.failure.headline
        if self.verdict is not Verdict.PASSED:
            return self.notes[0]
        if not self.tried:
            return self.notes[0]
        right = f"It was right in all {self.tried:,} cases"
        if self.untried:
            return f"{right}, but {listing(self.untried)} went untried."
        return f"{right}." if self.tried > 1 else "It is right."

    @property
    def points(self) -> float | None:
        """A failure earns the share of the families that it passed whole.

        It earns nothing without the first, which is the easiest. What was
        not understood has no score, since it may be right.
        """
        if self.max_points is None or self.verdict is Verdict.NOT_UNDERSTOOD:
            return None
        whole = [each.passed == each.tried for each in self.tallies]
        if self.failure is None:
            return self.max_points
        share = sum(whole) / self.families if whole and whole[0] else 0
        return round(self.max_points * share, 2)

    def failing(self, failure: Failure) -> "Result":
        return self._replace(verdict=Verdict.FAILED, failure=failure)

    def in_doubt(self, *notes: str) -> "Result":
        doubt = Verdict.NOT_UNDERSTOOD
        return self._replace(verdict=doubt, notes=notes, failure=None)


def worst(results: Iterable[Result]) -> Verdict:
    verdicts = (result.verdict for result in results)
    return max(verdicts, key=list(Verdict).index, default=Verdict.PASSED)
