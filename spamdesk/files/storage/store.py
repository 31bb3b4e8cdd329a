"""JSON files in the user's Spamdesk folder, which never lose data."""

import json
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError

Value = TypeVar("Value")
Json = dict[str, Any]

HOME_VARIABLE = "SPAMDESK_HOME"
# What a reader raises when a file's content has the wrong shape.
DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    zlib.error,
)


def home_folder() -> Path:
    """Where settings, records, the saved game and the log are kept."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    home = Path.home()
    folders = {
        "win32": Path(os.environ.get("APPDATA") or home) / "Spamdesk",
        "darwin": home / "Library" / "Application Support" / "Spamdesk",
    }
    data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local" / "share")
    return folders.get(sys.platform, data / "spamdesk")


class Codec(NamedTuple, Generic[Value]):
    """A stored file's name, its format version, and how to convert it."""

    file_name: str
    version: int
    read: Callable[[Json], Value]
    write: Callable[[Value], Json]


class Store(Generic[Value]):
    """One stored file. Trouble is told to `warn`, and never raised.

    A change that cannot be written waits in memory for the next `flush`.
    """

    def __init__(
        self, folder: Path, codec: Codec[Value], warn: Callable[[str], None]
    ) -> None:
        self._path = folder / codec.file_name
        self._codec, self._warn = codec, warn
        self._waiting: list[Callable[[Value | None], Value]] = []
        self._known: dict[bytes, Value] = {}  # Spares reading it again.
        self._is_failing = False

    def load(self) -> Value | None:
        """Give what is stored, or None if there is nothing usable."""
        try:
            return self._changed(self._read())
        except OSError as error:
            if not self._is_failing:
                why = error.strerror
                self._warn(f"{self._path} could not be read: {why}.")
            return self._changed(None)

    def save(self, value: Value) -> None:
        """Replace what is stored."""
        self._waiting.clear()
        self.update(lambda _: value)

    def update(self, change: Callable[[Value | None], Value]) -> None:
        """Change what is stored now, which another window may have written."""
        self._waiting.append(change)
        self.flush()

    def flush(self) -> None:
        try:
            if self._waiting:
                self._write()
            self._is_failing = False
        except OSError as error:
            if not self._is_failing:  # Once is enough, until it works again.
                self._warn(
                    f"{self._path} could not be saved: "
                    f"{error.strerror or error}. "
                    "Spamdesk tries again as you work, and when you quit."
                )
            self._is_failing = True

    def _changed(self, value: Value | None) -> Value | None:
        for change in self._waiting:
            value = change(value)
        return value

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(self._path.with_name("lock")):
            value = cast("Value", self._changed(self._read()))
            version, document = self._codec.version, self._codec.write(value)
            content = json.dumps({"version": version, **document}).encode()
            disk.write_atomically(self._path, content)
        self._known, self._waiting = {content: value}, []

    def _read(self) -> Value | None:
        if not self._path.exists():
            return None
        content = disk.patiently(self._path.read_bytes)
        try:
            if content not in self._known:
                document = json.loads(disk.decode(content))
                if document["version"] > self._codec.version:
                    return self._set_aside("comes from a newer Spamdesk")
                self._known = {content: self._codec.read(document)}
        except DAMAGE:
            return self._set_aside("is damaged")
        return self._known[content]

    def _set_aside(self, trouble: str) -> Value | None:
        name = self._path.name
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self._path.rename(self._path.with_name(f"{name}.{stamp}.kept"))
        self._warn(f"{name} {trouble}, so it was set aside as {aside}.")
        return None


def expect(kind: type[Value], value: object) -> Value:
    """Check the type of something read from JSON."""
    if type(value) is not kind:
        raise SpamdeskError(f"{value!r} is not {kind.__name__}")
    return value


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other windows out. The system frees the lock even after a kill."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            lock = file.fileno(), msvcrt.LK_NBLCK, 1
            disk.patiently(msvcrt.locking, *lock, refusal=OSError)
            try:
                yield
            finally:  # Closing it would free the lock only after a while.
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
            yield
