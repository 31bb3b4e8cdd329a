"""The games that a Spamsweeper is tried on: the same ones on every run."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from spamdesk.check.sweeper.case import CLEAR, DEFUSE, Match, Turn
from spamdesk.models.basics.position import Position
from spamdesk.models.coach.layout import CLASSIC
from spamdesk.models.gameboard import Gameboard, Outcome

FAMILIES = ONE_CELL, AREA, DEFUSING, WINNING, LOSING, REPEATED, USUAL = (
    "Clearing a cell",
    "Opening an area",
    "Defusing a can",
    "Winning",
    "Losing",
    "A repeated move",
    "The usual board",
)
SMALL_GAMES, USUAL_GAMES, MOST_OF_A_FAMILY, MOST_MOVES = 900, 6, 70, 40
SIDES, LONG_SIDES = (1, 2, 3, 3, 4, 5), (2, 3, 4, 5, 6, 7)
# The chances that a move is a slip, is made again, and is the last.
SLIP, AGAIN, LAST = 0.04, 0.05, 0.2


def matches(defuses: bool) -> list[tuple[str, Match]]:
    """Give each with its family, the easiest and smallest first."""
    random = Random(0)
    found: dict[str, dict[Match, None]] = {each: {} for each in FAMILIES}
    for _ in range(SMALL_GAMES):
        sides = [random.choice(SIDES), random.choice(LONG_SIDES)]
        rows, cols = random.sample(sides, 2)
        cans = random.randint(1, max(rows * cols // 4, 1))
        family, match = _played(random, rows, cols, cans, defuses)
        if len(found[family]) < MOST_OF_A_FAMILY:
            found[family][match] = None
    for _ in range(USUAL_GAMES):
        found[USUAL][_played(random, *CLASSIC, defuses)[1]] = None
    return [
        (family, match)
        for family in FAMILIES
        for match in sorted(
            found[family], key=lambda it: (it.rows * it.cols, len(it.moves))
        )
    ]


def smaller_matches(match: Match) -> Iterator[Match]:
    """Each with moves, a row, a column or a can taken out."""
    moves = match.moves
    every = [
        *(replace(match, moves=moves[:n]) for n in range(1, len(moves))),
        *(
            replace(match, moves=moves[:n] + moves[n + 1 :])
            for n in range(len(moves))
        ),
        *(_without(match, 0, row) for row in range(match.rows)),
        *(_without(match, 1, col) for col in range(match.cols)),
        *(replace(match, cans=match.cans - {it}) for it in sorted(match.cans)),
    ]
    return (
        each
        for each in every
        if each.moves
        and 0 < len(each.cans) < each.rows * each.cols
        and not each.before.outcome
    )


def _without(match: Match, axis: int, line: int) -> Match:
    """Take out a row, which is axis 0, or a column."""
    up, left = (1, 0) if axis == 0 else (0, 1)

    def moved(cell: Position) -> Position:
        return (cell[0] - up, cell[1] - left) if cell[axis] > line else cell

    return Match(
        match.rows - up,
        match.cols - left,
        frozenset(moved(it) for it in match.cans if it[axis] != line),
        tuple(
            Turn(*moved(it[:2]), it.letter)
            for it in match.moves
            if it[axis] != line
        ),
    )


def _played(
    random: Random, rows: int, cols: int, cans: int, defuses: bool
) -> tuple[str, Match]:
    """Play at random. The family is that of the hardest thing that happens."""
    cells = Match(rows, cols, frozenset()).cells
    match = Match(rows, cols, frozenset(random.sample(cells, cans)))
    board, seen = Gameboard.on(match.layout), {ONE_CELL}
    moves: list[Turn] = []
    likes_cans = defuses and random.random() < 0.5
    while not board.is_over and len(moves) < MOST_MOVES:
        hidden = [it for it in cells if not board.cell(*it).exposed]
        is_can = likes_cans and random.random() < 0.5
        cell = random.choice(
            [it for it in hidden if (it in match.cans) == is_can]
        )
        if (chance := random.random()) < SLIP:
            cell = random.choice([it for it in hidden if it != cell])
        elif chance < SLIP + AGAIN and moves:
            cell = random.choice([it for it in cells if it not in hidden])
            seen.add(REPEATED)
        moves.append(Turn(*cell, DEFUSE if is_can else CLEAR))
        opened = board.claim(cell[0] * cols + cell[1], is_can)
        seen |= {DEFUSING} if is_can else {AREA} if opened[1:] else set()
        if random.random() < LAST * len(match.cans) ** -0.5:
            break
    if board.outcome is not Outcome.PLAYING:
        seen.add(WINNING if board.won else LOSING)
    return max(seen, key=FAMILIES.index), replace(match, moves=tuple(moves))
