"""Finds what in a file is worth checking, and proposes a part for each."""

import inspect
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from spamdesk.check import rules
from spamdesk.check.guessing import names
from spamdesk.check.guessing.containers.methods import surely_puts
from spamdesk.check.guessing.containers.owners import (
    owners_of_class,
    owners_of_functions,
)
from spamdesk.check.guessing.containers.writing import (
    best_methods,
    propose_container,
)
from spamdesk.check.guessing.demo import (
    SCRIPT,
    Values,
    first_calls,
    known_values,
)
from spamdesk.check.guessing.mazes import solver
from spamdesk.check.guessing.mazes.writing import NO_ANSWER
from spamdesk.check.guessing.proposal import Proposal
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code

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
        self._loaded = vars(code.load())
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
        for find, propose in table:
            yield from ((name, partial(propose, name)) for name in find())

    @cached_property
    def _demo(self) -> dict[str, Values]:
        return first_calls(self._code)

    def _is_wanted(self, name: str) -> bool:
        owner = name.partition(".")[0]
        return owner in self._loaded and self._wanted in ("", name, owner)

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
        if self._judged or self._wanted or not source.has_a_demo:
            return []
        has_a_search = source.goes_on("") and source.tables("")
        return [SCRIPT] if self._unjudged or has_a_search else []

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
        return [
            it for it in classes if names.is_a_container(it, self._loaded[it])
        ]

    def _other_containers(self) -> list[str]:
        """If nothing else is found: loose functions, or a class that fits."""
        if self._has_found:
            return []
        functions = self._source.functions
        puts = [
            it for it in functions if it in self._loaded and surely_puts(it)
        ]
        classes = (it for it in self._source.classes if self._is_wanted(it))
        return (puts[:1] if not self._wanted else []) or [
            each
            for each in classes
            if each == self._wanted or not names.OTHER_CONTAINER.search(each)
        ]

    def _of_a_solver(self, name: str) -> Proposal | None:
        is_asked_for = name in (SCRIPT, self._wanted)
        is_demo = not is_asked_for and self._is_a_demo(name)
        if name in self._judged or (is_demo and self._judged):
            return None
        is_likely = is_asked_for or self._looks_like_a_solver(name)
        effort = solver.FULL_EFFORT if is_likely else solver.SOME_EFFORT
        known = known_values(self._source, self._loaded, self._demo, name)
        proposal = solver.propose_solver(
            self._code, self._file, name, self._task, known, effort
        )
        if proposal.trouble:
            is_told = is_likely or NO_ANSWER in proposal.trouble
            if is_told and not is_demo:
                self._unjudged.append(proposal)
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
        thing = self._loaded[name]
        if inspect.isclass(thing):
            owners, members = (owners_of_class(name, thing), dir(thing))
        else:
            owners, members = (
                owners_of_functions(self._code, self._loaded),
                [name],
            )
        best = best_methods(
            self._code, name, owners, names.kind_of(name, members)
        )
        is_named = not inspect.isclass(thing) or names.is_a_container(
            name, thing
        )
        if not (
            best.fits
            or is_named
            or (name == self._wanted and not self._unjudged)
        ):
            return None
        self._has_found = True
        return propose_container(best, self._file, self._assume)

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
            and names.sounds_like_a_solver(it)
            for it in source.calls(name)
        )

    def _may_be_a_solver(self, name: str) -> bool:
        source, own = self._source, name.rpartition(".")[2].lower()
        if own == "__init__":  # It may solve the maze as soon as it has it.
            return any(map(names.sounds_like_a_solver, source.calls(name)))
        is_named = names.sounds_like_a_solver(name)
        used = {getattr(node, "id", "") for node in source.nodes(name)}
        has_its_loop_beside_it = is_named and bool(
            source.imports & {"*", *used}
        )
        is_helper = names.HELPER.search(own) or own.startswith("__")
        return (
            source.repeats(name) or has_its_loop_beside_it
        ) and not is_helper

    def _looks_like_a_solver(self, name: str) -> bool:
        source = self._source
        goes_on, has_tables = source.goes_on(name), bool(source.tables(name))
        if goes_on and has_tables:
            return True
        if self._named_containers() or not names.sounds_like_a_solver(name):
            return False
        return goes_on or not self._judged


def unwritten(code: Code) -> list[str]:
    """Say which functions are named as solvers, but cannot search yet."""
    source = code.source
    return [
        UNWRITTEN.format(name)
        for name in source.functions
        if names.sounds_like_a_solver(name) and not source.repeats(name)
    ]
