"""The symbols that a solver may take for wall, floor, start and goal."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product
from typing import Any, NamedTuple

from spamdesk.check.guessing.demo import Sample, Values
from spamdesk.check.guessing.proposal import literal
from spamdesk.check.running import Code

# The usual symbols, the likeliest first.
WALLS, FLOORS = "#*1XW+x█%|w@B", ". 0O_-"
STARTS, GOALS = "SsAP2OMRa", "EGDBFegdfX39T2x"
USUAL_PAIRS = (1, 0), (0, 1), ("#", "."), ("#", " "), ("1", "0"), ("0", "1")
_OF_A_SYMBOL = re.compile(r"\w*(WALL|FREE|OPEN|EMPTY|START|GOAL|EXIT|END)\w*")
MOST_SYMBOLS, MOST_LEGENDS, UNUSUAL, UNMARKED = 7, 80, 1.5, 2.5


class CellSymbols(NamedTuple):
    wall: Any
    floor: Any
    start: Any = None
    goal: Any = None

    def __str__(self) -> str:
        given = (it for it in self._asdict().items() if it[1] is not None)
        return ", ".join(f"{name}={literal(each)}" for name, each in given)


def mentioned(code: Code, name: str, known: Values) -> list[Any]:
    """Give the symbols that it compares cells with, and letters it reads."""
    found = []
    for source, own in (
        (code.source, name),
        *((it, "") for it in code.imported),
    ):
        for node in source.compared(own):
            word = ast.unparse(node).rpartition(".")[2]
            with suppress(ValueError, TypeError):
                found.append(
                    known[word] if word in known else ast.literal_eval(node)
                )
        written = [
            getattr(node.value, "value", None)
            for node in source.nodes(own)
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Subscript)
        ]
        found += [
            it
            for it in source.constants(own)
            if isinstance(it, str) and len(it) == 1 and it not in written
        ]
    found += [it for key, it in known.items() if _OF_A_SYMBOL.fullmatch(key)]
    symbols = (
        symbol
        for each in found
        if type(each) in (str, int, bool)
        for symbol in (
            each
            if isinstance(each, str) and len(each) < MOST_SYMBOLS
            else [each]
        )
    )
    return [it for it in dict.fromkeys(symbols) if it != "\n"][:MOST_SYMBOLS]


def legends(
    symbols: list[Any], sample: Sample | None, has_start: bool, has_goal: bool
) -> list[tuple[float, CellSymbols]]:
    """Give each with how unlikely it is. The sample's own symbols are kept to.

    An end that the solver is handed needs no mark.
    """
    counts = (
        Counter(it for row in sample.rows for it in row)
        if sample
        else Counter()
    )
    found = []
    for cost, (wall, floor) in _pairs(symbols, counts):
        others = [
            each
            for each in dict.fromkeys([*counts, *symbols])
            if each not in (wall, floor)
            and (each in counts or type(each) is type(wall))
        ]
        starts = _marks(others, counts, STARTS, has_start)
        goals = _marks(others, counts, GOALS, has_goal)
        found += [
            (cost + first + second, CellSymbols(wall, floor, start, goal))
            for (first, start), (second, goal) in product(starts, goals)
            if start is None or start != goal
        ]
    return sorted(found, key=lambda each: each[0])[:MOST_LEGENDS]


def _pairs(
    symbols: list[Any], counts: Counter[Any]
) -> Iterator[tuple[float, tuple[Any, Any]]]:
    common = [symbol for symbol, _ in counts.most_common(3)]
    if len(common) > 1:
        for pair in permutations(common, 2):
            rarity = sum(map(common.index, pair)) - 1
            yield rarity + _oddness(*pair) / 2, pair
        return
    pairs = [*permutations(symbols, 2), *USUAL_PAIRS]
    if any(isinstance(each, bool) for each in symbols):
        pairs = [(True, False), (False, True), *pairs]
    for symbol in symbols:
        usual = ("#", ".", " ") if isinstance(symbol, str) else (1, 0)
        pairs += [
            each for it in usual for each in ((symbol, it), (it, symbol))
        ]
    for wall, floor in dict.fromkeys(pairs):
        if type(wall) is type(floor) and wall != floor:
            strangers = (wall not in symbols) + (floor not in symbols)
            yield strangers**2 / 2 + _oddness(wall, floor), (wall, floor)


def _oddness(wall: Any, floor: Any) -> float:
    if {str(wall), str(floor)} in ({"0", "1"}, {"False", "True"}):
        return 0.25 if str(floor) in ("1", "True") else 0
    return _rank(wall, WALLS) + _rank(floor, FLOORS)


def _rank(symbol: Any, usual: str) -> float:
    is_usual = len(str(symbol)) == 1 and str(symbol) in usual
    return usual.index(str(symbol)) / len(usual) / 2 if is_usual else UNUSUAL


def _marks(
    others: list[Any], counts: Counter[Any], usual: str, is_handed: bool
) -> list[tuple[float, Any]]:
    marks = [
        (
            _rank(each, usual)
            + (0 if each in counts else 0.5 + is_handed + bool(counts)),
            each,
        )
        for each in others
    ]
    if not is_handed:
        return [*marks, (UNMARKED if others else 0, None)]
    is_in_sample = any(each in counts for each in others)
    return [*marks, (0.5 if is_in_sample else 0, None)]
