"""Fonts and lengths, for one size of text on this screen."""

import tkinter as tk
from functools import cached_property

from spamdesk.drawing.shapes import SMALLEST_TEXT, USUAL_TEXT
from spamdesk.views.platform import density

# A family, a size and a weight. Tk takes a negative size as pixels, which are
# the same on every system. Unlike a named font, this is nothing to free.
Font = tuple[str, int, str]
UNIT = 8


class Sizes:
    def __init__(self, root: tk.Tk, text_scale: float) -> None:
        self._call = root.tk.call
        self._scale = density(root) * text_scale
        self._family = self._family_of("TkDefaultFont")
        vars(self).pop("code", None)
        self.gap = self.px(UNIT)
        self.text, text = self.px(USUAL_TEXT), USUAL_TEXT * self._scale
        self.body, self.bold = self.font(text), self.font(text, is_bold=True)
        self.small = self.font(0.9 * text)
        self.heading = self.font(0.82 * text, is_bold=True)
        self.headline = self.font(1.15 * text, is_bold=True)
        self.figure = self.font(1.8 * text, is_bold=True)

    @cached_property
    def code(self) -> Font:
        return self._family_of("TkFixedFont"), self.small[1], "normal"

    def px(self, length: float) -> int:
        """Scale a length with the text and the screen's density."""
        return max(1, round(length * self._scale))

    def font(self, pixels: float, is_bold: bool = False) -> Font:
        weight = "bold" if is_bold else "normal"
        return self._family, -max(1, round(pixels)), weight

    def measure(self, font: Font, text: str) -> int:
        return int(
            self._call("font", "measure", font, "-displayof", ".", text)
        )

    def line_height(self, font: Font) -> int:
        return int(self._call("font", "metrics", font, "-linespace"))

    def _family_of(self, name: str) -> str:
        return str(self._call("font", "actual", name, "-family"))


def shrunk(font: Font, share: float) -> Font:
    """Give a smaller font that is still legible, if `share` is below 1."""
    family, size, weight = font
    return family, min(int(size * min(share, 1)), -SMALLEST_TEXT), weight
