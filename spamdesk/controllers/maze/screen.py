"""Everything that the Maze tab shows, as one plain value."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.solving import Solving
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.history import History
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.printing import NOT_SOLVABLE, ends_words
from spamdesk.models.maze.replay import MOST_REPLAYED_CELLS, Replay
from spamdesk.models.maze.replay.layers import Layer, reached_layer, wall_layer
from spamdesk.models.maze.replay.route_layer import RouteLayer
from spamdesk.models.maze.route import Leg
from spamdesk.models.maze.search import SOLVERS
from spamdesk.models.maze.walk import Walk
from spamdesk.models.position import Position
from spamdesk.models.wording import duration, large_number, plural, sentence

FRONTIER_CELLS_SHOWN = 12
NO_FIGURE = "–"
TOOL_PROMPTS = {
    Tool.START: "Click an open cell to place the start.",
    Tool.DESTINATION: "Click an open cell to place the destination.",
    Tool.DRAW: "Drag to draw walls.",
    Tool.ERASE: "Drag to erase walls.",
}


class Pane(NamedTuple):
    """One picture of the maze. There are four in a comparison."""

    title: str
    caption: str
    layers: list[Layer]
    route: RouteLayer | None = None
    route_end: Position | None = None


class MazeScreen(NamedTuple):
    history: History  # Another one calls for fitting the view anew.
    maze: Maze
    panes: list[Pane]
    chosen_pane: int
    walked: Sequence[Position]
    is_editing: bool
    figures: dict[str, str]
    notice: Notice
    has_routes: bool  # Previous and Next apply.
    frontier_heading: str
    frontier: list[Position]
    instructions: list[tuple[str, Leg | None]]
    status: Status


def build_screen(
    editor: Editor, solving: Solving, walk: Walk | None, remark: str, busy: str
) -> MazeScreen:
    maze, tool, chosen = editor.maze, editor.tool, solving.chosen
    step = solving.timeline.step
    heading, frontier = _frontier(maze, chosen, step)
    notice = _walk_notice(walk) if walk else _notice(maze, solving)
    if tool in TOOL_PROMPTS and chosen is None:
        notice = Notice(
            tool.value,
            TOOL_PROMPTS[tool],
            "Or move with the arrow keys, and press Space.",
        )
    return MazeScreen(
        history=editor.history,
        maze=maze,
        panes=[
            _pane(maze, solving, solver, step) for solver in solving.solvers
        ],
        chosen_pane=solving.solvers.index(solving.solver),
        walked=walk.positions if walk else (),
        is_editing=tool is not Tool.POINTER,
        figures=_walk_figures(walk) if walk else _figures(chosen),
        notice=notice,
        has_routes=SOLVERS[solving.solver].lists_routes
        and bool(chosen and chosen.route),
        frontier_heading=heading,
        frontier=frontier,
        instructions=chosen.instructions if chosen else [],
        status=Status(
            remark
            or TOOL_PROMPTS.get(tool)
            or _description(editor.history, solving),
            busy,
        ),
    )


def _pane(maze: Maze, solving: Solving, solver: str, step: int) -> Pane:
    title, layers = SOLVERS[solver].title, [wall_layer(maze.grid)]
    if (replay := solving.replays.get(solver)) is None:
        return Pane(title, "", layers)
    route, steps = replay.route, replay.steps
    layers += steps.layers(step) if steps else [reached_layer(replay.reached)]
    outcome = NOT_SOLVABLE
    if route is not None:
        outcome = (
            f"{plural(route.moves, 'move')}, {plural(route.turns, 'turn')}"
        )
    peak = f"{steps.peak_frontier:,}" if steps else NO_FIGURE
    caption = (
        f"{replay.explored:,} explored, peak frontier {peak}, "
        f"{duration(replay.seconds * 1e9)}"
    )
    pane = Pane(f"{title}: {outcome}", caption, layers)
    if route is None or (steps and step < steps.count):
        return pane
    return pane._replace(route=replay.route_layer, route_end=route.end)


def _frontier(
    maze: Maze, replay: Replay | None, step: int
) -> tuple[str, list[Position]]:
    if replay is None or (steps := replay.steps) is None:
        return "", []
    step = min(step, steps.count)
    cells = steps.frontier(step, FRONTIER_CELLS_SHOWN)
    heading = f"{replay.frontier_title}: {steps.frontier_size(step):,}"
    return heading, [maze.grid.position_of(cell) for cell in cells]


def _figures(replay: Replay | None) -> dict[str, str]:
    route = replay.route if replay else None
    return {
        "Moves": f"{route.moves:,}" if route else NO_FIGURE,
        "Turns": f"{route.turns:,}" if route else NO_FIGURE,
        "Explored": f"{replay.explored:,}" if replay else NO_FIGURE,
    }


def _notice(maze: Maze, solving: Solving) -> Notice:
    solver, replay = SOLVERS[solving.solver], solving.chosen
    if maze.start is None:
        text = "Press S, and click an open cell."
        return Notice(solver.title, "The maze has no start.", text)
    if replay is None:
        headline = sentence(ends_words(maze.grid, maze.start))
        return Notice(solver.title, headline, solver.summary)
    if (route := replay.route) is None:
        text = (
            f"No route leads {ends_words(maze.grid, maze.start)}. "
            "The shaded cells are all that can be reached."
        )
        return Notice(solver.title, NOT_SOLVABLE, text, Tone.BAD)
    text = f"From {route.start} to {route.end}."
    if solving.diagonal:
        text += f" The distance is {route.distance:,.2f}."
    if replay.explored > MOST_REPLAYED_CELLS:
        text += " This search is too long to replay."
    if not solver.lists_routes:
        return Notice(solver.title, "", f"{text} {solver.summary}")
    headline = f"Route {solving.route_index + 1:,}"
    if isinstance(solving.count, int):
        headline += f" of {large_number(solving.count)}"
    elif isinstance(solving.count, SpamdeskError):
        text += f" {sentence(solving.count)}"
    return Notice(solver.title, headline, text)


def _walk_figures(walk: Walk) -> dict[str, str]:
    best = NO_FIGURE if walk.best is None else f"{walk.best:,}"
    return {"Your moves": f"{walk.moves:,}", "Best": best}


def _walk_notice(walk: Walk) -> Notice:
    if walk.has_arrived:
        return Notice(
            "Walk", walk.verdict(), "Press Solve to see a route.", Tone.GOOD
        )
    if walk.best is None:
        text = "You can still look around with the arrow keys."
        return Notice("Walk", NOT_SOLVABLE, text, Tone.BAD)
    text = "Home, End, Page Up and Page Down move diagonally."
    return Notice("Walk", "Walk with the arrow keys.", text * walk.is_diagonal)


def _description(history: History, solving: Solving) -> str:
    maze = history.maze
    name = history.name + (" (edited)" if history.is_edited else "")
    parts = [name, f"{maze.rows:,} × {maze.cols:,}", maze.origin]
    if solving.diagonal:
        parts.append("diagonal moves")
    return "  ·  ".join(parts)
