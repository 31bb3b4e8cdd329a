"""Finds an assignment's file in a folder, however the student named it."""

import re
from pathlib import Path

from spamdesk.check.run.submissions import CODE, MOST_FILES, nearest_files
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing

# What editors, browsers and course sites add: "Maze (1).py", "Maze.py.txt".
_ADDED = re.compile(r"( ?\(\d+\)|-\d+)?(\.py|\.ipynb)+(-\d+)?(\.txt)?$")


def plain_name(name: str) -> str:
    """Give the same text for all the names that stand for one file."""
    return _ADDED.sub(".py", name.lower())


def find_file(folder: Path, name: str, is_only: bool = False) -> Path | None:
    """Look at any depth. Raises SpamdeskError if several files may be meant.

    For an assignment's only file, the only code in the folder will do.
    """
    if (exact := folder / name).is_file() and exact.name in (
        each.name for each in exact.parent.iterdir()
    ):
        return exact
    files = list(nearest_files(folder, set(), MOST_FILES))
    wanted = plain_name(Path(name).name)
    found = [each for each in files if plain_name(each.name) == wanted]
    if is_only and not found:
        code = [each for each in files if disk.extension(each.name) in CODE]
        return code[0] if len(code) == 1 else None
    # A file hides those in the folders below it, such as old/Maze.py.
    places = {each.parent for each in found}
    found = [it for it in found if places.isdisjoint(it.parent.parents)]
    if len({disk.read_bytes(str(each)) for each in found}) > 1:
        names = sorted(it.relative_to(folder).as_posix() for it in found)
        raise SpamdeskError(f"{listing(names[:3], 'or')} may be its {name}")
    return next(iter(found), None)
