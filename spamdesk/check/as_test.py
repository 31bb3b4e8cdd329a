"""Writes a failure as a pytest function that needs no Spamdesk."""

import re
from itertools import islice
from textwrap import indent

from spamdesk.check.containers import judging
from spamdesk.check.containers.calling import ContainerConvention, Role
from spamdesk.check.mazes.calling import (
    ANSWER,
    GRID,
    LIST,
    PRINTED,
    TUPLE,
    Seen,
)
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.checking import Counterexample
from spamdesk.check.mazes.forms import FILES, Shape
from spamdesk.check.mazes.judging import Answer, Kind, judge
from spamdesk.check.mazes.reading import AnswerStyle
from spamdesk.check.mazes.script import SCRIPT
from spamdesk.check.mazes.trial import How
from spamdesk.check.running import Code
from spamdesk.check.source import Source

MOST_LISTED_ROUTES = 40
LOADER = '''\
import ast
import contextlib
from pathlib import Path

FILE = {file!r}


def load(**given):
    """Give the file's own names, without running its demo."""
    names = {{"__name__": "mine", **given}}
    for statement in ast.parse(Path(FILE).read_bytes()).body:
        if not isinstance(statement, (ast.Expr, ast.If, ast.For, ast.While)):
            with contextlib.suppress(Exception):
                code = compile(ast.Module([statement], []), FILE, "exec")
                exec(code, names)
            names.update(given)
    return names


'''
LINE_LIMIT = """\
@pytest.fixture(autouse=True)
def line_limit():
    lines = itertools.count()

    def count(frame, event, argument):
        if frame.f_code.co_filename != FILE:
            return None
        assert next(lines) < 1_000_000, "it does not end"
        return count

    sys.settrace(count)
    yield
    sys.settrace(None)


"""


def solver_test(
    code: Code, how: How, evidence: Counterexample, seen: Seen
) -> str:
    convention, case = how.convention, evidence.cases[-1]
    first = convention.signature.calls[0]
    if first == SCRIPT:
        return ""
    used = (
        first,
        convention.cell,
        convention.wrapper,
        convention.signature.holder,
    )
    wanted = {each.partition(".")[0] for each in used} - {"", TUPLE, LIST}
    lines = [
        f"names = load({_given(how, evidence.cases[0])})",
        *(f"{name} = names[{name!r}]" for name in sorted(wanted)),
    ]
    for number, each in enumerate(evidence.cases):
        if number and (given := _given(how, each)):
            lines += [f"names.update({given})"]
        lines += [*_setting_up(how, each), *convention.script.split("\n")]
    lines += (
        _assertion(how, case, seen)
        if not seen.run.is_broken
        else ["# It must get this far."]
    )
    imports = ["import numpy"] * (convention.form.shape is Shape.ARRAY)
    imports += ["from types import SimpleNamespace as namespace"] * (
        convention.form.shape is Shape.PYAMAZE
    )
    return _test(
        code.source,
        first,
        evidence.fault.words,
        lines,
        imports,
        evidence.fault.kind is Kind.ENDLESS,
    )


def _given(how: How, case: Case) -> str:
    given = how.convention.as_globals(how.convention.values(case))
    return ", ".join(f"{name}={value!r}" for name, value in given.items())


def container_test(
    source: Source,
    convention: ContainerConvention,
    fault: judging.ContainerFault,
) -> str:
    if not convention.is_plain:
        return ""
    script = fault.script
    owners = sorted({"ab"[call.which] for call in script.calls})
    lines = [f"{convention.name} = load()[{convention.name!r}]"]
    lines += [
        f"{owner} = {convention.made(script.capacity)}" for owner in owners
    ]
    *before, last = (
        convention.spelled(call, "ab"[call.which]) for call in script.calls
    )
    role = script.calls[-1].role
    if role is Role.PUT:
        check = last
    elif role is Role.EMPTY:
        check = f"assert {'' if fault.expected else 'not '}{last}"
    elif role is Role.TAKE and convention.take_gives == "print":
        check = (
            f"capsys.readouterr()\n{last}\nassert {str(fault.expected)!r} in "
            "capsys.readouterr().out"
        )
    elif fault.remark.endswith("again"):
        check = (
            "with contextlib.suppress(Exception):\n    answer = None\n    "
            f"answer = {last}\nassert repr(answer) != "
            f"{fault.remark.split()[1]!r}"
        )
    else:
        inside = (
            f".{convention.wrapper}"
            if convention.wrapper and role in (Role.TAKE, Role.PEEK)
            else ""
        )
        check = f"assert {last}{inside} == {fault.expected!r}"
    held, steps = dict.fromkeys((0, 1), 0), []
    for call, text in zip(script.calls, before, strict=False):
        is_on_empty = call.role is Role.TAKE and not held[call.which]
        held[call.which] += (call.role is Role.PUT) - (
            call.role is Role.TAKE and not is_on_empty
        )
        steps.append(
            f"with contextlib.suppress(Exception):\n    {text}"
            if is_on_empty
            else text
        )
    return _test(
        source,
        convention.name,
        fault.words,
        [*lines, *steps, check],
        [],
        fault.remark == "never ends",
    )


