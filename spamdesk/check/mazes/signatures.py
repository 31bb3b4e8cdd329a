"""Guesses what each parameter is for, from its name and its place."""

import inspect
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from spamdesk.check.mazes.holders import holders
from spamdesk.check.mazes.roles import (
    ENDS_AND_GRID,
    WALLS,
    WORKSPACES,
    affinity,
    is_just_a_grid,
    state_role,
    state_roles,
    workspace_for,
)
from spamdesk.check.mazes.script import SCRIPT
from spamdesk.check.running import OPEN, Code
from spamdesk.check.source import Source

GROUPS = [
    ["grid"], ["start"], ["start_row", "start_col"], ["goal"],
    ["goal_row", "goal_col"], ["size"], ["rows", "cols"], ["cols", "rows"],
    ["shape"], *([workspace] for workspace in WORKSPACES),
]  # fmt: skip
MOST_PARAMETERS, BEAM, MOST_SIGNATURES, MOST_BEHIND = 10, 150, 14, 4
_PREPARES = re.compile(
    r"load|read|parse|set_?(maze|grid|up)|prepar|locate|find_?(start|entr)"
    r"|(create|build|make)_?(graph|relat|neigh|adj|edge|node)"
)
GLOBAL, ATTRIBUTE, HELD = -1, -2, -3


class Parameter(NamedTuple):
    """`step` counts the calls before its own, or says whose variable it is.

    That is GLOBAL, the solver's own ATTRIBUTE, or HELD by its maze object.
    """

    name: str
    step: int
    is_optional: bool = False


class Signature(NamedTuple):
    """The calls to make, such as ("Maze", "solve"), and each one's roles."""

    calls: tuple[str, ...]
    roles: tuple[tuple[Parameter, str], ...]
    score: int
    is_a_constructor: bool = False
    holder: str = ""  # The class of the maze object, if it needs one.

    def gives(self, end: str) -> bool:
        return any(role.startswith(end) for _, role in self.roles)

    def replaces(self, step: int) -> dict[str, str]:
        """The role of each global, or of each attribute, that is replaced."""
        return {
            each.name: role for each, role in self.roles if each.step == step
        }

    def replacing(self, step: int, roles: dict[str, str]) -> "Signature":
        more = ((Parameter(each, step), role) for each, role in roles.items())
        return self._replace(roles=(*self.roles, *more))

    @property
    def is_prepared(self) -> bool:
        """A method is called between the constructor and the solver."""
        return bool(self.calls[1:-1])

    @property
    def takes_its_maze(self) -> bool:
        """Then it can be called again, on another."""
        return any(
            role == "grid" and each.step >= 0 for each, role in self.roles
        )

    @property
    def wants_walls(self) -> bool:
        """It is told where the walls are, and how far the maze goes."""
        is_bounded = self.gives("size") or self.gives("rows")
        return is_bounded and any(
            role == "grid" and re.search(WALLS, each.name.lower())
            for each, role in self.roles
        )

    @property
    def guesses_a_global(self) -> bool:
        """What that begins as is told by nothing but its name."""
        return any(
            role in WORKSPACES for role in self.replaces(GLOBAL).values()
        )

    @property
    def opens_a_file(self) -> bool:
        """The maze is in whichever file it opens."""
        return OPEN in self.replaces(GLOBAL)

    @property
    def is_far_fetched(self) -> bool:
        """Some parameter gets what its name speaks against."""
        return any(
            affinity(each.name, role) < -(role != "zeros")
            for each, role in self.roles
            if each.step >= 0
        )

    @property
    def needs_workspace(self) -> bool:
        return any(role in WORKSPACES for _, role in self.roles)

    @property
    def is_plain(self) -> bool:
        """Every parameter says by its name what it is for."""
        return all(affinity(each.name, role) > 0 for each, role in self.roles)


def likely_signatures(
    code: Code, names: dict[str, Any], name: str, reads_a_file: bool
) -> list[Signature]:
    called = [
        Signature(
            calls,
            tuple(zip(parameters, roles, strict=True)),
            score,
            name.endswith(".__init__"),
        )
        for calls in _chains(code.source, name)
        for parameters in _parameter_lists(names, calls)
        for score, roles in _assignments(parameters)
    ]
    called.sort(key=lambda each: -each.score)
    found = [
        signature
        for each in called[:BEAM]
        for held in (*_with_holder(code, names, name, each), each)
        for signature in (
            *_with_state(code.source, name, held, reads_a_file),
            *_with_unset_globals(code.source, names, name, held),
        )
        if signature.gives("grid")
    ]
    return [
        each
        for each in found[:MOST_SIGNATURES]
        if each.score >= found[0].score - MOST_BEHIND
    ]


def _chains(source: Source, name: str) -> Iterator[tuple[str, ...]]:
    owner, _, method = name.rpartition(".")
    if not owner or method == "__init__":
        yield (owner or name,)
        return
    yield owner, method
    for other in source.functions:
        other_owner, _, loader = other.rpartition(".")
        if other_owner == owner and _PREPARES.search(loader.lower()):
            yield owner, loader, method


