"""Decides what in a file is worth checking, and what is only a helper."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.models.check.containers.checking import check_container
from spamdesk.models.check.containers.probing import is_container
from spamdesk.models.check.mazes.checking import check_solver
from spamdesk.models.check.mazes.limits import Limits
from spamdesk.models.check.result import SOLVER, Result, Verdict
from spamdesk.models.check.running import Code
from spamdesk.models.check.source import Source

_SOLVER = re.compile(
    r"solv|[bd]fs|search|star(?!t)|dijkstra|shortest|breadth|depth|backtrack|escape"
    r"|(find|get|has|all).*(path|route|way|exit)|path.?find|rat.*maze"
    r"|maze.?(path|route|run)|path.*maze|lab[eiy]r[iy]nt"
)
_HELPER = re.compile(
    r"^(_|test|draw|show|display|plot|render|animat|visual|generat|creat|carve"
    r"|build|make|load|read|pars|save|(re)?construct|(re)?trace|reset|is_?(val|safe)"
    r"|print(?!_?(all|paths)))|neighb|heuris"
)


class Task(NamedTuple):
    """What the user asks. An empty promise is taken from the name."""

    promise: str = ""
    limits: Limits = Limits()


def subjects(code: Code, wanted: str) -> list[str]:
    """The containers and possible solvers, or those of the name wanted."""
    source, names = code.source, code.load()
    if wanted in source.functions or (wanted and wanted not in source.classes):
        return [wanted] if wanted.partition(".")[0] in names else []
    classes = [
        name for name in source.classes if isinstance(names.get(name), type)
    ]
    containers = [name for name in classes if is_container(name, names[name])]
    solvers = [
        name
        for name in source.functions
        if name.partition(".")[0] in names
        and name.partition(".")[0] not in containers
        and _may_be_a_solver(source, name)
    ]
    found = [
        name
        for name in (*solvers, *containers)
        if wanted in ("", name.partition(".")[0])
    ]
    return found or ([wanted] if wanted in classes else [])


def check_subject(
    code: Code, name: str, task: Task, is_asked_for: bool
) -> Result:
    if isinstance(code.load().get(name), type):
        return check_container(code, name)
    source = code.source
    is_inner = any(
        name in source.calls(other)
        and _sounds_like_a_solver(other)
        and not (_is_a_demo(source, other) or other.endswith(".__init__"))
        for other in source.functions.keys() - {name}
    )
    is_likely = is_asked_for or (_sounds_like_a_solver(name) and not is_inner)
    return check_solver(code, name, task.promise, task.limits, is_likely)


def worth_showing(source: Source, results: list[Result]) -> Iterator[Result]:
    """Leave out what is not understood and need not be, and mere helpers."""
    understood = {
        each.name: each for each in results if each.how and each.kind == SOLVER
    }
    for result in results:
        name = result.name
        callers = [
            each
            for each in understood
            if each != name and name in source.reach(each)
        ]
        callees = [
            each
            for each in source.reach(name)
            if each != name and each in understood
        ]
        if result.kind != SOLVER:
            yield result
        elif name not in understood:
            if _sounds_like_a_solver(name) and not (callers or callees):
                yield result
        elif not _is_a_mere_part(source, result, callers, callees):
            yield result


def _is_a_mere_part(
    source: Source, result: Result, callers: list[str], callees: list[str]
) -> bool:
    """A solver's recursive inside, or a demo that only calls a solver."""
    signature = result.how.convention.signature
    is_whole = signature.gives("goal") and not signature.needs_workspace
    is_recursive = result.name in source.calls(result.name)
    own_callers = [each for each in callers if not _is_a_demo(source, each)]
    if (
        own_callers
        and (is_recursive or not is_whole)
        and result.name not in map(str, callees)
    ):
        return (
            is_recursive
            or signature.needs_workspace
            or result.verdict is not Verdict.PASSED
        )
    return bool(callees) and _is_a_demo(source, result.name)


def _is_a_demo(source: Source, name: str) -> bool:
    return not source.functions[name].args.args or name in (
        "main",
        "run",
        "demo",
    )


def _may_be_a_solver(source: Source, name: str) -> bool:
    own = name.rpartition(".")[2].lower()
    if own == "__init__":  # It may solve the maze as soon as it is given it.
        return any(map(_sounds_like_a_solver, source.calls(name)))
    return source.repeats(name) and not _HELPER.search(own)


def _sounds_like_a_solver(name: str) -> bool:
    own = name.removesuffix(".__init__").rpartition(".")[2]
    return bool(_SOLVER.search(own.lower()))
