"""Finds the methods that look at a container and change nothing."""

import inspect
import re
from itertools import product
from typing import Any

from spamdesk.check.containers.calling import (
    ITEMS,
    Call,
    ContainerConvention,
    Role,
    puts_of,
    runs_of,
)
from spamdesk.check.containers.contents import numbers_shown
from spamdesk.check.containers.names import (
    NAMES,
    PERHAPS_A_PEEK,
    methods_of,
    plain,
)
from spamdesk.check.result import QUEUE
from spamdesk.check.running import Code, attributes


def printed_by(
    code: Code, convention: ContainerConvention, role: Role
) -> int | None:
    """Of three items, so that it cannot be the list of those that are left."""
    run = runs_of(code, convention, [*puts_of(len(ITEMS)), Call(role)])[-1]
    printed = set(numbers_shown(run._replace(value=None))) & set(ITEMS)
    return printed.pop() if len(printed) == 1 and not run.is_broken else None


def peeked(code: Code, convention: ContainerConvention) -> Any:
    if convention.peek_gives == "print":
        return printed_by(code, convention, Role.PEEK)
    runs = runs_of(code, convention, [*puts_of(2), Call(Role.PEEK)])
    return convention.unwrapped(runs[-1].value)


def with_observers(
    code: Code, convention: ContainerConvention, cls: type
) -> ContainerConvention:
    """Keep those that do what their names say, while it fills."""
    if Role.SHOW in convention.members:
        return convention  # They were found before it.
    members = dict(convention.members)
    names = dict.fromkeys(
        [*dir(cls), *attributes(runs_of(code, convention, [])[0].value)]
    )
    for role in (Role.PEEK, Role.SIZE, Role.EMPTY, Role.REPR):
        matching = [
            name
            for pattern in NAMES.get(role, ["repr"])
            for name in names
            if re.fullmatch(pattern, plain(name))
        ]
        for name in matching:
            member = _member(cls, name)
            trying = convention._replace(members=members | {role: member})
            if _behaves(code, trying, role, hasattr(cls, name)):
                members[role] = member
                break
    convention = convention._replace(members=members)
    is_needed = convention.take_gives == "nothing" and Role.PEEK not in members
    return (
        _with_unusual_peek(code, convention, cls) if is_needed else convention
    )


def _member(cls: type, name: str) -> str:
    if not inspect.isfunction(inspect.getattr_static(cls, name, None)):
        return name
    return f"{plain(name) if name.startswith('__') else name}()"


def _with_unusual_peek(
    code: Code, convention: ContainerConvention, cls: type
) -> ContainerConvention:
    """One that prints its item, or has a longer name."""
    names = [
        name
        for name in methods_of(cls, 0)
        if re.fullmatch(PERHAPS_A_PEEK, plain(name))
    ]
    for name, gives in product(names, ("item", "print")):
        trying = convention._replace(
            members=convention.members | {Role.PEEK: f"{name}()"},
            peek_gives=gives,
        )
        item = peeked(code, trying)
        is_oldest = item == ITEMS[0]
        if is_item(item) and is_oldest == (convention.kind == QUEUE):
            return trying
    return convention


def _behaves(
    code: Code, convention: ContainerConvention, role: Role, is_public: bool
) -> bool:
    bare, one, two = (
        runs_of(code, convention, [*puts_of(count), Call(role)])[-1].value
        for count in range(3)
    )
    if role is Role.PEEK:
        return is_public and is_item(convention.unwrapped(two))
    if role is Role.SIZE:
        return type(bare) is int and (
            (bare, one, two) == (0, 1, 2) or (is_public and bare == 0)
        )
    if role is Role.EMPTY:
        return is_public and any(
            isinstance(each, bool) for each in (bare, one)
        )
    return bool(bare == "<FRONT> <BACK>")


def is_item(value: Any) -> bool:
    return type(value) is int and value in ITEMS
