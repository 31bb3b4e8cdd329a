"""Finds what in a file is worth checking, and proposes a part for each."""

import inspect
import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

from spamdesk.check import rules
from spamdesk.check.guessing import container, solver
from spamdesk.check.guessing.demo import Values, first_calls
from spamdesk.check.guessing.owners import owners_of_class, owners_of_functions
from spamdesk.check.guessing.proposal import Proposal
from spamdesk.check.guessing.signatures import SCRIPT
from spamdesk.check.guessing.writing import NO_ANSWER
from spamdesk.check.result import QUEUE
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code, attributes

_SOLVER = re.compile(
    r"solv|[bd]fs|search|star(?!t)|dijkstra|shortest|breadth|depth|backtrack|escape"
    r"|(find|get|has|all).*(path|route|way|exit)|path.?find|rat.*maze"
    r"|maze.?(path|route|run)|path.*maze|lab[eiy]r[iy]nt"
    r"|exit.?maze|^is_?path|can_?reach|busca|camin|chemin"
)
_HELPER = re.compile(
    r"^(_[^_]|test|draw|show|display|plot|render|animat|visual|generat|creat|carve"
    r"|build|make|load|read|pars|save|(re)?construct|(re)?trace|reset|is_?(val|safe)"
    r"|print(?!_?(all|path)))|neighb|heuris"
)
_OTHER_CONTAINER = re.compile(
    r"prior|heap|deque(?!ue|q)|double.?ended|^pq|node|test|error|exception|iterator|empty|flow",
    re.IGNORECASE,
)
UNWRITTEN = "{} has no loop and no recursion, so it cannot search yet."
INNER = "It went wrong, but it may be meant to be called only by {}."


