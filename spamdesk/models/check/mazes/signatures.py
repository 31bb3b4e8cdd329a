"""Guesses what each parameter is for, from its name and its place."""

import inspect
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from spamdesk.models.check.source import Source

_COORDINATE = (
    r"^_?[xyijrcabuv][0-9]?$|[a-z0-9]_?[xy]$|^[sdetgcf][rcij]$|_[rcij]$|row$|"
    r"col$|column$|^[xy]_"
)
_START = (
    r"start|src|source|begin|origin|entr|init|cur|pos|inic|depart|"
    r"^s[xyrcij]?$|^[xyrc][01]$"
)
_GOAL = (
    r"goal|end|dest|target|exit|fin|stop|dst|sal?ida|sortie|ziel|arriv|"
    r"^[tdeg][xyrcij]?$|^[xyrc]2$"
)
# What may be passed for a parameter, and the names that ask for it.
ROLES = {
    "grid": (
        r"maze|grid|board|mat|map|lab[ey]?[ir]|arr|field|world|file|terrain|"
        r"graph|^[mag]$"
    ),
    "start": _START + "|cell|node|point",
    "goal": _GOAL,
    "start_row": _COORDINATE,
    "goal_row": f"(?=.*({_GOAL}))(?=.*({_COORDINATE}))",
    "size": r"^n$|size|dim",
    "rows": r"rows|height|^[nmrh]$",
    "cols": r"col(umn)?s|width|^[nmcw]$",
}
# Recursive solvers are handed something to work in.
WORKSPACES = {
    "[]": r"path|route|ans|res|vis|seen|out|sol|moves|list",
    "set()": r"vis|seen|explored|closed",
    "zeros": r"vis|seen|sol|path|mark|used",
    "''": r"path|route|str|move|psf",
    "[start]": r"path|route",
    "{start}": r"vis|seen",
    "0": r"step|dist|count|depth|len|cost",
    "{}": r"memo|parent|prev|came",
}
GROUPS = [
    ["grid"], ["start"], ["start_row", "start_col"], ["goal"],
    ["goal_row", "goal_col"], ["size"], ["rows", "cols"], ["cols", "rows"],
    *([workspace] for workspace in WORKSPACES),
]  # fmt: skip
MOST_PARAMETERS, BEAM, MOST_SIGNATURES, MOST_BEHIND = 10, 150, 14, 4
_LOADER = re.compile(r"load|read|parse|set_?(maze|grid)")
GLOBAL, ATTRIBUTE = -1, -2


class Parameter(NamedTuple):
    """`step` counts the calls before its own, or is GLOBAL or ATTRIBUTE."""

    name: str
    step: int
    is_optional: bool = False


class Signature(NamedTuple):
    """The calls to make, such as ("Maze", "solve"), and each one's roles."""

    calls: tuple[str, ...]
    roles: tuple[tuple[Parameter, str], ...]
    score: int
    is_a_constructor: bool = False

    def gives(self, end: str) -> bool:
        return any(role.startswith(end) for _, role in self.roles)

    def replaces(self, step: int) -> dict[str, str]:
        """The role of each global, or of each attribute, that is replaced."""
        return {
            each.name: role for each, role in self.roles if each.step == step
        }

    @property
    def needs_workspace(self) -> bool:
        return any(role in WORKSPACES for _, role in self.roles)

    @property
    def is_plain(self) -> bool:
        """Every parameter says by its name what it is for."""
        return all(_affinity(each.name, role) > 0 for each, role in self.roles)


def likely_signatures(
    source: Source, names: dict[str, Any], name: str
) -> list[Signature]:
    found = [
        signature
        for calls in _chains(source, name)
        for parameters in _parameter_lists(names, calls)
        for score, roles in _assignments(parameters)
        for signature in _with_state(
            source,
            name,
            Signature(
                calls,
                tuple(zip(parameters, roles, strict=True)),
                score,
                name.endswith(".__init__"),
            ),
        )
        if signature.gives("grid")
    ]
    found.sort(key=lambda each: -each.score)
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
        if other_owner == owner and _LOADER.search(loader.lower()):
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
        re.search(r"start|goal|end|dest|target|maze|grid|file", name.lower())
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
                        _affinity(each.name, role) for each, role in pairs
                    )
                    beams[done + len(group)].append(
                        (score + gain, roles + group)
                    )
    return beams[-1][:BEAM]


def _may_follow(roles: list[str], role: str) -> bool:
    def family(each: str) -> str:
        return "size" if each in ("rows", "cols") else each.partition("_")[0]

    return role in WORKSPACES or family(role) not in map(family, roles)


@cache
def _affinity(name: str, role: str) -> int:
    """2 if the name asks for this role, 0 if it is silent, and else less."""
    name = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
    role = role.replace("_col", "_row")
    patterns = ROLES | WORKSPACES
    asked = {each for each in patterns if re.search(patterns[each], name)}
    if len(name) > 1 and "goal_row" in asked:
        asked = {"goal_row"}
    if "start_row" in asked and len(name) > 1:
        asked -= {"start"}
    if role in asked:
        return 2
    if role == "goal_row" and "start_row" in asked:
        return 1
    return -2 if asked else -(role in WORKSPACES)


def _with_state(
    source: Source, name: str, signature: Signature
) -> Iterator[Signature]:
    """A script's or an object's own maze, size and ends can be replaced."""
    read = [
        each
        for each in source.globals_read(name)
        if not _is_a_symbol(each, source.constants(each))
    ]
    yield from _replacing(read, GLOBAL, signature)
    yield signature
    if not signature.gives("grid"):
        yield from _replacing(
            source.attributes_read(name), ATTRIBUTE, signature
        )


def _is_a_symbol(name: str, constants: list[Any]) -> bool:
    """START = "S" and GOAL = 9 say how an end is marked, and not where."""
    is_an_end = _state_role(name, ["start", "goal"]) in ("start", "goal")
    return is_an_end and len(constants) == 1


def _replacing(
    read: list[str], step: int, signature: Signature
) -> Iterator[Signature]:
    taken = {role for _, role in signature.roles}
    ends = [
        end for end in ("grid", "start", "goal") if not signature.gives(end)
    ]
    roles = {each: role for each in read if (role := _state_role(each, ends))}
    if list(roles.values()).count("rows") > 1:  # Such as n and m.
        roles[[each for each in roles if roles[each] == "rows"][-1]] = "cols"
    if "cols" not in {*roles.values(), *taken}:
        roles = {
            each: role.replace("rows", "size") for each, role in roles.items()
        }
    if roles:
        given = tuple(
            (Parameter(each, step), role) for each, role in roles.items()
        )
        yield signature._replace(roles=signature.roles + given)


def _state_role(name: str, wanted: list[str]) -> str:
    word = name.lower()
    if re.fullmatch(
        r"[nm]|(\w+_)?(size|dim)|(maze|grid)size|r|h|\w*(rows?|height)", word
    ):
        is_pixels = re.search(
            "cell|screen|win|tile|block|start|end|goal", word
        )
        return "" if is_pixels else "rows"
    if re.fullmatch(
        r"c|w|(?!screen|win|start|end|goal)\w*(col(umn)?s?|width)", word
    ):
        return "cols"
    for end in wanted:
        if re.search(ROLES[end], word) and not re.search(
            "vis|sol|colou?r|char|mark|^d[xyrcij]$|dir", word
        ):
            axis = (
                re.search(r"(row|x|r|i)$|(col|y|c|j)$", word)
                if end != "grid"
                else None
            )
            return f"{end}_{'row' if axis[1] else 'col'}" if axis else end
    return ""
