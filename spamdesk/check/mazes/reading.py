"""The ways in which students' code gives its answer."""

import math
import re
from collections.abc import Mapping
from enum import Enum
from itertools import accumulate, product
from numbers import Real
from typing import Any, NamedTuple

from spamdesk.check.mazes import values
from spamdesk.check.mazes.calling import (
    ANSWER,
    GRID,
    PRINTED,
    Convention,
    Seen,
)
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Answer, Cells
from spamdesk.check.running import attributes
from spamdesk.models.basics.position import Position

CHANGED = "any change"
LINES, LAST_LINE, LONE_CELLS = "lines", "last line", "lone cells"

_REFUSAL = re.compile(
    r"\b(no|not|none|false|-1)\b|n't|\b(un|im)[a-z]+ble|fail", re.IGNORECASE
)


class AnswerStyle(Enum):
    CELLS = "cells"
    LETTERS = "moves"
    LINKS = "links between cells"
    MARKS = "marks"
    LENGTH = "a length"
    TRUTH = "yes or no"
    TOTAL = "how many routes there are"


class Reader(NamedTuple):
    """Where an answer is, and how it is written.

    `path` leads into a tuple or the like. `gate` is a place that says whether
    there is a route at all. `detail` is a mark, what a length adds, or the
    sentence that means yes.
    """

    place: str
    path: tuple[Any, ...]
    style: AnswerStyle
    is_list: bool = False
    is_xy: bool = False
    base: int = 0
    is_backwards: bool = False
    has_start: bool = True
    has_end: bool = True
    detail: Any = None
    gate: "Reader | None" = None

    @property
    def is_printed_grid(self) -> bool:
        return self.place == PRINTED and self.style is AnswerStyle.MARKS

    def value(self, seen: Seen) -> Any:
        value = seen.places.get(self.place)
        for key in self.path:
            value = parts_of(value).get(key)
        return value

    def read(self, seen: Seen, case: Case, convention: Convention) -> Answer:
        value = self.value(seen)
        if self.gate and not self.gate.read(seen, case, convention).found:
            return Answer()
        if self.style is AnswerStyle.TRUTH:
            return Answer(self._is_yes(value))
        if self.style is AnswerStyle.TOTAL:
            is_found = says_yes(value) and isinstance(value, int)
            return Answer(is_found, total=value if is_found else None)
        if self.style is AnswerStyle.LENGTH:
            return self._length(value, case)
        if self.style is AnswerStyle.MARKS:
            return self._marks(value, case, convention)
        routes = [self._route(each, case) for each in self._each(value)]
        found = [route for route in routes if route]
        return Answer(bool(found), found)

    def written(self, cell: Position) -> Position:
        """A cell as the code writes it."""
        row, col = (each + self.base for each in cell)
        return (col, row) if self.is_xy else (row, col)

    def __str__(self) -> str:
        names = {
            ANSWER: "returns",
            PRINTED: "prints",
            GRID: "leaves in the grid",
        }
        verb = names.get(
            self.place, f"leaves in {self.place.removeprefix('my_')}"
        )
        return (
            f"it {verb} {self.style.value}" + " for each route" * self.is_list
        )

    def _is_yes(self, value: Any) -> bool:
        if self.detail:
            return self.detail in values.sentences_in(value)
        return says_yes(value)

    def _each(self, value: Any) -> list[Any]:
        if not self.is_list:
            return [value]
        if isinstance(value, str):
            return value.split() if self.detail is None else value.splitlines()
        return (
            list(value)
            if isinstance(value, set)
            else values.items_of(value) or []
        )

    def _route(self, value: Any, case: Case) -> Cells | None:
        if self.style is AnswerStyle.LETTERS:
            return self._walk(value, case)
        if self.style is AnswerStyle.LINKS:
            first = self.written(case.end if self.is_backwards else case.start)
            written = values.linked(value, first)
        else:
            written = values.cells_of(value)
        if written is None:
            return None
        way = -1 if self.is_xy else 1
        cells = [
            (a - self.base, b - self.base)
            for a, b in (cell[::way] for cell in written)
        ]
        return self._with_ends(
            cells[::-1] if self.is_backwards else cells, case
        )

    def _with_ends(self, cells: list[Position], case: Case) -> Cells | None:
        """So few cells that they cannot be a route mean that there is none."""
        route = [
            *(
                []
                if self.has_start or cells[:1] == [case.start]
                else [case.start]
            ),
            *cells,
            *([] if self.has_end or cells[-1:] == [case.end] else [case.end]),
        ]
        is_bare = set(route) <= {case.start, case.end} and len(cells) < 2
        is_whole = {case.start, case.end} <= set(route) and len(
            case.shortest
        ) in (1, 2)
        return None if is_bare and not is_whole else route

    def _walk(self, value: Any, case: Case) -> Cells | None:
        if not (steps := values.steps_of(value)):
            return None
        return list(
            accumulate(
                steps[::-1] if self.is_backwards else steps,
                lambda cell, step: (cell[0] + step[0], cell[1] + step[1]),
                initial=case.start,
            )
        )

    def _marks(self, value: Any, case: Case, convention: Convention) -> Answer:
        if isinstance(value, set | frozenset):
            cells = [values.cell_of(each) for each in value]
            return Answer(
                len(cells) > 1,
                [[self.written(cell) for cell in cells if cell]],
                True,
            )
        holders = (
            self._each(value)
            if self.is_list and not isinstance(value, str)
            else [value]
        )
        grids = [
            grid
            for each in holders
            for grid in values.grids_in(each, case.rows, case.cols)
        ]
        before = convention.form.symbols(case)
        routes = [
            [
                (row, col)
                for row, col in product(range(case.rows), range(case.cols))
                if self._is_mark(grid[row][col], before[row][col])
            ]
            for grid in grids
        ]
        ends = {case.start, case.end}
        inner = [cells for cells in routes if set(cells) - ends]
        if len(case.shortest) == 2 and not inner:  # Nothing lies between.
            return Answer(True)
        if len(case.shortest) == 2 and self.is_list:
            inner.append([])
        return Answer(bool(inner), inner if self.is_list else inner[-1:], True)

    def _is_mark(self, now: Any, before: Any) -> bool:
        if self.detail == CHANGED:
            return now != before and str(now) != str(before)
        return bool(str(now) == self.detail)

    def _length(self, value: Any, case: Case) -> Answer:
        if isinstance(value, str):
            numbers = re.findall(r"-?\d+", value) if says_yes(value) else []
            value = int(numbers[-1]) if numbers else None
        elif grids := values.grids_in(value, case.rows, case.cols):
            value = grids[0][case.end[0]][case.end[1]]
        elif isinstance(value, Mapping):
            value = value.get(self.written(case.end))
        if (
            isinstance(value, bool)
            or not isinstance(value, Real)
            or not math.isfinite(value)
        ):
            return Answer()
        moves = round(float(value)) - self.detail
        is_possible = (case.start != case.end) <= moves < case.rows * case.cols
        # A 0 can also stand for "no route".
        is_found = is_possible and (
            value != 0 or len(case.shortest) == moves + 1
        )
        return Answer(is_found, moves=moves if is_found else None)


def parts_of(value: Any) -> dict[Any, Any]:
    """What a tuple, a record or a printed text is made of."""
    if isinstance(value, str):
        counts = [
            (line, len(values.cells_of(line) or ()))
            for line in value.splitlines()
        ]
        last = [line for line, count in counts if count][
            -1:
        ] or value.strip().splitlines()[-1:]
        lone = "\n".join(line for line, count in counts if count == 1)
        return (
            {LAST_LINE: "".join(last), LONE_CELLS: lone}
            if len(counts) > 1
            else {LAST_LINE: value, LONE_CELLS: value}
        )
    if isinstance(value, tuple | list):
        is_bundle = (
            isinstance(value, tuple)
            or len(set(map(type, value))) > 1
            or len(value) == 2
        )
        return dict(enumerate(value)) if is_bundle else {}
    if isinstance(value, dict):
        return {
            key: each for key, each in value.items() if isinstance(key, str)
        }
    return attributes(value)


def says_yes(value: Any) -> bool:
    if isinstance(value, str):
        return bool(value.strip()) and not _REFUSAL.search(value)
    is_number = isinstance(value, Real) or type(value).__name__.startswith(
        "bool"
    )
    return bool(is_number and 0 < value < math.inf)
