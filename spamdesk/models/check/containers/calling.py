"""Calls a queue or a stack by its own names."""

import re
from enum import Enum
from typing import Any, NamedTuple

from spamdesk.models.check.running import Code, Run, attributes

SECONDS, LINES = 1, 200_000
# For probing: no size or truth value can be mistaken for these.
ITEMS = 11, 22, 33
PROBED_CAPACITY = 8


class Role(Enum):
    PUT = "put"
    TAKE = "take"
    PEEK = "peek"
    SIZE = "size"
    EMPTY = "empty"
    REPR = "repr"


class Call(NamedTuple):
    """`which` tells two containers apart."""

    role: Role
    item: Any = None
    which: int = 0


class Script(NamedTuple):
    """Calls on new containers of this capacity."""

    calls: tuple[Call, ...]
    capacity: int | None = None


class Convention(NamedTuple):
    """`members` holds such as "dequeue()" or "size" for each role that it has.

    `argument` is what the class is made with: "", "capacity" or "[]".
    `wrapper` is the attribute of a node that is given in place of its item.
    """

    name: str
    kind: str
    argument: str
    members: dict[Role, str]
    wrapper: str = ""
    take_gives: str = "item"  # Or "nothing", as in C++, or "print".

    def new(self, names: dict[str, Any], capacity: int | None) -> Any:
        if self.argument == "[]":
            return names[self.name]([])
        return names[self.name](*([] if capacity is None else [capacity]))

    def made(self, capacity: int | None) -> str:
        return (
            f"{self.name}({'[]' if self.argument == '[]' else capacity or ''})"
        )

    def spelled(self, call: Call, owner: str = "") -> str:
        member = self.members[call.role]
        if member in ("len()", "repr()"):
            return f"{member[:-1]}{owner or self.kind})"
        if call.role is Role.PUT:
            member = f"{member[:-1]}{call.item!r})"
        return f"{owner}.{member}" if owner else member

    def spell(self, script: Script) -> list[str]:
        has_two = any(call.which for call in script.calls)
        return [
            self.spelled(call, "ab"[call.which] if has_two else "")
            for call in script.calls
        ]

    def perform(self, container: Any, call: Call) -> Any:
        member = self.members[call.role]
        if member in ("len()", "repr()"):
            return (len if member == "len()" else repr)(container)
        found = getattr(container, member.removesuffix("()"))
        if call.role is Role.PUT:
            return found(call.item)
        return found() if member.endswith("()") else found

    def unwrapped(self, value: Any) -> Any:
        return (
            attributes(value).get(self.wrapper, value)
            if self.wrapper
            else value
        )

    def __str__(self) -> str:
        names = ", ".join(
            each.removesuffix("()") for each in self.members.values()
        )
        return f"{self.name}({self.argument}) with {names}"


def attempt(
    code: Code,
    convention: Convention,
    container: Any,
    call: Call,
    **limits: Any,
) -> Run:
    return code.run(
        lambda: convention.perform(container, call),
        **{"seconds": SECONDS, **limits},
    )


def signal_of(run: Run) -> str:
    """How a call reported back, with any numbers and items left out."""
    said = run.value if isinstance(run.value, str | bool) else ""
    return re.sub(
        r"[-\d]+", "", f"{type(run.error).__name__} {said} {run.printed}"
    )


def holds(
    code: Code, convention: Convention, capacity: int | None, count: int
) -> bool:
    """Say whether so many items all come out again."""
    looks = [Call(Role.PEEK)] * (convention.take_gives == "nothing")
    runs = runs_of(
        code,
        convention,
        [*puts_of(count), *[*looks, Call(Role.TAKE)] * count],
        capacity,
    )
    given = [
        each
        for run in runs[count + 1 :]
        for each in (
            convention.unwrapped(run.value),
            *map(int, re.findall(r"\d+", run.printed)),
        )
    ]
    return {each for each in given if type(each) is int} >= {
        call.item for call in puts_of(count)
    }


def runs_of(
    code: Code,
    convention: Convention,
    calls: list[Call],
    capacity: int | None = -1,
) -> list[Run]:
    """The making of a new container, and each call up to one that breaks."""
    names, capacity = (
        code.load(),
        usual_capacity(convention) if capacity == -1 else capacity,
    )
    runs = [code.run(lambda: convention.new(names, capacity))]
    for call in calls:
        if runs[-1].is_broken:
            break
        runs.append(attempt(code, convention, runs[0].value, call))
    return runs


def usual_capacity(convention: Convention) -> int | None:
    return PROBED_CAPACITY if convention.argument == "capacity" else None


def puts_of(count: int) -> list[Call]:
    return [
        Call(Role.PUT, ITEMS[0] * number) for number in range(1, count + 1)
    ]
