"""What controllers may ask of the window and of the outside world."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from spamdesk.controllers.actions import Action
from spamdesk.controllers.timer import EventLoop
from spamdesk.files.storage.settings import Preferences
from spamdesk.files.symbols.lines import whole_numbers
from spamdesk.models.basics.errors import NOT_A_SANDBOX, SpamdeskError

Answer = TypeVar("Answer")
Controller = TypeVar("Controller")
# The name of each kind of file, and its patterns, such as "*.png *.gif".
FileTypes = Mapping[str, str]
ALL_FILES = {"All files": "*"}
CANCEL = "Cancel"

_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Field(NamedTuple):
    """One line of a form: free text, or one of some options."""

    label: str
    value: object
    options: Sequence[str] = ()


class PagePart(NamedTuple):
    """A titled table for a page. Its first row holds the headings."""

    title: str
    text: str
    rows: Sequence[Sequence[str]] = ()
    plots: Sequence[tuple[str, Sequence[float]]] = ()  # Each with its title.


class Dialogs(Protocol):
    """Questions for the user. None means that they cancelled."""

    on_change: Callable[[bool], None]  # Is told whether any is open.
    warn: Callable[[str], None]  # Shows trouble without interrupting.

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

    def ask_legend(self, form: Any) -> tuple[Mapping[str, str], bool] | None:
        """Give a legend form's answers, and whether to remember them."""

    def ask_to_open(self, title: str, types: FileTypes) -> str | None: ...
    def ask_to_save(
        self, title: str, types: FileTypes, name: str
    ) -> str | None: ...
    def ask_for_folder(self, title: str) -> str | None: ...
    def show_page(self, title: str, tables: Sequence[PagePart]) -> None: ...
    def show_code(self, title: str, lines: Sequence[str], top: int) -> None:
        """Open it at this line, counted from 1."""

    def copy(self, text: str) -> None: ...
    def paste(self) -> str: ...


@dataclass
class Context:
    dialogs: Dialogs
    event_loop: EventLoop
    clock: Callable[[], float]
    folder: Path
    preferences: Preferences
    controllers: dict[object, Any] = field(default_factory=dict)
    bring_forward: Callable[[Any], None] = lambda _controller: None
    today: Callable[[], date] = date.today

    def controller(
        self, kind: Callable[["Context"], Controller]
    ) -> Controller:
        """A tab's controller, which is made when it is first needed."""
        if kind not in self.controllers:
            self.controllers[kind] = kind(self)
        made: Controller = self.controllers[kind]
        return made

    def switch(self, label: str, setting: str, keys: str = "") -> Action:
        """An action that turns a setting on and off."""

        def is_on() -> bool:
            return bool(getattr(self.preferences.now, setting))

        def toggle() -> None:
            self.preferences.change(**{setting: not is_on()})

        return Action(label, toggle, keys, checked=is_on)

    def may_run_code(self) -> bool:
        """Ask once, before the first run."""
        title = "This runs the code"
        if not self.preferences.now.runs_code and self.confirm(
            title, NOT_A_SANDBOX, "Run the file"
        ):
            self.preferences.change(runs_code=True)
        return self.preferences.now.runs_code

    def confirm(self, title: str, text: str, answer: str) -> bool:
        return self.dialogs.ask(title, text, [answer, CANCEL]) == answer


def number_in(answers: Mapping[str, str], label: str) -> int:
    """Read a form's field as a whole number."""
    text = _THOUSANDS_COMMA.sub("", answers[label]).removesuffix("%")
    match whole_numbers(text):
        case [number]:
            return number
    raise SpamdeskError(f"{label} must be a whole number, from 0 up")