class Proposers:
    """The table of proposers, at work on one file or on one name in it."""

    def __init__(
        self, code: Code, file: str, task: Requirements, wanted: str = ""
    ) -> None:
        self._code, self._source, self._file = code, code.source, file
        self._assume = tuple(
            it for it in task.assume if it in rules.FOR_CONTAINERS
        )
        for_mazes = (it for it in task.assume if it not in self._assume)
        self._task, self._wanted = (
            task._replace(assume=tuple(for_mazes)),
            wanted,
        )
        self._names = vars(code.load())
        self._judged: set[str] = set()
        self._unjudged: list[Proposal] = []
        self._has_found = False

    def plan(self) -> Iterator[tuple[str, Callable[[], Proposal | None]]]:
        """Give each name with its proposer. What comes next depends on it."""
        table: list[
            tuple[Callable[[], list[str]], Callable[[str], Proposal | None]]
        ] = [
            (self._solvers, self._of_a_solver),
            (self._scripts, self._of_a_solver),
            (self._left_over, self._as_not_understood),
            (self._named_containers, self._of_a_container),
            (self._other_containers, self._of_a_container),
        ]
        for names, propose in table:
            yield from ((name, partial(propose, name)) for name in names())

    @cached_property
    def _demo(self) -> dict[str, Values]:
        return first_calls(self._code)

    def _is_wanted(self, name: str) -> bool:
        owner = name.partition(".")[0]
        return owner in self._names and self._wanted in ("", name, owner)

    def _solvers(self) -> list[str]:
        """A caller comes before what it calls, and a demo comes last."""
        source, containers = self._source, self._named_containers()
        found = [
            name
            for name in source.functions
            if self._is_wanted(name)
            and name.partition(".")[0] not in containers
            and (name == self._wanted or self._may_be_a_solver(name))
        ]
        return sorted(
            found,
            key=lambda it: (
                self._is_a_demo(it),
                len(self._callers(it, found)),
            ),
        )

    def _scripts(self) -> list[str]:
        """The whole file is run only if no function of it is understood."""
        source = self._source
        has_a_search = self._unjudged or source.goes_on("")
        is_worth_it = (
            has_a_search
            and source.has_a_demo
            and bool(source.tables("") or self._unjudged)
        )
        return [SCRIPT] * bool(
            is_worth_it and not (self._judged or self._wanted)
        )

    def _left_over(self) -> list[str]:
        """What looks like a solver, and has not run in any part."""
        left = [
            it.name for it in self._unjudged if it.name not in self._judged
        ]
        if self._judged:  # A name alone is then no sign.
            source = self._source
            left = [
                it for it in left if source.goes_on(it) or source.tables(it)
            ]
        if len(left) > 1:
            left = [each for each in left if each != SCRIPT]
        return [each for each in left if not self._callers(each, left)]

    def _named_containers(self) -> list[str]:
        classes = (it for it in self._source.classes if self._is_wanted(it))
        return [it for it in classes if _is_a_container(it, self._names[it])]

    def _other_containers(self) -> list[str]:
        """If nothing else is found: loose functions, or a class that fits."""
        if self._has_found:
            return []
        functions = self._source.functions
        puts = [
            it
            for it in functions
            if it in self._names and re.match("enq|push", container.plain(it))
        ]
        classes = (it for it in self._source.classes if self._is_wanted(it))
        return (puts[:1] if not self._wanted else []) or [
            each
            for each in classes
            if each == self._wanted or not _OTHER_CONTAINER.search(each)
        ]

    def _of_a_solver(self, name: str) -> Proposal | None:
        is_demo = (
            name != SCRIPT and name != self._wanted and self._is_a_demo(name)
        )
        if name in self._judged or (is_demo and self._judged):
            return None
        is_likely = name in (
            SCRIPT,
            self._wanted,
        ) or self._looks_like_a_solver(name)
        effort = solver.FULL_EFFORT if is_likely else solver.SOME_EFFORT
        proposal = solver.propose_solver(
            self._code, self._file, name, self._task, self._known(name), effort
        )
        if proposal.trouble:
            is_told = is_likely or NO_ANSWER in proposal.trouble
            self._unjudged += [proposal] * (is_told and not is_demo)
            return None
        self._judged |= proposal.ran
        self._has_found = True
        outer = self._callers(name, [each.name for each in self._unjudged])
        if outer and name in self._source.calls(name):
            return proposal._replace(doubt=INNER.format(outer[0]), lenient="")
        return proposal

    def _as_not_understood(self, name: str) -> Proposal:
        self._has_found |= name != SCRIPT
        return next(each for each in self._unjudged if each.name == name)

    def _of_a_container(self, name: str) -> Proposal | None:
        thing = self._names[name]
        if inspect.isclass(thing):
            owners, members = (owners_of_class(name, thing), dir(thing))
        else:
            owners, members = (
                owners_of_functions(self._code, self._names),
                [name],
            )
        best = container.best_guess(
            self._code, name, owners, _kind_of(name, members)
        )
        is_named = not inspect.isclass(thing) or _is_a_container(name, thing)
        if not (
            best.fits
            or is_named
            or (name == self._wanted and not self._unjudged)
        ):
            return None
        self._has_found = True
        return best.proposal(self._file, self._assume)

    def _known(self, name: str) -> Values:
        """The values that its variables have in the demo, or once loaded."""
        source, owner = self._source, name.rpartition(".")[0]
        used = (
            source.variables if name == SCRIPT else source.globals_read(name)
        )
        loaded = {
            each: self._names[each] for each in used if each in self._names
        }
        shared = attributes(self._names.get(owner)) or vars(
            self._names.get(owner, object)
        )
        constants = {
            key: it
            for key, it in shared.items()
            if type(it) in (int, str) and key[0] != "_"
        }
        for each in self._names.values():
            if inspect.ismodule(each) and hasattr(each, "__spamdesk__"):
                constants |= {
                    key: it for key, it in vars(each).items() if key.isupper()
                }
        imported = {
            it: self._names[it]
            for it in self._names
            if it.isupper() and it not in source.variables
        }
        return (
            constants
            | imported
            | loaded
            | self._demo.get(f"{owner}.__init__", {})
            | self._demo.get(name, {})
        )

    def _callers(self, name: str, among: list[str]) -> list[str]:
        reach = self._source.reach
        return [
            it
            for it in among
            if name in reach(it)
            and it not in reach(name)
            and not self._is_a_demo(it)
        ]

    def _is_a_demo(self, name: str) -> bool:
        """It takes nothing, and calls a function that searches."""
        source, function = self._source, self._source.functions.get(name)
        if function is None or (function.args.args and name != "main"):
            return False
        return name == "main" or any(
            source.goes_on(it)
            and source.functions[it].args.args
            and _sounds_like_a_solver(it)
            for it in source.calls(name)
        )

    def _may_be_a_solver(self, name: str) -> bool:
        source, own = self._source, name.rpartition(".")[2].lower()
        if (
            own == "__init__"
        ):  # It may solve the maze as soon as it is given it.
            return any(map(_sounds_like_a_solver, source.calls(name)))
        is_named = _sounds_like_a_solver(name)
        used = {getattr(node, "id", "") for node in source.nodes(name)}
        has_its_loop_beside_it = is_named and bool(
            source.imports & {"*", *used}
        )
        is_helper = _HELPER.search(own) or own.startswith("__")
        return (
            source.repeats(name) or has_its_loop_beside_it
        ) and not is_helper

    def _looks_like_a_solver(self, name: str) -> bool:
        source = self._source
        searches = source.goes_on(name) and bool(source.tables(name))
        is_alone = not (self._judged or self._named_containers())
        return searches or (
            _sounds_like_a_solver(name)
            and (is_alone or source.goes_on(name))
            and (bool(source.tables(name)) or not self._named_containers())
        )


def unwritten(code: Code) -> list[str]:
    """Say which functions are named as solvers, but cannot search yet."""
    source = code.source
    return [
        UNWRITTEN.format(name)
        for name in source.functions
        if _sounds_like_a_solver(name) and not source.repeats(name)
    ]


def _sounds_like_a_solver(name: str) -> bool:
    own = name.removesuffix(".__init__").rpartition(".")[2]
    return bool(_SOLVER.search(own.lower()))


def _is_a_container(name: str, cls: Any) -> bool:
    members = set(map(container.plain, dir(cls)))
    has_both = {"enqueue", "dequeue"} <= members or {"push", "pop"} <= members
    is_named = re.search("queue|stack|(?-i:[a-z]Q$)", name, re.IGNORECASE)
    takes_items = any(
        it == 1
        for owner in owners_of_class(name, cls)[:1]
        for it in owner.arguments.values()
    )
    is_another = _OTHER_CONTAINER.search(name) or inspect.isabstract(cls)
    return (
        inspect.isclass(cls)
        and bool(has_both or (is_named and takes_items))
        and not is_another
    )


def _kind_of(name: str, members: list[str]) -> str:
    """Give "" if its names do not settle it."""
    words = set(re.findall("queue|stack", name.lower()))
    if len(words) == 1:
        return str(words.pop())
    if "enqueue" in map(container.plain, members) or name.endswith("Q"):
        return QUEUE
    built = re.match(
        "(?:my)?(queue|stack).*(using|with|from|via)", name.lower()
    )
    return built[1] if built else ""
