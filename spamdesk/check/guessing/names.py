"""What the name of a function or a class suggests that it is."""

import inspect
import re
from typing import Any

from spamdesk.check.guessing.containers.methods import plain
from spamdesk.check.guessing.containers.owners import owners_of_class
from spamdesk.check.result import QUEUE

_SOLVER = re.compile(
    r"solv|[bd]fs|search|star(?!t)|dijkstra|shortest|breadth|depth|backtrack|escape"
    r"|(find|get|has|all).*(path|route|way|exit)|path.?find|rat.*maze"
    r"|maze.?(path|route|run)|path.*maze|lab[eiy]r[iy]nt"
    r"|exit.?maze|^is_?path|can_?reach|busca|camin|chemin"
)
HELPER = re.compile(
    r"^(_[^_]|test|draw|show|display|plot|render|animat|visual|generat|creat|carve"
    r"|build|make|load|read|pars|save|(re)?construct|(re)?trace|reset|is_?(val|safe)"
    r"|print(?!_?(all|path)))|neighb|heuris"
)
OTHER_CONTAINER = re.compile(
    r"prior|heap|deque(?!ue|q)|double.?ended|^pq|node|test|error|exception|iterator|empty|flow",
    re.IGNORECASE,
)


def sounds_like_a_solver(name: str) -> bool:
    own = name.removesuffix(".__init__").rpartition(".")[2]
    return bool(_SOLVER.search(own.lower()))


def is_a_container(name: str, cls: Any) -> bool:
    members = set(map(plain, dir(cls)))
    has_both = {"enqueue", "dequeue"} <= members or {"push", "pop"} <= members
    is_named = re.search("queue|stack|(?-i:[a-z]Q$)", name, re.IGNORECASE)
    takes_items = any(
        it == 1
        for owner in owners_of_class(name, cls)[:1]
        for it in owner.arguments.values()
    )
    is_another = OTHER_CONTAINER.search(name) or inspect.isabstract(cls)
    return (
        inspect.isclass(cls)
        and bool(has_both or (is_named and takes_items))
        and not is_another
    )


def kind_of(name: str, members: list[str]) -> str:
    """Give "" if its names do not settle it."""
    words = set(re.findall("queue|stack", name.lower()))
    if len(words) == 1:
        return str(words.pop())
    if "enqueue" in map(plain, members) or name.endswith("Q"):
        return QUEUE
    built = re.match(
        "(?:my)?(queue|stack).*(using|with|from|via)", name.lower()
    )
    return built[1] if built else ""