def _parameter_lists(
    names: dict[str, Any], calls: tuple[str, ...]
) -> Iterator[list[Parameter]]:
    """The required ones, first with any optional ends and then without."""
    found = []
    with suppress(TypeError, ValueError, AttributeError, KeyError):
        for step, call in enumerate(calls):
            target = getattr(names[calls[0]], call) if step else names[call]
            takes_self = step > 0 and inspect.isfunction(
                inspect.getattr_static(names[calls[0]], call)
            )
            for each in list(inspect.signature(target).parameters.values())[
                takes_self:
            ]:
                if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                    found.append(
                        Parameter(
                            each.name, step, each.default is not each.empty
                        )
                    )
        required = [each for each in found if not each.is_optional]
        named = [
            each for each in found if each in required or _is_wanted(each.name)
        ]
        if len(named) <= MOST_PARAMETERS:
            yield from [named, required] if named != required else [named]


def _is_wanted(name: str) -> bool:
    is_workspace = re.search("|".join(WORKSPACES.values()), name.lower())
    return bool(
        re.search(
            r"start|goal|end|dest|target|finish|maze|grid|file", name.lower()
        )
        and not is_workspace
    )


def _assignments(
    parameters: Sequence[Parameter],
) -> list[tuple[int, list[str]]]:
    """A beam search for the roles that suit the names best."""
    beams: list[list[tuple[int, list[str]]]] = [
        [(0, [])],
        *([] for _ in parameters),
    ]
    for done, beam in enumerate(beams):
        beam.sort(key=lambda each: -each[0])
        for score, roles in beam[:BEAM]:
            for group in GROUPS:
                taken = parameters[done : done + len(group)]
                if len(taken) == len(group) and _may_follow(roles, group[0]):
                    pairs = zip(taken, group, strict=True)
                    gain = sum(
                        affinity(each.name, role) for each, role in pairs
                    )
                    beams[done + len(group)].append(
                        (score + gain, roles + group)
                    )
    return beams[-1][:BEAM]


def _may_follow(roles: list[str], role: str) -> bool:
    def family(each: str) -> str:
        is_a_size = each in ("rows", "cols", "shape")
        return "size" if is_a_size else each.partition("_")[0]

    return role in WORKSPACES or family(role) not in map(family, roles)


def _with_holder(
    code: Code, names: dict[str, Any], name: str, signature: Signature
) -> Iterator[Signature]:
    """A maze object is made blank, and given just what is read from it."""
    for parameter, role in signature.roles:
        if role != "grid" or affinity(parameter.name, role) < 0:
            continue
        for owner, read in holders(code, names, name, parameter.name):
            for each in _replacing(
                read, code.source.tables(name), HELD, signature, ["grid"]
            ):
                if "grid" in each.replaces(HELD).values():
                    yield each._replace(holder=owner)


def _with_state(
    source: Source, name: str, signature: Signature, reads_a_file: bool
) -> Iterator[Signature]:
    """A script's or an object's own maze, size and ends can be replaced."""
    read = _replaceable(source, name)
    tables = source.tables(name)
    if reads_a_file and not signature.gives("grid"):
        yield signature.replacing(GLOBAL, {OPEN: "grid"})
    yield from _replacing(read, tables, GLOBAL, signature)
    # A helper may read the demo's maze, taking it for the one handed over.
    if signature.gives("grid") and any(map(is_just_a_grid, read)):
        yield from _replacing(read, tables, GLOBAL, signature, ["grid"])
    # The code may find its ends in the maze, and only note them in these.
    no_ends = [
        each
        for each in read
        if not state_role(each).startswith(("start", "goal"))
    ]
    if no_ends != read:
        yield from _replacing(no_ends, tables, GLOBAL, signature)
    yield signature
    if not signature.gives("grid"):
        yield from _replacing(
            source.attributes_read(name), tables, ATTRIBUTE, signature
        )


def _with_unset_globals(
    source: Source, names: dict[str, Any], name: str, signature: Signature
) -> Iterator[Signature]:
    """A demo that loops over many mazes sets every global inside its loop."""
    unset = [each for each in source.globals_unset(name) if each not in names]
    if not unset or name == SCRIPT:
        return
    tables = source.tables(name)
    read = [*unset, *_replaceable(source, name)]
    for each in _replacing(read, tables, GLOBAL, signature):
        rest = (it for it in unset if it not in each.replaces(GLOBAL))
        yield each.replacing(
            GLOBAL, {it: workspace_for(it, it in tables) for it in rest}
        )


def _replaceable(source: Source, name: str) -> list[str]:
    return [
        each
        for each in source.globals_read(name)
        if not _is_a_symbol(each, source.constants(each))
    ]


def _is_a_symbol(name: str, constants: list[Any]) -> bool:
    """START = "S" and GOAL = 9 say how an end is marked, and not where."""
    is_a_mark = len(constants) == 1 and constants[0] is not None
    return state_role(name) in ("start", "goal") and is_a_mark


def _replacing(
    read: list[str],
    tables: set[str],
    step: int,
    signature: Signature,
    anyway: Sequence[str] = (),
) -> Iterator[Signature]:
    wanted = [
        each
        for each in ENDS_AND_GRID
        if each in anyway or not signature.gives(each)
    ]
    for roles in state_roles(read, tables, wanted, signature.gives("cols")):
        yield signature.replacing(step, roles)
