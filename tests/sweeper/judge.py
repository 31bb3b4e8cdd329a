"""Odds from ms-toollib, which shares no code with ours."""

from spamdesk.models.sweeper.board import Gameboard
from spamdesk.models.sweeper.sight import HIDDEN
from tests.support import ms_toollib

THEIR_HIDDEN = 10


def their_board(sight):
    faces = [THEIR_HIDDEN if face == HIDDEN else face for face in sight.faces]
    cols = sight.size.cols
    return [faces[left : left + cols] for left in range(0, len(faces), cols)]


def their_odds(sight):
    rows, _ = ms_toollib().cal_probability_onboard(
        their_board(sight), sight.size.cans
    )
    chances = [chance for row in rows for chance in row]
    return {cell: chances[cell] for cell in sight.hidden_cells()}


def positions(layout):
    """Open only what the judge calls safe. Yield each position on the way."""
    board = Gameboard.on(layout)
    while not board.is_over:
        sight = board.sight()
        odds = their_odds(sight)
        yield sight, odds
        safe = [cell for cell, chance in odds.items() if chance == 0]
        if not safe:
            return
        for cell in safe:
            board.claim(cell, is_can=False)
        assert not board.lost


def needs_no_guess(layout):
    return all(0 in odds.values() for _, odds in positions(layout))
