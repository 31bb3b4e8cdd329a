"""Everything that the Maze tab shows, as one plain value."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.controllers.maze.playback import Playback
from spamdesk.controllers.maze.solving import Solving
from spamdesk.controllers.maze.tools import Tool
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.document import Document
from spamdesk.models.maze.layers import Layer, reached_layer, wall_layer
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.printing import NOT_SOLVABLE
from spamdesk.models.maze.route import Leg
from spamdesk.models.maze.solution import MOST_REPLAYED_CELLS, Solution
from spamdesk.models.maze.solvers import ALL, SOLVERS
from spamdesk.models.maze.trail import Trail
from spamdesk.models.maze.walk import Walk
from spamdesk.models.position import Position
from spamdesk.models.wording import duration, large_number, plural, sentence

FRONTIER_CELLS_SHOWN = 9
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
    trail: Trail | None = None
    route_end: Position | None = None


class MazeScreen(NamedTuple):
    document: Document  # Another document calls for fitting the view anew.
    plan: Plan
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
    step: int
    steps: int
    is_playing: bool
    status: Status


def build_screen(
    document: Document,
    solving: Solving,
    playback: Playback,
    tool: Tool,
    walk: Walk | None,
    remark: str,
    busy: str,
) -> MazeScreen:
    plan, chosen, step = document.plan, solving.chosen, playback.step
    heading, frontier = _frontier(plan, solving, step)
    notice = _walk_notice(walk) if walk else _notice(plan, solving)
    if step < playback.steps:
        moment = f"step {step:,} of {playback.steps:,}"
        notice = notice._replace(heading=f"{notice.heading} · {moment}")
    if tool in TOOL_PROMPTS and chosen is None:
        notice = Notice(
            tool.value,
            TOOL_PROMPTS[tool],
            "Or move with the arrow keys, and press Space.",
        )
    return MazeScreen(
        document=document,
        plan=plan,
        panes=[
            _pane(plan, solving, solver, step) for solver in solving.solvers
        ],
        chosen_pane=solving.solvers.index(solving.solver),
        walked=walk.positions if walk else (),
        is_editing=tool is not Tool.POINTER,
        figures=_walk_figures(walk) if walk else _figures(chosen),
        notice=notice,
        has_routes=solving.solver == ALL
        and bool(chosen and chosen.search.route),
        frontier_heading=heading,
        frontier=frontier,
        instructions=chosen.instructions if chosen else [],
        step=step,
        steps=playback.steps,
        is_playing=playback.is_playing,
        status=Status(
            remark
            or TOOL_PROMPTS.get(tool)
            or _description(document, solving),
            busy,
        ),
    )


def _pane(plan: Plan, solving: Solving, solver: str, step: int) -> Pane:
    title, layers = SOLVERS[solver].title, [wall_layer(plan.grid)]
    solution, replay = (
        solving.solutions.get(solver),
        solving.replays.get(solver),
    )
    if solution is None:
        return Pane(title, "", layers)
    search = solution.search
    layers += (
        replay.layers(step) if replay else [reached_layer(search.reached)]
    )
    outcome = NOT_SOLVABLE
    if search.route is not None:
        outcome = (
            f"{plural(search.route.moves, 'move')}, "
            f"{plural(solution.turns, 'turn')}"
        )
    peak = f"{replay.peak_frontier:,}" if replay else NO_FIGURE
    caption = (
        f"{search.explored:,} explored, peak frontier {peak}, "
        f"{duration(solution.seconds * 1e9)}"
    )
    pane = Pane(f"{title}: {outcome}", caption, layers)
    if search.route is None or (replay and step < replay.steps):
        return pane
    return pane._replace(trail=solution.trail, route_end=search.route.end)


def _frontier(
    plan: Plan, solving: Solving, step: int
) -> tuple[str, list[Position]]:
    replay = solving.replays.get(solving.solver)
    if replay is None:
        return "", []
    step = min(step, replay.steps)
    cells = replay.frontier(step, FRONTIER_CELLS_SHOWN)
    heading = (
        f"{SOLVERS[solving.solver].frontier}: {replay.frontier_size(step):,}"
    )
    return heading, [plan.grid.position_of(cell) for cell in cells]


def _figures(solution: Solution | None) -> dict[str, str]:
    figures = dict.fromkeys(["Moves", "Turns", "Explored"], NO_FIGURE)
    if solution is not None:
        figures["Explored"] = f"{solution.search.explored:,}"
        if route := solution.search.route:
            figures |= {
                "Moves": f"{route.moves:,}",
                "Turns": f"{solution.turns:,}",
            }
    return figures


def _notice(plan: Plan, solving: Solving) -> Notice:
    solver, solution = SOLVERS[solving.solver], solving.chosen
    if plan.start is None:
        return Notice(
            solver.title,
            "The maze has no start.",
            "Press Start, and click an open cell.",
        )
    if solution is None:
        return Notice(
            solver.title, sentence(plan.ends_words()), solver.summary
        )
    route = solution.search.route
    if route is None:
        text = (
            f"No route leads {plan.ends_words()}. "
            "The shaded cells are all that can be reached."
        )
        return Notice(solver.title, NOT_SOLVABLE, text, Tone.BAD)
    text = f"From {route.start} to {route.end}."
    if solving.diagonal:
        text += f" The distance is {route.distance:,.2f}."
    if solution.search.explored > MOST_REPLAYED_CELLS:
        text += " This search is too long to replay."
    if solving.solver != ALL:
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
        return Notice(
            "Walk",
            NOT_SOLVABLE,
            "You can still look around with the arrow keys.",
            Tone.BAD,
        )
    text = (
        "Home, End, Page Up and Page Down move diagonally."
        if walk.is_diagonal
        else ""
    )
    return Notice("Walk", "Walk with the arrow keys.", text)


def _description(document: Document, solving: Solving) -> str:
    grid = document.plan.grid
    name = document.name + (" (edited)" if document.is_edited else "")
    parts = [name, f"{grid.rows:,} × {grid.cols:,}", document.origin]
    if solving.diagonal:
        parts.append("diagonal moves")
    return "  ·  ".join(parts)
