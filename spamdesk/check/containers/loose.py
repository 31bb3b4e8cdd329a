"""Makes a class of a queue or a stack that is written as plain functions."""

import ast
import inspect
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from spamdesk.check.source import Function, Source

AND = " and "
PAIRS = (
    (r"push\w*", r"pop\w*"),
    (r"en_?que\w*", r"de_?que\w*"),
    (r"insert_?q\w*", r"delete_?q\w*"),
)

_NAMES_A_RECORD = re.compile(r"(list|queue|stack)$")
_NAMES_A_HOLDER = re.compile(r"(my_?)?(s|st|stk|stack|q|qu|que|queue|l|arr)")


def loose_containers(source: Source) -> list[str]:
    """Each is named after its two functions, as "push and pop"."""

    def named(pattern: str) -> list[str]:
        return [
            name
            for name in source.functions
            if re.fullmatch(pattern, name.lower())
        ]

    return [
        AND.join(pair)
        for puts, takes in PAIRS
        for pair in zip(named(puts)[:1], named(takes), strict=False)
        if not _is_about_more(source.functions[pair[0]])
    ]


def is_loose(name: str) -> bool:
    return AND in name


def class_named(names: dict[str, Any], name: str) -> Any:
    if not is_loose(name):
        return names[name]

    def begin(self: Any) -> None:
        self.items = _holder_for(names[name.partition(AND)[0]], names)
        _copy_globals(self, names)

    methods = {
        key: _as_method(each, names)
        for key, each in names.items()
        if inspect.isfunction(each) and each.__globals__ is names
    }
    return type(name, (), {**methods, "__init__": begin})


def _holder_for(put: Any, names: dict[str, Any]) -> Any:
    """A list, or a record such as `LinkedList` if its fields are used."""
    used = set(put.__code__.co_names)
    for name, record in names.items():
        if isinstance(record, type) and _NAMES_A_RECORD.search(name.lower()):
            with suppress(TypeError):
                made = record()
                if used & (set(dir(made)) - set(dir(list))):
                    return made
    return []


def _is_about_more(put: Function) -> bool:
    """A new list or top that it returns would have to be handed back."""
    given = {each.arg for each in put.args.args[:-1]}
    return any(
        isinstance(node, ast.Return)
        and node.value is not None
        and ast.unparse(node.value) in given
        for node in ast.walk(put)
    ) or bool(re.search("heap|prior", ast.unparse(put).lower()))


def _as_method(
    function: Callable[..., Any], names: dict[str, Any]
) -> Callable[..., Any]:
    """The list is a global, or else the function's first parameter."""
    parameters = list(inspect.signature(function).parameters.values())
    takes_list = any(
        _NAMES_A_HOLDER.fullmatch(each.name.lower()) for each in parameters[:1]
    )

    def method(self: Any, *arguments: Any) -> Any:
        try:
            return function(*[self.items] * takes_list, *arguments)
        finally:
            _copy_globals(self, names)

    owner = inspect.Parameter("_", inspect.Parameter.POSITIONAL_ONLY)
    vars(method)["__signature__"] = inspect.Signature(
        [owner, *parameters[takes_list:]]
    )
    return method


def _copy_globals(container: Any, names: dict[str, Any]) -> None:
    """So that they are read and drawn as an object's attributes are."""
    vars(container).update(
        (name, value)
        for name, value in names.items()
        if isinstance(value, list | deque | int) and name != "items"
    )
