"""Names a likely cause, but only where the run gives evidence for one."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from spamdesk.check.mazes.case import Case
from spamdesk.check.running import Run
from spamdesk.check.source import Source
from spamdesk.check.subject import Fault, Kind
from spamdesk.check.tracing import MOST_MOMENTS, Moment, Story, Variable
from spamdesk.models.basics.position import Position

MANY_VISITS = 8
_CURRENT = re.compile(r"^(\w+, \w+|cell|cur\w*|node|pos\w*|here|point)$")


def likely_cause(
    source: Source, story: Story, fault: Fault, run: Run, calls: int
) -> str:
    case, moments = story.case, story.moments
    is_endless = fault.kind is Kind.ENDLESS or isinstance(
        run.error, RecursionError
    )
    if calls > 1:
        causes = _left_over(source, moments)
    elif is_endless:
        causes = _going_round(moments)
    elif isinstance(run.error, IndexError):
        causes = _past_the_edge(case, moments, run.line)
    elif fault.kind is Kind.LONG:
        causes = _newest_first(source, moments)
    elif fault.kind is Kind.NO_ROUTE and len(moments) < MOST_MOMENTS:
        causes = _never_tried(case, moments)
    else:
        causes = _in_the_route(case, fault, moments)
    return next(causes, "")


def _left_over(source: Source, moments: list[Moment]) -> Iterator[str]:
    """A default value or a global that holds cells when it is first seen."""
    lasting = {
        parameter.arg
        for function in source.functions.values()
        for parameter, default in zip(
            function.args.args[::-1],
            function.args.defaults[::-1],
            strict=False,
        )
        if not isinstance(default, ast.Constant | ast.Tuple)
    }
    for name in sorted(lasting | source.assigned.keys()):
        sightings = (_named(moment, name) for moment in moments)
        if (first := next(filter(None, sightings), None)) and first.cells:
            yield (
                f"Before this call has done anything, {name} already "
                "holds cells "
                "from the call before. A default value or a global is "
                "made only once."
            )


def _going_round(moments: list[Moment]) -> Iterator[str]:
    cells = _current_cells(moments)
    arrivals = Counter(
        there for here, there in pairwise(cells) if here != there
    )
    for cell, count in arrivals.most_common(1):
        if count >= MANY_VISITS:
            yield (
                f"It comes to {cell} again and again. Nothing stops it from "
                "going back to where it has been."
            )


def _past_the_edge(
    case: Case, moments: list[Moment], line: int | None
) -> Iterator[str]:
    for variable in _at_the_error(moments, line):
        if len(variable.cells) == 1 and not case.holds(variable.cells[0]):
            yield (
                f"On line {line}, {variable.name} is {variable.text}, "
                "which lies outside this maze of "
                f"{case.rows} × {case.cols}. The grid is read there "
                "before any check rules that out."
            )


def _at_the_error(moments: list[Moment], line: int | None) -> list[Variable]:
    """The line may be in a lambda, whose caller's variables must then do."""
    there = [moment for moment in moments if moment.line == line]
    return [
        each
        for moment in there[-1:] + moments[-3:]
        for each in moment.variables[::-1]  # The innermost are last.
    ]


def _newest_first(source: Source, moments: list[Moment]) -> Iterator[str]:
    for before, after in pairwise(moments):
        popped = re.search(
            r"([\w.]+)\.pop\((-1)?\)", source.lines[before.line - 1]
        )
        waiting = _named(before, popped[1]) if popped else None
        left = _named(after, waiting.name) if waiting else None
        if (
            waiting
            and left
            and left.cells
            and left.cells == waiting.cells[:-1]
            and not waiting.is_route
        ):
            yield (
                f"Your {waiting.name} is served newest first, like "
                "a stack. A shortest route needs the oldest "
                f"cell first: {waiting.cells[-1]} was taken while "
                f"{left.cells[0]} had waited longer."
            )


def _never_tried(case: Case, moments: list[Moment]) -> Iterator[str]:
    reached = set(_current_cells(moments))
    for here, there in pairwise(case.shortest):
        if here in reached and there not in reached:
            edges = [
                name
                for name, place in zip(
                    ("row 0", "column 0"), there, strict=True
                )
                if not place
            ]
            where = f", which is in {' and '.join(edges)}" if edges else ""
            yield (
                f"It comes to {here}, but never goes on from there to "
                f"{there}{where}."
            )


def _in_the_route(
    case: Case, fault: Fault, moments: list[Moment]
) -> Iterator[str]:
    if fault.kind is Kind.OUTSIDE and min(map(min, fault.route)) < 0:
        yield (
            "Python reads an index of -1 as the last row or column, so the "
            "search walks off one edge and on to the other."
        )
    seen = {*_current_cells(moments), *case.ends}
    if fault.kind is Kind.JUMP and {*case.shortest} < {*fault.route} <= seen:
        yield (
            "The answer holds every cell of a route, and also cells that the "
            "search only looked at."
        )


def _current_cells(moments: list[Moment]) -> list[Position]:
    """Where the search is, by the variable that seems to say so."""
    return [
        variable.cells[0]
        for moment in moments
        for variable in [
            each for each in moment.variables if _CURRENT.match(each.name)
        ][:1]
        if len(variable.cells) == 1
    ]


def _named(moment: Moment, name: str) -> Variable | None:
    return next((each for each in moment.variables if each.name == name), None)
