"""MBF: width, height, a 16-bit count, then an x and a y byte for each can."""

import re
import struct

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Layout, Size

HEADER = struct.Struct(">BBH")
MAX_SIDE = 255

_CONTROL_BYTE = re.compile(rb"[\0-\x08]")


def recognises(data: bytes) -> bool:
    """Say whether a file is MBF: text has none of its tiny bytes."""
    is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return bool(_CONTROL_BYTE.search(data)) and (
        _is_whole(data) or not is_utf_16
    )


def read(data: bytes) -> Layout:
    if not _is_whole(data):
        raise SpamdeskError(
            "this is not text, and as an MBF board its length does not match "
            "its count of cans"
        )
    cols, rows, count = HEADER.unpack_from(data)
    size = Size(rows, cols, count).checked()
    places = data[HEADER.size :]
    cans = set(map(size.cell_at, zip(places[1::2], places[::2], strict=True)))
    if len(cans) != count:
        raise SpamdeskError("the MBF board puts two cans on one cell")
    return Layout(rows, cols, cans)


def write(layout: Layout) -> bytes:
    size = layout.size
    if max(size.rows, size.cols) > MAX_SIDE:
        raise SpamdeskError(
            f"MBF holds at most {MAX_SIDE} rows and columns; "
            "save this board as text"
        )
    places = (
        bytes(size.position_of(can)[::-1]) for can in sorted(layout.cans)
    )
    return HEADER.pack(size.cols, size.rows, size.cans) + b"".join(places)


def _is_whole(data: bytes) -> bool:
    if len(data) < HEADER.size:
        return False
    count: int = HEADER.unpack_from(data)[-1]
    return len(data) == HEADER.size + 2 * count
