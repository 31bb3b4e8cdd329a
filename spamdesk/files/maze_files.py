"""Opening and saving mazes in every format, and the bundled samples."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from spamdesk.files import disk, pictures
from spamdesk.files.bundled import bundled
from spamdesk.files.legend.applying import read_sheet
from spamdesk.files.legend.legend import NOTHING_GIVEN, Legend, typed_legend
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.readers import pixels, read_text
from spamdesk.files.readers.lists import of_rows
from spamdesk.files.readers.pictures import read_picture
from spamdesk.files.writers import pixels as pixel_writer
from spamdesk.files.writers import svg, text
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.cells import check_size
from spamdesk.models.grid.route import Route
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import BFS, WATCHABLE

PNG, GIF, SVG = ".png", ".gif", ".svg"
PICTURE_KINDS = {PNG: "png", GIF: "gif"}
NOT_A_PICTURE = "a picture must end in .png, .gif or .svg"
UNWRITABLE = {".bmp", ".jpeg", ".jpg", ".pdf", ".tif", ".tiff", ".webp"}
MAZE_EXTENSION = ".maze"
# A text file up to this size is read faster than a worker starts.
SMALL_FILE = 100_000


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
    """`by_pixel` says whether each pixel of a picture is a cell."""
    with disk.naming(path):
        data = disk.read_bytes(path)
        header = pixels.picture_header(data)
        if header is None:
            return read_text(disk.decode(data))
        check_size(header.rows, header.cols)
        colours = pictures.decode(data, header)
        return read_picture(header, colours, by_pixel)


def save_maze(
    path: str, maze: Maze, routes: Sequence[Route] = (), solver: str = BFS
) -> None:
    """Save as PNG, GIF or SVG if the extension says so, and else as text."""
    with disk.naming(path):
        content = _encode(disk.extension(path), maze, routes, solver)
    disk.save(path, content)


def _encode(
    extension: str, maze: Maze, routes: Sequence[Route], solver: str
) -> str | bytes:
    route = routes[0] if routes else None
    if extension in UNWRITABLE:
        raise SpamdeskError(NOT_A_PICTURE)
    if extension == SVG:
        return svg.write(maze, route)
    if extension in PICTURE_KINDS:
        kind = PICTURE_KINDS[extension]
        [picture] = pictures.encode([pixel_writer.write(maze, route)], kind)
        return picture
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


def is_small_text(path: str) -> bool:
    """Say whether a file is quick to open."""
    with suppress(OSError, SpamdeskError):
        return Path(path).is_file() and not pixels.picture_header(
            disk.read_bytes(path, SMALL_FILE)
        )
    return False


def samples() -> dict[str, str]:
    return bundled("mazes", f"*{MAZE_EXTENSION}")
