"""Keeps unexpected errors where a user can find and send them."""

import time
import traceback
from pathlib import Path

from spamdesk.version import __version__

LARGEST_LOG = 2**20


class ErrorLog:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "errors.log"
        self._seen: set[str] = set()

    def note(self, error: BaseException) -> str | None:
        """Log an error. Give a message to show, unless it is a repeat."""
        details = "".join(traceback.format_exception(error))
        # Without its last line, which may hold values that differ each time.
        place = details.rstrip().rpartition("\n")[0]
        if place in self._seen:
            return None
        self._seen.add(place)
        summary = (
            f"Something went wrong inside Spamdesk ({type(error).__name__})."
        )
        try:
            self._append(
                f"{time.ctime()}, Spamdesk {__version__}\n{details}\n"
            )
        except OSError as trouble:
            where = f"{self._path}: {trouble.strerror}"
            return f"{summary} It could not be logged in {where}."
        return f"{summary} The details are in {self._path}."

    def _append(self, entry: str) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size > LARGEST_LOG:
            self._path.replace(self._path.with_suffix(".old.log"))
        with self._path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
