"""What can be done on the Maze tab."""

from functools import partial

from spamdesk.controllers.actions import Action, Actions, Choice, Menus
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.export_actions import export_actions
from spamdesk.controllers.maze.lesson_actions import lesson_groups
from spamdesk.controllers.maze.saving import Saving, cells_text
from spamdesk.controllers.maze.sources import Sources
from spamdesk.files.maze_files import samples
from spamdesk.models.grid.cells import PLAIN, ROUGHEST
from spamdesk.models.grid.route import Route


def maze_menus(tab: MazeController) -> Menus:
    opening = [_opening(tab.sources), _reading(tab.sources)]
    return {
        "File": [*opening, _saving(tab.saving), export_actions(tab)],
        "Edit": [_history(tab.editor), _clipboard(tab), _editing(tab)],
        "Maze": lesson_groups(tab),
    }


def _opening(sources: Sources) -> Actions:
    titles = {title: title for title in samples()}
    return {
        "blank": Action(
            "Blank maze…", sources.new_blank, "Ctrl+N Ctrl+Shift+R"
        ),
        "random": Action(
            "Random maze…", sources.random, "Ctrl+R", "Generate a maze"
        ),
        "open": Action(
            "Open maze…", sources.open, "Ctrl+O", "Open a text or picture maze"
        ),
        "recent": Choice(
            "Recent mazes",
            sources.recent,
            sources.open_path,
            enabled=sources.recent,
        ),
        "samples": Choice("Sample mazes", lambda: titles, sources.open_sample),
    }


def _reading(sources: Sources) -> Actions:
    return {
        "legend": Action(
            "Legend…",
            sources.reopen_legend,
            "Ctrl+L",
            enabled=lambda: sources.last_read,
        ),
        "pixels": Action(
            "One pixel a cell",
            sources.switch_pixels,
            enabled=lambda: sources.by_pixel is not None,
            checked=lambda: sources.by_pixel,
        ),
    }


def _saving(saving: Saving) -> Actions:
    return {
        "save": Action("Save maze", saving.save, "Ctrl+S"),
        "save_as": Action("Save maze as…", saving.save_as, "Ctrl+Shift+S"),
        "export": Action("Export maze…", partial(saving.export, False)),
        "export_route": Action(
            "Export maze with route…",
            partial(saving.export, True),
            "Ctrl+E",
            enabled=lambda: saving.route is not None,
        ),
    }


def _history(editor: Editor) -> Actions:
    undo = Action("Undo", editor.undo, "Ctrl+Z")
    redo = Action("Redo", editor.redo, "Ctrl+Shift+Z Ctrl+Y")
    return {
        "undo": undo._replace(enabled=lambda: editor.history.earlier),
        "redo": redo._replace(enabled=lambda: editor.history.undone),
    }


def _clipboard(tab: MazeController) -> Actions:
    saving = tab.saving
    copying = partial(Action, enabled=lambda: saving.route is not None)
    directions = partial(saving.copy_route, "the directions", Route.directions)
    cells = partial(saving.copy_route, "the route's cells", cells_text)
    return {
        "copy": Action("Copy maze", saving.copy_maze, "Ctrl+C"),
        "paste": Action("Paste maze", tab.sources.paste, "Ctrl+V"),
        "directions": copying("Copy directions", directions, "Ctrl+Shift+C"),
        "cells": copying("Copy the route's cells", cells),
    }


def _editing(tab: MazeController) -> Actions:
    editor = tab.editor
    costs = {str(n): f"Cost {n}" for n in range(PLAIN + 1, ROUGHEST + 1)}

    def choose_cost(cost: str) -> None:
        editor.cost = int(cost)
        if editor.tool is not Tool.TERRAIN:
            tab.toggle_tool(Tool.TERRAIN)

    def tool(which: Tool, key: str, tip: str) -> Action:
        toggle = partial(tab.toggle_tool, which)
        return Action(
            which.value, toggle, key, tip, checked=lambda: editor.tool is which
        )

    return {
        "pointer": tool(Tool.POINTER, "V", "Drag to pan, or to move S or D"),
        "start": tool(Tool.START, "S", "Click to place S, or just drag it"),
        "destination": tool(
            Tool.DESTINATION, "D", "Click to place D, or just drag it"
        ),
        "edge": Action(
            "End at any edge",
            editor.toggle_any_edge,
            "A",
            checked=lambda: tab.maze.ends_at_edge,
        ),
        "draw": tool(Tool.DRAW, "W", "Drag to draw walls"),
        "erase": tool(Tool.ERASE, "E", "Drag to erase walls"),
        "terrain": tool(
            Tool.TERRAIN, "T", "Drag to paint ground that costs more"
        ),
        "cost": Choice(
            "Cost of terrain",
            lambda: costs,
            choose_cost,
            lambda: str(editor.cost),
        ),
        "invert": Action(
            "Invert walls", lambda: editor.edit(tab.maze.inverted()), "Ctrl+I"
        ),
    }
