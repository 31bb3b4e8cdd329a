"""Draws the insides of the queues, one under another."""

from collections.abc import Iterator, Sequence

from spamdesk.drawing.shapes import (
    Block,
    Ink,
    Paper,
    Polyline,
    Shape,
    Spot,
    Text,
    title,
)
from spamdesk.models.benchmark.queue_state import MOST_ITEMS, QueueState, Shelf

TOP, TALLEST, LARGEST_SLOT = 2.4, 5, 2.4  # In lines of text.
# As shares of a slot.
LINK, CAPTION, ARROW_HEAD = 0.6, 1.1, 0.14
WIDEST_ROW = (1 + LINK) * MOST_ITEMS + 1
WIDEST_NOTE = "Moved 8, and 888 in all"


def shelves(queues: Sequence[QueueState], paper: Paper) -> Iterator[Shape]:
    line = paper.line
    yield title("Inside the queues", paper)
    height = min((paper.height - TOP * line) / len(queues), TALLEST * line)
    left = paper.text_width(WIDEST_NOTE) + line
    room = (paper.width - left - line) / WIDEST_ROW
    slot = max(min(room, 0.7 * height, LARGEST_SLOT * line), 1)
    for row, queue in enumerate(queues):
        y = TOP * line + (row + 0.5) * height
        note = f"Moved {len(queue.moved)}, and {queue.all_moves:,} in all"
        yield Text((line, y - line / 2), queue.name, row, "w", is_bold=True)
        yield Text((line, y + line / 2), note, "quiet", "w")
        yield from _row(queue, (left, y), slot)


def _row(queue: QueueState, spot: Spot, slot: float) -> Iterator[Shape]:
    x, y = spot
    for shelf in queue.shelves:
        if shelf.caption:
            x += CAPTION * slot
            yield Text((x - slot / 5, y), shelf.caption, "quiet", "e")
        yield from _slots(shelf, queue.moved, (x, y), slot)
        x += len(shelf.slots) * slot
        if shelf.is_linked and shelf is not queue.shelves[-1]:
            yield from _arrow(x, x + LINK * slot, y, ARROW_HEAD * slot)
        x += LINK * slot


def _slots(
    shelf: Shelf, moved: frozenset[int], spot: Spot, slot: float
) -> Iterator[Shape]:
    x, y = spot
    for place, item in enumerate(shelf.slots):
        left = x + place * slot
        box = left, y - slot / 2, left + slot, y + slot / 2
        if item is None:
            yield Block(box, "panel", "edge")
            continue
        inks: tuple[Ink, Ink] = ("tint", "text")
        fill, ink = ("frontier", "on_frontier") if item in moved else inks
        yield Block(box, fill, "quiet")
        yield Text((left + slot / 2, y), str(item), ink, "center", True)


def _arrow(
    left: float, right: float, y: float, head: float
) -> Iterator[Shape]:
    yield Block((left, y - 1, right - 2, y + 1), "quiet")
    barbs = [
        (right - head, y - head),
        (right - 1, y),
        (right - head, y + head),
    ]
    yield Polyline(barbs, "quiet", 2)
