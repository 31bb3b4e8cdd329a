"""JSON files in the user's Spamdesk folder, which never lose data."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from spamdesk.models.errors import SpamdeskError
from spamdesk.services import files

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
    """One stored file. Trouble is told to `warn`, and never raised."""

    def __init__(
        self, folder: Path, codec: Codec[Value], warn: Callable[[str], None]
    ) -> None:
        self._path, self._codec, self._warn = (
            folder / codec.file_name,
            codec,
            warn,
        )
        self._known_content: bytes | None = None
        self._is_failing = False

    def load(self) -> Value | None:
        """Give what is stored, or None if there is nothing usable."""
        try:
            return self._read()
        except OSError as error:
            self._warn(f"{self._path} could not be read: {error.strerror}.")
            return None

    def save(self, value: Value) -> bool:
        """Replace what is stored, and say whether that worked."""
        return self._write(self._vet, lambda _: value)

    def update(self, change: Callable[[Value | None], Value]) -> bool:
        """Change what is stored now, which another window may have written."""
        return self._write(self._read, change)

    def _write(
        self,
        read: Callable[[], Value | None],
        change: Callable[[Value | None], Value],
    ) -> bool:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self._path.with_name("lock")):
                document = self._codec.write(change(read()))
                content = json.dumps(
                    {"version": self._codec.version, **document}
                ).encode()
                files.write_atomically(self._path, content)
        except OSError as error:
            if not self._is_failing:  # Once is enough, until it works again.
                self._warn(
                    f"{self._path} could not be saved: "
                    f"{error.strerror or error}. "
                    "Your work is kept for as long as this window is open."
                )
            self._is_failing = True
            return False
        self._known_content, self._is_failing = content, False
        return True

    def _vet(self) -> None:
        """Check a file that someone else wrote, before it is replaced."""
        if (
            self._path.exists()
            and self._path.read_bytes() != self._known_content
        ):
            self._read()

    def _read(self) -> Value | None:
        if not self._path.exists():
            return None
        content = self._known_content = self._path.read_bytes()
        try:
            document = json.loads(files.decode(content))
            if document["version"] <= self._codec.version:
                return self._codec.read(document)
            trouble = "comes from a newer Spamdesk"
        except DAMAGE:
            trouble = "is damaged"
        self._known_content = None
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self._path.rename(
            self._path.with_name(f"{self._path.name}.{stamp}.kept")
        )
        self._warn(
            f"{self._path.name} {trouble}, so it was set aside as {aside}."
        )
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

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
