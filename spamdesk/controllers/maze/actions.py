"""What can be done on the Maze tab."""

from functools import partial

from spamdesk.controllers.actions import (
    BUTTONS,
    Action,
    Actions,
    Choice,
    Menus,
)
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.exporting import ask_what_to_export
from spamdesk.controllers.maze.lesson_actions import (
    lesson_buttons,
    lesson_groups,
)
from spamdesk.controllers.maze.panel import TOOL_PROMPTS
from spamdesk.controllers.maze.saving import cells_text
from spamdesk.controllers.maze.sources import Sources
from spamdesk.files.maze_files import samples
from spamdesk.models.grid.cells import PLAIN, ROUGHEST
from spamdesk.models.grid.route import Route


def maze_menus(tab: MazeController) -> Menus:
    export = partial(ask_what_to_export, tab)
    saving: Actions = {
        "save": Action("Save", tab.saving.save, "Ctrl+S"),
        "export": Action(
            "Export…", export, "Ctrl+E", "A maze, a picture or a worksheet"
        ),
    }
    return {
        "File": [_opening(tab.sources), saving],
        "Edit": [_history(tab.editor), _clipboard(tab), _editing(tab)],
        "Maze": lesson_groups(tab),
        BUTTONS: [_tools(tab), _of_this_maze(tab), *lesson_buttons(tab)],
    }


def _opening(sources: Sources) -> Actions:
    titles = {title: title for title in samples()}
    return {
        "blank": Action("New blank maze…", sources.new_blank, "Ctrl+N"),
        "samples": Choice("Sample mazes", lambda: titles, sources.open_sample),
        "recent": Choice(
            "Recent mazes",
            sources.recent,
            sources.open_path,
            enabled=sources.recent,
        ),
    }


def _of_this_maze(tab: MazeController) -> Actions:
    sources, saving = tab.sources, tab.saving
    copying = partial(Action, enabled=lambda: saving.route is not None)
    directions = partial(saving.copy_route, "the directions", Route.directions)
    cells = partial(saving.copy_route, "the route's cells", cells_text)
    return {
        "generate": Action("New random maze…", sources.random),
        "legend": Action(
            "Legend…",
            sources.reopen_legend,
            "Ctrl+L",
            "Say what the symbols of the file mean",
            lambda: sources.last_read,
        ),
        "pixels": Action(
            "One pixel a cell",
            sources.switch_pixels,
            enabled=lambda: sources.by_pixel is not None,
            checked=lambda: sources.by_pixel,
        ),
        "directions": copying("Copy directions", directions, "Ctrl+Shift+C"),
        "cells": copying("Copy cells", cells),
    }


def _history(editor: Editor) -> Actions:
    undo = Action("Undo", editor.undo, "Ctrl+Z")
    redo = Action("Redo", editor.redo, "Ctrl+Shift+Z Ctrl+Y")
    return {
        "undo": undo._replace(enabled=lambda: editor.history.earlier),
        "redo": redo._replace(enabled=lambda: editor.history.undone),
    }


def _clipboard(tab: MazeController) -> Actions:
    return {
        "copy": Action("Copy maze", tab.saving.copy_maze, "Ctrl+C"),
        "paste": Action("Paste maze", tab.sources.paste, "Ctrl+V"),
    }


def _editing(tab: MazeController) -> Actions:
    editor = tab.editor
    costs = {str(n): f"Cost {n}" for n in range(PLAIN + 1, ROUGHEST + 1)}

    def choose_cost(cost: str) -> None:
        editor.cost = int(cost)
        if editor.tool is not Tool.TERRAIN:
            tab.toggle_tool(Tool.TERRAIN)

    return {
        "edge": Action(
            "End at any edge",
            editor.toggle_any_edge,
            checked=lambda: tab.maze.ends_at_edge,
        ),
        "invert": Action(
            "Invert walls", lambda: editor.edit(tab.maze.inverted()), "Ctrl+I"
        ),
        "cost": Choice(
            "Paint terrain",
            lambda: costs,
            choose_cost,
            lambda: str(editor.cost),
        ),
    }


def _tools(tab: MazeController) -> Actions:
    def switch(tool: Tool) -> Action:
        tip = TOOL_PROMPTS.get(tool, "Drag to pan, or to move S or D.")
        toggle = partial(tab.toggle_tool, tool)
        return Action(
            tool.value,
            toggle,
            "",
            tip,
            checked=lambda: tab.editor.tool is tool,
        )

    return {tool.name.lower(): switch(tool) for tool in Tool}
