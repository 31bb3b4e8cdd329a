"""Decides what in a file is worth checking, and what is only a helper."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.check.containers.checking import check_container
from spamdesk.check.containers.loose import is_loose, loose_containers
from spamdesk.check.containers.names import is_container
from spamdesk.check.mazes.checking import (
    FULL_EFFORT,
    SCRIPT_EFFORT,
    SOME_EFFORT,
    check_solver,
)
from spamdesk.check.mazes.judging import Kind
from spamdesk.check.mazes.limits import SHORTEST, Limits, promise_of
from spamdesk.check.mazes.script import (
    SCRIPT,
    as_function,
    is_worth_running,
    names_both_ends,
    searches_itself,
)
from spamdesk.check.result import SOLVER, Result, Verdict
from spamdesk.check.running import Code
from spamdesk.check.source import Source

_SOLVER = re.compile(
    r"solv|[bd]fs|search|star(?!t)|dijkstra|shortest|breadth|depth|backtrack|escape"
    r"|(find|get|has|all).*(path|route|way|exit)|path.?find|rat.*maze"
    r"|maze.?(path|route|run)|path.*maze|lab[eiy]r[iy]nt"
    r"|exit.?maze|^is_?path|can_?reach|busca|camin|chemin"
)
_HELPER = re.compile(
    r"^(_|test|draw|show|display|plot|render|animat|visual|generat|creat|carve"
    r"|build|make|load|read|pars|save|(re)?construct|(re)?trace|reset|is_?(val|safe)"
    r"|print(?!_?(all|path)))|neighb|heuris"
)
UNCHECKED = "{} calls it, but was not understood, and so is not checked."
ONLY_THE_DEMO = (
    "It could be run only through its own demo, which broke on some maze."
)


class Requirements(NamedTuple):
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
    containers = containers or loose_containers(source)
    solvers = [
        name
        for name in source.functions
        if name.partition(".")[0] in names
        and name.partition(".")[0] not in containers
        and _may_be_a_solver(code, name)
    ]
    found = [
        name
        for name in (*solvers, *containers)
        if wanted in ("", name.partition(".")[0])
    ]
    if not wanted and is_worth_running(source):
        found.append(SCRIPT)
    return found or ([wanted] if wanted in classes else [])


def check_subjects(
    code: Code, names: list[str], task: Requirements, wanted: str
) -> Iterator[Result]:
    """The whole script is run only if none of its solvers is understood."""
    is_understood = False
    for name in names:
        if name != SCRIPT:
            result = check_subject(code, name, task, name == wanted)
        elif is_understood:
            result = Result(code.source.path, name, SOLVER)
        else:
            result = _check_script(code_of(code, name), task)
        is_understood |= bool(result.how) and result.kind == SOLVER
        yield result


def unwritten(source: Source) -> list[str]:
    """Those that are named as solvers, but cannot search yet."""
    return [
        name
        for name in source.functions
        if _sounds_like_a_solver(name) and not source.repeats(name)
    ]


def code_of(code: Code, name: str) -> Code:
    """The code that has a subject of this name."""
    return code.rewritten(as_function(code.source)) if name == SCRIPT else code


def _check_script(code: Code, task: Requirements) -> Result:
    """It promises what all the solvers that it calls promise."""
    source = code.source
    called = list(filter(_sounds_like_a_solver, source.calls(SCRIPT)))
    promises = {promise_of(name, False) for name in called}
    promise = task.promise or (SHORTEST if promises == {SHORTEST} else "")
    is_the_search = searches_itself(source)
    trusted = called if names_both_ends(source) else []
    is_likely = is_the_search or bool(trusted)
    result = check_solver(
        code, SCRIPT, promise, task.limits, is_likely, SCRIPT_EFFORT
    )
    if not result.failure or is_the_search:
        return result
    fault = result.failure.evidence.fault
    if fault.kind in (Kind.RAISED, Kind.ENDLESS) and not any(
        source.runs_line(name, fault.line) for name in trusted
    ):
        return result.in_doubt(ONLY_THE_DEMO, result.failure.headline)
    return result


def check_subject(
    code: Code, name: str, task: Requirements, is_asked_for: bool
) -> Result:
    if is_loose(name) or isinstance(code.load().get(name), type):
        return check_container(code, name)
    source = code.source
    is_inner = any(
        name in source.calls(other)
        and _sounds_like_a_solver(other)
        and not (_is_a_demo(source, other) or other.endswith(".__init__"))
        for other in source.functions.keys() - {name}
    )
    is_the_only_search = name in source.calls(name) and not any(
        map(_sounds_like_a_solver, source.functions)
    )
    is_named = (
        is_asked_for or _sounds_like_a_solver(name) or is_the_only_search
    )
    is_likely = is_asked_for or (is_named and not is_inner)
    effort = FULL_EFFORT if is_named else SOME_EFFORT
    return check_solver(
        code, name, task.promise, task.limits, is_likely, effort
    )


def worth_showing(source: Source, results: list[Result]) -> Iterator[Result]:
    """Leave out what is not understood and need not be, and mere helpers."""
    if any(each.name == SCRIPT and each.how for each in results):
        yield from (
            each for each in results if each.how or each.kind != SOLVER
        )
        return
    understood = {
        each.name: each for each in results if each.how and each.kind == SOLVER
    }
    has_container = any(each.kind != SOLVER for each in results)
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
            is_beside_a_container = has_container and not source.tables(name)
            only_goes_over_it = understood and not source.goes_on(name)
            if _sounds_like_a_solver(name) and not (
                callers
                or callees
                or is_beside_a_container
                or only_goes_over_it
            ):
                yield result
        elif not _is_a_mere_part(source, result, callers, callees):
            yield _with_unchecked_callers(source, result, results)


def _with_unchecked_callers(
    source: Source, result: Result, results: list[Result]
) -> Result:
    notes = (
        UNCHECKED.format(each.name)
        for each in results
        if not each.how
        and _sounds_like_a_solver(each.name)
        and result.name in source.calls(each.name)
    )
    return result._replace(notes=(*result.notes, *notes))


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


def _may_be_a_solver(code: Code, name: str) -> bool:
    source, own = code.source, name.rpartition(".")[2].lower()
    if own == "__init__":  # It may solve the maze as soon as it is given it.
        return any(map(_sounds_like_a_solver, source.calls(name)))
    has_its_loop_beside_it = _sounds_like_a_solver(name) and any(
        module.repeats(each)
        for module in code.imported
        for each in module.used_by(source.text(name))
    )
    return (
        source.repeats(name) or has_its_loop_beside_it
    ) and not _HELPER.search(own)


def _sounds_like_a_solver(name: str) -> bool:
    own = name.removesuffix(".__init__").rpartition(".")[2]
    return bool(_SOLVER.search(own.lower()))
