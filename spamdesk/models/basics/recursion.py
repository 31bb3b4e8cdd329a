"""Recursion with no depth limit.

Python allows about a thousand nested calls. A function that must go deeper
is written as a generator that *yields* each recursive call:

    def countdown(number):
        if number > 0:
            yield number                 # a result
            yield countdown(number - 1)  # a recursive call

`recurse(countdown(1_000_000))` then runs it, with the call stack in a list.
"""

from collections.abc import Iterator
from types import GeneratorType
from typing import TypeAlias, TypeVar, cast

Result = TypeVar("Result")
Recursion: TypeAlias = Iterator["Result | Recursion[Result]"]


def recurse(call: "Recursion[Result]") -> Iterator[Result]:
    """Run a recursive generator, and pass on its results as they come."""
    call_stack = [call]
    while call_stack:
        for value in call_stack[-1]:
            if isinstance(value, GeneratorType):
                call_stack.append(value)
                break
            yield cast("Result", value)
        else:
            call_stack.pop()
