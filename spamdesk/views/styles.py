"""Dresses Tk's own controls in the palette."""

import tkinter as tk
from contextlib import suppress
from tkinter import ttk
from typing import Any

from spamdesk.drawing.palette import DARK, Palette, blend
from spamdesk.views import skins
from spamdesk.views.platform import IS_MAC
from spamdesk.views.sizes import Sizes

PADDINGS = {
    skins.TOOL: (7, 7),
    skins.SEGMENT: (12, 5),
    skins.TAB: (10, 10),
    skins.FIELD: (8, 6),
}
USUAL_PADDING = 12, 7


class Styles:
    """Gives each kind of widget a style for the paper that it lies on."""

    def __init__(self, root: tk.Tk) -> None:
        self._root, self._style = root, ttk.Style(root)
        self._skins = skins.Skins(root)
        self._style.theme_use("clam")
        # A click must leave the keys with the canvas. Tab still gets here.
        press = "%W instate !disabled {%W state pressed}"
        root.bind_class("TButton", "<Button-1>", press)

    def change(self, palette: Palette, sizes: Sizes) -> None:
        self._palette, self._sizes = palette, sizes
        self._ready: set[str] = set()
        self._root.configure(background=palette.window)
        self._style_basics()
        _style_classic_widgets(self._root, palette)
        if IS_MAC:
            appearance = "darkaqua" if palette is DARK else "aqua"
            command = "::tk::unsupported::MacWindowStyle", "appearance"
            with suppress(tk.TclError):
                self._root.tk.call(*command, self._root, appearance)

    def get(self, kind: str, paper: str, name: str = "") -> str:
        """Give a style's name. With `name`, dress one that Tk itself uses."""
        role = self._palette._fields[self._palette.index(paper)]
        name = name or f"{kind}-on-{role}"
        if name not in self._ready:
            self._ready.add(name)
            skin = self._skins.make(f"{name}-skin", kind, self._palette, paper)
            self._style.layout(name, _layout(skin, kind))
            self._style_text(name, kind, paper)
        return name

    def scrollbar(self, orient: str, paper: str, name: str = "") -> str:
        skin = f"{self.get(skins.THUMB, paper)}-skin"
        thumb = f"{skin}.thumb"
        name = name or f"{skin}.{orient.capitalize()}.TScrollbar"
        self._skins.make(thumb, skins.THUMB, self._palette, paper)
        trough = {"sticky": "nswe", "children": [(thumb, {"sticky": "nswe"})]}
        layout: Any = [("Scrollbar.trough", trough)]
        self._style.layout(name, layout)
        self._style.configure(name, troughcolor=paper, bordercolor=paper)
        return name

    def dress_file_dialog(self) -> None:
        paper = self._palette.window
        for name in ("TButton", "TMenubutton"):
            self.get(skins.BUTTON, paper, name)
        self.get(skins.FIELD, paper, "TEntry")
        self.scrollbar(
            "horizontal", self._palette.panel, "Horizontal.TScrollbar"
        )

    def _style_text(self, name: str, kind: str, paper: str) -> None:
        sizes, faces = self._sizes, skins.faces(kind, self._palette, paper)
        is_bold = kind in (skins.PRIMARY, skins.TAB)
        self._style.configure(
            name,
            padding=tuple(map(sizes.px, PADDINGS.get(kind, USUAL_PADDING))),
            font=sizes.bold if is_bold else sizes.body,
            foreground=faces[""].ink,
            background=paper,
            anchor="center",
        )
        inks = [
            (each, faces[each].ink) for each in skins.STATES if each in faces
        ]
        self._style.map(name, foreground=inks)

    def _style_basics(self) -> None:
        style, palette, sizes = self._style, self._palette, self._sizes
        style.configure(
            ".",
            **_flat(palette.window),
            foreground=palette.text,
            bordercolor=palette.rule,
            insertcolor=palette.text,
            selectbackground=palette.accent,
            selectforeground=palette.on_accent,
            indicatorbackground=palette.panel,
            indicatorforeground=palette.text,
            font=sizes.body,
        )
        style.map(".", background=[], selectbackground=[], selectforeground=[])
        style.configure(
            "TProgressbar",
            **_flat(palette.accent),
            troughcolor=palette.track,
            bordercolor=palette.panel,
            arrowsize=sizes.px(4),
        )
        style.map(
            "Treeview",
            background=[("selected", palette.tint)],
            foreground=[("selected", palette.accent)],
        )
        style.layout("Treeview", [("Treeview.treearea", {"sticky": "nswe"})])
        style.configure(
            "Treeview", background=palette.panel, fieldbackground=palette.panel
        )
        style.configure(
            "Heading",
            background=palette.panel,
            foreground=palette.quiet,
            relief="flat",
        )


def _layout(skin: str, kind: str) -> Any:
    whole = {"sticky": "nswe"}
    content = "Entry.textarea" if kind == skins.FIELD else "Button.label"
    inside = [("Button.padding", {**whole, "children": [(content, whole)]})]
    return [(skin, {**whole, "children": inside})]


def _flat(colour: str) -> dict[str, Any]:
    """Give the three options that keep Tk's clam theme from bevelling."""
    return {"background": colour, "lightcolor": colour, "darkcolor": colour}


def _style_classic_widgets(root: tk.Tk, palette: Palette) -> None:
    options = {
        "*Menu.background": palette.panel,
        "*Menu.foreground": palette.text,
        "*Menu.selectColor": palette.accent,
        "*Menu.disabledForeground": blend(palette.quiet, palette.panel, 0.4),
        "*Menu.activeBackground": palette.tint,
        "*Menu.activeForeground": palette.text,
        "*Menu.activeBorderWidth": 0,
        "*Menu.relief": "solid",
        "*Listbox.background": palette.panel,
        "*Listbox.foreground": palette.text,
        "*Listbox.selectBackground": palette.tint,
        "*Listbox.selectForeground": palette.accent,
        "*TkFDialog*Canvas.background": palette.panel,
        "*TkChooseDir*Canvas.background": palette.panel,
    }
    for pattern, value in options.items():
        root.option_add(pattern, value)
