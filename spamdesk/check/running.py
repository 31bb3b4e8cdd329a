"""What a check may ask of a student's code, and what it gets back."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import FrameType
from typing import Any, NamedTuple, Protocol

from spamdesk.check.source import Source

# The global that holds the names of those that a load was given.
GIVEN = "__given__"
OPEN = "open"  # If this is given, the modules beside the file get it too.

Watcher = Callable[[FrameType, str], None]


class MissingLibraryError(BaseException):
    """The code needs an answer from a library that is only a stand-in."""


class Stop(Enum):
    TIME = "it was still running"
    LINES = "it never ends"
    OUTPUT = "it prints without end"
    MEMORY = "it takes more and more memory"


class Run(NamedTuple):
    """How one call went. `is_deliberate` means the code's own `raise`."""

    value: Any = None
    printed: str = ""
    error: BaseException | None = None
    line: int | None = None
    is_deliberate: bool = False
    stop: Stop | None = None
    seconds: float = 0  # The processor's, which every limit goes by.
    elapsed: float = 0  # Finer than that on Windows, so good for ratios.

    @property
    def is_broken(self) -> bool:
        return bool(self.stop) or self.error is not None

    @property
    def trouble(self) -> str:
        """Such as "it raised IndexError on line 7: ..."."""
        if self.stop:
            return self.stop.value
        if isinstance(self.error, MissingLibraryError):
            return f"it needs {self.error}, which is not installed here"
        place = f" on line {self.line}" if self.line else ""
        raised = f"it raised {type(self.error).__name__}{place}"
        return f"{raised}: {brief(self.error, str)}".removesuffix(": ")


class Code(Protocol):
    source: Source
    imported: list[Source]  # The student's other modules that it loads.
    missing: set[str]  # The libraries that it imports in vain.

    def load(self, given: Mapping[str, object] = ...) -> dict[str, Any]:
        """Give its names, as new. `given` replaces some of its globals."""

    def rewritten(self, source: Source) -> "Code":
        """The same file, with other statements in it."""

    def run(
        self,
        work: Callable[[], object],
        seconds: float = ...,
        lines: int | None = None,
        watcher: Watcher | None = None,
        typed: str = "",
    ) -> Run:
        """Stop it after so much time or, if that is given, so many lines.

        `typed` is what it gets if it asks for input.
        """

    def write(self, text: str) -> str:
        """Put text in a scratch file, and give its name."""


def brief(
    value: object, show: Callable[[Any], str] = repr, most: int = 70
) -> str:
    """One short line, even if the value's own `__repr__` is at fault."""
    try:
        text = " ".join(show(value).splitlines())
    except Exception:
        text = f"a {type(value).__name__}"
    return text if len(text) <= most else text[: most - 1] + "…"


def attributes(thing: object) -> dict[str, Any]:
    """What an object holds, read without running any of its code."""
    slots = getattr(type(thing), "__slots__", ())
    held = {
        name: getattr(thing, name) for name in slots if hasattr(thing, name)
    }
    own = getattr(thing, "__dict__", {})
    return held | (dict(own) if isinstance(own, dict) else {})


def lacks_a_library(code: Code, run: Run) -> bool:
    """Say whether the trouble may be ours, and not the student's."""
    is_unknown = isinstance(run.error, NameError | ImportError)
    return isinstance(run.error, MissingLibraryError) or (
        is_unknown
        and bool(code.missing)
        and not isinstance(run.error, UnboundLocalError)
    )
