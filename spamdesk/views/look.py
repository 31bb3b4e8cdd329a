"""The palette, fonts and measures in force."""

import tkinter as tk
from tkinter.font import Font, nametofont
from typing import Any

from spamdesk.views.palette import LIGHT, THEMES
from spamdesk.views.platform import IS_MAC, density
from spamdesk.views.styles import style_controls

TEXT_PERCENTS = (100, 125, 150, 175)
BODY_POINTS = 13 if IS_MAC else 10
TK_FONTS = [
    "TkDefaultFont",
    "TkTextFont",
    "TkHeadingFont",
    "TkIconFont",
    "TkMenuFont",
]
UNIT = 8


class Look:
    """Widgets read this as they are built. After `change`, build anew."""

    def __init__(self, root: tk.Tk, theme: str, text_percent: int) -> None:
        self._root = root
        self.family = str(nametofont("TkDefaultFont", root).actual("family"))
        self.change(theme, text_percent)

    def change(self, theme: str, text_percent: int) -> None:
        self.palette = THEMES.get(theme, LIGHT)
        self._text_scale = (
            text_percent / 100 if text_percent in TEXT_PERCENTS else 1
        )
        self._scale = density(self._root) * self._text_scale
        self.gap = self.px(UNIT)
        self.body, self.bold = self._font(1), self._font(1, is_bold=True)
        self.small, self.heading = (
            self._font(0.9),
            self._font(0.8, is_bold=True),
        )
        self.headline, self.figure = (
            self._font(1.2, is_bold=True),
            self._font(1.8, is_bold=True),
        )
        for name in TK_FONTS:
            nametofont(name, self._root).configure(size=self.body["size"])
        style_controls(self._root, self)

    def px(self, length: float) -> int:
        """Scale a length with the text and the screen's density."""
        return max(1, round(length * self._scale))

    def pixel_font(
        self, height: float, weight: str = "bold"
    ) -> tuple[str, int, str]:
        """For text that must fit a cell, however large other text is."""
        return self.family, -max(1, round(height)), weight

    def label(
        self, parent: tk.Misc, text: str = "", **options: Any
    ) -> tk.Label:
        """Left-aligned text on its parent's background."""
        usual: dict[str, Any] = {
            "background": parent.cget("background"),
            "foreground": self.palette.text,
            "font": self.body,
            "anchor": "w",
            "justify": "left",
            "borderwidth": 0,
            "padx": 0,
        }
        return tk.Label(parent, text=text, **usual | options)

    def paragraph(self, parent: tk.Misc, **options: Any) -> tk.Label:
        """A label that wraps to the width that it is given."""
        label = self.label(parent, width=1, wraplength=self.px(240), **options)
        label.bind(
            "<Configure>",
            lambda event: label.configure(wraplength=event.width),
        )
        return label

    def rule(self, parent: tk.Misc) -> tk.Frame:
        return tk.Frame(
            parent, background=self.palette.rule, width=1, height=1
        )

    def _font(self, factor: float, is_bold: bool = False) -> Font:
        points = round(BODY_POINTS * self._text_scale * factor)
        return Font(
            self._root,
            family=self.family,
            size=points,
            weight="bold" if is_bold else "normal",
        )
