"""The command `worksheet`, and the pictures of `solve --scale`."""

from argparse import Namespace

from spamdesk.files import disk, outputs
from spamdesk.files import worksheet as worksheets
from spamdesk.files.slides import check_pixels, save_slide
from spamdesk.models.generators.recipes import fresh_seed
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.replay import replay_of
from spamdesk.models.lessons.scene import Film, Overlay, Scene
from spamdesk.models.maze import Maze


def worksheet(options: Namespace) -> None:
    seed = fresh_seed() if options.seed is None else options.seed
    page = worksheets.worksheet(
        options.solver, options.count, seed, options.order
    )
    if options.output:
        disk.save(options.output, page)
    else:
        print(page, end="")


def save_scaled(maze: Maze, route: Route | None, options: Namespace) -> None:
    """Save an animation of the search, or a still picture of its route."""
    path, scale = options.output, options.scale
    is_moving = outputs.kind_for(path, outputs.PICTURES) is outputs.GIF
    check_pixels(maze.cols * scale, maze.rows * scale, is_moving)
    stage = Scene(maze.grid, maze.start, Overlay(rulers=False))
    film = Film(stage._replace(route=route), {})
    if is_moving:
        replay = replay_of(
            maze, options.solver, options.order, options.diagonal
        )
        film = Film(stage, {"": replay})
    save_slide(path, film, 0, scale)
