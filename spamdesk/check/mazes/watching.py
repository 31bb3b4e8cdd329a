"""Follows a solver through one maze, and sees which cells it holds."""

import math
import re
from collections.abc import Mapping
from itertools import islice, pairwise
from types import FrameType
from typing import Any

from spamdesk.check.mazes import values
from spamdesk.check.mazes.case import Case
from spamdesk.check.running import attributes, brief
from spamdesk.check.tracing import Moment, Variable, variables_in
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import listing, plural

MOST_NAMED, MOST_HELD = 3, 500
PAIRS = [*values.PAIRS, ("nr", "nc"), ("nx", "ny")]


class MazeCamera:
    """Makes a moment of a frame. `used` is the globals to show as well."""

    def __init__(self, case: Case, used: list[str], is_xy: bool) -> None:
        self._case, self._used, self._is_xy = case, used, is_xy
        self._given: list[list[Any]] = []

    def __call__(self, frame: FrameType) -> Moment:
        found = variables_in(frame, self._used)
        return Moment(frame.f_lineno, self._variables(found))

    def _variables(self, found: dict[str, Any]) -> tuple[Variable, ...]:
        shown = [self._variable(name, value) for name, value in found.items()]
        for first, second in PAIRS:
            pair = found.get(first), found.get(second)
            if all(type(each) is int for each in pair):
                shown = [
                    each for each in shown if each.name not in (first, second)
                ]
                shown.append(self._variable(f"{first}, {second}", pair))
        return tuple(shown)

    def _variable(self, name: str, value: Any) -> Variable:
        case = self._case
        if (
            not isinstance(value, str)
            and (grids := values.grids_in(value, case.rows, case.cols))
            and not any(isinstance(row, tuple) for row in value)
            and not values.items_of(grids[0][0][0])
        ):
            return self._grid(name, grids[0])
        if (cell := values.cell_of(value)) and len(
            values.items_of(value) or ()
        ) != 1:
            return Variable(name, brief(value), self._placed([cell]))
        items = _held(value)
        cells = [_cell_in(each) for each in items]
        if not items or None in cells or _are_steps(name, cells):
            return Variable(name, brief(value))
        known = [cell for cell in cells if cell]
        placed = self._placed(known)
        if all(values.cells_of(each) for each in items):
            named = [str(cell) for cell in known[:MOST_NAMED]]
            ends = listing([*named, "more"] if known[MOST_NAMED:] else named)
            return Variable(
                name, f"{plural(len(known), 'route')}, to {ends}", placed
            )
        is_ordered = isinstance(value, list | tuple) and len(placed) > 1
        is_route = is_ordered and all(
            there in case.neighbours(here) for here, there in pairwise(placed)
        )
        is_few = len(known) <= MOST_NAMED + is_route
        text = str(known) if is_few else plural(len(known), "cell")
        return Variable(
            name,
            text,
            placed,
            is_route and bool(re.search("path|route|way", name.lower())),
        )

    def _grid(self, name: str, grid: list[list[Any]]) -> Variable:
        """The maze itself shows its changes. Another grid shows its marks."""
        cells = [
            (row, col)
            for row in range(self._case.rows)
            for col in range(self._case.cols)
        ]
        is_maze = re.search("maze|grid|board|mat|lab|arr", name.lower())
        if is_maze and not self._given:
            self._given = grid
        marked = tuple(
            (row, col)
            for row, col in cells
            if (
                grid[row][col] != self._given[row][col]
                if is_maze
                else grid[row][col] not in (0, None, -1, math.inf)
            )
        )
        return Variable(
            name, f"a grid, {plural(len(marked), 'cell')} marked", marked
        )

    def _placed(self, cells: list[Position]) -> tuple[Position, ...]:
        return tuple(cell[::-1] if self._is_xy else cell for cell in cells)


def _held(value: Any) -> list[Any]:
    """The items of a container, or of a student's own that wraps one."""
    if isinstance(value, set | frozenset | Mapping):
        return list(islice(value, MOST_HELD))
    inner = (
        values.items_of(each) for each in (value, *attributes(value).values())
    )
    return next(filter(None, inner), [])[:MOST_HELD]


def _cell_in(item: Any) -> Position | None:
    """The cell that an entry of a frontier stands for: (cost, cell, path)."""
    if values.is_plain_cell(item):
        return item
    parts = values.items_of(item) or []
    if route := values.cells_of(item) if parts else None:
        return route[-1]
    nested = (
        values.cell_of(part)
        for part in parts
        if not isinstance(part, int | float)
    )
    return (
        next(filter(None, nested), None)
        or values.cell_of(item)
        or values.cell_of(parts[:2])
    )


def _are_steps(name: str, cells: list[Position | None]) -> bool:
    return {(0, -1), (-1, 0)} <= set(cells) or bool(
        re.search("dir|delta|offset", name.lower())
    )
