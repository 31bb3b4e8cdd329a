"""Pages on which students trace a search by hand, and the key to them."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import islice, product
from random import Random
from typing import NamedTuple

from spamdesk.drawing.maze_page import MazePage
from spamdesk.drawing.palette import LIGHT
from spamdesk.drawing.shapes import Paper
from spamdesk.drawing.svg import as_svg
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.grid.cells import PLAIN
from spamdesk.models.grid.headings import order_words
from spamdesk.models.grid.printing import outcome_words
from spamdesk.models.lessons.replay import Replay, replay_of
from spamdesk.models.lessons.scene import Overlay, Scene
from spamdesk.models.lessons.steps import NO_STEPS, Container, Steps
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.table import BFS, SOLVERS, STACK, WATCHABLE

MOST_PAGES, USUAL_PAGES = 100, 4
ROWS, COLS, LOOPS = 7, 9, 35
# The table has this many lines, so that it does not tell how many are needed.
FEWEST_STEPS, TABLE_LINES, MOST_WAITING = 5, 24, 8
CELL_PIXELS = 40
BLACK_AND_WHITE = LIGHT._replace(
    wall="#666666", accent="#000000", route="#000000", text="#000000",
    quiet="#000000", on_frontier="#000000", early="#ffffff", late="#ffffff",
    frontier="#ffffff", rough="#888888", edge="#666666",
)  # fmt: skip
PAPER = Paper(1, 1, palette=BLACK_AND_WHITE)
STYLE = """
@page { margin: 14mm }
body { font: 10.5pt/1.35 sans-serif; color: black; margin: 0 }
section { max-width: 180mm; margin: 0 auto }
section + section { break-before: page }
@media screen { section { margin: 12mm auto } }
header, .beside { display: flex; justify-content: space-between; gap: 6mm }
header { align-items: baseline }
h1 { font-size: 15pt; margin: 0 }
p { margin: 2mm 0 }
svg { width: 88mm; height: auto; flex: none }
pre { font-size: 9pt; line-height: 1.5; align-self: center; margin: 0 auto }
table { width: 100%; border-collapse: collapse; font-size: 9pt }
th, td { border: 0.2mm solid black; height: 5mm; padding: 0 2mm }
th { text-align: left }
th:first-child { width: 9mm } th:nth-child(2) { width: 22mm }
"""


class Exercise(NamedTuple):
    maze: Maze
    replay: Replay
    steps: Steps


def check_pages(pages: int) -> int:
    if not 1 <= pages <= MOST_PAGES:
        raise SpamdeskError(f"a worksheet has from 1 to {MOST_PAGES} mazes")
    return pages


def worksheet(solver: str, pages: int, seed: int, order: str) -> str:
    """One HTML file, which needs no other."""
    check_pages(pages)
    solver = SOLVERS[solver].plain_view or solver
    title = WATCHABLE[solver].title
    chosen = list(enumerate(islice(exercises(solver, seed, order), pages), 1))
    sections = [_task(f"{title}: maze {n}", each, order) for n, each in chosen]
    sections += [_key(f"Key to maze {n}", each, seed) for n, each in chosen]
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f"<title>{escape(title)} by hand</title><style>{STYLE}</style>",
            *(f"<section>{each}</section>" for each in sections),
            "</html>\n",
        ]
    )


def exercises(solver: str, seed: int, order: str) -> Iterator[Exercise]:
    """Different mazes, on each of which a queue and a stack disagree."""
    random, seen = Random(seed), set()
    has_terrain = WATCHABLE[solver].weighs_terrain
    while True:
        recipe = Recipe(
            ROWS, COLS, "kruskal", LOOPS, random.getrandbits(32), has_terrain
        )
        maze = generate(recipe)
        grid, rooms = maze.grid, product(range(1, ROWS, 2), range(1, COLS, 2))
        plain = [
            room for room in rooms if grid.costs[grid.cell_at(room)] == PLAIN
        ]
        if len(plain) < 2:
            continue
        maze = maze.with_ends(*random.sample(plain, 2))
        routes = (maze.solve(each, order=order) for each in (BFS, STACK))
        lengths = {route and route.moves for route in routes}
        if len(lengths) == 1 or repr(maze) in seen:
            continue
        replay = replay_of(maze, solver, order)
        if (steps := replay.steps) is None and replay.route:
            raise SpamdeskError(NO_STEPS)
        if steps and replay.route and _fits_the_table(steps):
            seen.add(repr(maze))
            yield Exercise(maze, replay, steps)


def _fits_the_table(steps: Steps) -> bool:
    return (
        FEWEST_STEPS <= steps.count < TABLE_LINES
        and steps.peak_frontier <= MOST_WAITING
    )


def _task(title: str, exercise: Exercise, order: str) -> str:
    maze, _, steps = exercise
    lesson = steps.lesson
    hints = [
        "Trace the search from S to D, a line for each step. Cells are row, "
        f"column. Neighbours are tried {order_words(order)}. {lesson.rule}"
    ]
    if maze.grid.terrain:
        hints.append("A cell costs its digit to enter, or else 1.")
    if lesson.key in (Number.ESTIMATE, Number.TOTAL):
        hints.append("h counts the moves to D as if there were no walls.")
    hints.append("Then draw the route that it finds.")
    picture = _picture(Scene(maze.grid, maze.start, Overlay()))
    blank = [
        [str(step), "", *[""] * len(lesson.containers)]
        for step in range(1, TABLE_LINES)
    ]
    return (
        f"<header><h1>{escape(title)}</h1>Name: "
        f"{'_' * 30}</header><p>{escape(' '.join(hints))}</p>"
        + _beside(picture, lesson.lines)
        + _table(steps, [_line(steps, 0), *blank])
    )


def _key(title: str, exercise: Exercise, seed: int) -> str:
    maze, replay, steps = exercise
    overlay = Overlay(arrows=False, number=Number.ORDER)
    scene = Scene(maze.grid, maze.start, overlay).at(steps.count, replay)
    outcome = outcome_words(replay.route, False, maze.grid)
    return (
        f"<header><h1>{title}</h1>Seed {seed}</header>"
        f"<p>The route: {outcome}. The numbers give the order of "
        f"exploring. {escape(steps.lesson.why)}</p>"
        + _beside(_picture(scene), steps.lesson.lines)
        + _table(
            steps, [_line(steps, step) for step in range(steps.count + 1)]
        )
    )


def _picture(scene: Scene) -> str:
    page = MazePage([scene], PAPER, CELL_PIXELS)
    return as_svg(page.shapes(), page.size)


def _beside(picture: str, pseudocode: list[str]) -> str:
    code = escape("\n".join(pseudocode))
    return f'<div class="beside">{picture}<pre>{code}</pre></div>'


def _line(steps: Steps, step: int) -> list[str]:
    held = (
        " | ".join(entry.text for entry in each.entries)
        for each in steps.tell(step).containers
    )
    cell = steps.current(step)
    return [str(step), "{}, {}".format(*cell) if cell else "", *held]


def _table(steps: Steps, lines: list[list[str]]) -> str:
    def heading(container: Container) -> str:
        return f"{container.title} afterwards, {container.ends[0]} first"

    headings = "Step", "Cell", *map(heading, steps.tell(0).containers)
    rows = [_row("th", headings), *(_row("td", line) for line in lines)]
    return f"<table>{''.join(rows)}</table>"


def _row(tag: str, texts: Iterable[str]) -> str:
    cells = (f"<{tag}>{escape(text)}</{tag}>" for text in texts)
    return f"<tr>{''.join(cells)}</tr>"
