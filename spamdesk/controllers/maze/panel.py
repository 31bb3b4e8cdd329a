"""What the Maze tab says, in each of its modes."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Tool
from spamdesk.controllers.maze.solving import FEWEST_COMPARED, Mode, Solving
from spamdesk.controllers.maze.state import MazeState
from spamdesk.controllers.tab import Notice, Tone
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import amount, large_number, sentence
from spamdesk.models.grid.printing import NOT_SOLVABLE, ends_words
from spamdesk.models.lessons.comparison import difference
from spamdesk.models.lessons.quiz import Quiz
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.scene import Scene
from spamdesk.models.lessons.steps import Container, Steps
from spamdesk.models.lessons.walk import Walk

NO_FIGURE = "–"
TO_BEGIN = "Press Play, or step with Page Down."
TOOL_PROMPTS = {
    Tool.START: "Click an open cell to place the start.",
    Tool.DESTINATION: "Click an open cell to place the destination.",
    Tool.DRAW: "Drag to draw walls.",
    Tool.ERASE: "Drag to erase walls and terrain.",
    Tool.TERRAIN: "Drag to paint terrain. The Edit menu sets its cost.",
}


class Panel(NamedTuple):
    figures: dict[str, str]
    notice: Notice
    containers: Sequence[Container] = ()
    line: int = 0


def build_panel(state: MazeState, scenes: list[Scene]) -> Panel:
    scene, tool = scenes[0], state.editor.tool
    if state.walk:
        return _walking(state.walk)
    if state.quiz and scene.steps:
        return _predicting(state.quiz, scene.steps)
    if tool in TOOL_PROMPTS and not state.solving.replays:
        text = "Or move with the arrow keys, and press Space."
        return Panel(
            {}, Notice(tool.value, TOOL_PROMPTS[tool], text), _empty(state)
        )
    if state.solving.mode is Mode.COMPARE:
        return _comparing(state, scenes)
    if scene.solved:
        return _ended(state, scene, scene.solved)
    if scene.steps:
        told = scene.steps.tell(scene.step)
        return Panel(
            told.figures,
            Notice("This step", "", told.sentence),
            told.containers,
            told.line,
        )
    return _before(state)


def _before(state: MazeState) -> Panel:
    maze, solver = state.editor.maze, state.solvers[0]
    figures = dict.fromkeys(["Explored", "Waiting"], NO_FIGURE)
    if maze.start is None:
        text = "Press S, and click an open cell."
        return Panel(
            figures, Notice(solver.title, "The maze has no start.", text)
        )
    words = [
        sentence(ends_words(maze.grid, maze.start)),
        solver.summary,
        *_shortcomings(state),
        TO_BEGIN,
    ]
    return Panel(
        figures, Notice(solver.title, "", " ".join(words)), _empty(state)
    )


def _empty(state: MazeState) -> list[Container]:
    """The containers keep their places, so that the maze keeps its size."""
    lessons = [
        each.algorithm_for(state.problem).lesson for each in state.solvers
    ]
    if len(lessons) == 1:
        return [
            Container(title, lessons[0].ends, 0, [])
            for title in lessons[0].containers
        ]
    pair = lessons * (len(lessons) == FEWEST_COMPARED)
    return [Container(each.containers[0], each.ends, 0, []) for each in pair]


def _shortcomings(state: MazeState) -> list[str]:
    return [
        remark
        for each in state.solvers
        for remark in each.shortcomings(state.problem)
    ]


def _ended(state: MazeState, scene: Scene, replay: Replay) -> Panel:
    told = scene.steps.tell(scene.step) if scene.steps else None
    route, solver, grid = replay.route, state.solvers[0], scene.grid
    figures = {
        "Moves": f"{route.moves:,}" if route else NO_FIGURE,
        "Turns": f"{route.turns:,}" if route else NO_FIGURE,
        "Explored": f"{replay.explored:,}",
    }
    words = [told.sentence] if told and not replay.failure else []
    if route is None:
        headline, tone = replay.failure or NOT_SOLVABLE, Tone.BAD
        words.append(
            "There may be a route all the same."
            if replay.failure
            else f"No route leads {ends_words(grid, scene.start)}."
        )
    else:
        if grid.terrain or state.solving.diagonal:
            figures["Cost" if grid.terrain else "Distance"] = amount(
                route.cost
            )
        headline, tone = f"From {route.start} to {route.end}.", Tone.PLAIN
        if solver.lists_routes:
            headline = _route_number(state.solving, words)
    notice = Notice(
        solver.title, headline, " ".join(words + _shortcomings(state)), tone
    )
    return Panel(
        figures,
        notice,
        told.containers if told else _empty(state),
        told.line if told else 0,
    )


def _route_number(solving: Solving, words: list[str]) -> str:
    """If the routes could not be counted, add the reason to `words`."""
    if isinstance(solving.count, SpamdeskError):
        words.append(sentence(solving.count))
    total = (
        f" of {large_number(solving.count)}"
        if isinstance(solving.count, int)
        else ""
    )
    return f"Route {solving.route_index + 1:,}{total}"


def _comparing(state: MazeState, scenes: list[Scene]) -> Panel:
    film, is_pair = state.film, len(scenes) == FEWEST_COMPARED
    runs = [(scene.steps, scene.step) for scene in scenes if scene.steps]
    containers = _empty(state)
    if is_pair and len(runs) == len(scenes):
        containers = [_one_container(steps, step) for steps, step in runs]
    paragraphs = [f"{each.title}: {each.summary}" for each in state.solvers]
    headline = TO_BEGIN * (not film.replays)
    if all(scene.solved for scene in scenes):
        headline = difference(film.replays, bool(film.stage.grid.terrain))
        lessons = (
            each.algorithm_for(state.problem).lesson for each in state.solvers
        )
        if is_pair:
            paragraphs = [
                f"{title}: {each.why}"
                for title, each in zip(film.replays, lessons, strict=True)
            ]
    elif is_pair and len(runs) == len(scenes):
        paragraphs = [
            f"{title}: {steps.tell(step).sentence}"
            for title, (steps, step) in zip(film.replays, runs, strict=True)
        ]
    text = "\n\n".join(paragraphs + _shortcomings(state))
    return Panel({}, Notice("Compare", headline, text), containers)


def _one_container(steps: Steps, step: int) -> Container:
    first, *others = steps.tell(step).containers
    return steps.container(step) if others else first


def _predicting(quiz: Quiz, steps: Steps) -> Panel:
    told = steps.tell(quiz.step)
    figures = {
        "Right": f"{quiz.right} of {quiz.asked}",
        "Step": f"{quiz.step:,}",
    }
    headline = (
        "That was the last step."
        if quiz.is_over
        else "Click the cell that comes next."
    )
    tone = Tone.PLAIN
    if quiz.asked:
        headline = (
            f"{'Right.' if quiz.was_right else 'Not that one.'} {headline}"
        )
        tone = Tone.GOOD if quiz.was_right else Tone.BAD
    text = f"{quiz.reason} {told.sentence}".strip()
    return Panel(
        figures,
        Notice("Predict", headline, text, tone),
        steps.quiz(quiz.step),
        told.line,
    )


def _walking(walk: Walk) -> Panel:
    figures = {
        name: f"{ours} / {best or NO_FIGURE}"
        for name, (ours, best) in walk.scores().items()
    }
    if walk.has_arrived:
        return Panel(
            figures,
            Notice(
                "Walk",
                walk.verdict(),
                "Press Solve to see a route.",
                Tone.GOOD,
            ),
        )
    if walk.straightest is None:
        text = "You can still look around with the arrow keys."
        return Panel(figures, Notice("Walk", NOT_SOLVABLE, text, Tone.BAD))
    text = "Each figure is yours, and then the best."
    text += (
        " Home, End, Page Up and Page Down move diagonally." * walk.is_diagonal
    )
    return Panel(figures, Notice("Walk", "Walk with the arrow keys.", text))
