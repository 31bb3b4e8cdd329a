"""The ways in which students' code expects a maze to be written."""

from collections.abc import Iterator
from enum import Enum
from itertools import chain, product
from types import SimpleNamespace
from typing import Any, NamedTuple

from spamdesk.models.check.mazes.case import WALL_SYMBOL, Case
from spamdesk.models.check.mazes.clues import Clues

USUAL_WALLS = ["#", "*", "X", "x", "1", "W", "+", "%", "█", "@", "0", "|"]
USUAL_FLOORS = [" ", ".", "0", "-", "O", "_", "o", "1", "c"]
USUAL_STARTS = ["S", "A", "s", "O", "P", "M", "R", "a", "B"]
USUAL_GOALS = ["E", "G", "D", "B", "F", "X", "T", "e", "g", "d", "x", "b", "C"]
MOST_OF_A_KIND = 4
PYAMAZE_SIDES = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}

Symbol = str | int


class Shape(Enum):
    LISTS = "lists"
    STRINGS = "strings"
    TEXT = "one string"
    ARRAY = "a NumPy array"
    FILE = "a file"
    BARE_FILE = "a file with no last line end"
    SIZED_FILE = "a file with a size line"
    SPACED_FILE = "a file with spaces between the cells"
    PYAMAZE = "a pyamaze maze"


FILES = [shape for shape in Shape if "file" in shape.value]


class Form(NamedTuple):
    """`start` and `goal` are None unless they are marked in the grid."""

    shape: Shape
    wall: Symbol
    floor: Symbol
    start: Symbol | None = None
    goal: Symbol | None = None

    def symbols(self, case: Case) -> list[list[Symbol]]:
        rows = [
            [self.wall if each == WALL_SYMBOL else self.floor for each in row]
            for row in case.walls
        ]
        for (row, col), mark in (
            (case.start, self.start),
            (case.end, self.goal),
        ):
            if mark is not None:
                rows[row][col] = mark
        return rows

    def write(self, case: Case) -> Any:
        """For a file, this is its text."""
        if self.shape is Shape.PYAMAZE:
            return _pyamaze(case)
        rows = self.symbols(case)
        if self.shape in (Shape.LISTS, Shape.ARRAY):
            return rows
        gap = " " * (self.shape is Shape.SPACED_FILE)
        lines = [gap.join(map(str, row)) for row in rows]
        if self.shape is Shape.STRINGS:
            return lines
        header = [f"{case.rows} {case.cols}"] * (
            self.shape is Shape.SIZED_FILE
        )
        has_end = self.shape not in (Shape.TEXT, Shape.BARE_FILE)
        return "\n".join([*header, *lines]) + "\n" * has_end

    def __str__(self) -> str:
        if self.shape is Shape.PYAMAZE:
            return f"on {self.shape.value}"
        meanings = {
            "a wall": self.wall,
            "open": self.floor,
            "the start": self.start,
            "the goal": self.goal,
        }
        legend = (
            f"{symbol!r} for {what}"
            for what, symbol in meanings.items()
            if symbol is not None
        )
        return f"on {self.shape.value} with {', '.join(legend)}"


def likely_forms(clues: Clues, has_numpy: bool) -> list[Form]:
    """The symbols that the code mentions come first."""
    if "maze_map" in clues.text:
        return [Form(Shape.PYAMAZE, 1, 0)]
    in_samples = list(chain(*chain(*clues.samples)))
    mentioned = [*clues.constants, *in_samples]
    shapes = [
        Shape.LISTS,
        Shape.STRINGS,
        Shape.TEXT,
        *[Shape.ARRAY] * has_numpy,
    ]
    if clues.reads_a_file:
        shapes = [*FILES, *shapes]
    ranked = [
        (rank + number, Form(shape, *legend))
        for rank, legend in (
            *_number_legends(mentioned, in_samples),
            *_letter_legends(mentioned),
        )
        for number, shape in enumerate(shapes)
        if isinstance(legend[0], str)
        or shape not in (Shape.STRINGS, Shape.TEXT)
    ]
    return [form for _, form in sorted(ranked, key=lambda each: each[0])]


Legends = Iterator[tuple[int, tuple[Any, ...]]]


def _number_legends(mentioned: list[Any], in_samples: list[Any]) -> Legends:
    has_letter_wall = any(each in mentioned for each in USUAL_WALLS[:4])
    drawn = (
        each for each in in_samples if type(each) is int and each not in (0, 1)
    )
    usual = (each for each in (2, 3, 9, 4, 5, 8, -1) if each in mentioned)
    others = list(dict.fromkeys([*drawn, *usual]))[:MOST_OF_A_KIND]
    grounds = [
        (1, 0),
        (0, 1),
        *((each, floor) for each in others for floor in (0, 1)),
    ]
    for number, ground in enumerate(grounds):
        marks = [
            each
            for each in (*others, *_letters(mentioned, ["S", "E", "G", "D"]))
            if each not in ground
        ]
        for rank, ends in _end_marks(marks, marks):
            yield rank + 4 * (number > 1) + has_letter_wall, (*ground, *ends)


def _letter_legends(mentioned: list[Any]) -> Legends:
    walls = _letters(mentioned, USUAL_WALLS, "#")
    floors = _letters(mentioned, USUAL_FLOORS, " ")
    starts, goals = (
        _letters(mentioned, USUAL_STARTS),
        _letters(mentioned, USUAL_GOALS),
    )
    for (first, wall), (second, floor) in product(
        enumerate(walls), enumerate(floors)
    ):
        for rank, ends in _end_marks(starts, goals):
            if wall != floor and not {wall, floor} & set(ends):
                yield first + second + rank, (wall, floor, *ends)


def _letters(
    mentioned: list[Any], usual: list[str], last_resort: str = ""
) -> list[str]:
    """Usual symbols that the code mentions, and then its other symbols."""
    letters = [
        each for each in mentioned if isinstance(each, str) and len(each) == 1
    ]
    known = [each for each in usual if each in letters]
    others = [each for each in letters if each.isprintable()]
    return list(dict.fromkeys([*known, *last_resort, *others]))[
        : MOST_OF_A_KIND + 1
    ]


def _end_marks(starts: list[Any], goals: list[Any]) -> Legends:
    yield 0, (None, None)
    for second, goal in enumerate(goals):
        yield 2 + second, (None, goal)
        for first, start in enumerate(starts):
            if start != goal:
                yield 1 + first + second, (start, goal)


def _pyamaze(case: Case) -> SimpleNamespace:
    """Its rooms count from 1. A wall cell becomes a room with no door."""
    doors = {
        (row + 1, col + 1): {
            side: int({(row, col), (row + down, col + right)} <= case.floor)
            for side, (down, right) in PYAMAZE_SIDES.items()
        }
        for col, row in product(range(case.cols), range(case.rows))
    }
    return SimpleNamespace(
        rows=case.rows,
        cols=case.cols,
        maze_map=doors,
        grid=list(doors),
        _goal=(1, 1),
        markCells=[],
    )
