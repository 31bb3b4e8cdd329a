"""Rounded faces for real ttk widgets.

Each face is one small picture, whose corners stay as they are while its middle
repeats. It is opaque and its middle is wide, which keeps drawing fast. So a
skin is made for each paper that a widget lies on, when it is first needed.
"""

import tkinter as tk
from functools import cache
from operator import mul
from tkinter import ttk
from typing import Any, NamedTuple

from spamdesk.drawing.palette import Palette, blend, channels
from spamdesk.drawing.shapes import Box, inset
from spamdesk.views.platform import density
from spamdesk.views.sprites import CHANNELS, Art, pixels_of, to_ppm

BUTTON, PRIMARY, TOOL, SEGMENT = "Button", "Primary", "Tool", "Segment"
TAB, FIELD, THUMB, LINK = "Tab", "Field", "Thumb", "Link"
RADIUS, UNDERLINE, THUMB_WIDTH = 8, 3, 10
MIDDLE_WIDTH, MIDDLE_HEIGHT = 160, 48
RED, GREEN, BLUE, FULL = "#ff0000", "#00ff00", "#0000ff", 255
# The first that applies is shown.
STATES = ["disabled", "pressed", "focus", "selected", "active"]


class Face(NamedTuple):
    fill: str
    edge: str
    ink: str
    edge_width: int = 1


def faces(kind: str, palette: Palette, paper: str) -> dict[str, Face]:
    """A face for each state. Any other kind is a card, named by its colour."""
    text, accent = palette.text, palette.accent
    bare = Face(paper, paper, palette.quiet)
    rest = {
        BUTTON: Face(palette.panel, palette.edge, text),
        PRIMARY: Face(accent, accent, palette.on_accent),
        FIELD: Face(palette.panel, palette.edge, text),
        THUMB: Face(blend(palette.edge, palette.quiet, 0.3), paper, text, 2),
        LINK: Face(paper, paper, accent),
        "panel": Face(palette.panel, palette.rule, text),
    }.get(kind, bare)
    if kind in Palette._fields:
        fill = getattr(palette, kind)
        return {"": rest if kind == "panel" else Face(fill, fill, text)}
    chosen = {
        SEGMENT: Face(palette.panel, palette.edge, accent),
        TAB: Face(paper, accent, accent, 0),
        TOOL: Face(palette.tint, palette.tint, accent),
    }.get(kind, Face(palette.tint, accent, accent))

    def shaded(share: float) -> Face:
        fill = blend(
            rest.fill, text, share * (3 if kind in (PRIMARY, THUMB) else 1)
        )
        if rest is bare:
            return Face(fill, fill, text)
        return rest if kind == FIELD else rest._replace(fill=fill)

    faded = blend(palette.quiet, paper, 0.45)
    return {
        "": rest,
        "disabled": Face(
            paper, paper if rest is bare else palette.rule, faded
        ),
        "pressed": shaded(0.14),
        "focus": rest._replace(
            edge=text if kind == PRIMARY else accent, edge_width=2
        ),
        "selected": chosen,
        "active": shaded(0.06),
    }


class Skins:
    """Makes the faces. Tk cannot drop one, so a new palette repaints them."""

    def __init__(self, root: tk.Tk) -> None:
        self._root, self._style = root, ttk.Style(root)
        self._scale = density(root)
        self._pictures: dict[str, dict[str, tk.PhotoImage]] = {}

    def make(self, name: str, kind: str, palette: Palette, paper: str) -> str:
        """Give the name of an element, with its pictures up to date."""
        is_new = name not in self._pictures
        by_state = faces(kind, palette, paper)
        if is_new:
            self._pictures[name] = {
                state: tk.PhotoImage(master=self._root) for state in by_state
            }
        pictures = self._pictures[name]
        radius = round(
            self._scale * (THUMB_WIDTH / 2 if kind == THUMB else RADIUS)
        )
        for state, face in by_state.items():
            pictures[state].configure(data=self._paint(face, paper, radius))
        if is_new:
            states: Any = [
                (each, pictures[each]) for each in STATES if each in pictures
            ]
            self._style.element_create(
                name, "image", pictures[""], *states, border=radius, padding=0,
                sticky="nsew", width=2 * radius, height=2 * radius,
            )  # fmt: skip
        return name

    def _paint(self, face: Face, paper: str, radius: int) -> bytes:
        edge, line = (
            round(each * self._scale) for each in (face.edge_width, UNDERLINE)
        )
        codes, mixes = _stencil(radius, edge, line)
        inks = list(
            zip(*map(channels, (paper, face.edge, face.fill)), strict=True)
        )
        tables = [
            bytes(
                min(round(sum(map(mul, mix, levels)) / FULL), FULL)
                for mix in mixes
            ).ljust(256)
            for levels in inks
        ]
        return to_ppm(codes, 2 * radius + MIDDLE_WIDTH, tables)


@cache
def _stencil(radius: int, edge: int, line: int) -> tuple[bytes, list[bytes]]:
    """A code for each pixel, and each code's shares of paper, edge and fill.

    Painting is slow, so a shape is painted once, in red, green and blue.
    """
    side = 2 * radius + 1
    whole = 0, 0, side, side
    art: Art = (
        Box(whole, GREEN, radius),
        Box(inset(whole, edge), BLUE, radius - edge),
    )
    if not edge:
        art = (Box((line, side - line, side - line, side), GREEN, line / 2),)
    painted = bytes(pixels_of(side, RED, art, 1))
    pixels = [
        painted[at : at + CHANNELS] for at in range(0, len(painted), CHANNELS)
    ]
    mixes = list(dict.fromkeys(pixels))
    codes = bytes(map(mixes.index, pixels))
    rows = [
        row[:radius] + row[radius:-radius] * MIDDLE_WIDTH + row[-radius:]
        for left in range(0, len(codes), side)
        for row in [codes[left : left + side]]
    ]
    rows[radius] *= MIDDLE_HEIGHT
    return b"".join(rows), mixes
