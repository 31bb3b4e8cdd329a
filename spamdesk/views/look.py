"""The palette, fonts and measures in force."""

import tkinter as tk
from typing import Any

from spamdesk.drawing.palette import LIGHT, THEMES
from spamdesk.views.artwork import icons
from spamdesk.views.sizes import Sizes
from spamdesk.views.sprites import Art, sprite
from spamdesk.views.styles import Styles

TEXT_PERCENTS = (100, 125, 150, 175)
# An audience reads the content and not the buttons, which grow less.
CONTROLS_GROWTH = 1 / 3
TK_FONTS = [
    "TkDefaultFont",
    "TkTextFont",
    "TkHeadingFont",
    "TkIconFont",
    "TkMenuFont",
]


class Look(Sizes):
    """The colours and sizes. Widgets must be built anew after `change`."""

    def __init__(self, root: tk.Tk, theme: str, text_percent: int) -> None:
        self._root = root
        self.styles = Styles(root)
        self.change(theme, text_percent)

    def change(self, theme: str, text_percent: int) -> None:
        scale = text_percent / 100 if text_percent in TEXT_PERCENTS else 1
        super().__init__(self._root, scale)
        self.palette = THEMES.get(theme, LIGHT)
        self.controls = Sizes(self._root, 1 + (scale - 1) * CONTROLS_GROWTH)
        quiet = {"foreground": self.palette.quiet}
        self.as_heading: dict[str, Any] = {"font": self.heading, **quiet}
        self.as_small_heading: dict[str, Any] = self.as_heading | {
            "font": self.controls.heading
        }
        self.as_remark: dict[str, Any] = {"font": self.controls.small, **quiet}
        for name in TK_FONTS:
            self._call("font", "configure", name, "-size", -self.controls.text)
        self.styles.change(self.palette, self.controls)
        self._sprites: dict[tuple[int, Art], tk.PhotoImage] = {}

    def style(self, kind: str, parent: tk.Misc) -> str:
        return self.styles.get(kind, parent.cget("background"))

    def sprite(self, side: float, art: Art) -> tk.PhotoImage:
        key = max(round(side), 1), art
        if key not in self._sprites:
            picture = tk.PhotoImage(master=self._root, data=sprite(*key))
            self._sprites[key] = picture
        return self._sprites[key]

    def icon(self, name: str, side: int, ink: str = "") -> tk.PhotoImage:
        art = icons(self.palette, ink or self.palette.text)[name]
        return self.sprite(self.controls.px(side), art)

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

    def plain_text(self, parent: tk.Misc, **options: Any) -> tk.Text:
        """Make a box of text to read, with no border."""
        paper, ink = parent.cget("background"), self.palette.text
        text = tk.Text(parent, background=paper, foreground=ink, **options)
        text.configure(wrap="word", cursor="arrow", font=self.body)
        text.configure(borderwidth=0, highlightthickness=0)
        return text

    def frame(self, parent: tk.Misc, fill: str, *margins: int) -> tk.Frame:
        padx, pady = map(self.px, margins)
        return tk.Frame(parent, background=fill, padx=padx, pady=pady)

    def rule(self, parent: tk.Misc) -> tk.Frame:
        return tk.Frame(
            parent, background=self.palette.rule, width=1, height=1
        )
