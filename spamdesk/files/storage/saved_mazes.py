"""The stored form of the maze on the Maze tab, with any unsaved edits."""

import base64
import zlib
from typing import NamedTuple

from spamdesk.files.storage.store import Codec, Json, expect
from spamdesk.models.grid.cells import (
    GOAL,
    MOST_COST,
    OPEN,
    PLAIN,
    WALL,
    Grid,
    check_size,
)
from spamdesk.models.maze import Maze

QUICKEST = 1


class SavedMaze(NamedTuple):
    """The last maze. `maze` is None if the file at `path` holds it."""

    name: str
    path: str
    is_edited: bool
    maze: Maze | None
    packed_cells: str = ""


def pack_cells(grid: Grid) -> str:
    """Compress the cells. This is slow enough for a worker to do.

    If there is terrain, the cells' costs follow their codes.
    """
    cells = b"".join(grid.rows_of(grid.cells) + grid.rows_of(grid.terrain))
    return base64.b64encode(zlib.compress(cells, QUICKEST)).decode()


def _read_maze(stored: Json) -> Maze:
    rows, cols = expect(int, stored["rows"]), expect(int, stored["cols"])
    check_size(rows, cols)
    packed = base64.b64decode(stored["cells"])
    size = rows * cols
    both = zlib.decompressobj().decompress(packed, 2 * size + 1)
    cells, costs = both[:size], both[size:]
    strays = cells.translate(None, bytes([OPEN, WALL, GOAL]))
    strays += costs.translate(None, bytes(range(PLAIN, MOST_COST + 1)))
    if strays or len(both) not in (size, 2 * size):
        raise ValueError("these are not the cells of a maze")
    lefts = range(0, size, cols)
    grid = Grid.from_rows([cells[left : left + cols] for left in lefts])
    if costs:
        grid = grid.with_costs(
            Grid.from_rows([costs[left : left + cols] for left in lefts]).cells
        )
    origin = expect(str, stored["origin"])
    return Maze(grid, origin=origin).with_ends(stored["start"])


def _read(document: Json) -> SavedMaze:
    return SavedMaze(
        expect(str, document["name"]),
        expect(str, document["path"]),
        expect(bool, document["edited"]),
        _read_maze(document["maze"]) if document["maze"] else None,
    )


def _write(saved: SavedMaze) -> Json:
    name, path, is_edited, maze, cells = saved
    stored = maze and {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "origin": maze.origin,
        "cells": cells or pack_cells(maze.grid),
    }
    return {"name": name, "path": path, "edited": is_edited, "maze": stored}


SAVED_MAZE = Codec("maze.json", 1, _read, _write)
