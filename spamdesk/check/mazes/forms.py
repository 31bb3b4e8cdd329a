"""The ways in which students' code expects a maze to be written."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import chain, permutations, product
from types import SimpleNamespace
from typing import Any, NamedTuple

from spamdesk.check.mazes.case import WALL_SYMBOL, Case
from spamdesk.check.mazes.clues import Clues
from spamdesk.check.mazes.props import Member, Symbol

USUAL_WALLS = ["#", "*", "X", "x", "1", "W", "+", "%", "█", "@", "0", "|"]
USUAL_FLOORS = [" ", ".", "0", "-", "O", "_", "o", "1", "c"]
USUAL_STARTS = ["S", "A", "s", "O", "P", "M", "R", "a", "B"]
USUAL_GOALS = ["E", "G", "D", "B", "F", "X", "T", "e", "g", "d", "x", "b", "C"]
NAMES_OF_SYMBOLS = (
    "wall|block(ed)?|obstacle|barrier",
    "free|open|empty|path|floor|space|passage|road|clear",
    "start|entry|entrance|source",
    "goal|end|exit|finish|target|destination",
)
MOST_OF_A_KIND = 4
PYAMAZE_SIDES = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}


class Shape(Enum):
    LISTS = "lists"
    STRINGS = "strings"
    TEXT = "one string"
    ARRAY = "a NumPy array"
    FILE = "a file"
    BARE_FILE = "a file with no last line end"
    SIZED_FILE = "a file with a size line"
    SPACED_FILE = "a file with spaces between the cells"
    COMMA_FILE = "a file with commas between the cells"
    HEADED_FILE = "a file with lines for the size, the start and the goal"
    WALLS = "a set of walls"
    PYAMAZE = "a pyamaze maze"


FILES = [shape for shape in Shape if "file" in shape.value]
GAPS = {Shape.SPACED_FILE: " ", Shape.COMMA_FILE: ","}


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
        if self.shape is Shape.WALLS:
            return (
                set(product(range(case.rows), range(case.cols))) - case.floor
            )
        rows = self.symbols(case)
        if self.shape in (Shape.LISTS, Shape.ARRAY):
            return rows
        gap = GAPS.get(self.shape, "")
        lines = [gap.join(map(str, row)) for row in rows]
        if self.shape is Shape.STRINGS:
            return lines
        pairs = (case.rows, case.cols), case.start, case.end
        count = {Shape.SIZED_FILE: 1, Shape.HEADED_FILE: len(pairs)}
        header = [f"{a} {b}" for a, b in pairs[: count.get(self.shape, 0)]]
        has_end = self.shape not in (Shape.TEXT, Shape.BARE_FILE)
        return "\n".join([*header, *lines]) + "\n" * has_end

    def __str__(self) -> str:
        if self.shape in (Shape.PYAMAZE, Shape.WALLS):
            return f"on {self.shape.value}"
        meanings = {
            "a wall": self.wall,
            "open": self.floor,
            "the start": self.start,
            "the goal": self.goal,
        }
        legend = (
            f"{symbol if isinstance(symbol, Member) else repr(symbol)} "
            f"for {what}"
            for what, symbol in meanings.items()
            if symbol is not None
        )
        return f"on {self.shape.value} with {', '.join(legend)}"


def likely_forms(clues: Clues, has_numpy: bool) -> list[Form]:
    """The symbols that the code mentions come first."""
    if re.search(r"(?<!self)\.maze_map\b", clues.text):
        return [Form(Shape.PYAMAZE, 1, 0)]
    in_samples = list(chain(*chain(*clues.samples)))
    mentioned = [*clues.symbols, *clues.constants, *in_samples]
    shapes = [
        Shape.LISTS,
        Shape.STRINGS,
        Shape.TEXT,
        *[Shape.ARRAY] * has_numpy,
    ]
    if clues.reads_a_file:
        signs = {
            Shape.COMMA_FILE: "split\\(','|csv",
            Shape.HEADED_FILE: "readline\\(",
        }
        files = [
            each
            for each in FILES
            if re.search(signs.get(each, ""), clues.text)
        ]
        shapes = [*files, *shapes]
    ranked = [
        (rank + number, Form(shape, *legend))
        for rank, legend in (
            *_named_legends(clues.named),
            *_number_legends(mentioned, in_samples, clues),
            *_letter_legends(mentioned, clues.symbols),
            *chain(*map(_sample_legends, clues.samples)),
        )
        for number, shape in enumerate(shapes)
        if _can_write(shape, legend)
    ]
    ranked.sort(key=lambda each: each[0])
    forms = dict.fromkeys(form for _, form in ranked)
    return [Form(Shape.WALLS, 1, 0), *forms]


def _can_write(shape: Shape, legend: tuple[Any, ...]) -> bool:
    if any(
        isinstance(each, Member) or (isinstance(each, str) and len(each) != 1)
        for each in legend
    ):
        return shape is Shape.LISTS
    is_text = shape in (Shape.STRINGS, Shape.TEXT)
    return isinstance(legend[0], str) or not is_text


Legends = Iterator[tuple[int, tuple[Any, ...]]]


def _named_legends(named: dict[str, Symbol]) -> Legends:
    """As in WALL = 1 and FREE = 2."""
    walls, floors, starts, goals = (
        [each for name, each in named.items() if re.fullmatch(pattern, name)]
        for pattern in (
            rf"(?i)(\w+_)?({words})(_?(char|cell|symbol|value|space))?"
            for words in NAMES_OF_SYMBOLS
        )
    )
    for wall, floor in product(walls, floors):
        for rank, ends in _end_marks(starts, goals):
            if wall != floor and not {wall, floor} & set(ends):
                yield rank, (wall, floor, *ends)


def _sample_legends(rows: list[Any]) -> Legends:
    """In the file's own maze, what is there just once is an end."""
    counts = Counter(chain(*rows))
    ground = [each for each in counts if counts[each] > 1]
    marks = [each for each in counts if counts[each] == 1]
    ends: list[tuple[Any, ...]] = [
        *permutations(marks, 2),
        *((None, each) for each in marks),
    ]
    if len(ground) == 2 and len(marks) <= 2:
        for both, marked in product(
            permutations(ground), ends or [(None, None)]
        ):
            yield 0, (*both, *marked)


