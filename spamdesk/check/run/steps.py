"""Rewrites a student's code so that it counts its own steps.

A step is a turn of a loop or a call of a function. The count is the same on
every machine and in every Python, so the verdict is too. And code that must
be stopped stops itself, so nothing is thrown from one thread into another.
"""

import __future__

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

STEP, WATCH = "__step__", "__watch__"
# How much is added to the code: nothing, steps, or a watcher as well.
PLAIN, COUNTED, WATCHED = range(3)
# Pasted code often names types that it has not imported.
LAZY_TYPES = __future__.annotations.compiler_flag
_SILENT = ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Try
_BLOCKS = "body", "orelse", "finalbody"


def compiled(statement: ast.stmt, path: str, added: int) -> CodeType:
    """If it is watched, it also calls the watcher before each statement.

    What it adds is taken out again, which is quicker than copying the tree.
    """
    is_wanted = getattr(statement, "module", "") != "__future__"
    tree = ast.Module([statement] if is_wanted else [], [])
    nodes = list(_holders(tree))
    lists = (
        getattr(it, name, 0) for it in nodes for name in (*_BLOCKS, "ifs")
    )
    before = [(each, each[:]) for each in lists if isinstance(each, list)]
    try:
        for node in nodes:
            if added == WATCHED:
                _add_watch(node)
            if added != PLAIN:
                _add_step(node)
        code: CodeType = compile(tree, path, "exec", LAZY_TYPES, True)
        return code
    finally:
        for each, held in before:
            each[:] = held


def _holders(tree: ast.AST) -> Iterator[ast.AST]:
    return (it for it in ast.walk(tree) if not isinstance(it, ast.expr))


def _add_step(node: ast.AST) -> None:
    if isinstance(node, ast.While | ast.For | ast.FunctionDef):
        node.body.insert(_after_docstring(node), _statement(STEP, node))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, _call(STEP, node.target))


def _add_watch(node: ast.AST) -> None:
    for field in _BLOCKS:
        block = getattr(node, field, None)
        if isinstance(block, list) and not isinstance(node, ast.ClassDef):
            first = _after_docstring(node) if field == "body" else 0
            for at, each in reversed(list(enumerate(block))[first:]):
                if not isinstance(each, _SILENT):
                    block.insert(at, _statement(WATCH, each))
    if isinstance(node, ast.While | ast.For):
        node.body.append(_statement(WATCH, node))  # Back at the loop's head.


def _after_docstring(node: ast.AST) -> int:
    """Give the first place in a body where a statement may be added."""
    has_one = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
    return 1 if has_one else 0


def _call(name: str, at: Any) -> ast.expr:
    place = _place_of(at)
    return ast.Call(ast.Name(name, ast.Load(), **place), [], [], **place)


def _statement(name: str, at: ast.stmt) -> ast.stmt:
    return ast.Expr(_call(name, at), **_place_of(at))


def _place_of(node: Any) -> dict[str, Any]:
    line = node.lineno
    return {
        "lineno": line,
        "end_lineno": line,
        "col_offset": 0,
        "end_col_offset": 0,
    }
