"""Opens zips, within limits that keep one from filling the disk."""

import tempfile
import zipfile
import zlib
from pathlib import Path

from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError

ZIP = ".zip"
MOST_MEMBERS, MOST_UNPACKED, MOST_LEVELS = 20_000, 500 * disk.MEGABYTE, 3
TOO_LARGE = (
    f"a zip may hold {MOST_MEMBERS:,} files and "
    f"{MOST_UNPACKED // disk.MEGABYTE} MB, in {MOST_LEVELS} levels of zips"
)

# Each is removed when Spamdesk ends.
_lasting: list[tempfile.TemporaryDirectory[str]] = []


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(
        prefix="spamdesk-", ignore_cleanup_errors=True
    )


def lasting_folder() -> Path:
    _lasting.append(scratch_folder())
    return Path(_lasting[-1].name)


class Allowance:
    """What is left of the limits, for a zip and the zips inside it."""

    def __init__(self) -> None:
        self._members, self._bytes = MOST_MEMBERS, MOST_UNPACKED

    def unpack(self, file: Path, folder: Path, level: int = 1) -> None:
        """Unpack it, and then each zip that it holds."""
        if level > MOST_LEVELS:
            raise SpamdeskError(TOO_LARGE)
        for inner in self.unpack_once(file, folder):
            is_junk = inner.name.startswith("._")  # A Mac adds these.
            if (
                disk.extension(inner.name) == ZIP
                and inner.is_file()
                and not is_junk
            ):
                there = inner.with_name(f"{inner.stem} (zip)")
                self.unpack(inner, there, level + 1)
                inner.unlink()

    def unpack_once(self, file: Path, folder: Path) -> list[Path]:
        """`extract` keeps every name inside the folder."""
        try:
            with zipfile.ZipFile(file) as archive:
                members = archive.infolist()
                self._members -= len(members)
                self._bytes -= sum(each.file_size for each in members)
                if min(self._members, self._bytes) < 0:
                    raise SpamdeskError(TOO_LARGE)
                for each in members:  # Some of Windows' tools write a\b.
                    each.filename = each.filename.replace("\\", "/")
                return [Path(archive.extract(it, folder)) for it in members]
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            RuntimeError,
        ) as error:
            raise SpamdeskError(f"the zip cannot be opened: {error}") from None
