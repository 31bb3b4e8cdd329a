"""Finds out what a container's methods are called."""

import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from spamdesk.models.check.containers.calling import (
    ITEMS,
    NODES,
    STRINGS,
    Call,
    Convention,
    Role,
    holds,
    load,
    puts_of,
    runs_of,
    usual_capacity,
)
from spamdesk.models.check.containers.contents import (
    items_inside,
    numbers_shown,
)
from spamdesk.models.check.containers.loose import class_named, is_loose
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
# With such a name, only a right answer shows that it is meant as a peek.
PERHAPS_A_PEEK = r"\w*(pe[ea]k|front|first|top|head|cima|frente)\w*"
IN_OTHER_LANGUAGES = {
    QUEUE: "cola|fila|coda|kolejka|(warte)?schlange",
    STACK: "pila|pilha|pile|stos|stapel",
}
_REFUSAL = re.compile(
    "full(?!y)|overflow|cannot|can't|error|invalid", re.IGNORECASE
)
_SETS_UP = re.compile("^(init|creat|make|new|set)")
_OTHER_CONTAINER = re.compile(
    r"prior|heap|deque(?!ue)|double.?ended|^pq|node|test|error|exception|iterator|empty|flow",
    re.IGNORECASE,
)


def is_container(name: str, cls: type) -> bool:
    members = {_plain(each) for each in dir(cls)}
    has_both = {"enqueue", "dequeue"} <= members or {"push", "pop"} <= members
    is_named = re.search(
        "queue|stack|(?-i:[a-z]Q$)", _in_english(name), re.IGNORECASE
    ) and _puts(cls)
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
    cls, trouble = class_named(load(code), name), None
    named = None
    if is_loose(name) and any(items_inside(code.run(cls).value)):
        return None, None  # Its demo's items are in it from the start.
    for convention in _conventions(name, cls):
        runs = runs_of(code, convention, [*puts_of(2), Call(Role.TAKE)])
        if len(runs) > 1:
            convention, runs = _with_other_items(code, convention, runs)
        if fitting := _fitted(code, convention, runs):
            return _with_observers(code, fitting, cls), None
        trouble = trouble or next((run for run in runs if run.is_broken), None)
        if _cannot_work(code, convention, runs):
            return convention, None
        if named is None and _is_plainly_meant(convention, runs):
            if runs[-1].is_broken:
                return convention, None
            named = _with_observers(code, convention, cls)
            if runs[-1].value is None and (
                _has_another_way_out(named, cls) or not named.is_plain
            ):
                named = None
    return named, trouble


def _with_other_items(
    code: Code, convention: Convention, runs: list[Run]
) -> tuple[Convention, list[Run]]:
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


def _conventions(name: str, cls: type) -> Iterator[Convention]:
    arguments = ["", "capacity"] if _can_take(cls, 0) else ["capacity", "[]"]
    for argument, (put, asks), take in product(
        arguments, _puts(cls), _members(cls, Role.TAKE, 0)
    ):
        members = {Role.PUT: f"{put}()", Role.TAKE: f"{take}()"}
        if put != take:
            kind = kind_of(name, cls)
            yield Convention(name, kind, argument, members, asks=asks)


def _puts(cls: type) -> list[tuple[str, bool]]:
    """Each with whether it must ask for its item, as it takes none."""
    asking = _usual(_methods(cls, 0), Role.PUT)
    if asking and not _usual(_methods(cls, 1), Role.PUT):
        return [(name, True) for name in asking]
    return [(name, False) for name in _members(cls, Role.PUT, 1)]


def _methods(cls: type, arguments: int) -> list[str]:
    return [
        name
        for name, member in inspect.getmembers_static(cls, inspect.isfunction)
        if _can_take(member, arguments + 1) and name != "__init__"
    ]


def _usual(methods: list[str], role: Role) -> list[str]:
    usual = (
        name
        for pattern in NAMES[role]
        for name in methods
        if re.fullmatch(pattern, _plain(name))
    )
    return list(dict.fromkeys(usual))


