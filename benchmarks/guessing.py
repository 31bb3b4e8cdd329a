"""How often the best guess wins Expert: guessing.py [GAMES].

Each game starts in a corner, and only that cell is sure to be free.
"""

import math
import sys
from multiprocessing import Pool
from random import Random

from benchmarks.harness import finish, judge
from spamdesk.models.coach.best_guess import best_guess
from spamdesk.models.coach.layout import PRESETS
from spamdesk.models.coach.logic_solver import LogicSolver
from spamdesk.models.coach.odds import Odds, exact_odds
from spamdesk.models.coach.visible_board import VisibleBoard

EXPERT, GAMES, CORNER = PRESETS["Huge"], 5_000, 0
LEAST_WON, NORMAL_95 = 39, 1.96


def safest(_visible: VisibleBoard, odds: Odds) -> int:
    return min(odds.chances, key=lambda cell: (odds.chances[cell], cell))


def best(visible: VisibleBoard, odds: Odds) -> int:
    return best_guess(visible, odds).cell


def wins(seed: int) -> list[bool]:
    """Certain moves are made in bulk, which changes no outcome."""
    cans = set(Random(seed).sample(range(1, EXPERT.cell_count), EXPERT.cans))
    outcomes = []
    for guess in (best, safest):
        game, cells = LogicSolver(EXPERT, cans), [CORNER]
        while cells and (game.settle(cells) or not game.solve()):
            odds = exact_odds(visible := game.visible())
            cells = list(odds.free | odds.cans)
            if not cells and (cell := guess(visible, odds)) not in cans:
                cells = [cell]
        outcomes.append(bool(cells))
    return outcomes


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    with Pool() as pool:
        outcomes = pool.map(wins, range(games), chunksize=20)
    shares = [sum(each) / games for each in zip(*outcomes, strict=True)]
    for name, share in zip(("Best guess", "Safest cell"), shares, strict=True):
        margin = NORMAL_95 * math.sqrt(share * (1 - share) / games)
        print(f"{name}: {share:.1%} ± {margin:.1%} of {games:,} games")
    judge("per cent won", 100 * shares[0], at_least=LEAST_WON)
    finish()
