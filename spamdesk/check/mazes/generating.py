"""The mazes that a solver is tried on: the same ones on every run."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice, product
from random import Random

from spamdesk.check.mazes import doors
from spamdesk.check.mazes.case import Case, walls_around
from spamdesk.check.mazes.limits import Limits
from spamdesk.models.basics.position import Position
from spamdesk.models.generators.recipes import Recipe, generate

TINY, LOOPS = "Corridors and corners", "Loops and open rooms"
OBLONG, BLOCKED, LARGE = "Long and narrow", "No way through", "Large mazes"
MOST_TINY, MOST_OBLONG, MOST_BLOCKED, WANTED = 220, 120, 160, 1200
# A wrong estimate or a missing relaxation hardly ever shows in a smaller one.
ROOMY = 12
LARGE_SIDES = 21, 63
DRAWS_FOR_EACH = 8

Draw = Callable[[Random], Case]


@lru_cache(maxsize=4)
def cases(limits: Limits) -> dict[Case, str]:
    """Each with the title of its family, smallest first."""
    if limits.doors:
        inner = cases(limits._replace(doors=None)).items()
        return {
            doors.opened(each, limits.doors): title for each, title in inner
        }
    random, found = Random(0), {}

    def add(title: str, count: int, draw: Draw) -> None:
        drawn = (draw(random) for _ in range(count * DRAWS_FOR_EACH))
        fitting = (
            case
            for case in drawn
            if case not in found
            and limits.admits(case)
            and (title == TINY or bool(case.shortest) != (title == BLOCKED))
        )
        for case in islice(fitting, count):
            found[case] = title

    def drawing(
        rows: list[int], cols: list[int], least: float, most: float
    ) -> Draw:
        return lambda random: _scattered(
            random,
            limits,
            random.choice(rows),
            random.choice(cols),
            random.uniform(least, most),
        )

    small = list(range(3, 9))
    thicker = 0.15 * (limits.most_loops is not None)
    add(TINY, MOST_TINY, drawing([1, 2, 2, 3], [1, 2, 2, 3], 0, 0.4))
    if not (limits.square or limits.size):
        add(OBLONG, MOST_OBLONG // 2, drawing([1, 2, 3, 4], small, 0, 0.3))
        add(OBLONG, MOST_OBLONG // 2, drawing(small, [1, 2, 3, 4], 0, 0.3))
    add(BLOCKED, MOST_BLOCKED, drawing(small, small, 0.3, 0.55))
    add(
        LOOPS,
        (WANTED - len(found)) // 2,
        drawing([ROOMY], [ROOMY], 0.15 + thicker, 0.35 + thicker),
    )
    add(
        LOOPS,
        WANTED - len(found),
        drawing(small, small, thicker, 0.3 + thicker),
    )
    for side in LARGE_SIDES:
        if limits.admits(case := _large(side, limits)):
            found[case] = LARGE
    return dict(sorted(found.items(), key=lambda each: _bulk(each[0])))


def telling_cases(limits: Limits, count: int) -> dict[Case, str]:
    """A few of every family, for a program that starts slowly."""
    everything = list(cases(limits).items())
    return dict(everything[:: max(len(everything) // count, 1)])


@lru_cache(maxsize=64)
def probes(limits: Limits) -> list[Case]:
    """Corridors that go right and down. Even faulty code gets through."""
    shapes = (3, 2, True), (4, 1, False), (5, 1, True), (4, 3, False)
    return [
        doors.opened(_corridor(limits, *shape), limits.doors)
        for shape in shapes
    ]


@lru_cache(maxsize=64)
def blocked(probe: Case, shut: Position) -> Case:
    """The same corridor, with one of its ends walled in."""
    around = product((-1, 0, 1), repeat=2)
    cut = {(shut[0] + down, shut[1] + right) for down, right in around}
    floor = (probe.floor - cut) | {probe.start, probe.end}
    return probe.with_floor(floor)


def smaller_cases(case: Case, limits: Limits) -> Iterator[Case]:
    """Each with a row, a column, both or a wall taken out."""
    if limits.doors:
        closed = doors.closed(case, limits.doors)
        for each in smaller_cases(closed, limits._replace(doors=None)):
            yield doors.opened(each, limits.doors)
        return
    rows, cols = [None, *range(case.rows)], [None, *range(case.cols)]
    lines = [(row, None) for row in rows[1:]] + [
        (None, col) for col in cols[1:]
    ]
    if limits.square:
        lines = list(product(rows[1:], cols[1:]))
    cut = (_without(case, limits, *line) for line in lines if not limits.size)
    cells = product(range(case.rows), range(case.cols))
    opened = (
        case.with_floor(case.floor | {cell})
        for cell in cells
        if cell not in case.floor
    )
    for group in (cut, opened):
        yield from (each for each in group if each and limits.admits(each))


def _without(
    case: Case, limits: Limits, row: int | None, col: int | None
) -> Case | None:
    """An end on a line that goes moves to the line before, or else after."""
    rows, cols = case.rows - (row is not None), case.cols - (col is not None)
    rim = int(limits.walled)
    if min(rows, cols) <= 2 * rim:
        return None

    def moved(cell: Position) -> Position:
        down = cell[0] - (row is not None and cell[0] >= row)
        across = cell[1] - (col is not None and cell[1] >= col)
        return max(down, rim), max(across, rim)

    kept = (cell for cell in case.floor if cell[0] != row and cell[1] != col)
    start, end = moved(case.start), moved(case.end)
    walls = walls_around(rows, cols, {*map(moved, kept), start, end})
    return Case(walls, start, (end,), case.moves)


def _size(limits: Limits, rows: int, cols: int) -> tuple[int, int]:
    rim = 2 * limits.walled
    return limits.size or (rows + rim, (rows if limits.square else cols) + rim)


def _scattered(
    random: Random, limits: Limits, rows: int, cols: int, walls: float
) -> Case:
    rows, cols = _size(limits, rows, cols)
    start, end = limits.corners_of(rows, cols)
    inside = list(
        product(range(start[0], end[0] + 1), range(start[1], end[1] + 1))
    )
    if not limits.corners:
        # Ends that lie far apart leave more room to go wrong.
        start, *others = random.choices(inside, k=3)
        end = max(
            others, key=lambda cell: abs(complex(*cell) - complex(*start))
        )
    floor = {cell for cell in inside if random.random() >= walls}
    return Case(
        walls_around(rows, cols, floor | {start, end}),
        start,
        (end,),
        limits.moves,
    )


def _large(side: int, limits: Limits) -> Case:
    case = Case.of(generate(Recipe(side, side)))
    walls = (
        case.walls
        if limits.walled
        else tuple(row[1:-1] for row in case.walls[1:-1])
    )
    start, end = limits.corners_of(len(walls), len(walls))
    return Case(walls, start, (end,), limits.moves)


def _corridor(limits: Limits, side: int, run: int, goes_right: bool) -> Case:
    """One cell that nothing leads to tells a route from all open cells."""
    rows, cols = _size(limits, side, side)
    start, corner = limits.corners_of(rows, cols)
    route = [start]
    while (here := route[-1]) != corner:
        prefers_right = goes_right == ((len(route) - 1) // run % 2 == 0)
        is_right = here[1] < corner[1] and (
            prefers_right or here[0] == corner[0]
        )
        route.append((here[0] + (not is_right), here[1] + is_right))
    if not limits.corners and run == 1:
        route.pop()  # Off the diagonal, (x, y) differs from (row, column).
    pocket = (corner[0], start[1]) if goes_right else (start[0], corner[1])
    is_apart = all(
        abs(complex(*cell) - complex(*pocket)) >= 2 for cell in route
    )
    floor = {*route, pocket} if is_apart else set(route)
    return Case(
        walls_around(rows, cols, floor), start, (route[-1],), limits.moves
    )


def _bulk(case: Case) -> tuple[int, int]:
    return case.rows * case.cols, len(case.floor)
