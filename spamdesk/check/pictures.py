"""A run as a picture: mazes with the student's variables, or a container."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Cells
from spamdesk.check.result import Result
from spamdesk.check.sweeper.case import Match
from spamdesk.check.sweeper.picture import boards
from spamdesk.check.tracing import Moment, Story, TracedObject, Variable
from spamdesk.drawing.boxes_and_arrows import (
    BoxRow,
    Slot,
    SlotBox,
    boxes_and_arrows,
    first_that_fits,
)
from spamdesk.drawing.maze_page import centred_mazes
from spamdesk.drawing.shapes import Paper, Shape
from spamdesk.models.basics.wording import plural
from spamdesk.models.lessons.layers import SHADES, WAITING_BIT, Layer
from spamdesk.models.lessons.scene import Overlay, Scene, Trail

# The colours of up to three variables: by their roles, and as a layer's codes.
PAINTS = {"frontier": WAITING_BIT, "late": SHADES, "early": 1}
TRAIL_WEIGHT = 0.4
MOST_VARIABLES, MOST_CALLS = 8, 12
WAITING = re.compile("todo|queue|stack|front|open|heap|^p?q$", re.IGNORECASE)
VISITED = re.compile("seen|vis|explor|closed|done|parent|came", re.IGNORECASE)


def with_paints(moment: Moment) -> tuple[tuple[Variable, str], ...]:
    """List the variables to show, each with its colour if it has one."""
    ranked = sorted(moment.variables, key=lambda each: not each.cells)
    shown = [
        each
        for each in ranked
        if each.name not in ("start", "goal", "end")
        and not each.text.startswith("a grid, 0")
    ]
    groups = [each for each in shown if _is_a_group(each)]
    groups.sort(
        key=lambda each: (
            "route" not in each.text and not WAITING.search(each.name)
        )
    )
    paints = dict(zip((each.name for each in groups), PAINTS, strict=False))
    return tuple(
        (each, paints.get(each.name, "")) for each in shown[:MOST_VARIABLES]
    )


def _is_a_group(variable: Variable) -> bool:
    is_named_so = WAITING.search(variable.name) or VISITED.search(
        variable.name
    )
    return bool(
        variable.cells
        and not variable.is_route
        and (is_named_so or len(variable.cells) > 1)
    )


def drawing_of(
    result: Result, story: Story, step: int | None = None
) -> tuple[Any, ...]:
    """Give a function that draws a step, or the end, and what it is given."""
    last = len(story.moments) - 1
    step = last if step is None else min(step, last)
    moment = story.moments[step] if story.moments else Moment(0)
    has_failed, is_at_end = bool(result.failure), step == last
    if isinstance(story.case, Match):
        exposed = story.route if is_at_end else moment.variables[0].cells
        said = story.said if is_at_end else None
        return (
            boards,
            story.case,
            frozenset(exposed),
            said,
            has_failed,
            is_at_end,
        )
    if story.case:
        variables = with_paints(moment)
        return centred_mazes, _scenes(result, story, variables, is_at_end)
    if story.calls:
        return container_diagram, story.calls, moment, has_failed
    return ()


def _scenes(
    result: Result,
    story: Story,
    variables: tuple[tuple[Variable, str], ...],
    is_at_end: bool,
) -> tuple[Scene, ...]:
    """Give the student's maze and, if it failed, a right one beside it."""
    case = story.case
    routes = (each.cells for each, _ in variables if each.is_route)
    route = story.route if is_at_end and story.route else next(routes, ())
    lone = (each.cells for each, paint in variables if not paint)
    cells = (each[0] for each in lone if len(each) == 1)
    stage = Scene(case.maze.grid, case.start, Overlay())
    yours = stage._replace(
        title=_counted("Yours", story.route) if story.route else "Yours",
        trails=_trails(case, route, "route" if result.failure else "good"),
        paint=[_paint(case, variables)],
        outlined=next(filter(case.holds, cells), None),
    )
    if not result.failure or result.failure.is_a_rule:
        return (yours,)
    best = case.shortest
    if case.terrain:  # The cheapest route is not the shortest.
        return (yours,)
    title = _counted("Shortest", best) if best else "There is no route"
    return yours, stage._replace(
        title=title, trails=_trails(case, best, "good")
    )


def _counted(name: str, route: Cells) -> str:
    return f"{name}: {plural(len(route) - 1, 'move')}"


def _trails(case: Case, route: Cells, ink: str) -> list[Trail]:
    """Give a line for each move. One that is no step is dotted."""
    return [
        Trail(
            (here, there),
            ink,
            TRAIL_WEIGHT,
            there not in case.neighbours(here),
        )
        for here, there in pairwise(route)
    ]


def _paint(case: Case, variables: tuple[tuple[Variable, str], ...]) -> Layer:
    grid = case.maze.grid
    codes = bytearray(len(grid.cells))
    held = {paint: variable.cells for variable, paint in variables}
    for paint, code in reversed(PAINTS.items()):
        for cell in case.floor.intersection(held.get(paint, ())):
            codes[grid.cell_at(cell)] = code
    return Layer(codes, bytes(range(256)))


def container_diagram(
    calls: tuple[tuple[str, str], ...],
    moment: Moment,
    has_failed: bool,
    paper: Paper,
) -> Iterator[Shape]:
    """Draw the calls around the current one, and then the objects."""
    slots = [
        Slot(call, edge="edge", name=remark, key=number, has_name_below=True)
        for number, (call, remark) in enumerate(calls)
    ]
    now = moment.call
    slots[now] = slots[now]._replace(fill="tint", edge="accent")
    if has_failed:
        slots[-1] = slots[-1]._replace(edge="route")
    counts = range(min(len(slots), MOST_CALLS), 0, -1)
    firsts = ((max(min(now - n // 2, len(slots) - n), 0), n) for n in counts)
    tries = (
        BoxRow("CALLS", [SlotBox([each]) for each in slots[first : first + n]])
        for first, n in firsts
    )
    boxes = list(map(_box, moment.boxes))
    inside = BoxRow("INSIDE IT", boxes, f"in call {now + 1}", zoom=1.5)
    return boxes_and_arrows([first_that_fits(tries, paper), inside], paper)


def _box(thing: TracedObject) -> SlotBox:
    fill, edge = ("window", "edge") if thing.is_lost else ("panel", "quiet")
    slots = [
        Slot(text, fill, edge, name, target)
        for name, text, target in thing.fields
    ]
    title = f"{thing.title}, gone" if thing.is_lost else thing.title
    return SlotBox(slots or [Slot("empty", fill, edge)], title, thing.identity)
