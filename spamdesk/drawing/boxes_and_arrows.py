"""Draws the insides of containers as rows of boxes, with arrows for links.

The Maze, Benchmark and Check tabs all use it. Lengths that have no unit are in
"ems": one em is the size of the text.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from spamdesk.drawing.shapes import (
    Bounds,
    Box,
    Hotspot,
    Paper,
    Shape,
    Stroke,
    Text,
    arrowhead,
    disc,
    inset,
    text_width,
)

SLOT, NAME, TITLE, LANE, PADDING = 2, 1.1, 1.3, 0.6, 0.9
GAP, ARROW_GAP, ARROWHEAD, MOST_BETWEEN_ROWS, SMALL = 0.5, 1.7, 0.55, 2.5, 0.85


class Slot(NamedTuple):
    """One item or field. Its colours are named by their roles in the palette.

    It may point to the box whose identity is `target`. A click gives its key.
    """

    text: str
    fill: str = "panel"
    edge: str = "quiet"
    name: str = ""
    target: object = None
    key: Any = None
    has_name_below: bool = False

    @property
    def width(self) -> float:
        widest = max(text_width(self.text, 1), text_width(self.name, SMALL))
        return max(widest + PADDING, SLOT)


class SlotBox(NamedTuple):
    """Slots that lie side by side in memory. With none, it is a remark."""

    slots: Sequence[Slot]
    title: str = ""
    identity: object = None

    @property
    def width(self) -> float:
        slots = sum(slot.width for slot in self.slots)
        return max(slots, text_width(self.title, SMALL))


class BoxRow(NamedTuple):
    """One container, after a heading and perhaps a note below that."""

    heading: str
    boxes: Sequence[SlotBox]
    note: str = ""
    ink: str = ""
    zoom: float = 1  # Its boxes are this much larger, if they have room.

    @property
    def indent(self) -> float:
        return (
            max(text_width(self.heading, 1), text_width(self.note, SMALL)) + 1
        )


class _RowLayout:
    """Places one row's slots, and gives each long arrow a lane below them."""

    def __init__(self, row: BoxRow) -> None:
        self.row, boxes = row, row.boxes
        slots = [slot for box in boxes for slot in box.slots]
        has_links = any(slot.target is not None for slot in slots)
        self.top = TITLE if any(b.slots and b.title for b in boxes) else 0
        self.name = NAME if any(slot.name for slot in slots) else 0
        self.bottom = self.top + self.name + SLOT
        self.lefts: list[float] = []
        self.slots: list[tuple[Slot, float]] = []
        self.width = 0.0
        for box in boxes:
            self.lefts.append(x := self.width)
            for slot in box.slots:
                self.slots.append((slot, x))
                x += slot.width
            self.width += box.width + (ARROW_GAP if has_links else GAP)
        self.arrows = list(self._arrows())
        lowest = (y for arrow in self.arrows for _, y in arrow)
        self.height = max([self.bottom, *lowest]) + GAP / 2

    def _arrows(self) -> Iterator[list[tuple[float, float]]]:
        """Yield each arrow's corners: straight on, or round by a free lane."""
        identities = (box.identity for box in self.row.boxes)
        ends = dict(zip(identities, self.lefts, strict=True))
        entrances, middle = dict(ends), self.bottom - SLOT / 2
        taken: list[tuple[int, float, float]] = []
        for slot, left in self.slots:
            if slot.target is None or slot.target not in ends:
                continue
            right = left + slot.width
            x = left + slot.width / 2 if slot.name else right
            if 0 < ends[slot.target] - right < SLOT:
                yield [(x, middle), (ends[slot.target], middle)]
                continue
            entrances[slot.target] = end = entrances[slot.target] + 0.8
            low, high = sorted([x, end])
            used = {n for n, a, b in taken if a <= high and low <= b}
            lane = min(set(range(len(used) + 1)) - used)
            taken.append((lane, low, high))
            y = self.bottom + (lane + 2) * LANE
            yield [(x, middle), (x, y), (end, y), (end, self.bottom)]


