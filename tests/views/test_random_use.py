"""Thousands of random events must break nothing and leave nothing behind."""

import gc
import os
import weakref
from tkinter import filedialog

import pytest

from spamdesk.tabs import TABS
from tests.views.monkey import FILE_DIALOGS, Monkey

# Pictures, commands and fonts that the first round may not have come to.
MADE_ON_FIRST_USE = 12, 40, 0
EVENTS = int(os.environ.get("SPAMDESK_RANDOM_EVENTS", "1200"))


def resources(app):
    """Count what Tk holds, from one known state."""
    app.application.select_tab("Maze")
    app.tab.editor.history.saved = app.tab.maze
    app.choose("File", "Sample mazes", 0)
    app.application.select_tab("Sweeper")
    app.tab.session.has_begun = False
    app.choose("Game", "Board size", 0)
    app.choose("View", "Text size", 0)
    for tab in TABS:
        app.application.select_tab(tab)
        app.tab.cancel()
        app.settle()
    app.choose("File", "Examples", 0)
    app.finish_work()
    call = app.root.tk.call
    app.wait(lambda: len(call("after", "info")) == 1)  # It watches its file.
    gc.collect()
    return (
        len(call("image", "names")),
        len(call("info", "commands")),
        len(call("font", "names")),
    )


@pytest.mark.timeout(600)
def test_random_use_raises_nothing_and_leaks_nothing(app, monkeypatch):
    for dialog in FILE_DIALOGS:
        monkeypatch.setattr(filedialog, dialog, lambda **_: "")
    monkey = Monkey(app)
    monkey.answer_dialogs()
    counts = []
    for events in (EVENTS // 3, EVENTS):  # The first round loads all of Tk.
        for _ in range(events):
            monkey.act()
        app.choose("View", "Theme", 0)
        counts.append(resources(app))
    assert all(
        later - earlier <= spare
        for earlier, later, spare in zip(
            *counts, MADE_ON_FIRST_USE, strict=True
        )
    ), counts


def test_a_change_of_look_frees_the_old_views(app):
    old = weakref.ref(app.view)
    app.choose("View", "Theme", "Dark")
    gc.collect()
    assert old() is None


@pytest.mark.parametrize("opening", ["the source", "the legend"])
def test_a_closed_dialog_leaves_nothing_for_another_thread_to_free(
    app, opening
):
    """A worker's thread may set the collector off, and cannot call Tk."""

    def open_and_close():
        app.answer("Close" if opening == "the source" else "Cancel")
        app.keys("y") if opening == "the source" else app.paste("ab\nba\nab")

    def held():
        return [len(app.root.tk.call(x, "names")) for x in ("font", "image")]

    app.keys("Ctrl+2")
    open_and_close()
    gc.collect()
    before = held()
    gc.disable()
    try:
        open_and_close()
        assert held() == before
    finally:
        gc.enable()
