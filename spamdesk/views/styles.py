"""Dresses Tk's own controls in the palette."""

import tkinter as tk
from contextlib import suppress
from tkinter import ttk
from typing import Any

from spamdesk.views.palette import DARK, LIGHT, Palette, blend
from spamdesk.views.platform import IS_MAC
from spamdesk.views.sizes import Sizes

PRIMARY, SMALL = "Primary.TButton", "Small.TButton"


def style_controls(root: tk.Tk, palette: Palette, sizes: Sizes) -> None:
    style = ttk.Style(root)
    root.configure(background=palette.window)
    if IS_MAC:  # It keeps its native theme, in the matching appearance.
        _style_tables(style, palette, sizes)
        appearance = "darkaqua" if palette is DARK else "aqua"
        with suppress(tk.TclError):
            root.tk.call(
                "::tk::unsupported::MacWindowStyle",
                "appearance",
                root,
                appearance,
            )
        return
    style.theme_use("clam")
    for part in (
        _style_basics,
        _style_buttons,
        _style_tabs,
        _style_fields,
        _style_bars,
        _style_tables,
    ):
        part(style, palette, sizes)
    _style_classic_widgets(root, palette)


def _flat(colour: Any) -> dict[str, Any]:
    """Clam bevels everything, unless all three of these are alike."""
    return {"background": colour, "lightcolor": colour, "darkcolor": colour}


def _style_basics(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    style.configure(
        ".",
        **_flat(palette.window),
        foreground=palette.text,
        bordercolor=palette.rule,
        troughcolor=palette.window,
        arrowcolor=palette.text,
        focuscolor=palette.text,
        fieldbackground=palette.panel,
        insertcolor=palette.text,
        selectbackground=palette.accent,
        selectforeground=palette.on_accent,
        font=sizes.body,
    )
    faded = [("disabled", blend(palette.quiet, palette.window, 0.4))]
    style.map(
        ".",
        background=[],
        foreground=faded,
        arrowcolor=faded,
        selectbackground=[],
        selectforeground=[],
    )
    style.configure(
        "TCheckbutton",
        indicatorbackground=palette.panel,
        indicatorforeground=palette.text,
        indicatorsize=sizes.px(11),
    )


def _style_buttons(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    tint = blend(palette.window, palette.accent, 0.22)
    fills = [
        ("disabled", palette.window),
        ("pressed", tint),
        ("selected", tint),
        ("active", blend(palette.window, palette.accent, 0.1)),
    ]
    for name in ("TButton", "TMenubutton"):
        style.configure(
            name,
            padding=(sizes.px(8), sizes.px(3)),
            width=0,
            arrowsize=sizes.px(4),
        )
        style.map(
            name, **_flat(fills), bordercolor=[("selected", palette.accent)]
        )
    style.configure(
        "TMenubutton", padding=(sizes.px(8), sizes.px(3), 0, sizes.px(3))
    )
    style.configure(SMALL, padding=(sizes.px(6), 0), font=sizes.small)
    style.configure(
        PRIMARY,
        **_flat(palette.accent),
        bordercolor=palette.accent,
        foreground=palette.on_accent,
        focuscolor=palette.on_accent,
        font=sizes.bold,
    )
    style.map(
        PRIMARY,
        **_flat(
            [
                ("disabled", palette.window),
                ("active", blend(palette.accent, palette.text, 0.3)),
            ]
        ),
        bordercolor=[("disabled", palette.rule)],
    )


def _style_tabs(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    padding = sizes.px(16), sizes.px(6)
    style.layout("TNotebook", [("Frame.padding", {"sticky": "nswe"})])
    style.configure("TNotebook", tabmargins=(sizes.px(12), sizes.px(6), 0, 0))
    style.configure(
        "TNotebook.Tab",
        **_flat(palette.window),
        bordercolor=palette.window,
        foreground=palette.quiet,
        padding=padding,
        font=sizes.bold,
    )
    style.map(
        "TNotebook.Tab",
        **_flat([("selected", palette.panel)]),
        bordercolor=[("selected", palette.rule)],
        foreground=[("selected", palette.accent), ("active", palette.text)],
        padding=[("selected", padding)],
    )


def _style_fields(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    for name in ("TEntry", "TCombobox"):
        style.configure(
            name,
            padding=sizes.px(4),
            lightcolor=palette.panel,
            arrowsize=sizes.px(14),
        )
        style.map(
            name,
            background=[],
            fieldbackground=[("readonly", palette.panel)],
            foreground=[("readonly", palette.text)],
            bordercolor=[("focus", palette.accent)],
            lightcolor=[("focus", palette.accent)],
        )


def _style_bars(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    thumb = blend(palette.rule, palette.quiet, 0.4)
    for side, stretch in (("Horizontal", "we"), ("Vertical", "ns")):
        inside = [(f"{side}.Scrollbar.thumb", {"sticky": "nswe"})]
        layout: Any = [
            (
                f"{side}.Scrollbar.trough",
                {"sticky": stretch, "children": inside},
            )
        ]
        style.layout(f"{side}.TScrollbar", layout)
    style.configure(
        "TScrollbar",
        **_flat(thumb),
        bordercolor=palette.window,
        gripcount=0,
        arrowsize=sizes.px(12),
    )
    style.map(
        "TScrollbar",
        **_flat([("disabled", palette.window), ("active", palette.quiet)]),
    )
    style.configure(
        "TProgressbar", **_flat(palette.accent), arrowsize=sizes.px(10)
    )


def _style_tables(style: ttk.Style, palette: Palette, sizes: Sizes) -> None:
    style.layout("Treeview", [("Treeview.treearea", {"sticky": "nswe"})])
    style.configure(
        "Treeview",
        background=palette.panel,
        fieldbackground=palette.panel,
        font=sizes.small,
        rowheight=sizes.px(22),
    )
    style.configure(
        "Heading",
        background=palette.panel,
        foreground=palette.quiet,
        font=sizes.heading,
        relief="flat",
    )


def _style_classic_widgets(root: tk.Tk, palette: Palette) -> None:
    options = {
        "*Menu.background": palette.panel,
        "*Menu.foreground": palette.text,
        "*Menu.selectColor": palette.text,
        "*Menu.disabledForeground": blend(palette.quiet, palette.panel, 0.4),
        "*Menu.activeBackground": palette.accent,
        "*Menu.activeForeground": palette.on_accent,
        "*Menu.activeBorderWidth": 0,
        "*Menu.relief": "solid",
        "*Listbox.background": palette.panel,
        "*Listbox.foreground": palette.text,
        "*Listbox.selectBackground": palette.accent,
        "*Listbox.selectForeground": palette.on_accent,
        # The file dialog's list always has black text.
        "*TkFDialog*Canvas.background": LIGHT.panel,
    }
    for pattern, value in options.items():
        root.option_add(pattern, value)
