"""What the Maze tab says, in each of its modes."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Tool
from spamdesk.controllers.maze.solving import FEWEST_COMPARED, Mode, Solving
from spamdesk.controllers.maze.state import MazeState
from spamdesk.controllers.tab import Notice, Tone
from spamdesk.models.basics.wording import amount, large_number, sentence
from spamdesk.models.grid.printing import NOT_SOLVABLE, ends_words
from spamdesk.models.lessons.comparison import difference
from spamdesk.models.lessons.quiz import Quiz
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.scene import Scene
from spamdesk.models.lessons.steps import Container, Step, Steps
from spamdesk.models.lessons.walk import Walk

NO_FIGURE = "–"
TO_BEGIN = "Press Solve for the answer, or Play to watch the search."
TOOL_PROMPTS = {
    Tool.START: "Click an open cell to place the start.",
    Tool.DESTINATION: "Click an open cell to place the destination.",
    Tool.DRAW: "Drag to draw walls.",
    Tool.ERASE: "Drag to erase walls and terrain.",
    Tool.TERRAIN: "Drag to paint terrain. The Edit menu sets its cost.",
}
BY_KEYS = "Or move with the arrow keys, and press Space."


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
        notice = Notice(tool.value, TOOL_PROMPTS[tool], BY_KEYS)
        return Panel({}, notice, _empty(state))
    if state.solving.mode is Mode.COMPARE:
        return _comparing(state, scenes)
    if scene.solved:
        return _ended(state, scene, scene.solved)
    if scene.steps:
        words, line, containers, figures = scene.steps.tell(scene.step)
        return Panel(figures, Notice("This step", "", words), containers, line)
    return _before(state)


def _before(state: MazeState) -> Panel:
    maze, solver = state.editor.maze, state.solvers[0]
    figures = dict.fromkeys(["Explored", "Waiting"], NO_FIGURE)
    if maze.start is None:
        words = "The maze has no start.", "Click an open cell to place it."
        return Panel(figures, Notice(solver.title, *words))
    ends = sentence(ends_words(maze.grid, maze.start))
    text = " ".join([ends, solver.summary, *_shortcomings(state), TO_BEGIN])
    return Panel(figures, Notice(solver.title, "", text), _empty(state))


def _empty(state: MazeState) -> list[Container]:
    """Give empty containers, which keep the maze from changing its size."""
    first, *others = lessons = state.lessons
    if not others:
        return [
            Container(each, first.ends, 0, []) for each in first.containers
        ]
    if len(lessons) > FEWEST_COMPARED:
        return []
    return [
        Container(each.containers[0], each.ends, 0, []) for each in lessons
    ]


def _shortcomings(state: MazeState) -> list[str]:
    lists = (each.shortcomings(state.problem) for each in state.solvers)
    return [remark for each in lists for remark in each]


def _ended(state: MazeState, scene: Scene, replay: Replay) -> Panel:
    route, solver, grid = replay.route, state.solvers[0], scene.grid
    told = Step("", 0, [], {})
    if scene.steps:
        told = scene.steps.tell(scene.step)
    figures = {
        "Moves": f"{route.moves:,}" if route else NO_FIGURE,
        "Turns": f"{route.turns:,}" if route else NO_FIGURE,
        "Explored": f"{replay.explored:,}",
    }
    if replay.failure:
        headline, words = (
            replay.failure,
            ["There may be a route all the same."],
        )
    elif route is None:
        headline, ends = NOT_SOLVABLE, ends_words(grid, scene.start)
        words = [told.sentence, f"No route leads {ends}."]
    else:
        headline, words = (
            f"From {route.start} to {route.end}.",
            [told.sentence],
        )
        if grid.terrain or state.solving.diagonal:
            figures["Cost" if grid.terrain else "Distance"] = amount(
                route.cost
            )
        if solver.lists_routes:
            headline = _route_number(state.solving, words)
    text = " ".join(words + _shortcomings(state)).strip()
    tone = Tone.PLAIN if route else Tone.BAD
    notice = Notice(solver.title, headline, text, tone)
    return Panel(figures, notice, told.containers or _empty(state), told.line)


def _route_number(solving: Solving, words: list[str]) -> str:
    """Give "Route 2 of 9". If they were not counted, add why to `words`."""
    number = f"Route {solving.route_index + 1:,}"
    if isinstance(solving.count, int):
        return f"{number} of {large_number(solving.count)}"
    if solving.count:
        words.append(sentence(solving.count))
    return number


def _comparing(state: MazeState, scenes: list[Scene]) -> Panel:
    film, is_pair = state.film, len(scenes) == FEWEST_COMPARED
    runs = [(scene.steps, scene.step) for scene in scenes if scene.steps]
    headline = "" if film.replays else TO_BEGIN
    words, containers = [each.summary for each in state.solvers], _empty(state)
    if is_pair and len(runs) == len(scenes):
        containers = [_one_container(steps, step) for steps, step in runs]
        words = [steps.tell(step).sentence for steps, step in runs]
    if is_pair and len({each.title for each in containers}) == 1:
        named = zip(containers, state.solvers, strict=True)
        containers = [it._replace(title=solver.title) for it, solver in named]
    if all(scene.solved for scene in scenes):
        headline = difference(film.replays, bool(film.stage.grid.terrain))
        words = [each.why for each in state.lessons] if is_pair else words
    pairs = zip(state.solvers, words, strict=True)
    paragraphs = [f"{solver.title}: {each}" for solver, each in pairs]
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
    headline, tone = "Click the cell that comes next.", Tone.PLAIN
    if quiz.asked:
        headline = "Now click the one after."
    if quiz.is_over:
        headline = "That was the last step."
    if quiz.asked:
        mark = "Right." if quiz.was_right else "Not that one."
        headline = f"{mark} {headline}"
        tone = Tone.GOOD if quiz.was_right else Tone.BAD
    text = f"{quiz.reason} {told.sentence}".strip()
    notice = Notice("Predict", headline, text, tone)
    return Panel(figures, notice, steps.quiz(quiz.step), told.line)


def _walking(walk: Walk) -> Panel:
    figures = {
        name: f"{ours} / {best or NO_FIGURE}"
        for name, (ours, best) in walk.scores().items()
    }
    if walk.has_arrived:
        text = "Press Solve to see a route."
        return Panel(figures, Notice("Walk", walk.verdict(), text, Tone.GOOD))
    if walk.straightest is None:
        text = "You can still look around with the arrow keys."
        return Panel(figures, Notice("Walk", NOT_SOLVABLE, text, Tone.BAD))
    text = "Each figure is yours, and then the best."
    if walk.is_diagonal:
        text += " Home, End, Page Up and Page Down move diagonally."
    return Panel(
        figures,
        Notice("Walk", "Walk with the arrows, or W, A, S and D.", text),
    )
