"""What a check may ask of a student's code, and what it gets back."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import FrameType
from typing import Any, NamedTuple, Protocol

from spamdesk.check.source import Source

# The names under which the text of an assignment is compiled and run.
ASSIGNMENT_FILE, ASSIGNMENT_MODULE = "<assignment>", "assignment"
USUAL_SECONDS = 1.0

Watcher = Callable[[FrameType], None]


class Stop(Enum):
    STEPS = "it never ends"
    TIME = "it never ends, or takes far too long"
    OUTPUT = "it prints without end"
    MEMORY = "it takes more and more memory"


class Run(NamedTuple):
    """How one call went.

    `line` is the last in the student's file before an error. `part_line` is
    set instead if the error came in the part. `lack` names something that the
    code needed and that Spamdesk did not give it.
    """

    value: Any = None
    printed: str = ""
    error: BaseException | None = None
    line: int | None = None
    part_line: int | None = None
    stop: Stop | None = None
    steps: int = 0
    lack: str = ""

    @property
    def is_broken(self) -> bool:
        return bool(self.stop) or self.error is not None

    @property
    def trouble(self) -> str:
        """Such as "it raised IndexError on line 7: ..."."""
        if self.stop:
            return self.stop.value
        place = f" on line {self.line}" if self.line else ""
        raised = f"it raised {type(self.error).__name__}{place}"
        return f"{raised}: {brief(self.error, str, 160)}".removesuffix(": ")


class Code(Protocol):
    """A student's file, and the files beside it that it imports."""

    source: Source
    imported: list[Source]

    def load(self, watcher: Watcher | None = None) -> Any:
        """Give its module, as new. `watcher` is called before each line."""

    def run(
        self,
        work: Callable[[], object],
        steps: int,
        seconds: float = USUAL_SECONDS,
    ) -> Run:
        """Stop the work after so many steps, or so much processor time."""

    def run_as_main(
        self, arguments: list[str], given: Mapping[str, Any]
    ) -> None:
        """Run the whole file, with `given` in place of some of its globals."""

    def save(self, name: str, text: str) -> str:
        """Write a file in the folder where it runs, and give its name."""

    def printed(self) -> str:
        """Give what the run in progress has printed."""

    def is_deliberate(self, error: BaseException) -> bool:
        """Say whether it comes from the code's own `raise` or `assert`."""


def brief(
    value: object, show: Callable[[Any], str] = repr, most: int = 70
) -> str:
    """One short line, even if the value's own `__repr__` is at fault."""
    try:
        text = " ".join(show(value).splitlines())
    except BaseException:  # It may also have run out of steps.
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
