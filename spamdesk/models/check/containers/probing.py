"""Finds out what a container's methods are called."""

import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from spamdesk.models.check.containers.calling import (
    ITEMS,
    Call,
    Convention,
    Role,
    holds,
    puts_of,
    runs_of,
    usual_capacity,
)
from spamdesk.models.check.result import QUEUE, STACK
from spamdesk.models.check.running import Code, Run, attributes

# Names without case or underscores, the likeliest first.
NAMES = {
    Role.PUT: [
        "en?que?u?e?\\w*",
        "push\\w*",
        "put",
        "add\\w*",
        "insert\\w*",
        "offer",
        "append",
        "enq\\w*",
    ],
    Role.TAKE: [
        "de?que?u?e?\\w*",
        "pop\\w*",
        "get",
        "remove\\w*",
        "poll",
        "delete\\w*",
        "serve",
        "take",
        "deq\\w*",
    ],
    Role.PEEK: ["pe[ea]k", "(get)?(front|first|top|head)"],
    Role.SIZE: ["len", "(get)?(size|length|count)"],
    Role.EMPTY: ["isempty", "empty"],
}
IN_OTHER_LANGUAGES = {
    QUEUE: "cola|fila|coda|kolejka|(warte)?schlange",
    STACK: "pila|pilha|pile|stos|stapel",
}
_REFUSAL = re.compile(
    "full|overflow|cannot|can't|error|invalid", re.IGNORECASE
)
_OTHER_CONTAINER = re.compile(
    r"prior|heap|deque(?!ue)|double.?ended|^pq|node|test|error|exception|iterator|empty|flow",
    re.IGNORECASE,
)


def is_container(name: str, cls: type) -> bool:
    members = {_plain(each) for each in dir(cls)}
    has_both = {"enqueue", "dequeue"} <= members or {"push", "pop"} <= members
    is_named = re.search(
        "queue|stack|(?-i:[a-z]Q$)", _in_english(name), re.IGNORECASE
    ) and _members(cls, Role.PUT, 1)
    return bool(has_both or is_named) and not (
        _OTHER_CONTAINER.search(name.replace("DequeQ", ""))
        or inspect.isabstract(cls)
    )


def kind_of(name: str, cls: type) -> str:
    """Empty if its names do not settle it, as with "StackUsingQueues"."""
    words = set(re.findall("queue|stack", _in_english(name).lower()))
    if len(words) == 1:
        return str(words.pop())
    if "enqueue" in map(_plain, dir(cls)) or name.endswith("Q"):
        return QUEUE
    built = re.match(
        "(?:my)?(queue|stack).*(using|with|from|via)", name.lower()
    )
    return built[1] if built else ""


def probe(code: Code, name: str) -> tuple[Convention | None, Run | None]:
    """Give the best convention, or else what went wrong."""
    cls, trouble = code.load()[name], None
    named = None
    for convention in _conventions(name, cls):
        runs = runs_of(code, convention, [*puts_of(2), Call(Role.TAKE)])
        if fitting := _fitted(code, convention, runs):
            return _with_observers(code, fitting, cls), None
        trouble = trouble or next((run for run in runs if run.is_broken), None)
        if named is None and _is_plainly_meant(convention, runs):
            if runs[-1].is_broken:
                return convention, None
            named = _with_observers(code, convention, cls)
            if runs[-1].value is None and _has_another_way_out(named, cls):
                named = None
    return named, trouble


def _conventions(name: str, cls: type) -> Iterator[Convention]:
    arguments = ["", "capacity"] if _can_take(cls, 0) else ["capacity", "[]"]
    for argument, put, take in product(
        arguments, _members(cls, Role.PUT, 1), _members(cls, Role.TAKE, 0)
    ):
        members = {Role.PUT: f"{put}()", Role.TAKE: f"{take}()"}
        yield Convention(name, kind_of(name, cls), argument, members)


def _members(cls: type, role: Role, arguments: int) -> list[str]:
    """Those with a usual name or, failing that, all that could do."""
    methods = [
        name
        for name, member in inspect.getmembers_static(cls, inspect.isfunction)
        if _can_take(member, arguments + 1) and name != "__init__"
    ]
    usual = [
        name
        for pattern in NAMES[role]
        for name in methods
        if re.fullmatch(pattern, _plain(name))
    ]
    return list(dict.fromkeys(usual)) or [
        name for name in methods if not name.startswith("_")
    ]


