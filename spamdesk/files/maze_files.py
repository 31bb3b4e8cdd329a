"""Opening and saving mazes in every format, and the bundled samples."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from spamdesk.files import disk, outputs
from spamdesk.files.bundled import bundled
from spamdesk.files.legend.applying import read_sheet
from spamdesk.files.legend.legend import NOTHING_GIVEN, Legend, typed_legend
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.readers import pixels, read_text
from spamdesk.files.readers.lists import of_rows
from spamdesk.files.readers.pictures import read_picture
from spamdesk.files.writers import text
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.route import Route
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import BFS, WATCHABLE

SMALL = 100_000  # No more bytes than this are read to estimate the work.
MAZE_EXTENSION = ".maze"
BYTES_A_STEP = 5  # Reading so many is about the work of searching one cell.


def parse(text: str | Iterable[Iterable[object]], *meanings: Any) -> Maze:
    """Read text or a list of rows, given the keywords of `Maze.parse`."""
    legend = typed_legend(*meanings)
    sheet = read_text(text) if isinstance(text, str) else of_rows(text)
    return Maze(*read_sheet(sheet, legend, Legend.as_keywords))


def open_maze(path: str, given: Legend = NOTHING_GIVEN) -> Maze:
    """Read a maze with nobody to ask. Its content decides the layout."""
    sheet = open_sheet(path, by_pixel=True if given.start else None)
    with disk.naming(path):
        return Maze(*read_sheet(sheet, given, Legend.as_flags))


def open_sheet(path: str, by_pixel: bool | None = None) -> Sheet:
    """Read a file's symbols. `by_pixel` makes each pixel a cell."""
    with disk.naming(path):
        data = disk.read_bytes(path)
        picture_format = pixels.picture_format(data)
        if picture_format is None:
            return read_text(disk.decode(data))
        from spamdesk.files.pictures import decode

        image = decode(data, picture_format)
        return read_picture(pixels.Picture(picture_format, image), by_pixel)


def save_maze(
    path: str, maze: Maze, routes: Sequence[Route] = (), solver: str = BFS
) -> None:
    """Save as PNG, GIF or SVG if the extension says so, and else as text."""
    with disk.naming(path):
        content = _encode(
            outputs.kind_for(path, outputs.MAZES), maze, routes, solver
        )
    disk.save(path, content)


def _encode(
    kind: outputs.FileKind, maze: Maze, routes: Sequence[Route], solver: str
) -> str | bytes:
    route = routes[0] if routes else None
    if kind is outputs.SVG:
        from spamdesk.files.slides import plain_svg  # It is slow to import.

        return plain_svg(maze, route)
    if kind is not outputs.MAZE:
        from spamdesk.files.writers.pixels import write

        return write(maze, route, "PNG" if kind is outputs.PNG else "GIF")
    content = bytearray()
    for part in text.with_routes(maze, routes, WATCHABLE[solver]):
        content += part.encode()
        disk.check_length(len(content))  # Or it would not open again.
    return bytes(content)


def holds_only(path: str, maze: Maze) -> bool:
    """Say whether a file is just what saving this maze would make it."""
    with suppress(OSError, SpamdeskError):
        theirs = disk.decode(disk.read_bytes(path)).splitlines()
        return theirs == text.write(maze).splitlines()
    return False


def steps_to_open(path: str) -> float:
    """Estimate the work. A small picture file can hold a huge maze."""
    with suppress(OSError, SpamdeskError, ValueError):
        size = Path(path).stat().st_size
        is_file = Path(path).is_file()
        if is_file and not pixels.picture_format(disk.read_bytes(path, SMALL)):
            return size / BYTES_A_STEP
    return math.inf


def samples() -> dict[str, str]:
    return bundled("mazes", f"*{MAZE_EXTENSION}")
