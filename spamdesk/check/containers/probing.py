"""Finds out how items go into a container, and how they come out."""

import re
from collections.abc import Iterator
from itertools import product

from spamdesk.check.containers.calling import (
    ITEMS,
    NODES,
    STRINGS,
    Call,
    ContainerConvention,
    Role,
    holds,
    load,
    puts_of,
    runs_of,
    usual_capacity,
)
from spamdesk.check.containers.contents import items_inside, numbers_shown
from spamdesk.check.containers.loose import class_named, is_loose
from spamdesk.check.containers.names import (
    can_take,
    is_usual,
    kind_of,
    methods_of,
    possible_members,
    possible_puts,
)
from spamdesk.check.containers.observers import (
    is_item,
    peeked,
    printed_by,
    with_observers,
)
from spamdesk.check.result import QUEUE, STACK
from spamdesk.check.running import Code, Run, attributes

_REFUSAL = re.compile(
    "full(?!y)|overflow|cannot|can't|error|invalid", re.IGNORECASE
)
_SETS_UP = re.compile("^(init|creat|make|new|set)")


def probe(
    code: Code, name: str
) -> tuple[ContainerConvention | None, Run | None]:
    """Give the best convention, or else what went wrong."""
    cls, trouble = class_named(load(code), name), None
    named = None
    if is_loose(name) and any(items_inside(code.run(cls).value)):
        return None, None  # Its demo's items are in it from the start.
    for convention in _conventions(name, cls):
        runs = runs_of(code, convention, [*puts_of(2), Call(Role.TAKE)])
        if len(runs) > 1:
            convention, runs = _with_other_items(code, convention, runs)
        if fitting := _fitted(code, convention, runs):
            return with_observers(code, fitting, cls), None
        trouble = trouble or next((run for run in runs if run.is_broken), None)
        if _cannot_work(code, convention, runs):
            return convention, None
        if named is None and _is_plainly_meant(convention, runs):
            if runs[-1].is_broken:
                return convention, None
            named = with_observers(code, convention, cls)
            if runs[-1].value is None and (
                _has_another_way_out(named, cls) or not named.is_plain
            ):
                named = None
    return named, trouble


def _with_other_items(
    code: Code, convention: ContainerConvention, runs: list[Run]
) -> tuple[ContainerConvention, list[Run]]:
    """One may join its items to a message, or link them to each other."""
    error = runs[-1].error
    if isinstance(error, TypeError):
        other = convention._replace(items=STRINGS)
    elif isinstance(error, AttributeError) and "'int' object" in str(error):
        other = convention._replace(items=NODES)
    else:
        return convention, runs
    again = runs_of(code, other, [*puts_of(2), Call(Role.TAKE)])
    return (convention, runs) if again[-1].is_broken else (other, again)


def _conventions(name: str, cls: type) -> Iterator[ContainerConvention]:
    arguments = ["", "capacity"] if can_take(cls, 0) else ["capacity", "[]"]
    for argument, (put, asks), take in product(
        arguments, possible_puts(cls), possible_members(cls, Role.TAKE, 0)
    ):
        members = {Role.PUT: f"{put}()", Role.TAKE: f"{take}()"}
        if put != take:
            kind = kind_of(name, cls)
            yield ContainerConvention(name, kind, argument, members, asks=asks)


def _fitted(
    code: Code, convention: ContainerConvention, runs: list[Run]
) -> ContainerConvention | None:
    """It fits if one of the items that went in comes out."""
    if any(run.is_broken for run in runs):
        return None
    found = _given_back(convention, runs[-1]) or _seen_to_go(
        code, convention, type(runs[0].value), runs[-1]
    )
    if found is None:
        return None
    convention, item = found
    kind = QUEUE if item == ITEMS[0] else STACK
    # A method with an unusual name may be meant for something else.
    if not is_usual(convention, Role.TAKE) and not (
        convention.kind in ("", kind)
        and holds(code, convention, usual_capacity(convention), 2)
    ):
        return None
    return convention._replace(kind=convention.kind or kind)


