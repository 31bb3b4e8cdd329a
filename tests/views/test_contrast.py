"""Every text stands out from what it lies on, by the ratio of WCAG 2."""

import tkinter as tk

import pytest

from spamdesk.controllers.sweeper import screen
from spamdesk.drawing.chart import SERIES_COLOURS, series_text_colour
from spamdesk.drawing.palette import THEMES, channels
from spamdesk.views import skins
from spamdesk.views.sweeper.tiles import tiles
from tests.views.driver import descendants
from tests.views.sweeping import LAYOUT

every_theme = pytest.mark.parametrize("theme", THEMES)


def luminance(colour):
    levels = [level / 255 for level in channels(colour)]
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in levels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def too_faint(pairs):
    return {
        pair
        for pair in pairs
        if max(map(luminance, pair)) < 4.5 * min(map(luminance, pair))
    }


@every_theme
def test_what_is_drawn_on_canvases(theme):
    palette, looks = THEMES[theme], tiles(THEMES[theme])
    shades = range(screen.RISK, screen.RISK + screen.RISK_SHADES + 1)
    under_text = [palette.hidden, palette.floor, palette.early, palette.late]
    pairs = [
        *(
            (series_text_colour(palette, number), palette.panel)
            for number in range(len(SERIES_COLOURS))
        ),
        *((tile.ink, tile.fill) for tile in looks.values() if tile.caption),
        *((palette.text, looks[shade].fill) for shade in shades),
        *((palette.text, fill) for fill in under_text),
        (palette.on_frontier, palette.frontier),
        *(
            (palette.on_accent, fill)
            for fill in (palette.accent, palette.route, palette.good)
        ),
    ]
    assert too_faint(pairs) == set()


@every_theme
def test_every_face_of_every_control(theme):
    palette = THEMES[theme]
    kinds = [
        skins.BUTTON,
        skins.PRIMARY,
        skins.TOOL,
        skins.SEGMENT,
        skins.TAB,
        skins.FIELD,
        skins.LINK,
    ]
    pairs = [
        (face.ink, face.fill)
        for kind in kinds
        for paper in (palette.window, palette.panel, palette.track)
        for state, face in skins.faces(kind, palette, paper).items()
        if state != "disabled"
    ]
    assert too_faint(pairs) == set()


@every_theme
def test_every_label_in_the_window(app, theme):
    pairs = set()

    def look():
        pairs.update(
            (widget["foreground"], widget["background"])
            for widget in descendants(app.root)
            if isinstance(widget, tk.Label | tk.Text | tk.Listbox)
        )

    app.choose("View", "Theme", theme.capitalize())
    app.window.warnings.add("Trouble")
    look()
    app.paste(LAYOUT)
    app.answer("Close", then=look)
    for keys in (
        "s s h",
        "Right s",
        "again",
        "Down Down Right s",
        "F1",
        "Ctrl+2 F7",
        "Ctrl+3",
        "Ctrl+4",
    ):
        if keys == "again":
            app.click(app.view.result.button)
        else:
            app.keys(*keys.split())
        look()
    assert len(pairs) >= 8
    assert too_faint(pairs) == set()
