"""Game IDs, as Simon Tatham's Mines writes and opens them."""

import re
from hashlib import sha1
from itertools import chain, count
from urllib.parse import unquote

from spamdesk.files.symbols.lines import Line
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import check_sides
from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.layout import MAX_SIDE, Layout, Size

MASKED = "m"
BITS_PER_DIGIT = 4

NO_LAYOUT = (
    "this ID holds no layout, since its game has not begun; "
    "click once in that game, and copy its ID again"
)

# It may stand in a web address, after the #.
_BEGINNING = re.compile(
    r'[ \t"]*+(?:\S{0,300}?\.html?#)?'
    r"(?=\d++x\d++(?:n\d++)?a?(?:[:#]|%23|%3a))",
    re.IGNORECASE,
)
_FIRST_LINE = re.compile(
    f"^{_BEGINNING.pattern}", re.IGNORECASE | re.MULTILINE
)
_UNPLAYED = re.compile(r"[^:#]*+(?:#|:r\d)")
_GAME_ID = re.compile(
    r"(?P<cols>\d{1,9})x(?P<rows>\d{1,9})(?:n(?P<cans>\d{1,9}))?a?:"
    r"(?:(?P<x>\d{1,9}),(?P<y>\d{1,9}),)?(?P<mask>[mu]?)(?P<digits>[0-9a-f]*+)",
    re.ASCII,
)


def recognises(text: str) -> bool:
    return bool(_BEGINNING.match(text))


def find(content: str) -> Layout | None:
    """Find a game ID, which mail may have wrapped over several lines."""
    found = _FIRST_LINE.search(content)
    if found is None:
        return None
    with Line(content.count("\n", 0, found.start()) + 1, "").blamed():
        return read(unquote("".join(content[found.end() :].split())))


def read(text: str) -> Layout:
    """Read WIDTHxHEIGHT:x,y, then an optional letter and hex digits."""
    text = text.strip('",;').lower()
    if _UNPLAYED.match(text):
        raise SpamdeskError(NO_LAYOUT)
    found = _GAME_ID.fullmatch(text)
    if found is None:
        raise SpamdeskError(
            "a game ID reads WIDTHxHEIGHT:x,y, then m or u, then hex digits"
        )
    size = Size(int(found["rows"]), int(found["cols"]), cans=0)
    check_sides(size.rows, size.cols, "board", MAX_SIDE)
    cells, digits = size.cell_count, found["digits"]
    if len(digits) != _digit_count(cells):
        raise SpamdeskError(
            f"a game ID of this size has {_digit_count(cells)} hex digits, "
            f"but this one has {len(digits)}"
        )
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if found["mask"] == MASKED:
        bitmap = _unmask(bitmap, cells)
    bits = "".join(f"{byte:08b}" for byte in bitmap)
    click = found["x"] and (int(found["y"]), int(found["x"]))
    first = size.cell_at(click) if click else None
    cans = [cell for cell in range(cells) if bits[cell] == "1"]
    if found["cans"] and int(found["cans"]) != len(cans):
        raise SpamdeskError(
            f"the ID counts {plural(int(found['cans']), 'can')}, "
            f"but its layout has {len(cans)}"
        )
    return Layout(size.rows, size.cols, cans, first)


def write(layout: Layout) -> str:
    """Give a masked ID, which does not give the board away at a glance."""
    size = layout.size
    bitmap = bytearray((size.cell_count + 7) // 8)
    for can in layout.cans:
        bitmap[can // 8] |= 0x80 >> can % 8
    digits = _mask(bytes(bitmap), size.cell_count).hex()
    click = ""
    if layout.first is not None:
        row, col = size.position_of(layout.first)
        click = f"{col},{row},"
    digits = digits[: _digit_count(size.cell_count)]
    return f"{size.cols}x{size.rows}:{click}{MASKED}{digits}"


def _digit_count(cells: int) -> int:
    return (cells + BITS_PER_DIGIT - 1) // BITS_PER_DIGIT


def _mask(bitmap: bytes, cells: int) -> bytes:
    front, back = _halves(bitmap)
    front = _scrambled(front, key=back)
    return front + _without_padding(_scrambled(back, key=front), cells)


def _unmask(bitmap: bytes, cells: int) -> bytes:
    front, back = _halves(bitmap)
    back = _without_padding(_scrambled(back, key=front), cells)
    return _scrambled(front, key=back) + back


def _halves(bitmap: bytes) -> tuple[bytes, bytes]:
    return bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]


def _scrambled(data: bytes, key: bytes) -> bytes:
    """XOR with the stream SHA-1(key + "0"), SHA-1(key + "1"), ..."""
    stream = chain.from_iterable(
        sha1(b"%b%d" % (key, block), usedforsecurity=False).digest()
        for block in count()
    )
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))


def _without_padding(back: bytes, cells: int) -> bytes:
    padding = -cells % 8
    return back[:-1] + bytes([back[-1] >> padding << padding])
