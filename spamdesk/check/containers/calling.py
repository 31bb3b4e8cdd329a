"""Calls a queue or a stack by its own names."""

import ast
import re
from enum import Enum
from typing import Any, NamedTuple

from spamdesk.check.containers.contents import items_inside, numbers_shown
from spamdesk.check.containers.loose import class_named, is_loose
from spamdesk.check.running import Code, Run, attributes

SECONDS, LINES = 1, 200_000
# For probing: no size or truth value can be mistaken for these.
ITEMS = 11, 22, 33
PROBED_CAPACITY = 8
STRINGS, NODES = "strings", "nodes"
# These members are functions of the container, and no methods.
BUILT_IN: dict[str, Any] = {
    "len()": len,
    "repr()": repr,
    "str()": str,
    "contents()": items_inside,
}

_NAMES_A_CAPACITY = re.compile(r"(?i)n|.*(size|max|cap|limit|len).*")


class Role(Enum):
    PUT = "put"
    TAKE = "take"
    PEEK = "peek"
    SIZE = "size"
    EMPTY = "empty"
    REPR = "repr"
    SHOW = "show"


class Node:
    """An item in a node, under any usual name, with links that are None."""

    def __init__(self, item: Any) -> None:
        self.data = self.value = self.val = self.item = self.key = item
        self.next = self.prev = self.previous = self.link = None

    def __repr__(self) -> str:
        return f"Node({self.data!r})"


class Call(NamedTuple):
    """`which` tells two containers apart."""

    role: Role
    item: Any = None
    which: int = 0


class Script(NamedTuple):
    """Calls on new containers of this capacity."""

    calls: tuple[Call, ...]
    capacity: int | None = None


class ContainerConvention(NamedTuple):
    """`members` holds such as "dequeue()" or "size" for each role that it has.

    `argument` is what the class is made with: "", "capacity" or "[]".
    `wrapper` is the attribute of a node that is given in place of its item.
    `asks` means that a put reads its item from the input.
    """

    name: str
    kind: str
    argument: str
    members: dict[Role, str]
    wrapper: str = ""
    take_gives: str = "item"  # Or "nothing", as in C++, or "print".
    peek_gives: str = "item"  # Or "print".
    asks: bool = False
    items: str = ""  # STRINGS or NODES, if it takes nothing else.

    @property
    def spells_items(self) -> bool:
        """It gets 7 as "7", so only whole numbers are tried."""
        return self.asks or self.items == STRINGS

    @property
    def is_plain(self) -> bool:
        """Its items go into a class as arguments, and come back as values."""
        return not (
            self.asks
            or self.items
            or is_loose(self.name)
            or Role.SHOW in self.members
            or self.peek_gives == "print"
        )

    def gives(self, role: Role) -> str:
        ways = {Role.TAKE: self.take_gives, Role.PEEK: self.peek_gives}
        return ways.get(role, "item")

    def new(self, names: dict[str, Any], capacity: int | None) -> Any:
        cls = class_named(names, self.name)
        if self.argument == "[]":
            return cls([])
        return cls(*([] if capacity is None else [capacity]))

    def made(self, capacity: int | None) -> str:
        if is_loose(self.name):
            return self.kind
        return (
            f"{self.name}({'[]' if self.argument == '[]' else capacity or ''})"
        )

    def spelled(self, call: Call, owner: str = "") -> str:
        member = self.members[call.role]
        if member in BUILT_IN:
            return f"{member[:-1]}{owner or self.kind})"
        if call.role is Role.PUT:
            member = f"{member[:-1]}{self._item(call)!r})"
        return f"{owner}.{member}" if owner else member

    def spell(self, script: Script) -> list[str]:
        has_two = any(call.which for call in script.calls)
        return [
            self.spelled(call, "ab"[call.which] if has_two else "")
            for call in script.calls
        ]

    def perform(self, container: Any, call: Call) -> Any:
        member = self.members[call.role]
        if member in BUILT_IN:
            return BUILT_IN[member](container)
        found = getattr(container, member.removesuffix("()"))
        if call.role is Role.PUT and not self.asks:
            return found(self._item(call))
        return found() if member.endswith("()") else found

    def unwrapped(self, value: Any) -> Any:
        if isinstance(value, Node):
            return value.data
        if self.wrapper:
            value = attributes(value).get(self.wrapper, value)
        is_typed = (
            self.spells_items and isinstance(value, str) and value.isdecimal()
        )
        return int(value) if is_typed else value

    def _item(self, call: Call) -> Any:
        if self.items == NODES:
            return Node(call.item)
        return str(call.item) if self.items == STRINGS else call.item

    def __str__(self) -> str:
        names = ", ".join(
            each.removesuffix("()") for each in self.members.values()
        )
        owner = f"{self.name}({self.argument}) with"
        return (
            f"{'the functions' if is_loose(self.name) else owner} {names}"
            + "; each item is typed in" * self.asks
            + f"; its items are {self.items}" * bool(self.items)
        )


