"""Lays out a search's containers and the benchmark's queues as boxes."""

from collections.abc import Iterator, Sequence

from spamdesk.drawing.boxes_and_arrows import (
    BoxRow,
    Slot,
    SlotBox,
    boxes_and_arrows,
    first_that_fits,
)
from spamdesk.drawing.chart import series_text_colour
from spamdesk.drawing.shapes import Paper, Shape
from spamdesk.models.benchmark.queue_state import QueueState
from spamdesk.models.lessons.steps import Container, telling_entries

# In ems: the benchmark's fullest row. Its boxes keep one size as they fill.
FULLEST_ROW = 43
LARGEST_GROWTH = 1.4


def frontier_diagram(
    containers: Sequence[Container], paper: Paper
) -> Iterator[Shape]:
    """Draw as many waiting cells as fit, and always the new ones."""
    rows = []
    for each in containers:
        counts = range(len(each.entries), -1, -1)
        heading = each.title.upper()
        tries = (BoxRow(heading, list(_waiting(each, n))) for n in counts)
        rows.append(first_that_fits(tries, paper))
    return boxes_and_arrows(rows, paper)


def _waiting(container: Container, most: int) -> Iterator[SlotBox]:
    _, (first_end, last_end), size, entries, gone = container
    if gone:
        yield SlotBox([Slot(gone, "late", "late")])
    if not size:
        yield SlotBox([], "empty")
        return
    yield SlotBox([], f"← {first_end}" if gone and first_end else first_end)
    place = 0
    for entry in telling_entries(entries, most):
        if entry.place > place:
            yield SlotBox([], f"{entry.place - place:,} more")
        edge = "text" if entry.is_new else "frontier"
        yield SlotBox([Slot(entry.text, "frontier", edge)])
        place = entry.place + 1
    if size > place:
        yield SlotBox([], f"{size - place:,} more")
    yield SlotBox([], last_end)


def queue_diagram(
    queues: Sequence[QueueState], paper: Paper
) -> Iterator[Shape]:
    """Draw where each kind of queue keeps the same few items."""
    rows = [
        BoxRow(
            queue.name,
            list(_blocks(queue)),
            f"Moved {len(queue.moved)}, and {queue.all_moves:,} in all",
            series_text_colour(paper.palette, number),
        )
        for number, queue in enumerate(queues)
    ]
    size = min(paper.width / FULLEST_ROW, LARGEST_GROWTH * paper.text)
    return boxes_and_arrows(rows, paper._replace(text=size), margin=size)


def _blocks(queue: QueueState) -> Iterator[SlotBox]:
    for number, block in enumerate(queue.blocks):
        slots = [
            Slot("", edge="edge")
            if item is None
            else Slot(str(item), "frontier" if item in queue.moved else "tint")
            for item in block.slots
        ]
        if block.is_linked:
            slots[-1] = slots[-1]._replace(target=number + 1)
        if block.caption:
            yield SlotBox([], block.caption)
        yield SlotBox(slots, identity=number)
