"""Dealing and exact odds, against ms-toollib, which is written in Rust."""

from functools import partial
from itertools import chain, count, islice
from statistics import median

import ms_toollib

from benchmarks.harness import finish, judge, show, timed
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.layout import PRESETS, Size
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.odds import exact_odds
from tests.models.coach.judge import positions, their_board

EXPERT = PRESETS["Huge"]
FIRST = (8, 15)
BOARDS = POSITIONS = 300


def compare(
    title: str, pairs: list[tuple[float, float]], at_most: float
) -> None:
    ours, theirs = map(median, zip(*pairs, strict=True))
    show(title, {"ours": ours, "ms-toollib": theirs})
    judge("ours / theirs", ours / theirs, at_most=at_most)


def dealing(size: Size, at_most: float) -> None:
    theirs = partial(ms_toollib.laymine_solvable_adjust, *size, *FIRST)
    pairs = [
        (
            timed(partial(deal, size, size.cell_at(FIRST), seed, True)),
            timed(theirs),
        )
        for seed in range(BOARDS)
    ]
    compare(f"Deal {size}", pairs, at_most)


def levels() -> None:
    theirs = partial(ms_toollib.laymine_solvable_adjust, *EXPERT, *FIRST)
    ours = partial(deal_level, EXPERT, EXPERT.cell_at(FIRST))
    for level, at_most in (Level.EASY, 2), (Level.MEDIUM, 2), (Level.HARD, 20):
        pairs = [
            (timed(partial(ours, seed, level)), timed(theirs))
            for seed in range(BOARDS)
        ]
        compare(f"Deal Expert, {level}", pairs, at_most)


def difficulty() -> None:
    """Their other dealer draws until a board is fair, and repairs nothing."""
    ours = median(
        deal(EXPERT, EXPERT.cell_at(FIRST), seed, True).three_bv()
        for seed in range(BOARDS)
    )
    boards = (
        ms_toollib.laymine_solvable(*EXPERT, *FIRST)[0] for _ in range(BOARDS)
    )
    theirs = median(map(ms_toollib.cal_bbbv, boards))
    print(f"Median 3BV: ours {ours}, ms-toollib {theirs}")
    judge("ours / theirs", ours / theirs, 0.9, 1.1)


def odds() -> None:
    layouts = (
        deal(EXPERT, EXPERT.cell_at(FIRST), seed, True) for seed in count()
    )
    theirs = ms_toollib.cal_probability_onboard
    pairs = [
        (
            timed(partial(exact_odds, visible)),
            timed(partial(theirs, their_board(visible), EXPERT.cans)),
        )
        for visible, _ in islice(
            chain.from_iterable(map(positions, layouts)), POSITIONS
        )
    ]
    compare("Exact odds on Expert", pairs, at_most=2)


if __name__ == "__main__":
    dealing(EXPERT, at_most=1)
    dealing(Size(16, 30, 170), at_most=2)
    levels()
    difficulty()
    odds()
    finish()
