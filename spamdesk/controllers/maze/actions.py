"""What can be done on the Maze tab."""

from collections.abc import Callable
from functools import partial

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.playback import SPEEDS, Playback
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.sources import Sources
from spamdesk.controllers.maze.tools import Tool
from spamdesk.models.maze.solvers import ALL, SOLVERS
from spamdesk.services.maze_files import samples


def maze_actions(
    controller: MazeController, sources: Sources, saving: Saving
) -> Actions:
    return {
        **_source_actions(sources),
        **_saving_actions(saving),
        **_solving_actions(controller),
        **_route_actions(controller),
        **_editing_actions(controller),
        **_playback_actions(controller.playback),
    }


def _source_actions(sources: Sources) -> Actions:
    return {
        "open": Action(
            "Open maze…", sources.open, "Ctrl+O", "Open a text or picture maze"
        ),
        "recent": Choice(
            "Recent mazes",
            sources.recent,
            sources.open_path,
            enabled=lambda: bool(sources.recent()),
        ),
        "samples": Choice(
            "Sample mazes",
            lambda: {title: title for title in samples()},
            sources.open_sample,
        ),
        "random": Action(
            "Random maze…", sources.random, "Ctrl+R", "Generate a maze"
        ),
        "blank": Action("Blank maze…", sources.new_blank, "Ctrl+Shift+R"),
        "paste": Action("Paste maze", sources.paste),
    }


def _saving_actions(saving: Saving) -> Actions:
    def has_route() -> bool:
        return saving.route is not None

    return {
        "save": Action("Save maze…", saving.save, "Ctrl+S"),
        "export": Action(
            "Export maze…", partial(saving.export, with_route=False)
        ),
        "export_route": Action(
            "Export maze with route…",
            partial(saving.export, with_route=True),
            "Ctrl+E",
            enabled=has_route,
        ),
        "copy": Action("Copy maze", saving.copy_maze),
        "copy_directions": Action(
            "Copy directions",
            saving.copy_directions,
            "Ctrl+Shift+C",
            enabled=has_route,
        ),
        "copy_cells": Action(
            "Copy the route's cells", saving.copy_cells, enabled=has_route
        ),
    }


def _solving_actions(controller: MazeController) -> Actions:
    solving = controller.solving
    return {
        "solve": Action(
            "Solve",
            controller.solve,
            "F5",
            "Find the route with the chosen solver",
        ),
        "solver": Choice(
            "Solver",
            lambda: {name: solver.title for name, solver in SOLVERS.items()},
            controller.choose_solver,
            lambda: solving.solver,
            "Choose how to search",
        ),
        "compare": Action(
            "Compare",
            controller.toggle_compare,
            "C",
            "Show four solvers side by side",
            checked=lambda: solving.compares,
        ),
        "diagonal": Action(
            "Diagonal moves",
            controller.toggle_diagonal,
            "G",
            checked=lambda: solving.diagonal,
        ),
        "walk": Action(
            "Walk",
            controller.toggle_walk,
            "K",
            "Try the maze yourself, with the arrow keys",
            checked=lambda: controller.walk is not None,
        ),
    }


def _route_actions(controller: MazeController) -> Actions:
    solving = controller.solving

    def count() -> None:
        solving.solver = ALL
        controller.solve()

    def has_next() -> bool:
        return solving.chosen is not None and solving.chosen.has_next

    return {
        "count": Action("Count routes", count, "F6"),
        "previous": Action(
            "Previous route",
            partial(solving.step_route, -1),
            "B",
            "Show the route before this one",
            lambda: solving.route_index > 0,
        ),
        "next": Action(
            "Next route",
            partial(solving.step_route, 1),
            "N",
            "Show the next route",
            has_next,
        ),
    }


def _editing_actions(controller: MazeController) -> Actions:
    tools = controller.tools

    def tool(which: Tool, shortcut: str, tip: str) -> Action:
        return Action(
            which.value,
            partial(controller.toggle_tool, which),
            shortcut,
            tip,
            checked=lambda: tools.tool is which,
        )

    return {
        "start": tool(
            Tool.START, "S", "Click to place the start, or just drag it"
        ),
        "destination": tool(
            Tool.DESTINATION,
            "D",
            "Click to place the destination, or just drag it",
        ),
        "draw": tool(Tool.DRAW, "W", "Drag to draw walls"),
        "erase": tool(Tool.ERASE, "E", "Drag to erase walls"),
        "edge": Action(
            "End at any edge",
            controller.toggle_any_edge,
            "A",
            checked=lambda: controller.plan.to_edge,
        ),
        "invert": Action(
            "Invert walls",
            lambda: controller.edit(controller.plan.inverted()),
            "Ctrl+I",
        ),
        "undo": Action(
            "Undo",
            controller.undo,
            enabled=lambda: controller.document.can_undo,
        ),
        "redo": Action(
            "Redo",
            controller.redo,
            enabled=lambda: controller.document.can_redo,
        ),
    }


def _playback_actions(playback: Playback) -> Actions:
    def seek(label: str, target: Callable[[], int], shortcut: str) -> Action:
        return Action(
            label,
            lambda: playback.seek(target()),
            shortcut,
            label,
            lambda: (
                0 <= target() <= playback.steps and target() != playback.step
            ),
        )

    return {
        "play": Action(
            "Play or pause",
            playback.toggle,
            "P",
            "Watch the search",
            lambda: playback.steps > 0,
        ),
        "first": seek("Go to the first step", lambda: 0, "["),
        "back": seek("Step back", lambda: playback.step - 1, ","),
        "forward": seek("Step forward", lambda: playback.step + 1, "."),
        "last": seek("Go to the answer", lambda: playback.steps, "]"),
        "speed": Choice(
            "Speed",
            lambda: {speed: f"Speed {speed}" for speed in SPEEDS},
            playback.set_speed,
            lambda: playback.speed,
            "How fast the search is replayed",
        ),
    }
