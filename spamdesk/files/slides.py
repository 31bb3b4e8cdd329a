"""Saves a replay as a picture for a slide, or as an animation."""

from spamdesk.drawing.maze import NUMBERS_FROM
from spamdesk.drawing.maze_page import MazePage
from spamdesk.drawing.shapes import USUAL_TEXT, Paper
from spamdesk.drawing.svg import as_svg
from spamdesk.files import disk, outputs
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.scene import Film, Scene
from spamdesk.models.maze import Maze

SLIDE, ANIMATION = Paper(1600, 900, text=20), Paper(900, 560, text=15)
PLAIN_SVG_SIDE = 800
LONGEST_SIDE, MOST_PIXELS, MOST_FRAME_PIXELS = 16_384, 40_000_000, 4_000_000


def check_pixels(width: int, height: int, is_moving: bool) -> None:
    most = MOST_FRAME_PIXELS if is_moving else MOST_PIXELS
    if max(width, height) > LONGEST_SIDE or width * height > most:
        raise SpamdeskError(
            f"{'an animation' if is_moving else 'a picture'} can have at most "
            f"{most:,} pixels, and {LONGEST_SIDE:,} a side"
        )


def plain_svg(maze: Maze, route: Route | None) -> str:
    """Draw a maze and its route, at one size however many cells it has."""
    zoom = PLAIN_SVG_SIDE / (max(maze.rows, maze.cols) * NUMBERS_FROM)
    paper = Paper(1, 1, USUAL_TEXT / zoom)
    scene = Scene(maze.grid, maze.start, route=route)
    page = MazePage([scene], paper, NUMBERS_FROM)
    return as_svg(page.shapes(), page.size, zoom)


def save_slide(path: str, film: Film, step: int, scale: int = 0) -> None:
    """Save one step, or every step for a GIF. No scale means a fitting one."""
    with disk.naming(path):
        kind = outputs.kind_for(path, outputs.PICTURES)
        content = _encode(kind, film, step, scale)
    disk.save(path, content)


def _encode(
    kind: outputs.FileKind, film: Film, step: int, scale: int
) -> str | bytes:
    paper = ANIMATION if kind is outputs.GIF else SLIDE
    page = MazePage(film.scenes(step), paper, scale)
    check_pixels(*page.size, is_moving=kind is outputs.GIF)
    if kind is outputs.SVG:
        return as_svg(page.shapes(), page.size)
    from spamdesk.files import painter

    if kind is outputs.PNG:
        return painter.as_png(page.shapes(), page.size)
    scenes, seconds = zip(*film.frames(), strict=True)
    frames = (MazePage(each, paper, page.scale).shapes() for each in scenes)
    return painter.as_gif(frames, page.size, seconds)
