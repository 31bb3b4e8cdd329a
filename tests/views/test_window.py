import tkinter as tk
from tkinter import ttk

import pytest

from spamdesk.controllers.actions import Action
from spamdesk.drawing.palette import DARK
from spamdesk.views.widgets.banner import WarningStrip
from tests.support import linux_only
from tests.views.driver import descendants


def test_the_menus_are_those_of_the_tab_in_view(app):
    bar = app.root.nametowidget(app.root["menu"])
    for number, own in enumerate(["Game", "Maze", "Benchmark"], 1):
        app.keys(f"Ctrl+{number}")
        titles = [bar.entrycget(index, "label") for index in range(5)]
        assert titles == ["File", "Edit", own, "View", "Help"]


@linux_only
def test_the_menu_bar_stays_through_changes_of_look_in_full_screen(app):
    app.keys("F11")
    app.wait(lambda: app.root.winfo_width() == app.root.winfo_screenwidth())
    for percent in ("175%", "100%"):
        app.choose("View", "Text size", percent)
    shown = app.root["menu"].replace(".!", ".#!")
    assert app.root.tk.call("winfo", "viewable", shown)
    assert app.root.tk.call("winfo", "height", shown) > 10


def test_a_form_opens_in_the_middle_of_the_window(app):
    def middle(widget):
        return (
            widget.winfo_rootx() + widget.winfo_width() / 2,
            widget.winfo_rooty() + widget.winfo_height() / 2,
        )

    middles = []
    app.on_dialog(lambda box: (middles.append(middle(box)), box.destroy()))
    app.keys("Ctrl+2", "Ctrl+r")
    assert middles[0] == pytest.approx(middle(app.root), abs=32)


def test_what_does_not_apply_is_disabled(app):
    assert app.view.buttons["hint"].instate(["disabled"])
    app.keys("f", "f")
    assert app.view.buttons["hint"].instate(["!disabled"])


def test_ticks_in_menus_show_what_is_in_force(app):
    bar = app.root.nametowidget(app.root["menu"])
    menu = bar.nametowidget(bar.entrycget("Game", "menu"))

    def ticks():
        menu.tk.call(menu["postcommand"])
        names = (
            menu.entrycget(label, "variable")
            for label in ("Right-click*", "Odds")
        )
        return [menu.getboolean(menu.getvar(name)) for name in names]

    assert ticks() == [False, False]
    app.answer("Show the odds")
    app.keys("f", "f", "o")
    app.choose("Game", "Right-click*")
    assert ticks() == [True, True]


@pytest.mark.parametrize("percent", ["100%", "175%"])
def test_large_text_leaves_room_for_the_content(app, percent):
    app.choose("View", "Text size", percent)
    app.resize(900, 600)
    app.keys("Ctrl+2", "F7")
    assert app.view.viewport.cell >= 4
    app.keys("Ctrl+3")
    assert app.view.chart.winfo_height() > 220


def test_a_tooltip_comes_and_goes(app):
    app.view.buttons["new"].event_generate("<Enter>")
    app.wait(lambda: "Start on a new board" in app.text())
    app.view.buttons["new"].event_generate("<Leave>")
    assert "Start on" not in app.text()


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("Rules", "Defuse"),
        ("Shortcuts", "Ctrl+N or F2\tNew game"),
        ("About Spamdesk", "Python"),
    ],
)
def test_help(app, page, words):
    seen = app.answer("Close")
    app.choose("Help", page)
    assert words in seen[0]


def test_the_look_the_size_and_the_tab_are_remembered(start):
    app = start()
    app.keys("Ctrl+2", "F5")
    app.choose("View", "Theme", "Dark")
    assert (app.view.stage["background"], "DIRECTIONS" in app.text()) == (
        DARK.window,
        True,
    )
    app.resize(940, 610)
    app = start()
    assert (
        app.root.title(),
        app.root.geometry()[:7],
        app.view.stage["background"],
    ) == ("Spamdesk – Maze", "940x610", DARK.window)


@pytest.mark.parametrize("percent", ["100%", "175%"])
def test_nothing_is_clipped_in_the_smallest_window(app, percent):
    app.choose("View", "Text size", percent)
    app.resize(900, 600)
    app.answer("Show a hint")
    for keys in (["f", "f", "h"], ["Ctrl+2", "F5"], ["Ctrl+3"]):
        app.keys(*keys)
        app.finish_work()
        for widget in descendants(app.root):
            if (
                isinstance(widget, tk.Label | ttk.Button | ttk.Menubutton)
                and widget.winfo_viewable()
            ):
                assert widget.winfo_width() >= widget.winfo_reqwidth(), widget[
                    "text"
                ]
                assert (
                    widget.winfo_x() + widget.winfo_width()
                    <= widget.master.winfo_width()
                ), widget["text"]


def test_an_unexpected_error_is_shown_once_and_the_app_goes_on(app, home):
    app.application.menus["Game"][0]["new"] = Action(
        "New", lambda: 1 / 0, "Ctrl+N"
    )
    app.keys("Ctrl+n")
    assert str(home / "errors.log") in app.text()
    [strip] = (w for w in descendants(app.root) if isinstance(w, WarningStrip))
    app.click(next(w for w in descendants(strip) if isinstance(w, ttk.Button)))
    app.keys("Ctrl+n", "f", "f")
    assert "errors.log" not in app.text()
    assert app.tab.session.game
    (home / "errors.log").unlink()


def test_damaged_files_are_reported_and_the_app_starts(start, home):
    home.mkdir()
    for name in ("settings.json", "game.json"):
        (home / name).write_text("{")
    assert start().text().count("is damaged, so it was set aside") == 2


def test_the_side_panel_can_be_hidden(app):
    narrow = app.view.board.winfo_width()
    app.keys("F9")
    assert app.view.board.winfo_width() > narrow + 200
    assert "CANS LEFT" not in app.text()


def test_buttons_work_from_the_keyboard_and_a_click_leaves_it_alone(app):
    app.press("new")
    assert app.root.focus_lastfor() is app.view.board
    for _ in range(20):
        app.keys("Tab")
        if app.root.focus_lastfor() is app.window.tab_buttons["Maze"]:
            break
    app.keys("space")
    app.wait(lambda: app.application.tab == "Maze")


def test_no_command_runs_behind_a_dialog(app):
    """A Mac's menu bar ignores the dialog's grab."""
    app.answer("Close", then=lambda: app.choose("File", "New random maze…"))
    app.keys("F1")
    assert app.application.tab == "Sweeper"
