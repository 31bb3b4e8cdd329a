"""Finds what a solver reads from an object that it takes for its maze."""

import ast
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NamedTuple

from spamdesk.check.running import Code
from spamdesk.check.source import Source

# What lists, strings, arrays and files have needs no object of its own.
_USUAL = {*dir(list), *dir(str), "shape", "tolist", "readlines", "maze_map"}


class Holder(NamedTuple):
    """`owner` is the student's class, or "" if no method is called."""

    owner: str
    attributes: list[str]


def own_classes(code: Code, names: dict[str, Any]) -> dict[str, Source]:
    """Where each class is written, by the name that the file has for it."""
    found: dict[str, Source] = {}
    for source in (*code.imported, code.source):
        for name in source.classes:
            paths = [
                f"{alias}.{name}"
                for alias, module in names.items()
                if isinstance(module, ModuleType) and name in vars(module)
            ]
            if isinstance(names.get(name), type):
                paths = [name]
            found |= dict.fromkeys(paths[:1], source)
    return found


def holders(
    code: Code, names: dict[str, Any], name: str, parameter: str
) -> Iterator[Holder]:
    """Its class is one that has every method that is called on it."""
    nodes = [
        node
        for function in code.source.reach(name).values()
        for node in ast.walk(function)
    ]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    used = [
        node
        for node in nodes
        if isinstance(node, ast.Attribute)
        and ast.unparse(node.value).removeprefix("self.") == parameter
        and node.attr not in _USUAL
    ]
    methods = sorted({node.attr for node in used if node in called})
    read = [node.attr for node in used if node not in called]
    if read and not methods:
        yield Holder("", read)
    for path, source in own_classes(code, names).items() if methods else ():
        full = [f"{path.rpartition('.')[2]}.{each}" for each in methods]
        if all(each in source.functions for each in full):
            inner = (
                each for it in full for each in source.attributes_read(it)
            )
            yield Holder(path, [*read, *inner])
