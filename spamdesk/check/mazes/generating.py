"""The mazes that a solver is tried on: the same ones on every run."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import NamedTuple

from spamdesk.check.mazes.case import (
    OPEN_SYMBOL,
    WALL_SYMBOL,
    Case,
    walls_around,
)
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.rules import CORNERS, EDGE, SOLVABLE, SQUARE, WALLED
from spamdesk.models.basics.position import Position
from spamdesk.models.generators.recipes import Recipe, generate

WALLED_IN = "Corridors within walls"
TINY, LOOPS = "Tiny mazes", "Loops and open rooms"
OBLONG, BLOCKED, LARGE = "Long and narrow", "No way through", "Large mazes"
# A wrong estimate or a missing relaxation hardly ever shows in a smaller one.
ROOMY = 12
# Past what students take for infinity, and past Python's shared integers.
PERFECT_SIDES, WINDING_SIDE, ROOM_SIDE, LONG_SIDE = (21, 63), 49, 40, 260
DRAWS_FOR_EACH, MORE_WALLS_FOR_ALL, OPEN_RIM = 8, 0.15, 0.15
FEW, SOME, SEVERAL = (1, 2, 2, 3), (1, 2, 3, 4), (3, 4, 5, 6, 7, 8)
WALLED_MAZES = 12
COSTS, FEWEST_WALLS = "111259", 0.1


class Batch(NamedTuple):
    """So many random mazes, with a share of wall between two bounds."""

    family: str
    mazes: int
    rows: Sequence[int]
    cols: Sequence[int]
    walls: tuple[float, float]


BATCHES = (
    Batch(TINY, 220, FEW, FEW, (0, 0.4)),
    Batch(OBLONG, 60, SOME, SEVERAL, (0, 0.3)),
    Batch(OBLONG, 60, SEVERAL, SOME, (0, 0.3)),
    Batch(BLOCKED, 160, SEVERAL, SEVERAL, (0.3, 0.55)),
    Batch(LOOPS, 350, SEVERAL, SEVERAL, (0, 0.3)),
    Batch(LOOPS, 350, (ROOMY,), (ROOMY,), (0.15, 0.35)),
    Batch(LARGE, 5, (ROOM_SIDE,), (ROOM_SIDE,), (0, 0.15)),
)


def families(limits: Limits) -> list[str]:
    absent = {
        OBLONG: limits.has(SQUARE) or limits.size,
        BLOCKED: limits.has(SOLVABLE),
        LARGE: limits.size,
        WALLED_IN: limits.size
        or limits.has(EDGE)
        or (limits.has(CORNERS) and not limits.rim),
    }
    every = WALLED_IN, TINY, OBLONG, BLOCKED, LOOPS, LARGE
    return [family for family in every if not absent.get(family)]


def cases(limits: Limits, wanted: Sequence[str]) -> Iterator[tuple[str, Case]]:
    """Each maze is made only when it is reached: most faults show early.

    The tiny ones are sorted, so that the first to fail is a small one. That
    is not worth the wait where they are tried alone, to rule out some advice.
    """
    if WALLED_IN in wanted:
        yield from ((WALLED_IN, case) for case in _corridors(limits))
    for batch in BATCHES:
        if batch.family in wanted:
            drawn: Iterable[Case] = _drawn(batch, limits)
            if batch.family == TINY and len(wanted) > 1:
                drawn = sorted(
                    drawn, key=lambda it: (it.rows * it.cols, len(it.floor))
                )
            yield from ((batch.family, case) for case in drawn)
    if LARGE in wanted:
        large = filter(limits.admits, _large(limits))
        yield from ((LARGE, case) for case in large)


def built(
    limits: Limits, walls: Sequence[str], start: Position, end: Position
) -> Case:
    """Make a case of these rows, with the exits and moves of the task."""
    case = Case(tuple(walls), start, (end,), limits.moves)
    if limits.has(EDGE):
        exits = sorted(filter(case.is_on_the_rim, case.floor))
        case = replace(case, ends=tuple(exits))
    return case


def smaller_cases(case: Case, limits: Limits) -> Iterator[Case]:
    """Each with rows, columns, both or a wall taken out."""
    if limits.size:
        yield from filter(limits.admits, _walled_up(case, limits))
        return
    rows, cols = _runs(case.rows), _runs(case.cols)
    cuts = [(run, range(0)) for run in rows] + [(range(0), it) for it in cols]
    cuts.sort(key=lambda cut: -len(cut[0]) - len(cut[1]))
    if limits.has(SQUARE):
        cuts = [(a, b) for a, b in product(rows, cols) if len(a) == len(b)]
    cut = (_without(case, limits, *each) for each in cuts)
    opened = (
        _reshaped(case, limits, case.floor | {cell})
        for cell in product(range(case.rows), range(case.cols))
        if cell not in case.floor
    )
    for group in (cut, opened):
        yield from (each for each in group if each and limits.admits(each))


def _walled_up(case: Case, limits: Limits) -> Iterator[Case]:
    """A maze of a fixed size gets smaller as its floor does."""
    floor = case.floor - {case.start, *case.ends}
    groups = [
        floor.difference(case.shortest),
        *({it for it in floor if it[0] == row} for row in range(case.rows)),
        *({it for it in floor if it[1] == col} for col in range(case.cols)),
        *({it} for it in sorted(floor)),
    ]
    return (_reshaped(case, limits, case.floor - it) for it in groups if it)


def _runs(length: int) -> list[range]:
    """Runs of lines to take out. A long side loses many at once."""
    widths = {1} | {length // share for share in (2, 8) if length > ROOMY}
    return [
        range(first, first + width)
        for width in sorted(widths, reverse=True)
        for first in range(0, length - width + 1, width)
    ]


def _reshaped(case: Case, limits: Limits, floor: Iterable[Position]) -> Case:
    walls = walls_around(case.rows, case.cols, floor)
    new = built(limits, walls, case.start, (*case.ends, case.start)[0])
    return replace(new, terrain=case.terrain)


def _without(
    case: Case, limits: Limits, rows: range, cols: range
) -> Case | None:
    """An end on a line that goes moves to the line before, or else after."""
    if min(case.rows - len(rows), case.cols - len(cols)) <= 2 * limits.rim:
        return None

    def cut(lines: tuple[str, ...]) -> tuple[str, ...]:
        kept = lines[: rows.start] + lines[rows.stop :]
        return tuple(line[: cols.start] + line[cols.stop :] for line in kept)

    def moved(cell: Position) -> Position:
        row, col = (
            max(at - len(range(run.start, min(at + 1, run.stop))), limits.rim)
            for at, run in zip(cell, (rows, cols), strict=True)
        )
        return row, col

    start = moved(case.start)
    end = start if limits.has(EDGE) else moved(case.end)
    small = Case(cut(case.walls), start, (end,), terrain=cut(case.terrain))
    return _reshaped(small, limits, small.floor | {start, end})


def _corridors(limits: Limits) -> Iterator[Case]:
    """Mazes with a rim and one route: code that fails these earns nothing."""
    walled, random = (
        limits._replace(assume=limits.assume | {WALLED}),
        Random(0),
    )
    batch = Batch(WALLED_IN, WALLED_MAZES, FEW, FEW, (0, 0.5))
    tries = range(batch.mazes * DRAWS_FOR_EACH)
    drawn = dict.fromkeys(_scattered(random, batch, walled) for _ in tries)
    plain = (it for it in drawn if it.shortest and not it.loops)
    return islice(filter(limits.admits, plain), batch.mazes)


def _drawn(batch: Batch, limits: Limits) -> Iterator[Case]:
    found: set[Case] = set()

    def is_wanted(case: Case) -> bool:
        is_of_its_family = batch.family == TINY or (
            bool(case.shortest) != (batch.family == BLOCKED)
        )
        return case not in found and is_of_its_family and limits.admits(case)

    random = Random(BATCHES.index(batch))
    tries = range(batch.mazes * DRAWS_FOR_EACH)
    drawn = (_scattered(random, batch, limits) for _ in tries)
    for case in islice(filter(is_wanted, drawn), batch.mazes):
        found.add(case)
        yield case


def _scattered(random: Random, batch: Batch, limits: Limits) -> Case:
    """If the size is fixed, a small maze is a patch of a large one."""
    high, wide = random.choice(batch.rows), random.choice(batch.cols)
    rows = limits.size or high + 2 * limits.rim
    cols = (
        limits.size or (high if limits.has(SQUARE) else wide) + 2 * limits.rim
    )
    start, end = limits.corners_of(rows, cols)
    inside = list(
        product(range(start[0], end[0] + 1), range(start[1], end[1] + 1))
    )
    if limits.size and batch.family == TINY:
        inside = [it for it in inside if max(it) <= limits.rim + high]
    elif limits.size and batch.rows == SEVERAL and not limits.has(CORNERS):
        row, col = random.choice(inside)
        inside = [
            it
            for it in inside
            if abs(it[0] - row) <= high // 2 and abs(it[1] - col) <= wide // 2
        ]
    if not limits.has(CORNERS):
        # Ends that lie far apart leave more room to go wrong.
        start, *others = random.choices(inside, k=3)
        end = max(others, key=lambda it: math.dist(it, start))
    share = random.uniform(*batch.walls)
    if limits.lists_all and batch.family == LOOPS:
        share += MORE_WALLS_FOR_ALL
    if limits.size:  # A printed maze is recognised by its walls.
        share = max(share, FEWEST_WALLS)
    floor = {start, end, *(it for it in inside if random.random() >= share)}
    if limits.has(EDGE):
        rim = set(product(range(rows), range(cols))).difference(inside)
        floor |= {it for it in sorted(rim) if random.random() < OPEN_RIM}
    case = built(limits, walls_around(rows, cols, floor), start, end)
    if limits.has_terrain:
        costs = ("".join(random.choices(COSTS, k=cols)) for _ in range(rows))
        return replace(case, terrain=tuple(costs))
    return case


def _large(limits: Limits) -> Iterator[Case]:
    for size in PERFECT_SIDES:
        walls = Case.of(generate(Recipe(size, size))).walls
        yield _framed(limits, [row[1:-1] for row in walls[1:-1]])
    lane, bar = OPEN_SYMBOL * WINDING_SIDE, WALL_SYMBOL * (WINDING_SIDE - 1)
    turns = [lane, bar + OPEN_SYMBOL, lane, OPEN_SYMBOL + bar]
    yield _framed(limits, (turns * WINDING_SIDE)[:WINDING_SIDE])
    room = _framed(limits, [OPEN_SYMBOL * ROOM_SIDE] * ROOM_SIDE)
    yield room
    for end in (
        () if limits.has(EDGE) else product((1, ROOM_SIDE - 2), repeat=2)
    ):
        middle = ROOM_SIDE // 2
        yield built(limits, room.walls, (middle, middle), (end[0], end[1]))
    hall = OPEN_SYMBOL * LONG_SIDE
    for wide in [LONG_SIDE] if limits.has(SQUARE) else [len(SOME)]:
        side = WALL_SYMBOL * (wide - 1) + OPEN_SYMBOL
        yield _framed(limits, [hall[:wide], *[side] * (LONG_SIDE - 1)])
    if not limits.has(SQUARE):
        yield _framed(limits, [hall])


def _framed(limits: Limits, inside: list[str]) -> Case:
    """Go from corner to corner of these rows, within any rim."""
    rim = WALL_SYMBOL * limits.rim
    walls = [rim + row + rim for row in inside]
    if limits.has(EDGE):
        walls[-1] = walls[-1][:-1] + OPEN_SYMBOL
    bar = [WALL_SYMBOL * len(walls[0])] * limits.rim
    walls = [*bar, *walls, *bar]
    return built(limits, walls, *limits.corners_of(len(walls), len(walls[0])))
