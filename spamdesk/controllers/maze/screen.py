"""Everything that the Maze tab shows, as one plain value."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Tool
from spamdesk.controllers.maze.history import History
from spamdesk.controllers.maze.panel import TOOL_PROMPTS, Panel, build_panel
from spamdesk.controllers.maze.solving import Mode
from spamdesk.controllers.maze.state import MazeState
from spamdesk.controllers.tab import Notice, Status
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import plural
from spamdesk.models.grid.headings import order_words
from spamdesk.models.grid.route import Leg
from spamdesk.models.lessons.scene import Scene
from spamdesk.models.lessons.steps import Container


class MazeScreen(NamedTuple):
    history: History  # Another one calls for fitting the view anew.
    question: str
    scenes: list[Scene]
    walked: Sequence[Position]
    is_editing: bool
    has_timeline: bool
    figures: dict[str, str]
    notice: Notice
    containers: list[Container]
    pseudocode: Sequence[str]
    line: int
    why: str
    has_tools: bool
    instructions: list[tuple[str, Leg | None]]
    status: Status


def build_screen(state: MazeState, remark: str, busy: str) -> MazeScreen:
    editor, solving, _, walk, *_ = state
    scenes = _scenes(state)
    panel: Panel = build_panel(state, scenes)
    is_watching = solving.mode is Mode.WATCH
    solved = scenes[0].solved if is_watching else None
    instructions = solved.instructions if solved else []
    has_lesson = (
        solving.mode not in (Mode.COMPARE, Mode.WALK)
        and editor.tool is Tool.POINTER
    )
    text = remark or TOOL_PROMPTS.get(editor.tool) or _description(state)
    return MazeScreen(
        history=editor.history,
        question=state.question,
        scenes=scenes,
        walked=walk.positions if walk else (),
        is_editing=editor.tool is not Tool.POINTER,
        has_timeline=solving.mode not in (Mode.PREDICT, Mode.WALK),
        figures=panel.figures,
        notice=panel.notice,
        containers=list(panel.containers),
        pseudocode=state.lessons[0].lines if has_lesson else (),
        line=panel.line,
        why=state.lessons[0].why if has_lesson and not instructions else "",
        has_tools=is_watching,
        instructions=instructions,
        status=Status(text, busy),
    )


def _scenes(state: MazeState) -> list[Scene]:
    film = state.film
    if state.solving.mode is not Mode.COMPARE:
        return film.scenes(state.step)
    shown = dict(zip(film.replays, film.scenes(state.step), strict=False))
    titles = (solver.title for solver in state.solvers)
    return [
        _captioned(shown.get(title) or film.stage._replace(title=title))
        for title in titles
    ]


def _captioned(scene: Scene) -> Scene:
    steps, solved = scene.steps, scene.solved
    parts = [plural(scene.step, "step")] if steps else []
    if solved:
        parts.append(f"{solved.explored:,} explored")
        parts += [f"at most {steps.peak_frontier:,} waiting"] if steps else []
    return scene._replace(caption=", ".join(parts))


def _description(state: MazeState) -> str:
    history, solving = state.editor.history, state.solving
    maze = history.maze
    name = history.name + (" (edited)" if history.is_edited else "")
    order = f"neighbours are tried {order_words(solving.order)}"
    if solving.diagonal:
        order += ", then diagonals"
    origin = [] if state.sample else [maze.origin]
    return "  ·  ".join(
        [name, f"{maze.rows:,} × {maze.cols:,}", *origin, order]
    )