def first_that_fits(rows: Iterable[BoxRow], paper: Paper) -> BoxRow:
    """Give the first of these rows that fits the paper, or else the last."""
    for row in rows:
        if (row.indent + _RowLayout(row).width) * paper.text <= paper.width:
            break
    return row


def boxes_and_arrows(
    rows: Sequence[BoxRow], paper: Paper, margin: float = 1
) -> Iterator[Shape]:
    """Draw the rows one under another, each as large as it has room for."""
    layouts = list(map(_RowLayout, rows))
    height, room = (
        sum(each.height * each.row.zoom for each in layouts),
        paper.height - margin,
    )
    text = max(min(paper.text, room / max(height, 1)), 1)
    spare = (room - height * text) / max(len(rows), 1)
    top, left = (
        margin,
        margin + text * max((row.indent for row in rows), default=0),
    )
    for layout in layouts:
        fitting = max(paper.width - left, 1) / max(layout.width, 1)
        em = min(text * layout.row.zoom, fitting)
        pen = _RowPen(layout, paper._replace(text=em), left, top)
        yield from pen.heading(margin, text)
        yield from pen.shapes()
        top += layout.height * em + min(spare, MOST_BETWEEN_ROWS * text)


class _RowPen(NamedTuple):
    """Turns a layout's ems into pixels, from a corner at `left` and `top`."""

    layout: _RowLayout
    paper: Paper
    left: float
    top: float

    def at(self, x: float, y: float) -> tuple[int, int]:
        em = self.paper.text
        return round(self.left + x * em), round(self.top + y * em)

    def heading(self, x: float, size: float) -> Iterator[Shape]:
        row, palette = self.layout.row, self.paper.palette
        _, y = self.at(0, (self.layout.top + self.layout.bottom) / 2)
        apart = 0.6 * size if row.note else 0
        ink = row.ink or palette.quiet
        yield Text((x, y - apart), row.heading, ink, size, "w", is_bold=True)
        yield Text((x, y + apart), row.note, palette.quiet, SMALL * size, "w")

    def shapes(self) -> Iterator[Shape]:
        layout, em, palette = self.layout, self.paper.text, self.paper.palette
        for box, left in zip(layout.row.boxes, layout.lefts, strict=True):
            y = TITLE / 2 if box.slots else layout.bottom - SLOT / 2
            spot = self.at(left, y)
            yield Text(spot, box.title, palette.quiet, SMALL * em, "w")
        for slot, left in layout.slots:
            far = self.at(left + slot.width, layout.bottom)
            yield from self._slot(slot, (*self.at(left, layout.top), *far))
        for corners in layout.arrows:
            spots = tuple(self.at(*each) for each in corners)
            way = (1, 0) if len(spots) == 2 else (0, -1)
            yield disc(spots[0], em / 5, palette.text)
            yield Stroke(spots, palette.text, self.paper.px(1.4))
            yield arrowhead(spots[-1], way, ARROWHEAD * em, palette.text)

    def _slot(self, slot: Slot, bounds: Bounds) -> Iterator[Shape]:
        em, palette = self.paper.text, self.paper.palette
        left, top, right, bottom = bounds
        whole, x = (left, top, right + 1, bottom), (left + right + 1) / 2
        rim = 1 if slot.edge in ("quiet", "edge", slot.fill) else 2
        yield Box(whole, getattr(palette, slot.edge))
        yield Box(inset(whole, rim), getattr(palette, slot.fill))
        ink = palette.on_frontier if slot.fill == "frontier" else palette.text
        name_y, text_y = top + 0.8 * em, bottom - SLOT * em / 2
        if slot.has_name_below:
            name_y, text_y = top + bottom - name_y, top + bottom - text_y
        yield Text((x, name_y), slot.name, palette.quiet, SMALL * em)
        yield Text((x, text_y), slot.text, ink, em)
        if slot.key is not None:
            yield Hotspot(whole, key=slot.key)
