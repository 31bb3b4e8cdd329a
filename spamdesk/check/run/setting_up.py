"""Chooses the statements of a file to run: its set-up, without its demo."""

import ast
import re
from collections.abc import Collection
from copy import copy, deepcopy
from typing import Any

from spamdesk.check.source import (
    ASSIGNMENTS,
    DEFINITIONS,
    IMPORTS,
    Source,
    free_in,
    is_main_block,
    names_in,
    set_by,
    stored_in,
)

GIVEN = "__given__"  # Under this name a module holds what a part gave it.
OF_A_DEMO = {"print", "input", "exit", "quit"}


def needed_statements(source: Source, needs_all: bool) -> list[ast.stmt]:
    """The definitions, and whatever sets the globals that they use."""
    definitions = [
        it for it in source.statements if isinstance(it, DEFINITIONS)
    ]
    own = {each.name for each in definitions}
    needed = set().union(*map(free_in, definitions)) - own
    needed |= set(source.assigned) if needs_all else set()
    kept = []
    for statement in reversed(source.statements):
        if _is_needed(statement, own, needed & set(source.variables)):
            kept.append(statement)
            if not isinstance(statement, DEFINITIONS):
                needed |= names_in(statement) - own
    return kept[::-1]


def runs_again(statement: ast.stmt, source: Source) -> bool:
    """Say whether a reset runs it.

    A function is defined only once, so that a default value of its own lasts
    from call to call, as it really does. One that names a global is renewed.
    """
    if not isinstance(statement, DEFINITIONS):
        return not isinstance(statement, IMPORTS)
    members = (
        statement.body if isinstance(statement, ast.ClassDef) else [statement]
    )
    at_once = (getattr(each, "args", each) for each in members)
    return any(names_in(each) & set(source.variables) for each in at_once)


def sparing(
    statements: list[ast.stmt], given: Collection[str]
) -> list[ast.stmt]:
    """Leave out all that would spoil the given variables, in `main` too."""
    kept = []
    for statement in statements:
        if (sets := set_by(statement)) and sets <= set(given):
            statement = ast.copy_location(ast.Pass(), statement)
        elif isinstance(statement, ast.Assign) and sets & set(given):
            _disown(statement := deepcopy(statement), given)
        elif given and _holds_a_demo(statement):
            demo: Any = copy(statement)
            if (body := sparing(demo.body, given)) != demo.body:
                demo.body, statement = body, demo
        kept.append(statement)
        if _may_define(statement, given):
            kept.append(_giving_back(statement))
    return kept


def _may_define(statement: ast.stmt, given: Collection[str]) -> bool:
    if isinstance(statement, ast.ImportFrom):
        names = {each.asname or each.name for each in statement.names}
        return bool(given) and not names.isdisjoint({"*", *given})
    return isinstance(statement, ast.ClassDef) and statement.name in given


def _giving_back(after: ast.stmt) -> ast.stmt:
    statement = ast.parse(f"globals().update({GIVEN})").body[0]
    return ast.increment_lineno(statement, after.lineno - 1)


def _holds_a_demo(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return is_main_block(statement)
    return isinstance(statement, ast.FunctionDef) and statement.name == "main"


def _disown(statement: ast.Assign, given: Collection[str]) -> None:
    for node in (it for each in statement.targets for it in ast.walk(each)):
        is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if isinstance(node, ast.Name) and is_stored and node.id in given:
            node.id = "_"


def _is_needed(
    statement: ast.stmt, own: set[str], variables: set[str]
) -> bool:
    """Such as a constant, a loop that fills a table, or a tried import."""
    if isinstance(statement, (*DEFINITIONS, *IMPORTS)):
        return True
    names, text = names_in(statement), ast.unparse(statement)
    if isinstance(statement, ASSIGNMENTS):
        hides_its_class = re.match(r"(\w+) = \1\(", text)
        stored = {*stored_in(statement), *set_by(statement)}
        owners = {name.partition(".")[0] for name in stored}
        is_constant = not any(
            isinstance(it, ast.Call) for it in ast.walk(statement)
        )
        is_used = owners & (variables | own)
        return not hides_its_class and bool(is_used or is_constant)
    if isinstance(statement, ast.While) or names & (own | OF_A_DEMO):
        return False
    has_import = any(isinstance(node, IMPORTS) for node in ast.walk(statement))
    is_about_sys = text.startswith(("sys.path", "sys.setrec", "os.chdir"))
    return has_import or is_about_sys or bool(names & variables)
