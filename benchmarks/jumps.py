"""Jump points against two compiled searches, on maps with diagonal moves.

Give it Moving AI maps, or else it takes those of the corpus.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean

import numpy
import pyastar2d
import tcod.path

from benchmarks.harness import corpus_file, finish, in_turns, judge, show
from benchmarks.peers import Case, across
from spamdesk.files.maze_files import open_maze

MAPS = ["64room_000", "Berlin_0_256", "maze512-32-9", "orz900d"]
ROUNDS = 9


def rivals(case: Case) -> dict[str, Callable[[], object]]:
    """Each has its grid ready, but nothing that comes of an earlier query."""
    maze, ends = case.maze(), (case.start, case.end)
    costs = 1 - numpy.array(case.walls, dtype=numpy.int8)
    weights = numpy.where(case.walls, numpy.inf, 1).astype(numpy.float32)
    return {
        "jps": lambda: maze.solve("jps", diagonal=True),
        "astar": lambda: maze.solve("astar", diagonal=True),
        "tcod": lambda: tcod.path.AStar(costs).get_path(
            *case.start, *case.end
        ),
        "pyastar2d": lambda: pyastar2d.astar_path(
            weights, *ends, allow_diagonal=True
        ),
    }


if __name__ == "__main__":
    ratios = []
    corpus = (corpus_file(f"mazes/movingai/{name}.map") for name in MAPS)
    for path in list(map(Path, sys.argv[1:])) or corpus:
        assert path, "this needs maps, or SPAMDESK_CORPUS"
        seconds = in_turns(rivals(across(open_maze(str(path)).grid)), ROUNDS)
        show(path.stem, seconds)
        ratios.append(
            seconds["jps"] / min(seconds["tcod"], seconds["pyastar2d"])
        )
    judge("jps / the faster of the two", geometric_mean(ratios), at_most=1.5)
    finish()
