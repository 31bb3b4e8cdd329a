"""The words in which a task is set: its promise and its assumptions."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError, WrongTypeError
from spamdesk.models.basics.wording import listing

SHORTEST, TURNS, ANY, ALL = "shortest", "turns", "any", "all"
CHEAPEST = "cheapest"
PROMISES = {
    SHORTEST: "a shortest route",
    TURNS: "the straightest shortest route",
    ANY: "any route",
    ALL: "every route",
}
WALLED, SQUARE, CORNERS, FORWARD = "walled", "square", "corners", "forward"
SOLVABLE, WIDE, EDGE = "solvable", "wide", "edge"
DIAGONAL, CUT_CORNERS = "diagonal", "cut-corners"
DIAGONALS = frozenset({DIAGONAL, CUT_CORNERS})
ANY_TAKE, NEVER_EMPTY, NO_REUSE = "any-take", "never-empty", "no-reuse"
NEVER_FULL = "never-full"
FOR_MAZES = {
    WALLED: "a rim of wall",
    SQUARE: "square mazes",
    CORNERS: "ends at opposite corners",
    FORWARD: "only moves right and down",
    SOLVABLE: "mazes that have a route",
    WIDE: "at least three columns",
    DIAGONAL: "diagonal moves that cut no corner",
    CUT_CORNERS: "diagonal moves that may cut corners",
    EDGE: "an exit at any open cell of the rim",
}
FOR_CONTAINERS = {
    ANY_TAKE: "a take that need not give the item",
    NEVER_EMPTY: "no take from an empty one",
    NEVER_FULL: "no put into a full one",
    NO_REUSE: "room that a take does not give back",
}
ASSUMPTIONS = FOR_MAZES | FOR_CONTAINERS
WITH_STARTERS = "spam", "mouse"
BUILT_IN = (
    *WITH_STARTERS,
    "pacman",
    "cs440",
    "cs50-maze",
    "maze-adt",
    "turtle-maze",
)
SMALLEST_SIZE, LARGEST_SIZE = 2, 100

Words = tuple[str, ...]


class Requirements(NamedTuple):
    """What the user asks of a guessed part. No promise is left to names."""

    promise: str = ""
    assume: Words = ()


def read_assumptions(given: str | Iterable[str]) -> Words:
    """Read such as "walled,size=12", and refuse any other word."""
    if not isinstance(given, Iterable):
        raise WrongTypeError.about(
            "assume", 'words such as ("walled", "size=12")', given
        )
    text = given if isinstance(given, str) else ",".join(map(str, given))
    words = tuple(dict.fromkeys(text.lower().replace(",", " ").split()))
    for word in words:
        if word not in ASSUMPTIONS and not re.fullmatch(r"size=\d{1,4}", word):
            known = listing([*ASSUMPTIONS, "size=N"], "or")
            raise SpamdeskError(f"{word!r} is not {known}")
    rim = 1 if WALLED in words or EDGE in words else 0
    smallest = SMALLEST_SIZE + 2 * rim
    size = size_in(words)
    if size is not None and not smallest <= size <= LARGEST_SIZE:
        raise SpamdeskError(
            f"the size must be from {smallest} to {LARGEST_SIZE}"
        )
    if EDGE in words and {WALLED, CORNERS, FORWARD} & set(words):
        raise SpamdeskError("edge goes with none of walled, corners, forward")
    return words


def size_in(words: Words) -> int | None:
    sizes = (each.partition("size=")[2] for each in reversed(words))
    return next(map(int, filter(None, sizes)), None)


def in_words(word: str) -> str:
    side = word.partition("=")[2]
    return ASSUMPTIONS.get(word) or f"mazes of {side} × {side}"


def one_of(name: str, value: object, choices: Iterable[str]) -> None:
    if value not in (choices := list(choices)):
        raise SpamdeskError(
            f"{name} must be {listing(choices, 'or')}, not {value!r}"
        )
