"""The pages of the Help menu."""

import platform
import tkinter as tk

from spamdesk import __version__
from spamdesk.controllers.actions import Action
from spamdesk.controllers.context import Table
from spamdesk.controllers.desk import Desk, tab_of
from spamdesk.models.maze.solvers import SOLVERS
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
        "it. Boards can be won by logic alone, unless you turn that off in "
        "the Game menu. If you are stuck, Hint explains the next step.",
    ),
    Table(
        "Mazes",
        "A route leads from S to D, or to any edge if there is no D. Cells "
        "are (row, column), counted from 0 at the top left. In a replay, "
        "yellow cells are waiting and blue cells are explored. A diagonal "
        "move never cuts the corner of a wall.",
    ),
    *(
        Table("", f"{solver.title}: {solver.summary}")
        for solver in SOLVERS.values()
    ),
    Table(
        "Benchmark",
        "Each queue does the same work at several sizes. A flat line means "
        "that an operation costs the same however long the queue is. A "
        "hollow point, starred in the table, was too noisy to rely on.",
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
        ["Space", "Use the chosen tool at the cursor"],
        ["Wheel", "Zoom"],
        ["Drag", "Pan, or move S or D"],
        ["Right-drag", "Pan, whatever the tool"],
    ],
}


def shortcuts_page(desk: Desk) -> list[Table]:
    rows: dict[str, list[list[str]]] = {
        tab: [] for tab in ("", *desk.controllers)
    }
    for key, action in desk.actions.items():
        if isinstance(action, Action) and action.shortcut:
            rows[tab_of(key)].append(
                [spelled(action.shortcut), action.label.rstrip("…")]
            )
    return [
        Table(
            tab or "Everywhere",
            "",
            [["Press", "To"], *GESTURES.get(tab, []), *keys],
        )
        for tab, keys in rows.items()
    ]


def about_page(desk: Desk) -> list[Table]:
    return [
        Table(
            f"Spamdesk {__version__}",
            "A game of logic, a maze workbench and a queue benchmark, for "
            "people who learn or teach data structures.",
        ),
        Table(
            "",
            f"Running on Python {platform.python_version()} and Tk "
            f"{tk.TkVersion}.",
        ),
        Table(
            "",
            "Settings, "
            f"records and the saved game are in {desk.context.folder}",
        ),
    ]
