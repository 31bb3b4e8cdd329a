"""The pages of the Help menu."""

import platform
import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.actions import Action, Actions, actions_in
from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.context import PagePart
from spamdesk.version import __version__
from spamdesk.views.shortcuts import spelled

RULES = [
    PagePart(
        "Spamsweeper",
        "Cans of Spam are hidden on the board. A number counts the cans in "
        "the eight cells around it. You win when every free cell is exposed, "
        "or when every can is defused. Your first clear never loses.",
        [
            ["Move", "On a free cell", "On a can"],
            ["Clear", "Shows its number", "You lose"],
            ["Defuse", "You lose", "One can fewer is left"],
            ["Pencil mark", "Harmless", "Harmless"],
        ],
    ),
    PagePart(
        "",
        "Click a number whose cans are all defused or marked to clear around "
        "it. Boards can be won by logic alone, at every level but Random. "
        "Hint says where to look, then why, then the move. After a game, "
        "click a move under the board to see what could be known then.",
    ),
    PagePart(
        "Check",
        "Open your own maze solver, queue or stack, unchanged. It is tried on "
        "hundreds of cases, and again each time you save it. If it is wrong, "
        "you see the smallest case that shows it, and can step through it.",
    ),
    PagePart(
        "Benchmark",
        "Each queue does the same work at several sizes. A flat line means "
        "that an operation costs the same however long the queue is. A "
        "hollow point, starred in the table, was too noisy to rely on.",
    ),
    PagePart(
        "Mazes",
        "A route leads from S to D, or to any edge if there is no D. Cells "
        "are (row, column), counted from 0 at the top left. In a replay, "
        "yellow cells are waiting and blue cells are explored. A diagonal "
        "move never cuts the corner of a wall. Dotted cells are terrain, and "
        "cost their digit to enter.",
    ),
]
# What the canvases do themselves, beside the actions in the menus.
GESTURES = {
    "Sweeper": [
        ["Arrows", "Move the cursor; with Shift, ten cells"],
        ["F or Space", "Clear, or clear around a number"],
        ["S", "Defuse"],
        ["M", "Pencil mark"],
        ["Both buttons", "Clear around a number"],
        ["Drag", "Move a large board"],
        ["Wheel", "Scroll; with Shift, sideways"],
    ],
    "Maze": [
        ["Arrows", "Move the cursor, or walk"],
        ["Space", "Use the chosen tool, or predict, at the cursor"],
        ["W, A, S, D", "Walk"],
        ["Wheel", "Zoom"],
        ["Drag", "Pan, or move S or D"],
        ["Right-drag", "Pan, whatever the tool"],
    ],
}


def help_actions(app: AppController) -> Actions:
    def page(
        title: str,
        tables: Callable[[AppController], list[PagePart]],
        keys: str = "",
    ) -> Action:
        show = app.context.dialogs.show_page
        return Action(title, lambda: show(title, tables(app)), keys)

    return {
        "rules": page("Rules", rules_page, "F1"),
        "shortcuts": page("Shortcuts", shortcuts_page),
        "about": page("About Spamdesk", about_page),
    }


def rules_page(_app: AppController) -> list[PagePart]:
    # Imported late, since the first tab does not need it.
    from spamdesk.models.solvers.table import WATCHABLE

    solvers = [f"{each.title}: {each.summary}" for each in WATCHABLE.values()]
    return [*RULES, *(PagePart("", solver) for solver in solvers)]


def shortcuts_page(app: AppController) -> list[PagePart]:
    menus = {app.tab: app.own_menus(app.tab), "Everywhere": app.common}
    tables = []
    for title, each in menus.items():
        keys = [
            [
                " or ".join(map(spelled, action.keys.split())),
                action.label.rstrip("…"),
            ]
            for action in actions_in(each).values()
            if isinstance(action, Action) and action.keys
        ]
        rows = [["Press", "To"], *GESTURES.get(title, []), *keys]
        tables.append(PagePart(title, "", rows))
    return tables


def about_page(app: AppController) -> list[PagePart]:
    versions = f"Python {platform.python_version()} and Tk {tk.TkVersion}"
    return [
        PagePart(
            f"Spamdesk {__version__}",
            "A game of logic, a maze workbench and a queue benchmark, for "
            "people who learn or teach data structures.",
        ),
        PagePart("", f"Running on {versions}."),
        PagePart("", f"Your settings and work are in {app.context.folder}"),
    ]
