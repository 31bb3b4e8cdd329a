"""Saves a replay as a picture for a slide, or as an animation."""

from spamdesk.drawing import gif
from spamdesk.drawing.maze_page import ANIMATION, Sheet
from spamdesk.drawing.old.painter import Painter
from spamdesk.drawing.old.vector import as_svg
from spamdesk.files import disk, pictures
from spamdesk.files.maze_files import GIF, NOT_A_PICTURE, PNG, SVG
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.lessons.film import Film

MOST_FRAME_PIXELS = 4_000_000


def save_slide(path: str, film: Film, step: int, scale: int = 0) -> str:
    """A GIF shows every step. With no scale, a readable one is chosen."""
    with disk.naming(path):
        content = _encode(disk.extension(path), film, step, scale)
    disk.save(path, content)
    return path


def _encode(extension: str, film: Film, step: int, scale: int) -> str | bytes:
    if extension not in (PNG, GIF, SVG):
        raise SpamdeskError(NOT_A_PICTURE)
    if extension == GIF:
        return _animation(film, scale)
    sheet = Sheet(film.scenes(step), scale)
    if extension == SVG:
        return as_svg(sheet)
    [png] = pictures.encode(
        [Painter(sheet.palette, sheet.scale).paint(sheet)], "png"
    )
    return png


def _animation(film: Film, scale: int) -> bytes:
    scenes, seconds = zip(*film.frames(), strict=True)
    sheets = [Sheet(each, scale, ANIMATION) for each in scenes]
    first = sheets[0]
    if first.width * first.height > MOST_FRAME_PIXELS:
        raise SpamdeskError(
            f"an animation can have at most {MOST_FRAME_PIXELS:,} pixels"
        )
    painter = Painter(first.palette, first.scale, is_gif=True)
    stills = pictures.encode(map(painter.paint, sheets), "gif")
    return gif.animation(zip(stills, seconds, strict=True))
