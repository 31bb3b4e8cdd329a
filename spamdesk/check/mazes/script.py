"""Makes one function of a whole script, to be called as any solver is.

That checks a search that is written at the top level, and one that takes
several calls which only the file's own demo knows.
"""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy

from spamdesk.check.mazes.roles import state_role
from spamdesk.check.running import GIVEN
from spamdesk.check.source import (
    ASSIGNMENTS,
    DEFINITIONS,
    IMPORTS,
    Source,
    is_main_block,
    names_in,
    set_by,
    stored_in,
)

SCRIPT = "the_script"

ENDS = "the_start", "the_goal"

_WAITS_FOR_A_WINDOW = re.compile(r"\.event\.|waitKey")
_SEARCHES = re.compile(r"append|add|put|push")
_WRITTEN_CELL = re.compile(r"[(\[]\d+, \d+[)\]]")


def as_function(source: Source) -> Source:
    """The function sets the file's globals, but for those that are given."""
    statements = list(_flattened(source, source.tree.body))
    kept = [each for each in statements if _is_a_definition(each)]
    body = _with_named_ends(
        [each for each in statements if each not in kept and _runs(each)]
    )
    names = list(
        dict.fromkeys(name for each in body for name in stored_in(each))
    )
    own = {*source.functions, *source.classes}
    # Default values and class bodies may need these.
    constants = [
        each
        for each in statements
        if isinstance(each, ASSIGNMENTS) and not names_in(each) & own
    ]
    known = {name for each in constants for name in stored_in(each)}
    # Only what has a statement of its own can be given in its place.
    blanks = "".join(
        f"{name} = None\n"
        for each in body
        if isinstance(each, ASSIGNMENTS) and not _wraps(source, each, names)
        for name in stored_in(each)
        if name not in known
    )
    [function] = ast.parse(f"def {SCRIPT}(): pass").body
    assert isinstance(function, ast.FunctionDef)
    function.body += [ast.Global(names)] * bool(names)
    function.body += map(_unless_given, body)
    top = [each for each in statements if each in kept or each in constants]
    tree = ast.Module([*ast.parse(blanks).body, *top, function], [])
    return Source(ast.fix_missing_locations(tree), source.path, source.lines)


def is_worth_running(source: Source) -> bool:
    """Say whether it looks as if it walks about a grid."""
    script = as_function(source)
    text = script.text(SCRIPT)
    return script.repeats(SCRIPT) and bool(
        re.search(r"\]\[|\[\w+, \w+\]", text)
    )


def searches_itself(script: Source) -> bool:
    """Otherwise it is only a demo, which need not cope with every maze."""
    nodes = ast.walk(script.functions[SCRIPT])
    return any(isinstance(node, ast.While) for node in nodes) and not any(
        isinstance(node, ast.While)
        for name in script.calls(SCRIPT)
        for node in ast.walk(script.functions[name])
    )


def names_both_ends(script: Source) -> bool:
    """Then its demo can hand the solver any maze that it is given."""
    return {"start", "goal"} <= set(map(state_role, script.assigned))


def _flattened(source: Source, body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The variables of `main` become globals too."""
    main = source.functions.get("main")
    for statement in body:
        if isinstance(statement, ast.If) and is_main_block(statement):
            yield from _flattened(source, statement.body)
        elif main and re.fullmatch(
            r"((sys\.)?exit\()?main\(\)\)?", ast.unparse(statement)
        ):
            yield from main.body
        else:
            yield statement


def _is_a_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, DEFINITIONS) or any(
        isinstance(node, IMPORTS) for node in ast.walk(statement)
    )


def _runs(statement: ast.stmt) -> bool:
    """A loop that only animates may never end, or may use up the route."""
    if not isinstance(statement, ast.While):
        return not isinstance(statement, ast.Global)
    text = ast.unparse(statement)
    is_playing = "sleep(" in text and not _SEARCHES.search(text)
    return not (is_playing or _WAITS_FOR_A_WINDOW.search(text))


def _wraps(source: Source, statement: ast.stmt, variables: list[str]) -> bool:
    """As in `maze = Maze(grid)`, where it is `grid` that can be given."""
    used = names_in(statement) - set(stored_in(statement))
    return bool(used & source.classes.keys()) and bool(used & set(variables))


class _Renamer(ast.NodeTransformer):
    def __init__(self, names: dict[str, str]) -> None:
        self._names = names

    def visit_Call(self, node: ast.Call) -> ast.AST:
        for at, each in enumerate(node.args):
            if name := self._names.get(ast.unparse(each)):
                node.args[at] = ast.Name(name, ast.Load())
        return self.generic_visit(node)


def _with_named_ends(body: list[ast.stmt]) -> list[ast.stmt]:
    """Two cells that are written into its calls become globals."""
    arguments = (
        ast.unparse(argument)
        for statement in body
        for node in ast.walk(statement)
        if isinstance(node, ast.Call)
        for argument in node.args
    )
    cells = list(dict.fromkeys(filter(_WRITTEN_CELL.fullmatch, arguments)))
    if len(cells) != len(ENDS):
        return body
    names = dict(zip(cells, ENDS, strict=True))
    setting = ast.parse("\n".join(f"{names[it]} = {it}" for it in cells))
    renamer = _Renamer(names)
    return [*setting.body, *map(renamer.visit, deepcopy(body))]


def _unless_given(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.AnnAssign) and statement.value:
        # A global may not be annotated inside a function.
        plain = ast.Assign([statement.target], statement.value)
        statement = ast.copy_location(plain, statement)
    if not (names := sorted(set_by(statement))):
        return statement
    test = ast.parse(f"not {GIVEN}.issuperset({names})", mode="eval").body
    for node in ast.walk(test):
        ast.copy_location(node, statement)
    return ast.copy_location(ast.If(test, [statement], []), statement)
