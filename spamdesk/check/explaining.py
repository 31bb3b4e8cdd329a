"""Sees a failure again, and records the run so that it can be stepped."""

from dataclasses import replace
from typing import NamedTuple

from spamdesk.check import as_test
from spamdesk.check.containers import watching as containers
from spamdesk.check.containers.calling import Call, Role, Script
from spamdesk.check.containers.generating import CAPACITIES
from spamdesk.check.mazes import causes, generating
from spamdesk.check.mazes import watching as mazes
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Cells
from spamdesk.check.mazes.trial import Trial
from spamdesk.check.result import SOLVER, Result
from spamdesk.check.running import Code
from spamdesk.check.subjects import code_of
from spamdesk.check.tracing import Moment

PUT, TAKE = Role.PUT, Role.TAKE
SHOWN_CALLS = Call(PUT, 1), Call(PUT, 2), Call(TAKE), Call(PUT, 3), Call(TAKE)
SHOWN_CELLS, MOST_SHOWN_CELLS = 20, 150


class Story(NamedTuple):
    """A run: a solver's maze and route, or a container's calls."""

    moments: list[Moment]
    case: Case | None = None
    route: Cells = ()
    calls: tuple[tuple[str, str], ...] = ()


class Explained(NamedTuple):
    """The result has lost its failure if that did not happen again."""

    result: Result
    story: Story | None


def explain(code: Code, result: Result, case: Case | None = None) -> Explained:
    """Code that passed is shown on `case`, if it suits, or on a small one."""
    if result.kind == SOLVER:
        return _explain_solver(code_of(code, result.name), result, case)
    return _explain_container(code, result)


def _explain_solver(
    code: Code, result: Result, case: Case | None
) -> Explained:
    how, failure = result.how, result.failure
    cases = failure.evidence.cases if failure else (_shown_case(result, case),)
    if failure and not Trial(code, how).replay(cases):
        return Explained(result._replace(failure=None), None)
    moments, seen = mazes.watch(code, how, result.name, cases)
    if failure is None:
        routes = how.readers[0].read(seen, cases[0], how.convention).routes
        return Explained(
            result, Story(moments, cases[0], routes[0] if routes else ())
        )
    evidence = failure.evidence
    failure = failure._replace(
        cause=causes.likely_cause(code.source, evidence, moments, seen.run),
        test=as_test.solver_test(code, how, evidence, seen),
    )
    return Explained(
        result.failing(failure),
        Story(moments, cases[-1], evidence.fault.route),
    )


def _shown_case(result: Result, wanted: Case | None) -> Case:
    limits = result.how.limits
    if wanted and wanted.rows * wanted.cols <= MOST_SHOWN_CELLS:
        wanted = replace(wanted, ends=wanted.ends[:1], moves=limits.moves)
        if wanted.ends and limits.admits(wanted):
            return wanted
    every = generating.cases(limits)
    return min(
        every,
        key=lambda case: (
            abs(case.rows * case.cols - SHOWN_CELLS),
            -len(case.shortest),
        ),
    )


def _explain_container(code: Code, result: Result) -> Explained:
    how, failure = result.how, result.failure
    capacity = CAPACITIES[0] if how.convention.argument == "capacity" else None
    script = (
        failure.evidence.script if failure else Script(SHOWN_CALLS, capacity)
    )
    moments, play, fault = containers.watch(code, how, script)
    spelled = how.convention.spell(script._replace(calls=tuple(play.made)))
    story = Story(
        moments,
        calls=tuple(
            zip(spelled, fault.gave if fault else play.gave, strict=True)
        ),
    )
    if not (failure and fault):
        return Explained(result._replace(failure=None), story)
    failure = failure._replace(
        cause=containers.likely_cause(how, play, fault, moments),
        test=as_test.container_test(code.source, how.convention, fault),
    )
    return Explained(result.failing(failure), story)
