"""Tells from their names what a class and its methods are for."""

import inspect
import re
from contextlib import suppress
from typing import Any

from spamdesk.check.containers.calling import ContainerConvention, Role
from spamdesk.check.result import QUEUE, STACK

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
_OTHER_CONTAINER = re.compile(
    r"prior|heap|deque(?!ue)|double.?ended|^pq|node|test|error|exception|iterator|empty|flow",
    re.IGNORECASE,
)


def is_container(name: str, cls: type) -> bool:
    members = {plain(each) for each in dir(cls)}
    has_both = {"enqueue", "dequeue"} <= members or {"push", "pop"} <= members
    is_named = re.search(
        "queue|stack|(?-i:[a-z]Q$)", _in_english(name), re.IGNORECASE
    ) and possible_puts(cls)
    return bool(has_both or is_named) and not (
        _OTHER_CONTAINER.search(name.replace("DequeQ", ""))
        or inspect.isabstract(cls)
    )


def kind_of(name: str, cls: type) -> str:
    """Empty if its names do not settle it, as with "StackUsingQueues"."""
    words = set(re.findall("queue|stack", _in_english(name).lower()))
    if len(words) == 1:
        return str(words.pop())
    if "enqueue" in map(plain, dir(cls)) or name.endswith("Q"):
        return QUEUE
    built = re.match(
        "(?:my)?(queue|stack).*(using|with|from|via)", name.lower()
    )
    return built[1] if built else ""


def possible_puts(cls: type) -> list[tuple[str, bool]]:
    """Each with whether it must ask for its item, as it takes none."""
    asking = _usual(methods_of(cls, 0), Role.PUT)
    if asking and not _usual(methods_of(cls, 1), Role.PUT):
        return [(name, True) for name in asking]
    return [(name, False) for name in possible_members(cls, Role.PUT, 1)]


def methods_of(cls: type, arguments: int) -> list[str]:
    return [
        name
        for name, member in inspect.getmembers_static(cls, inspect.isfunction)
        if can_take(member, arguments + 1) and name != "__init__"
    ]


def _usual(methods: list[str], role: Role) -> list[str]:
    usual = (
        name
        for pattern in NAMES[role]
        for name in methods
        if re.fullmatch(pattern, plain(name))
    )
    return list(dict.fromkeys(usual))


def possible_members(cls: type, role: Role, arguments: int) -> list[str]:
    """Those with a usual name or, failing that, all that could do."""
    methods = methods_of(cls, arguments)
    return _usual(methods, role) or [
        name for name in methods if not name.startswith("_")
    ]


def is_usual(convention: ContainerConvention, role: Role) -> bool:
    name = plain(convention.members[role].removesuffix("()"))
    return any(re.fullmatch(pattern, name) for pattern in NAMES[role])


def can_take(function: Any, count: int) -> bool:
    with suppress(TypeError, ValueError):
        inspect.signature(function).bind(*[None] * count)
        return True
    return False


def _in_english(name: str) -> str:
    for kind, words in IN_OTHER_LANGUAGES.items():
        name = re.sub(f"^(?i:{words})(?![a-z])", kind, name)
    return name


def plain(name: str) -> str:
    return name.lower().replace("_", "")
