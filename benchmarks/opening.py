"""Opening mazes: a large picture, and ten times the cells in every layout."""

import tempfile
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness import finish, in_turns, judge, show
from benchmarks.scaling import MOST_GROWTH, peak_bytes
from spamdesk.files import pictures
from spamdesk.files.legend.applying import apply
from spamdesk.files.legend.guessing import guess
from spamdesk.files.legend.legend import NOTHING_GIVEN
from spamdesk.files.maze_files import open_maze
from spamdesk.files.readers import read_text
from spamdesk.models.generators.recipes import Recipe, generate
from tests.files.layouts import LAYOUTS
from tests.files.test_drawn_pictures import picture_of

SIDES, ROUNDS = (317, 1001), 5
PICTURE_CELLS, LINE, ROOM, MOST_TIMES_PILLOW = 249, 2, 14, 8


def plan_of(side: int) -> list[str]:
    maze = generate(Recipe(side, side, "kruskal"))
    rows = repr(maze.with_ends((1, 1), (side - 2, side - 2)))
    return rows.replace("*", "#").split("\n")


def read(text: str) -> object:
    sheet = read_text(text)
    return apply(sheet, guess(sheet, NOTHING_GIVEN).legend)


def time_a_picture() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "maze.png"
        picture_of(plan_of(PICTURE_CELLS), LINE, ROOM, margin=7).save(path)
        data = path.read_bytes()
        rivals = {
            "Spamdesk": partial(open_maze, str(path)),
            "Pillow": partial(pictures.decode, data, "PNG"),
        }
        assert open_maze(str(path)).rows == PICTURE_CELLS
        seconds = in_turns(rivals, ROUNDS)
    show("A picture of 2000 × 2000", seconds)
    ratio = seconds["Spamdesk"] / seconds["Pillow"]
    judge("Spamdesk / Pillow", ratio, at_most=MOST_TIMES_PILLOW)


if __name__ == "__main__":
    time_a_picture()
    plans = list(map(plan_of, SIDES))
    for name, write in LAYOUTS.items():
        small, large = (
            partial(read, write(each, Random(1))) for each in plans
        )
        seconds = in_turns({"small": small, "large": large}, ROUNDS)
        show(name, seconds)
        judge("time", seconds["large"] / seconds["small"], at_most=MOST_GROWTH)
        memory = peak_bytes(large) / peak_bytes(small)
        judge("memory", memory, at_most=MOST_GROWTH)
    finish()
