"""Opening and saving mazes in every format, and the bundled samples."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spamdesk.models.errors import NO_TK, SpamdeskError
from spamdesk.models.maze.formats import characters, pixels, read_maze, svg
from spamdesk.models.maze.formats.common import Reading
from spamdesk.models.maze.grid import check_size
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.printing import Drawing
from spamdesk.models.maze.route import Route
from spamdesk.services import files

PICTURE_KINDS = {".png": "png", ".gif": "gif"}
SVG = ".svg"
UNWRITABLE = {".bmp", ".jpeg", ".jpg", ".pdf", ".tif", ".tiff", ".webp"}
MAZE_EXTENSION = ".maze"
# A text file up to this size is read faster than a worker starts.
SMALL_FILE = 100_000


def open_maze(path: str) -> Reading:
    """Read a maze. Its content decides the format."""
    with files.naming(path):
        data = files.read_bytes(path)
        header = pixels.picture_header(data)
        if header is None:
            return read_maze(files.decode(data))
        check_size(header.rows, header.cols)
        with _needing_tk():
            from spamdesk.services import pictures
        return pixels.read(header, pictures.decode(data, header))


def save_maze(
    path: str, plan: Plan, route: Route | None = None, mark: str = "o"
) -> None:
    """Save as PNG, GIF or SVG if the extension says so, and else as text."""
    extension = files.extension(path)
    if extension in UNWRITABLE:
        raise SpamdeskError(
            f"{path}: a picture must end in .png, .gif or .svg"
        )
    if extension == SVG:
        files.save(path, svg.write(plan, route))
        return
    drawing = Drawing(*plan)
    if route is not None:
        drawing.mark_route(route, mark)
    if extension not in PICTURE_KINDS:
        files.save(path, characters.write(plan, drawing))
        return
    with files.naming(path), _needing_tk():
        from spamdesk.services import pictures

        picture = pictures.encode(
            pixels.write(plan, drawing), PICTURE_KINDS[extension]
        )
    files.save(path, picture)


def is_small_text(path: str) -> bool:
    """Say whether a file is quick to open."""
    try:
        return Path(path).is_file() and not pixels.picture_header(
            files.read_bytes(path, SMALL_FILE)
        )
    except (OSError, SpamdeskError):
        return False


def samples() -> dict[str, str]:
    """The path of each bundled maze, by its title."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "mazes"
    folder = inside if inside.is_dir() else package.parent / "mazes"
    paths = sorted(folder.glob(f"*{MAZE_EXTENSION}"))
    # The number in front of a name only sets the order.
    return {
        path.stem.partition("-")[2].replace("-", " ").capitalize(): str(path)
        for path in paths
    }


@contextmanager
def _needing_tk() -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise SpamdeskError(f"pictures need Tk, but {NO_TK}") from None
