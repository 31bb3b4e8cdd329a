"""What all tabs' controllers have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from spamdesk.controllers.context import Context, FileTypes
from spamdesk.controllers.tasks import OnError, Task
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence

SWEEPER, MAZE, CHECK = "Sweeper", "Maze", "Check"
Screen = TypeVar("Screen")
Writer = Callable[[str], object]  # It is given a path.


class Tone(Enum):
    PLAIN = "Plain"
    GOOD = "Good"
    BAD = "Bad"


class Notice(NamedTuple):
    """A few words for a banner, or for the side panel under a heading."""

    heading: str = ""
    headline: str = ""
    text: str = ""
    tone: Tone = Tone.PLAIN
    next_step: tuple[str, str] = "", ""  # An action's name, and its caption.


class Status(NamedTuple):
    """The status line. `busy` names work that can be cancelled."""

    text: str
    busy: str = ""
    progress: float | None = None


class TabController(ABC, Generic[Screen]):
    """Owns a tab's state. The view may come late, and may be replaced."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.show: Callable[[Screen], None] | None = None
        # Shown in the status line until the user does something else.
        self.remark = ""
        self.is_in_front = False
        self._tasks: list[Task] = []

    @abstractmethod
    def screen(self) -> Screen:
        """Describe everything that the tab should show now."""

    def refresh(self) -> None:
        if self.show is not None:
            self.show(self.screen())

    def say(self, remark: object) -> None:
        self.remark = sentence(remark)
        self.refresh()

    def complain(self, title: str, error: Exception) -> None:
        """Say why a file would not open or save."""
        self.context.dialogs.ask(title, f"{error}.", ["Close"])

    def save_file(
        self, title: str, types: FileTypes, name: str, write: Writer
    ) -> str | None:
        """Ask where to save something small. Give its path if it was saved."""
        if path := self.context.dialogs.ask_to_save(title, types, name):
            try:
                write(path)
            except SpamdeskError as error:
                self.complain("The file was not saved", error)
                return None
            self.say(f"Saved {path}")
        return path

    def copy(self, what: str, text: str) -> None:
        self.context.dialogs.copy(text)
        self.say(f"Copied {what}")

    def new_task(self, on_error: OnError | None = None) -> Task:
        task = Task(
            self.context.event_loop, self.refresh, on_error or self.say
        )
        self._tasks.append(task)
        return task

    @property
    def busy(self) -> str:
        running = (task.label for task in self._tasks if task.is_running)
        return next(running, "")

    def cancel(self) -> None:
        """Stop all of this tab's work."""
        for task in self._tasks:
            task.cancel()
        self.say("Cancelled")

    def leave(self) -> None:
        """Tidy up when the user goes to another tab."""
        self.remark, self.is_in_front = "", False

    def make_way(self, is_dialog_open: bool) -> None:
        """React when a dialog opens over this tab, or the last one closes."""

    def open_file(self, path: str) -> None:
        """Open a file that the system or the command line hands over."""
        raise NotImplementedError

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def settle(self, then: Callable[[], object]) -> None:
        """Ask what should become of unsaved work, and go on if so told."""
        then()

    def close(self) -> None:
        self.show = None
        self.leave()
        self.cancel()