def _number_legends(
    mentioned: list[Any], in_samples: list[Any], clues: Clues
) -> Legends:
    has_letter_wall = any(each in mentioned for each in USUAL_WALLS[:4])
    drawn = (
        each for each in in_samples if type(each) is int and each not in (0, 1)
    )
    usual = (each for each in (2, 3, 9, 4, 5, 8, -1) if each in mentioned)
    others = list(dict.fromkeys([*drawn, *usual]))[:MOST_OF_A_KIND]
    one, zero = (True, False) if clues.wants_truth_values else (1, 0)
    tested = [each for each in clues.symbols if type(each) is int]
    grounds = [
        (one, zero),
        (zero, one),
        *((each, floor) for each in others for floor in (0, 1)),
        # Such as the 255 of a picture, where all else is wall.
        *((0, each) for each in tested[:1] if each not in (0, 1)),
    ]
    for number, ground in enumerate(grounds):
        marks = [
            each
            for each in (*others, *_letters(mentioned, ["S", "E", "G", "D"]))
            if each not in ground
        ]
        for rank, ends in _end_marks(marks, marks):
            yield rank + 4 * (number > 1) + has_letter_wall, (*ground, *ends)


def _letter_legends(mentioned: list[Any], symbols: list[Any]) -> Legends:
    walls = _letters(mentioned, USUAL_WALLS, "#", symbols)
    floors = _letters(mentioned, USUAL_FLOORS, " ", symbols)
    starts = _letters(mentioned, USUAL_STARTS, "", symbols)
    goals = _letters(mentioned, USUAL_GOALS, "", symbols)
    for (first, wall), (second, floor) in product(
        enumerate(walls), enumerate(floors)
    ):
        for rank, ends in _end_marks(starts, goals):
            if wall != floor and not {wall, floor} & set(ends):
                yield first + second + rank, (wall, floor, *ends)


def _letters(
    mentioned: list[Any],
    usual: list[str],
    last_resort: str = "",
    symbols: Sequence[Any] = (),
) -> list[str]:
    """Usual symbols that the code mentions, and then its other symbols."""
    letters = [
        each for each in mentioned if isinstance(each, str) and len(each) == 1
    ]
    known = [each for each in usual if each in letters]
    known.sort(key=lambda each: each not in symbols)
    others = [each for each in symbols if isinstance(each, str)]
    others += [each for each in letters if each.isprintable()]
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
