"""Mazes that give the walls of each room. R × C rooms are 2R + 1 by 2C + 1.

Two neighbours must agree on the wall between them. That checks the reading,
and tells which bit of a code is which side.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from spamdesk.files.legend.sheet import DRAWN, DRAWN_WALL, Header, Sheet
from spamdesk.files.readers.headers import with_words
from spamdesk.files.symbols.table import BLANK, Table
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.cells import MAX_SIDE, byte_table, check_size

SIDES = "NESW"
CODES, FEWEST_CODES = 16, 5
GLANCE = 2_000
WALLED, CLOSED = 0.7, 0.9  # Shares of the rim that are wall.
JSON_ROOMS, WALL_CODES = "JSON rooms", "wall codes"
_FLIPPED = byte_table({0: 1})
_IS_SET = byte_table(dict.fromkeys(b"tT1", 1))
_SIDE_LIST = re.compile(
    r"(?i)(?:walls|neighbou?rs)[\"']\s*+:\s*+\["
    + r"\s*+([tf01])\w*+\s*+[,\]]" * 4
)

_PYAMAZE_HEADING = re.compile(
    r"(?i)cell\W++([ensw])\W++([ensw])\W++([ensw])\W++([ensw])\b"
)
_PYAMAZE_ROOM = re.compile(
    r"\((\d{1,4}), *(\d{1,4})\)" + r'[\s",;]++([01])(?:\.0*+)?' * 4
)
_NUM_ROOM = re.compile(
    r"(?m)^[ \t]*(\d{1,4})[ \t]+(\d{1,4})" + r"[ \t]+([01])" * 4 + r"[ \t]*$"
)
_SIDE_NAMES = (
    "north|top|up|n",
    "east|right|e",
    "south|bottom|down|s",
    "west|left|w",
)
_NAMED_SIDES = [
    re.compile(rf"(?i)[\"'](?:wall_?)?(?:{names})(?:_?wall)?[\"']\s*+:\s*+([tf01])")
    for names in _SIDE_NAMES
]  # fmt: skip


class Rooms(NamedTuple):
    """For each side in turn, one byte a room: whether it has a wall there."""

    cols: int
    north: bytes
    east: bytes
    south: bytes
    west: bytes

    @property
    def disagreement(self) -> int | None:
        """The first row in which neighbours differ."""
        cols = self.cols
        for row, left in enumerate(range(0, len(self.north), cols)):
            right, below = left + cols, left + 2 * cols
            under = self.north[right:below]
            if self.east[left : right - 1] != self.west[left + 1 : right] or (
                under and under != self.south[left:right]
            ):
                return row
        return None

    @property
    def rim_share(self) -> float:
        cols = self.cols
        rim = self.north[:cols] + self.south[-cols:]
        rim += self.west[::cols] + self.east[cols - 1 :: cols]
        return rim.count(1) / len(rim)

    def flipped(self) -> "Rooms":
        return Rooms(self.cols, *(s.translate(_FLIPPED) for s in self[1:]))

    def walled_in(self) -> "Rooms":
        """A flag may mean a wall or a way through. The rim tells which."""
        return self if self.rim_share > 0.5 else self.flipped()

    def sheet(self, layout: str) -> Sheet:
        if (row := self.disagreement) is not None:
            raise SpamdeskError(
                f"in row {row + 1} of its rooms, two neighbours disagree on "
                "the wall between them"
            )
        cols, width = self.cols, 2 * self.cols + 1
        check_size(2 * len(self.north) // cols + 1, width)
        rows = []
        for left in range(0, len(self.north), cols):
            above, middle = bytearray([1]) * width, bytearray(width)
            above[1::2] = self.north[left : left + cols]
            middle[:-1:2] = self.west[left : left + cols]
            middle[-1] = self.east[left + cols - 1]
            rows += [above, middle]
        rows.append(bytearray([1]) * width)
        rows[-1][1::2] = self.south[-cols:]
        table = Table(b"".join(rows), width, (BLANK, DRAWN_WALL))
        return Sheet(table, layout, DRAWN, Header(counts_rooms=True))


def from_codes(table: Table) -> Sheet | None:
    """A hex digit or a number up to 15 for each room, with a bit a side."""
    codes = {symbol: _code(symbol) for symbol in table.counts}
    if not all(code < CODES for code in codes.values()):
        return None
    if max(codes.values()) < CODES // 2 or min(table.rows, table.cols) < 2:
        return None
    bits = [
        table.recoded({s: code >> bit & 1 for s, code in codes.items()}, 0)
        for bit in range(len(SIDES))
    ]
    usual, *_ = readings = [
        Rooms(table.cols, *each) for each in permutations(bits)
    ]
    agreeing = (each for each in readings if each.disagreement is None)
    walled = sorted(
        map(Rooms.walled_in, agreeing), key=lambda each: -each.rim_share
    )
    is_varied = len(codes) >= FEWEST_CODES
    if walled and walled[0].rim_share > (WALLED if is_varied else CLOSED):
        return walled[0].sheet(WALL_CODES)
    # A slip in one code is refused as that.
    return (
        usual.sheet(WALL_CODES)
        if is_varied and usual.rim_share > CLOSED
        else None
    )


def read_records(text: str) -> Sheet | None:
    """A line or a JSON object for each room."""
    top = text[:GLANCE]
    if heading := _PYAMAZE_HEADING.search(top):
        order = "".join(heading.groups()).upper()
        rooms = _placed(_PYAMAZE_ROOM.finditer(text), order, base=1)
        return rooms.flipped().sheet("pyamaze CSV")
    if _NUM_ROOM.search(top) and _is_num(text):
        rooms = _placed(_NUM_ROOM.finditer(text), SIDES, base=0)
        return rooms.sheet("micromouse .num")
    if all(side.search(top) for side in _NAMED_SIDES):
        sides = [_flags(side.findall(text)) for side in _NAMED_SIDES]
        return with_words(_unplaced([sides]).sheet(JSON_ROOMS), text)
    if len(_SIDE_LIST.findall(top)) > 2:
        flags = _flags(map("".join, _SIDE_LIST.findall(text)))
        sides = [flags[side :: len(SIDES)] for side in range(len(SIDES))]
        return with_words(
            _unplaced(permutations(sides)).sheet(JSON_ROOMS), text
        )
    return None


def _code(symbol: str) -> int:
    is_hex = re.fullmatch("[0-9a-fA-F]", symbol)
    is_number = re.fullmatch("1[0-5]", symbol)
    return int(symbol, 16 if is_hex else 10) if is_hex or is_number else CODES


def _is_num(text: str) -> bool:
    """Rows of six zeros and ones look alike, but repeat their first two."""
    lines = [line for line in text[:GLANCE].split("\n")[:-1] if line.strip()]
    places = [
        found.group(1, 2) for found in map(_NUM_ROOM.match, lines) if found
    ]
    if len(places) < max(len(lines) - 1, 2) or len(set(places)) < len(places):
        return False
    if len(places) > 4:
        return True
    try:
        return _placed(_NUM_ROOM.finditer(text), SIDES, 0).rim_share == 1
    except SpamdeskError:
        return False


def _placed(records: Iterator[re.Match[str]], order: str, base: int) -> Rooms:
    """pyamaze counts (row, column) from 1, and mms (x, y) upwards from 0."""
    if sorted(order) != sorted(SIDES):
        raise SpamdeskError("its heading must name each of E, W, N and S once")
    rows: dict[int, bytearray] = defaultdict(bytearray)
    for found in records:
        first, second = int(found[1]), int(found[2])
        row, col = (first, second) if base else (-second, first)
        check_size(2 * abs(row) + 1, 2 * (col - base) + 3)
        flags, left = rows[row], (col - base) * len(SIDES)
        flags += bytes(max(left - len(flags), 0))
        flags[left : left + len(SIDES)] = "".join(found.groups()[2:]).encode()
    in_order = [
        rows[row]
        for row in range(min(rows, default=0), max(rows, default=0) + 1)
    ]
    text = b"".join(in_order)
    if not text or 0 in text or len(set(map(len, in_order))) > 1:
        raise SpamdeskError(
            "a room is missing, or its line does not give four sides as 0 or 1"
        )
    walls, step = text.translate(_IS_SET), len(SIDES)
    sides = (walls[order.index(side) :: step] for side in SIDES)
    return Rooms(len(in_order[0]) // step, *sides)


def _flags(letters: Iterable[str]) -> bytes:
    """From the first letter of each true or false, or from 1 and 0."""
    return "".join(letters).encode().translate(_IS_SET)


def _unplaced(orders: Iterable[Sequence[bytes]]) -> Rooms:
    """Only one width makes all neighbours agree, by rows or by columns."""
    for sides in orders:
        count = len(sides[0])
        widths = [n for n in range(1, MAX_SIDE // 2) if count % n == 0]
        for cols in widths if len(set(map(len, sides))) == 1 else ():
            if rooms := _agreeing(cols, sides):
                return rooms
    raise SpamdeskError(
        "its rooms disagree with their neighbours on the walls between them"
    )


def _agreeing(cols: int, sides: Sequence[bytes]) -> Rooms | None:
    height = len(sides[0]) // cols
    by_columns = (
        b"".join(side[row::height] for row in range(height)) for side in sides
    )
    for each in (sides, by_columns):
        rooms = Rooms(cols, *each)
        if rooms.disagreement is None and rooms.walled_in().rim_share > WALLED:
            return rooms.walled_in()
    return None
