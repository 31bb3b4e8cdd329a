"""Fonts and lengths, for one size of text on this screen."""

import tkinter as tk
from functools import cached_property
from tkinter.font import Font, nametofont

from spamdesk.views.platform import density

# In pixels, since a point differs between systems and versions of Tk.
BODY_PIXELS, SMALLEST_PIXELS = 13, 10
UNIT = 8


class Sizes:
    def __init__(self, root: tk.Tk, text_scale: float) -> None:
        self._root = root
        self._scale = density(root) * text_scale
        self._family = str(nametofont("TkDefaultFont", root).actual("family"))
        vars(self).pop("code", None)
        self.gap = self.px(UNIT)
        self.body, self.bold = self._font(1), self._font(1, is_bold=True)
        self.small = self._font(0.9)
        self.heading = self._font(0.82, is_bold=True)
        self.headline = self._font(1.15, is_bold=True)
        self.figure = self._font(1.8, is_bold=True)

    @cached_property
    def code(self) -> Font:
        family = nametofont("TkFixedFont", self._root).actual("family")
        return Font(self._root, family=family, size=self.small["size"])

    def px(self, length: float) -> int:
        """Scale a length with the text and the screen's density."""
        return max(1, round(length * self._scale))

    def pixel_font(
        self, height: float, weight: str = "bold"
    ) -> tuple[str, int, str]:
        """For text that must fit a cell, however large other text is."""
        return self._family, -max(1, round(height)), weight

    def _font(self, factor: float, is_bold: bool = False) -> Font:
        return Font(
            self._root,
            family=self._family,
            size=-self.px(BODY_PIXELS * factor),
            weight="bold" if is_bold else "normal",
        )


def shrink(font: Font, original: Font, share: float) -> None:
    """Make a copy of a font smaller, but still legible, if room is short."""
    size = min(int(original["size"] * min(share, 1)), -SMALLEST_PIXELS)
    if font["size"] != size:
        font.configure(size=size)
