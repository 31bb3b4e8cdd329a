"""Odds from ms-toollib, and levels from their definitions."""

from itertools import combinations

from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import Gameboard
from tests.support import ms_toollib

THEIR_HIDDEN = 10


def their_board(visible):
    faces = [
        THEIR_HIDDEN if face == HIDDEN else face for face in visible.faces
    ]
    cols = visible.size.cols
    return [faces[left : left + cols] for left in range(0, len(faces), cols)]


def their_odds(visible):
    rows, _ = ms_toollib().cal_probability_onboard(
        their_board(visible), visible.size.cans
    )
    chances = [chance for row in rows for chance in row]
    return {cell: chances[cell] for cell in visible.hidden_cells()}


def positions(layout):
    """Open only what the judge calls safe. Yield each position on the way."""
    board = Gameboard.on(layout)
    while not board.is_over:
        visible = board.visible()
        odds = their_odds(visible)
        yield visible, odds
        safe = [cell for cell, chance in odds.items() if chance == 0]
        if not safe:
            return
        for cell in safe:
            board.claim(cell, is_can=False)
        assert not board.lost


def needs_no_guess(layout):
    return all(0 in odds.values() for _, odds in positions(layout))


def level_of(layout):
    """The least logic that wins, straight from the definitions."""
    for level, most_numbers in ("easy", 1), ("medium", 2):
        if _is_won_with(layout, most_numbers):
            return level
    return "hard" if needs_no_guess(layout) else "random"


def _is_won_with(layout, most_numbers):
    rows, cols, _ = layout.size
    around = {
        row * cols + col: {
            r * cols + c
            for r in range(max(row - 1, 0), min(row + 2, rows))
            for c in range(max(col - 1, 0), min(col + 2, cols))
        }
        for row in range(rows)
        for col in range(cols)
    }
    hidden, numbers = set(around) - {layout.first}, {layout.first}
    while hidden & layout.cans and hidden - layout.cans:
        numbers = {cell for cell in numbers if around[cell] & hidden}
        areas = [around[cell] & hidden for cell in numbers]
        known = _settled_by_one(areas, layout.cans)
        if not known and most_numbers == 2:
            known = _settled_by_two(areas, layout.cans)
        if not known:
            return False
        hidden -= known
        numbers |= known - layout.cans
    return True


def _settled_by_one(areas, cans):
    plain = (area for area in areas if area <= cans or not area & cans)
    return set().union(*plain)


def _settled_by_two(areas, cans):
    """Try each count of cans in the shared cells."""
    known = set()
    for one, other in combinations(areas, 2):
        parts = one & other, one - other, other - one
        ways = [
            counts
            for n in range(len(parts[0]) + 1)
            for counts in [(n, len(one & cans) - n, len(other & cans) - n)]
            if all(
                0 <= c <= len(p) for c, p in zip(counts, parts, strict=True)
            )
        ]
        for part, counts in zip(parts, zip(*ways, strict=True), strict=True):
            if set(counts) in ({0}, {len(part)}):
                known |= part
    return known
