"""The pages of the Help menu."""

import platform
import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.actions import Action, Actions, actions_in
from spamdesk.controllers.context import Table
from spamdesk.controllers.desk import Desk
from spamdesk.version import __version__
from spamdesk.views.shortcuts import spelled

RULES = [
    Table(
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
    Table(
        "",
        "Click a number whose cans are all defused or marked to clear around "
        "it. Boards can be won by logic alone, at every level but Random. "
        "Hint says where to look, then why, then the move. After a game, "
        "click a move under the board to see what could be known then.",
    ),
    Table(
        "Check",
        "Open your own maze solver, queue or stack, unchanged. It is tried on "
        "hundreds of cases, and again each time you save it. If it is wrong, "
        "you see the smallest case that shows it, and can step through it.",
    ),
    Table(
        "Benchmark",
        "Each queue does the same work at several sizes. A flat line means "
        "that an operation costs the same however long the queue is. A "
        "hollow point, starred in the table, was too noisy to rely on.",
    ),
    Table(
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
        ["Wheel", "Scroll; with Shift, sideways"],
    ],
    "Maze": [
        ["Arrows", "Move the cursor, or walk"],
        ["Space", "Use the chosen tool, or predict, at the cursor"],
        ["1 to 0, R", "Choose a solver; in Compare, add or remove it"],
        ["Page Down", "Step forward; Page Up steps back"],
        ["Wheel", "Zoom"],
        ["Drag", "Pan, or move S or D"],
        ["Right-drag", "Pan, whatever the tool"],
    ],
}


def help_actions(desk: Desk) -> Actions:
    def page(
        title: str, tables: Callable[[Desk], list[Table]], keys: str = ""
    ) -> Action:
        show = desk.context.dialogs.show_page
        return Action(title, lambda: show(title, tables(desk)), keys)

    return {
        "rules": page("Rules", rules_page, "F1"),
        "shortcuts": page("Shortcuts", shortcuts_page),
        "about": page("About Spamdesk", about_page),
    }


def rules_page(_desk: Desk) -> list[Table]:
    # Imported late, since the first tab does not need it.
    from spamdesk.models.maze.search.solvers import WATCHABLE

    solvers = [f"{each.title}: {each.summary}" for each in WATCHABLE.values()]
    return [*RULES, *(Table("", solver) for solver in solvers)]


def shortcuts_page(desk: Desk) -> list[Table]:
    menus = {desk.tab: desk.own_menus(desk.tab), "Everywhere": desk.common}
    tables = []
    for title, each in menus.items():
        keys = [
            [spelled(action.shortcut), action.label.rstrip("…")]
            for action in actions_in(each).values()
            if isinstance(action, Action) and action.keys
        ]
        rows = [["Press", "To"], *GESTURES.get(title, []), *keys]
        tables.append(Table(title, "", rows))
    return tables


def about_page(desk: Desk) -> list[Table]:
    versions = f"Python {platform.python_version()} and Tk {tk.TkVersion}"
    return [
        Table(
            f"Spamdesk {__version__}",
            "A game of logic, a maze workbench and a queue benchmark, for "
            "people who learn or teach data structures.",
        ),
        Table("", f"Running on {versions}."),
        Table("", f"Your settings and work are in {desk.context.folder}"),
    ]