def _test(
    source: Source,
    name: str,
    words: str,
    lines: list[str],
    imports: list[str],
    may_hang: bool,
) -> str:
    body = "\n".join([f"# {words}", *lines])
    fixtures = ", ".join(
        each for each in ("capsys", "tmp_path") if each in body
    )
    imports = (
        imports
        + ["import itertools", "import sys", "import pytest"] * may_hang
    )
    top = (LOADER + LINE_LIMIT * may_hang).format(file=source.path)
    title = re.sub(r"\W", "_", name.lower())
    return (
        "".join(f"{line}\n" for line in imports)
        + f"{top}def test_{title}({fixtures}):\n{indent(body, '    ')}\n"
    )


def _setting_up(how: How, case: Case) -> list[str]:
    lines = [
        f"{name} = {value!r}"
        for name, value in how.convention.values(case).items()
    ]
    if how.convention.form.shape in FILES:
        lines += [
            f'(tmp_path / "maze.txt").write_text({GRID})',
            f'{GRID} = str(tmp_path / "maze.txt")',
        ]
    return lines


def _assertion(how: How, case: Case, seen: Seen) -> list[str]:
    """Accept every right answer if those can be listed, or else any other."""
    reader = how.readers[0]
    place = reader.place.replace(
        "global ", "names['"
    ) + "']" * reader.place.startswith("global ")
    path = "".join(
        f"[{key!r}]" if isinstance(key, int) else "" for key in reader.path
    )
    if reader.place == PRINTED:
        return [f"assert {seen.run.printed!r} != capsys.readouterr().out"]
    if not all(isinstance(key, int) for key in reader.path):
        return [f"assert repr({place}) != {repr(seen.places[reader.place])!r}"]
    answer, value = place + path, reader.value(seen)
    if reader.style is AnswerStyle.TRUTH:
        return [f"assert {'' if case.shortest else 'not '}{answer}"]
    if (
        reader.style is AnswerStyle.LENGTH
        and case.shortest
        and isinstance(value, int | float | None)
    ):
        return [f"assert {answer} == {len(case.shortest) - 1 + reader.detail}"]
    is_plain = (
        reader.style is AnswerStyle.CELLS
        and not reader.is_list
        and reader.place == ANSWER
    )
    if (
        is_plain
        and not isinstance(value, str)
        and (routes := _right_routes(how, case))
    ):
        return [
            f"right = {routes!r}",
            f"assert [tuple(cell) for cell in {answer} or []] in right",
        ]
    return [f"assert repr({answer}) != {repr(value)!r}"]


def _right_routes(how: How, case: Case) -> list[list[tuple[int, int]]]:
    reader = how.readers[0]
    every = (
        route.cells
        for route in islice(case.maze.all_paths(), MOST_LISTED_ROUTES + 1)
    )
    routes = list(every)
    if len(routes) > MOST_LISTED_ROUTES or case.moves is not Moves.FOUR:
        return []
    right = (
        route
        for route in routes
        if not judge(case, Answer(True, [route]), how.promise)
    )
    cut = (
        route[not reader.has_start : len(route) - (not reader.has_end)]
        for route in right
    )
    return [
        list(
            map(reader.written, route[::-1] if reader.is_backwards else route)
        )
        for route in cut
    ]
