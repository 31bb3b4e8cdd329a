"""The command `worksheet`, and the pictures of `solve --scale`."""

from argparse import Namespace

from spamdesk.drawing.maze_page import check_scale
from spamdesk.files import disk
from spamdesk.files import worksheet as worksheets
from spamdesk.files.maze_files import GIF
from spamdesk.files.slides import save_slide
from spamdesk.models.generators.recipes import fresh_seed
from spamdesk.models.lessons.film import Film
from spamdesk.models.lessons.replay import replay_of
from spamdesk.models.lessons.scene import Overlay, Scene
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


def save_scaled(maze: Maze, options: Namespace) -> None:
    """An animation shows the search, and a still picture only the route."""
    check_scale(maze.rows, maze.cols, options.scale)
    is_moving = disk.extension(options.output) == GIF
    replay = replay_of(
        maze, options.solver, options.order, options.diagonal, is_moving
    )
    if not is_moving:
        replay.reached = bytes(len(replay.reached))
    stage = Scene(maze.grid, maze.start, Overlay(rulers=False))
    save_slide(options.output, Film(stage, {"": replay}), 0, options.scale)