def _fitted(
    code: Code, convention: Convention, runs: list[Run]
) -> Convention | None:
    """It fits if one of the items that went in comes out."""
    if any(run.is_broken for run in runs):
        return None
    taken = runs[-1]
    wrappers = [
        name
        for name, each in attributes(taken.value).items()
        if _is_item(each)
    ]
    printed = [
        int(each)
        for each in re.findall(r"\d+", taken.printed)
        if int(each) in ITEMS
    ]
    if _is_item(taken.value) or wrappers:
        convention = convention._replace(wrapper="".join(wrappers[:1]))
        item = convention.unwrapped(taken.value)
    elif len(printed) == 1:
        convention, item = convention._replace(take_gives="print"), printed[0]
    else:
        convention = _with_observers(
            code,
            convention._replace(take_gives="nothing"),
            type(runs[0].value),
        )
        if Role.PEEK not in convention.members or taken.value not in (
            None,
            True,
        ):
            return None
        item = runs_of(code, convention, [*puts_of(2), Call(Role.PEEK)])[
            -1
        ].value
    kind = QUEUE if item == ITEMS[0] else STACK
    # A method with an unusual name may be meant for something else.
    if not _is_usual(convention, Role.TAKE) and not (
        convention.kind in ("", kind)
        and holds(code, convention, usual_capacity(convention), 2)
    ):
        return None
    return convention._replace(kind=convention.kind or kind)


def _is_plainly_meant(convention: Convention, runs: list[Run]) -> bool:
    """With the usual names, a wrong first take is the code's own fault."""
    *before, taken = runs
    if len(runs) < 4 or not (
        convention.kind
        and _is_usual(convention, Role.PUT)
        and _is_usual(convention, Role.TAKE)
    ):
        first = runs[-1]
        return bool(first.stop and convention.kind and len(runs) > 1)
    is_foreign = (
        attributes(taken.value)
        or taken.printed
        or isinstance(taken.value, str | list | tuple)
    )
    is_refused = any(_REFUSAL.search(run.printed) for run in before)
    return not (is_foreign or is_refused or taken.is_deliberate)


def _has_another_way_out(convention: Convention, cls: type) -> bool:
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


def _with_observers(
    code: Code, convention: Convention, cls: type
) -> Convention:
    """Keep those that do what their names say, while it fills."""
    members = dict(convention.members)
    names = dict.fromkeys(
        [*dir(cls), *attributes(runs_of(code, convention, [])[0].value)]
    )
    for role in (Role.PEEK, Role.SIZE, Role.EMPTY, Role.REPR):
        matching = [
            name
            for pattern in NAMES.get(role, ["repr"])
            for name in names
            if re.fullmatch(pattern, _plain(name))
        ]
        for name in matching:
            is_method = inspect.isfunction(
                inspect.getattr_static(cls, name, None)
            )
            member = (
                f"{_plain(name) if name.startswith('__') else name}()"
                if is_method
                else name
            )
            trying = convention._replace(members=members | {role: member})
            if _behaves(code, trying, role, is_method or hasattr(cls, name)):
                members[role] = member
                break
    return convention._replace(members=members)


def _behaves(
    code: Code, convention: Convention, role: Role, is_public: bool
) -> bool:
    bare, one, two = (
        runs_of(code, convention, [*puts_of(count), Call(role)])[-1].value
        for count in range(3)
    )
    if role is Role.PEEK:
        return is_public and _is_item(convention.unwrapped(two))
    if role is Role.SIZE:
        return type(bare) is int and (
            (bare, one, two) == (0, 1, 2) or (is_public and bare == 0)
        )
    if role is Role.EMPTY:
        return is_public and any(
            isinstance(each, bool) for each in (bare, one)
        )
    return bool(bare == "<FRONT> <BACK>")


def _is_usual(convention: Convention, role: Role) -> bool:
    name = _plain(convention.members[role].removesuffix("()"))
    return any(re.fullmatch(pattern, name) for pattern in NAMES[role])


def _is_item(value: Any) -> bool:
    return type(value) is int and value in ITEMS


def _can_take(function: Any, count: int) -> bool:
    with suppress(TypeError, ValueError):
        inspect.signature(function).bind(*[None] * count)
        return True
    return False


def _in_english(name: str) -> str:
    for kind, words in IN_OTHER_LANGUAGES.items():
        name = re.sub(f"^(?i:{words})(?![a-z])", kind, name)
    return name


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