def load(code: Code) -> dict[str, Any]:
    """A capacity that the file asks for at its top is filled in."""
    return code.load(
        {
            name: PROBED_CAPACITY
            for name, statement in code.source.assigned.items()
            if _NAMES_A_CAPACITY.fullmatch(name)
            and "int(input(" in ast.unparse(statement)
        }
    )


def make(
    code: Code,
    convention: ContainerConvention,
    names: dict[str, Any],
    capacity: int | None,
) -> Run:
    """A constructor may ask for its capacity."""
    return code.run(
        lambda: convention.new(names, capacity), typed=str(PROBED_CAPACITY)
    )


def attempt(
    code: Code,
    convention: ContainerConvention,
    container: Any,
    call: Call,
    **limits: Any,
) -> Run:
    return code.run(
        lambda: convention.perform(container, call),
        typed=str(call.item) * (convention.asks and call.role is Role.PUT),
        **{"seconds": SECONDS, **limits},
    )


def signal_of(run: Run) -> str:
    """How a call reported back, with any numbers and items left out."""
    said = run.value if isinstance(run.value, str | bool) else ""
    text = f"{type(run.error).__name__} {said} {run.printed}"
    words = dict.fromkeys(re.findall(r"[^\W\d]+", text))
    return " ".join(word for word in words if word != "None")


def holds(
    code: Code,
    convention: ContainerConvention,
    capacity: int | None,
    count: int,
) -> bool:
    """Say whether so many items all come out again."""
    looks = [Call(Role.PEEK)] * (convention.take_gives == "nothing")
    reading = (
        [Call(Role.SHOW)]
        if Role.SHOW in convention.members
        else [*looks, Call(Role.TAKE)] * count
    )
    runs = runs_of(code, convention, [*puts_of(count), *reading], capacity)
    given = [
        each
        for run in runs[count + 1 :]
        for each in (convention.unwrapped(run.value), *numbers_shown(run))
    ]
    return {each for each in given if type(each) is int} >= {
        call.item for call in puts_of(count)
    }


def runs_of(
    code: Code,
    convention: ContainerConvention,
    calls: list[Call],
    capacity: int | None = -1,
) -> list[Run]:
    """The making of a new container, and each call up to one that breaks."""
    names, capacity = (
        load(code),
        usual_capacity(convention) if capacity == -1 else capacity,
    )
    runs = [make(code, convention, names, capacity)]
    for call in calls:
        if runs[-1].is_broken:
            break
        runs.append(attempt(code, convention, runs[0].value, call))
    return runs


def usual_capacity(convention: ContainerConvention) -> int | None:
    return PROBED_CAPACITY if convention.argument == "capacity" else None


def puts_of(count: int) -> list[Call]:
    return [
        Call(Role.PUT, ITEMS[0] * number) for number in range(1, count + 1)
    ]
