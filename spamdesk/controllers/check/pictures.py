"""The mazes that the tab draws, painted with the student's own variables."""

import re
from typing import NamedTuple

from spamdesk.check.explaining import Story
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Cells
from spamdesk.check.result import Result
from spamdesk.check.tracing import Moment, Variable
from spamdesk.models.basics.wording import plural

PAINTS = "frontier", "late", "early"
MOST_VARIABLES = 8
WAITING = re.compile("todo|queue|stack|front|open|heap|^p?q$", re.IGNORECASE)
VISITED = re.compile("seen|vis|explor|closed|done|parent|came", re.IGNORECASE)


class Picture(NamedTuple):
    """`paints` maps cells to colours, by their roles in the palette."""

    title: str
    case: Case
    route: Cells
    ink: str
    paints: dict[tuple[int, int], str]
    current: Cells = ()


def with_paints(moment: Moment) -> tuple[tuple[Variable, str], ...]:
    """Those that hold cells come first, each with its colour if it has one."""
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


def pictures_of(
    result: Result,
    story: Story,
    variables: tuple[tuple[Variable, str], ...],
    is_at_end: bool,
) -> tuple[Picture, ...]:
    if (case := story.case) is None:
        return ()
    in_order = sorted(
        (each for each in variables if each[1]),
        key=lambda each: -PAINTS.index(each[1]),
    )
    paints = {
        cell: paint for variable, paint in in_order for cell in variable.cells
    }
    routes = (each.cells for each, _ in variables if each.is_route)
    route = story.route if is_at_end and story.route else next(routes, ())
    lone = (
        each.cells
        for each, paint in variables
        if len(each.cells) == 1 and not paint
    )
    title = (
        f"Yours: {plural(len(story.route) - 1, 'move')}"
        if story.route
        else "Yours"
    )
    yours = Picture(
        title,
        case,
        route,
        "route" if result.failure else "good",
        paints,
        next(lone, ()),
    )
    if not result.failure:
        return (yours,)
    best = (
        f"Shortest: {plural(len(case.shortest) - 1, 'move')}"
        if case.shortest
        else "There is no route"
    )
    return yours, Picture(best, case, case.shortest, "good", {})
