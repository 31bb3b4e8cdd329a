"""Opening and saving mazes in every format, and the bundled samples."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.grid import check_size
from spamdesk.models.maze.legend.applying import read_sheet
from spamdesk.models.maze.legend.legend import NOTHING_GIVEN, Legend
from spamdesk.models.maze.legend.sheet import Sheet
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.readers import pixels, read_text
from spamdesk.models.maze.readers.pictures import read_picture
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.search.solvers import BFS, WATCHABLE
from spamdesk.models.maze.writers import pixels as pixel_writer
from spamdesk.models.maze.writers import svg, text
from spamdesk.services import files, pictures
from spamdesk.services.bundled import bundled

PNG, GIF, SVG = ".png", ".gif", ".svg"
PICTURE_KINDS = {PNG: "png", GIF: "gif"}
NOT_A_PICTURE = "a picture must end in .png, .gif or .svg"
UNWRITABLE = {".bmp", ".jpeg", ".jpg", ".pdf", ".tif", ".tiff", ".webp"}
MAZE_EXTENSION = ".maze"
# A text file up to this size is read faster than a worker starts.
SMALL_FILE = 100_000


def open_maze(path: str, given: Legend = NOTHING_GIVEN) -> Maze:
    """Read a maze with nobody to ask. Its content decides the layout."""
    sheet = open_sheet(path, by_pixel=True if given.start else None)
    with files.naming(path):
        return Maze(*read_sheet(sheet, given, Legend.as_flags))


def open_sheet(path: str, by_pixel: bool | None = None) -> Sheet:
    """`by_pixel` says whether each pixel of a picture is a cell."""
    with files.naming(path):
        data = files.read_bytes(path)
        header = pixels.picture_header(data)
        if header is None:
            return read_text(files.decode(data))
        check_size(header.rows, header.cols)
        colours = pictures.decode(data, header)
        return read_picture(header, colours, by_pixel)


def save_maze(
    path: str, maze: Maze, routes: Sequence[Route] = (), solver: str = BFS
) -> None:
    """Save as PNG, GIF or SVG if the extension says so, and else as text."""
    with files.naming(path):
        content = _encode(files.extension(path), maze, routes, solver)
    files.save(path, content)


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
        files.check_length(len(content))  # Or it would not open again.
    return bytes(content)


def holds_only(path: str, maze: Maze) -> bool:
    """Say whether a file is just what saving this maze would make it."""
    with suppress(OSError, SpamdeskError):
        theirs = files.decode(files.read_bytes(path)).splitlines()
        return theirs == text.write(maze).splitlines()
    return False


def is_small_text(path: str) -> bool:
    """Say whether a file is quick to open."""
    with suppress(OSError, SpamdeskError):
        return Path(path).is_file() and not pixels.picture_header(
            files.read_bytes(path, SMALL_FILE)
        )
    return False


def samples() -> dict[str, str]:
    return bundled("mazes", f"*{MAZE_EXTENSION}")