def _members(cls: type, role: Role, arguments: int) -> list[str]:
    """Those with a usual name or, failing that, all that could do."""
    methods = _methods(cls, arguments)
    return _usual(methods, role) or [
        name for name in methods if not name.startswith("_")
    ]


def _fitted(
    code: Code, convention: Convention, runs: list[Run]
) -> Convention | None:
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
    if not _is_usual(convention, Role.TAKE) and not (
        convention.kind in ("", kind)
        and holds(code, convention, usual_capacity(convention), 2)
    ):
        return None
    return convention._replace(kind=convention.kind or kind)


Found = tuple[Convention, int]


def _given_back(convention: Convention, taken: Run) -> Found | None:
    """The item that a take returns, bare or in its node."""
    for wrapper in ("", *attributes(taken.value)):
        trying = convention._replace(wrapper=wrapper)
        if _is_item(item := trying.unwrapped(taken.value)):
            return trying, item
    return None


def _seen_to_go(
    code: Code, convention: Convention, cls: type, taken: Run
) -> Found | None:
    """The item that a take prints, or that a look before or after it tells."""
    if item := _printed_by(code, convention, Role.TAKE):
        return convention._replace(take_gives="print"), item
    is_a_report = _is_usual(convention, Role.TAKE) and isinstance(
        taken.value, str | list
    )
    if taken.value not in (None, True) and not is_a_report:
        return None
    blind = convention._replace(take_gives="nothing")
    blind = _with_observers(code, blind, cls)
    if Role.PEEK in blind.members:
        return blind, _peeked(code, blind)
    looks = [f"{name}()" for name in _methods(cls, 0) if name[0] != "_"]
    looks += ["str()"]
    if taken.printed or is_loose(convention.name):
        looks += ["contents()"]
    for look in (each for each in looks if each not in blind.members.values()):
        trying = blind._replace(members=blind.members | {Role.SHOW: look})
        if item := _missing_after_take(code, trying):
            return trying, item
    return None


def _printed_by(code: Code, convention: Convention, role: Role) -> int | None:
    """Of three items, so that it cannot be the list of those that are left."""
    run = runs_of(code, convention, [*puts_of(len(ITEMS)), Call(role)])[-1]
    printed = set(numbers_shown(run._replace(value=None))) & set(ITEMS)
    return printed.pop() if len(printed) == 1 and not run.is_broken else None


def _peeked(code: Code, convention: Convention) -> Any:
    if convention.peek_gives == "print":
        return _printed_by(code, convention, Role.PEEK)
    runs = runs_of(code, convention, [*puts_of(2), Call(Role.PEEK)])
    return convention.unwrapped(runs[-1].value)


def _missing_after_take(code: Code, convention: Convention) -> int | None:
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
    is_foreign = not taken.error and (
        attributes(taken.value)
        or taken.printed
        or isinstance(taken.value, str | list | tuple)
    )
    is_refused = any(_REFUSAL.search(run.printed) for run in before)
    return not (is_foreign or is_refused or taken.is_deliberate)


def _cannot_work(code: Code, convention: Convention, runs: list[Run]) -> bool:
    """A put lacks a name that no other call could have given a value."""
    made, error = runs[0].value, runs[-1].error
    if code.missing or len(runs) < 2 or not runs[-1].line:
        return False
    if not (convention.kind and _is_usual(convention, Role.PUT)):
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
            if re.fullmatch(pattern, _plain(name))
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
    return f"{_plain(name) if name.startswith('__') else name}()"


def _with_unusual_peek(
    code: Code, convention: Convention, cls: type
) -> Convention:
    """One that prints its item, or has a longer name."""
    names = [
        name
        for name in _methods(cls, 0)
        if re.fullmatch(PERHAPS_A_PEEK, _plain(name))
    ]
    for name, gives in product(names, ("item", "print")):
        trying = convention._replace(
            members=convention.members | {Role.PEEK: f"{name}()"},
            peek_gives=gives,
        )
        item = _peeked(code, trying)
        is_oldest = item == ITEMS[0]
        if _is_item(item) and is_oldest == (convention.kind == QUEUE):
            return trying
    return convention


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
