"""Finds the rooms between the strokes of one line drawing."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from spamdesk.files.legend.sheet import DRAWN_WALL, MAZE
from spamdesk.files.legend.usual_symbols import is_box_drawing
from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.table import BLANK, Table

BOXES = "".join(filter(is_box_drawing, map(chr, range(0x2500, 0x2580))))
WIDEST_ROOM = 16
# With more blanks than this, characters side by side are cells.
MOST_BLANK = 0.2
UP, DOWN, LEFT, RIGHT = "UDLR"
ACROSS, UPRIGHT = {LEFT, RIGHT}, {UP, DOWN}

_ASCII_ARMS = {"-": "LR", "_": "LR", "|": "UD", "+": "UDLR"}
_NAMED_ARMS = {"VERTICAL": "UD", "HORIZONTAL": "LR"} | {
    word: word[0] for word in ("UP", "DOWN", "LEFT", "RIGHT")
}
_POST = re.compile(r"(?<=-)[oO*.#]|[oO*.#](?=-)")
_FLOOR_END = re.compile(r"(?<=_) | (?=_)")


@cache
def arms(symbol: str) -> set[str]:
    """The ways in which a character's stroke leaves it."""
    if not is_box_drawing(symbol):
        return set(_ASCII_ARMS.get(symbol, ""))
    words = unicodedata.name(symbol).split()
    return {arm for word in words for arm in _NAMED_ARMS.get(word, "")}


class Strokes:
    """`_columns` and `_levels` are where walls may stand.

    With underscores, a room's last line is also the wall below it.
    """

    def __init__(self, lines: list[Line]) -> None:
        width = max(len(line.text) for line in lines)
        MAZE.check(lines[0], 1, width // WIDEST_ROOM + 1)
        self._lines = lines
        self._texts = [line.text.ljust(width) for line in lines]
        self._counts = Table.of_characters(lines, width).counts
        strokes = {symbol for symbol in self._counts if arms(symbol)}
        self._across = {each for each in strokes if arms(each) & ACROSS}
        self._upright = {each for each in strokes if arms(each) & UPRIGHT}
        self._unlined = dict.fromkeys(map(ord, strokes), BLANK)
        self._has_floors = "_" in strokes and "-" not in strokes
        self._columns = self._find_columns(
            {each for each in strokes if arms(each) != ACROSS}
        )
        level = {each for each in strokes if arms(each) != UPRIGHT}
        found = [
            n for n, text in enumerate(self._texts) if _holds(text, level)
        ]
        self._levels = _ruled([0, *found])

    @property
    def shows_rooms(self) -> bool:
        """Only box characters can show walls with no room between them."""
        columns, levels, counts = self._columns, self._levels, self._counts
        sides = sorted([len(columns), len(levels)])
        if sides[0] < 2 or sides[1] == 2 or levels[-1] < len(self._texts) - 1:
            return False
        is_boxed = any(map(is_box_drawing, counts))
        has_floor = counts.get(BLANK, 0) > MOST_BLANK * sum(counts.values())
        if _has_no_room(columns) and (has_floor or not is_boxed):
            return False
        if _has_no_room(levels) and not (is_boxed or self._has_floors):
            return False
        return self._texts[0].lstrip()[:2].strip(DRAWN_WALL + "#,") != ""

    def table(self) -> Table:
        rows, cols = 2 * len(self._levels) - 1, 2 * len(self._columns) - 1
        MAZE.check(self._lines[0], rows, cols)
        self._check_nothing_is_beside()
        return Table.of_cells(self._rows())

    def may_hide_a_wall(self, table: Table) -> bool:
        """A mark takes the place of the underscore in a room one line high."""
        marks = table.counts.keys() - {DRAWN_WALL, BLANK}
        inner = {row for row, _ in table.places(marks)} - {0, table.rows - 2}
        return self._has_floors and _has_no_room(self._levels) and bool(inner)

    def _find_columns(self, symbols: set[str]) -> list[int]:
        whole, width = "".join(self._texts), len(self._texts[0])
        found = [n for n in range(width) if _holds(whole[n::width], symbols)]
        found += [each.start() for each in _POST.finditer(self._texts[0])]
        if not self._has_floors:
            return _ruled([0, *found])
        ends = [each.start() % width for each in _FLOOR_END.finditer(whole)]
        finer = _ruled(found + ends)
        return _ruled(found) if _has_no_room(finer) else finer

    def _check_nothing_is_beside(self) -> None:
        last = self._columns[-1]
        for line in self._lines:
            if _holds(line.text[last + 1 :], self._across - {"-"}):
                raise line.error(
                    "this line is longer than the drawing is wide"
                )

    def _rows(self) -> Iterator[tuple[Line, list[str]]]:
        yield self._lines[0], self._wall_row(0)
        for top, bottom in pairwise(self._levels):
            yield self._lines[top + 1], self._room_row(top, bottom)
            yield self._lines[bottom], self._wall_row(bottom)

    def _wall_row(self, level: int) -> list[str]:
        text = self._texts[level]
        cells = [DRAWN_WALL] * (2 * len(self._columns) - 1)
        cells[1::2] = [
            _wall(text[left + 1 : right], self._across, text[left], RIGHT)
            for left, right in pairwise(self._columns)
        ]
        if not (self._has_floors and level):
            return cells
        under_a_mark = DRAWN_WALL if level == self._levels[-1] else BLANK
        return [c if c in (DRAWN_WALL, BLANK) else under_a_mark for c in cells]

    def _room_row(self, top: int, bottom: int) -> list[str]:
        last = bottom if self._has_floors else bottom - 1
        texts = self._texts[top + 1 : last + 1]
        whole, corners = "".join(texts), self._texts[top]
        cells = [BLANK] * (2 * len(self._columns) - 1)
        cells[::2] = [
            _wall(
                whole[col :: len(corners)], self._upright, corners[col], DOWN
            )
            for col in self._columns
        ]
        for marks in (text.translate(self._unlined) for text in texts):
            rooms = pairwise(self._columns) if marks.strip() else ()
            for room, (left, right) in enumerate(rooms):
                if mark := _mark(marks[left + 1 : right]):
                    cells[2 * room + 1] = _mark(cells[2 * room + 1] + mark)
        return cells


def _holds(text: str, symbols: set[str]) -> bool:
    return any(map(text.__contains__, symbols))


def _has_no_room(places: list[int]) -> bool:
    return any(after - before == 1 for before, after in pairwise(places))


def _ruled(places: list[int]) -> list[int]:
    """Evenly spaced lines, some of which may have nothing drawn on them."""
    found = sorted(set(places))
    pitch = math.gcd(*(place - found[0] for place in found))
    if not pitch or (pitch == 1 and not _has_no_room(found)):
        return found
    return list(range(found[0] % pitch, found[-1] + 1, pitch))


def _wall(between: str, strokes: set[str], corner: str, arm: str) -> str:
    """With nothing between two corners, the first one's arm shows the wall."""
    if not between:
        return DRAWN_WALL if arm in arms(corner) else BLANK
    if strokes.isdisjoint(between):
        return _mark(between.replace("_", BLANK)) or BLANK
    return DRAWN_WALL


def _mark(text: str) -> str:
    """A mark may be drawn several times over, to fill its room."""
    mark = text.strip()
    return mark[0] if len(set(mark) - {BLANK}) == 1 else mark
