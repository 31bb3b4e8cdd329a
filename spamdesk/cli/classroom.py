"""The command `worksheet`, and the pictures of `solve --scale`."""

from argparse import Namespace

from spamdesk.models.maze.generators.recipes import (
    fresh_seed,
)
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.pictures import worksheet as worksheets
from spamdesk.models.maze.pictures.film import Film
from spamdesk.models.maze.pictures.sheet import check_scale
from spamdesk.models.maze.replay.replay import replay_of
from spamdesk.models.maze.replay.scene import Overlay, Scene
from spamdesk.services import files
from spamdesk.services.maze_files import GIF
from spamdesk.services.slides import save_slide


def worksheet(options: Namespace) -> None:
    seed = fresh_seed() if options.seed is None else options.seed
    page = worksheets.worksheet(
        options.solver, options.count, seed, options.order
    )
    if options.output:
        files.save(options.output, page)
    else:
        print(page, end="")


def save_scaled(maze: Maze, options: Namespace) -> None:
    """An animation shows the search, and a still picture only the route."""
    check_scale(maze.rows, maze.cols, options.scale)
    is_moving = files.extension(options.output) == GIF
    replay = replay_of(
        maze, options.solver, options.order, options.diagonal, is_moving
    )
    if not is_moving:
        replay.reached = bytes(len(replay.reached))
    stage = Scene(maze.grid, maze.start, Overlay(rulers=False))
    save_slide(options.output, Film(stage, {"": replay}), 0, options.scale)