Found = tuple[ContainerConvention, int]


def _given_back(convention: ContainerConvention, taken: Run) -> Found | None:
    """The item that a take returns, bare or in its node."""
    for wrapper in ("", *attributes(taken.value)):
        trying = convention._replace(wrapper=wrapper)
        if is_item(item := trying.unwrapped(taken.value)):
            return trying, item
    return None


def _seen_to_go(
    code: Code, convention: ContainerConvention, cls: type, taken: Run
) -> Found | None:
    """The item that a take prints, or that a look before or after it tells."""
    if item := printed_by(code, convention, Role.TAKE):
        return convention._replace(take_gives="print"), item
    is_a_report = is_usual(convention, Role.TAKE) and isinstance(
        taken.value, str | list
    )
    if taken.value not in (None, True) and not is_a_report:
        return None
    blind = convention._replace(take_gives="nothing")
    blind = with_observers(code, blind, cls)
    if Role.PEEK in blind.members:
        return blind, peeked(code, blind)
    looks = [f"{name}()" for name in methods_of(cls, 0) if name[0] != "_"]
    looks += ["str()"]
    if taken.printed or is_loose(convention.name):
        looks += ["contents()"]
    for look in (each for each in looks if each not in blind.members.values()):
        trying = blind._replace(members=blind.members | {Role.SHOW: look})
        if item := _missing_after_take(code, trying):
            return trying, item
    return None


def _missing_after_take(
    code: Code, convention: ContainerConvention
) -> int | None:
    """A look shows every item, changes nothing, and then lacks just one."""
    look = Call(Role.SHOW)
    calls = [*puts_of(len(ITEMS)), look, look, Call(Role.TAKE), look]
    runs = runs_of(code, convention, calls)
    if any(run.is_broken for run in runs):
        return None
    before, after = (
        set(ITEMS) - set(numbers_shown(runs[at])) for at in (-3, -1)
    )
    return after.pop() if not before and len(after) == 1 else None


def _is_plainly_meant(
    convention: ContainerConvention, runs: list[Run]
) -> bool:
    """With the usual names, a wrong first take is the code's own fault."""
    *before, taken = runs
    if len(runs) < 4 or not (
        convention.kind
        and is_usual(convention, Role.PUT)
        and is_usual(convention, Role.TAKE)
    ):
        first = runs[-1]
        return bool(first.stop and convention.kind and len(runs) > 1)
    is_foreign = not taken.error and (
        attributes(taken.value)
        or taken.printed
        or isinstance(taken.value, str | list | tuple)
    )
    is_refused = any(_REFUSAL.search(run.printed) for run in before)
    return not (is_foreign or is_refused or taken.is_deliberate)


def _cannot_work(
    code: Code, convention: ContainerConvention, runs: list[Run]
) -> bool:
    """A put lacks a name that no other call could have given a value."""
    made, error = runs[0].value, runs[-1].error
    if code.missing or len(runs) < 2 or not runs[-1].line:
        return False
    if not (convention.kind and is_usual(convention, Role.PUT)):
        return False
    if type(error) is NameError:
        return code.source.never_sets(error.name or "*")
    if not isinstance(error, AttributeError):
        return False
    if error.obj is not made:
        is_unready = any(map(_SETS_UP.search, dir(made)))
        return error.obj is None and not (convention.argument or is_unready)
    known = {each.removesuffix("()") for each in convention.members.values()}
    return all(
        setter in known or setter.startswith("_")
        for setter in code.source.setters_of(error.name or "")
    )


def _has_another_way_out(convention: ContainerConvention, cls: type) -> bool:
    """A take may give nothing by design, if `show` or the like tells more."""
    known = {each.removesuffix("()") for each in convention.members.values()}
    others = (name for name in vars(cls) if name not in known)
    return Role.PEEK not in convention.members and any(
        re.search(
            "show|displ|print|pe[ea]k|top|front|iter|str|repr|getitem",
            name.lower(),
        )
        for name in others
    )
