"""The ways to make a new container, from a class or from loose functions."""

import inspect
from contextlib import suppress
from typing import Any, NamedTuple

from spamdesk.check.running import Code

CAPACITY = 4  # For one that must be told how many items it is to hold.


class Owner(NamedTuple):
    """Python that makes `line`, a new container, and its methods by name."""

    making: str
    methods: dict[str, str]
    arguments: dict[str, int]  # How many each method needs.
    capacity: int | None = None


def needed_by(function: Any) -> int:
    with suppress(TypeError, ValueError):
        every = inspect.signature(function).parameters.values()
        return sum(
            it.default is it.empty and it.kind <= it.POSITIONAL_OR_KEYWORD
            for it in every
        )
    return 0


def owners_of_class(name: str, cls: type) -> list[Owner]:
    methods, arguments = {}, {}
    for key, member in inspect.getmembers_static(cls):
        if key == "__len__" or not key.startswith("_"):
            if isinstance(member, property):
                methods[key], arguments[key] = f"lambda: line.{key}", 0
            elif inspect.isfunction(member):
                methods[key], arguments[key] = (
                    f"line.{key}",
                    needed_by(member) - 1,
                )
    givens = (
        {"": None} if not needed_by(cls) else {CAPACITY: CAPACITY, "[]": None}
    )
    return [
        Owner(f"student.{name}({given})", methods, arguments, capacity)
        for given, capacity in givens.items()
    ]


def owners_of_functions(code: Code, names: dict[str, Any]) -> list[Owner]:
    """Loose functions work on a global, or are handed the container."""
    needs = {
        it: needed_by(names[it])
        for it in code.source.functions
        if it in names and it != "main"
    }
    makers = [
        it
        for it in (*code.source.classes, *needs)
        if it in names and not needed_by(names[it])
    ]
    handed = {it: f"partial(student.{it}, line)" for it in needs}
    less = {it: count - 1 for it, count in needs.items()}
    return [
        Owner(
            "parts.fresh(student)", {it: f"line.{it}" for it in needs}, needs
        ),
        *(
            Owner(each, handed, less)
            for each in (*(f"student.{it}()" for it in makers), "[]")
        ),
    ]
