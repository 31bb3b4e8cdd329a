"""What controllers may ask of the window and of the outside world."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.lines import whole_numbers
from spamdesk.services.jobs import Timers
from spamdesk.services.settings import Preferences

Answer = TypeVar("Answer")
# The name of each kind of file, and its patterns, such as "*.png *.gif".
FileTypes = Mapping[str, str]
ALL_FILES = {"All files": "*"}


class Field(NamedTuple):
    """One line of a form: free text, or one of some options."""

    label: str
    value: object
    options: Sequence[str] = ()


class Table(NamedTuple):
    """A titled table for a page. Its first row holds the headings."""

    title: str
    text: str
    rows: Sequence[Sequence[str]] = ()


class Dialogs(Protocol):
    """Questions for the user. None means that they cancelled."""

    def ask(
        self, title: str, text: str, answers: Sequence[str]
    ) -> str | None: ...

    def ask_form(
        self,
        title: str,
        fields: Sequence[Field],
        read: Callable[[dict[str, str]], Answer],
    ) -> Answer | None:
        """Keep the form open, with the reason, while `read` raises."""

    def ask_to_open(self, title: str, types: FileTypes) -> str | None: ...
    def ask_to_save(
        self, title: str, types: FileTypes, name: str
    ) -> str | None: ...
    def show_page(self, title: str, tables: Sequence[Table]) -> None: ...
    def warn(self, text: str) -> None:
        """Show trouble without interrupting."""

    def copy(self, text: str) -> None: ...
    def paste(self) -> str: ...


class Context(NamedTuple):
    dialogs: Dialogs
    timers: Timers
    clock: Callable[[], float]
    folder: Path
    preferences: Preferences


def number_in(answers: Mapping[str, str], label: str) -> int:
    """Read a form's field as a whole number."""
    match whole_numbers(answers[label].replace(",", "").removesuffix("%")):
        case [number]:
            return number
    raise SpamdeskError(f"{label} must be a whole number, from 0 up")
