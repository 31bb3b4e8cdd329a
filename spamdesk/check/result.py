"""The verdict on one solver, container or program."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

SOLVER, QUEUE, STACK, PROGRAM = "solver", "queue", "stack", "program"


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
    """`evidence` is what it takes to see the failure again."""

    headline: str
    detail: str = ""
    maze: list[str] | None = None
    calls: list[str] | None = None
    line: int | None = None
    evidence: Any = None
    cause: str = ""
    test: str = ""

    @property
    def message(self) -> str:
        return f"{self.headline} {self.detail}".strip()


class Result(NamedTuple):
    """`convention` says how the code was called, in words.

    `how` says the same to the code that calls it.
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
    how: Any = None

    @property
    def tried(self) -> int:
        return sum(tally.tried for tally in self.tallies)

    @property
    def is_the_whole_file(self) -> bool:
        return self.file.endswith(self.name)

    @property
    def summary(self) -> str:
        if self.failure:
            return self.failure.headline
        if self.verdict is Verdict.PASSED:
            return (
                f"It was right in all {self.tried:,} cases."
                if self.tried > 1
                else "It is right."
            )
        return self.notes[0]

    def failing(self, failure: Failure) -> "Result":
        return self._replace(verdict=Verdict.FAILED, failure=failure)

    def in_doubt(self, *notes: str) -> "Result":
        doubt = Verdict.NOT_UNDERSTOOD
        return self._replace(verdict=doubt, notes=notes, failure=None)


def worst(results: Iterable[Result]) -> Verdict:
    verdicts = (result.verdict for result in results)
    return max(verdicts, key=list(Verdict).index, default=Verdict.PASSED)
