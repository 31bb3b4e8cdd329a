"""Puzzles of one move: real deals, played until one pattern is needed."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.deduction import from_one, from_two
from spamdesk.models.coach.hints.proof import Prover
from spamdesk.models.coach.layout import Size
from spamdesk.models.coach.patterns import Pattern, exact_pattern, pattern_for
from spamdesk.models.gameboard import Gameboard

PUZZLE = Size(7, 8, 10)
FEWEST_HIDDEN, RECENT_GAMES = 4, 10


class Weakness(NamedTuple):
    pattern: Pattern
    missed_in: int
    games: int


def puzzle(pattern: Pattern, seed: int | None = None) -> Gameboard:
    random = Random(seed)
    while True:
        first = random.randrange(PUZZLE.cell_count)
        board = Gameboard.on(deal(PUZZLE, first, random.random(), False))
        while not board.is_over and (cells := _other_moves(board, pattern)):
            for cell, is_can in cells.items():
                board.claim(cell, is_can)
        if not board.is_over and _needs(board, pattern):
            return board


def most_missed(games: Sequence[Collection[Pattern]]) -> Weakness | None:
    """Find the pattern missed most in recent games, of those in the last."""
    recent = games[::-1][:RECENT_GAMES]
    every = (each for game in recent for each in dict.fromkeys(game))
    misses = Counter(each for each in every if each in recent[0])
    return Weakness(*misses.most_common(1)[0], len(recent)) if misses else None


def _needs(board: Gameboard, pattern: Pattern) -> bool:
    prover = Prover(board.visible())
    cells = prover.clearable()
    if not cells or pattern_for(prover, cells[0]) != pattern:
        return False
    return len(board.visible().hidden_cells()) > FEWEST_HIDDEN


def _other_moves(board: Gameboard, wanted: Pattern) -> dict[int, bool]:
    """Some cells that are certain without the pattern, and which are cans."""
    visible = board.visible()
    clues = visible.clues()
    if not (steps := from_one(clues)):
        if not (pairs := from_two(clues)):
            return _other_hard_moves(Prover(visible), wanted)
        steps = [
            each for each in pairs if exact_pattern(visible, each) != wanted
        ]
    return {
        cell: cell in step.cans
        for step in steps
        for cell in step.free | step.cans
    }


def _other_hard_moves(prover: Prover, wanted: Pattern) -> dict[int, bool]:
    odds = prover.odds
    return {
        cell: cell in odds.cans
        for cell in odds.free | odds.cans
        if pattern_for(prover, cell) != wanted
    }
