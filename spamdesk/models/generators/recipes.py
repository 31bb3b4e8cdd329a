"""The table of maze generators. Each is seeded and always solvable."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.generators import carving, lessons
from spamdesk.models.generators.lattice import Carving, Lattice, carved_maze
from spamdesk.models.generators.scatter import scatter
from spamdesk.models.generators.terrain import with_terrain
from spamdesk.models.grid.cells import OPEN, WALL, Grid, check_size
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.lesson import Lesson


class Generator(NamedTuple):
    """One with no `carve` scatters walls."""

    title: str
    carve: Callable[[Lattice, Random], Carving] | None
    lesson: Lesson
    wanders: bool = False  # Its work follows the longer side, squared.
    builds_walls: bool = False  # It is shown so, in an open room.


DEFAULT_GENERATOR = "backtracker"
GENERATORS = {
    DEFAULT_GENERATOR: Generator(
        "Backtracker", carving.backtracker, lessons.BACKTRACKER
    ),
    "kruskal": Generator("Kruskal", carving.kruskal, lessons.KRUSKAL),
    "prim": Generator("Prim", carving.prim, lessons.PRIM),
    "wilson": Generator(
        "Wilson", carving.wilson, lessons.WILSON, wanders=True
    ),
    "division": Generator(
        "Recursive division",
        carving.division,
        lessons.DIVISION,
        builds_walls=True,
    ),
    "scatter": Generator("Random scatter", None, lessons.SCATTER),
}


class Recipe(NamedTuple):
    """Everything that decides a random maze. `loops` is a percentage."""

    rows: int = 21
    cols: int = 31
    algorithm: str = DEFAULT_GENERATOR
    loops: float = 0
    seed: int = 0
    has_terrain: bool = False

    @property
    def work(self) -> int:
        """The size of a square maze that takes about as long to make."""
        if GENERATORS[self.algorithm].wanders:
            return max(self.rows, self.cols) ** 2
        return self.rows * self.cols

    def check(self) -> None:
        check_size(self.rows, self.cols)
        if not 0 <= self.loops <= 100:
            raise SpamdeskError("loops must be a percentage from 0 to 100")


def fresh_seed() -> int:
    """A seed that is short enough to note down."""
    return Random().randrange(100_000)


def generate(recipe: Recipe) -> Maze:
    """Make a maze of exactly the size asked for."""
    recipe.check()
    rows, cols, algorithm, loops, seed, has_terrain = recipe
    title, carve, *_ = GENERATORS[algorithm]
    make = partial(carved_maze, carve) if carve else scatter
    random = Random(seed)
    maze = make(rows, cols, loops / 100, random)
    maze.origin = f"{title}, {loops:g}% loops, seed {seed}"
    return with_terrain(maze, random) if has_terrain else maze


def blank(rows: int, cols: int) -> Maze:
    """An empty room to draw in, walled round if there is space for that."""
    check_size(rows, cols)
    rim = 1 if min(rows, cols) > 3 else 0
    wall = bytes([WALL])
    inside = wall * rim + bytes([OPEN]) * (cols - 2 * rim) + wall * rim
    border = [wall * cols] * rim
    grid = Grid.from_rows(border + [inside] * (rows - 2 * rim) + border)
    far_corner = rows - 1 - rim, cols - 1 - rim
    return Maze(grid, (rim, rim), "blank").with_ends(end=far_corner)
