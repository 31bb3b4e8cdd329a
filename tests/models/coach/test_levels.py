from collections import Counter
from datetime import date, timedelta
from statistics import mean
from zlib import crc32

import pytest

from spamdesk import Gameboard, SpamdeskError
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.layout import CLASSIC, PRESETS, Size
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level, grade
from spamdesk.models.play.daily import daily_board
from tests.models.coach.judge import level_of, needs_no_guess

FAIR = [Level.EASY, Level.MEDIUM, Level.HARD]
MONDAY = date(2026, 12, 28)


@pytest.mark.slow
@pytest.mark.parametrize("level", FAIR)
def test_an_independent_grader_agrees_on_1000_boards(level):
    sizes = [PRESETS["Huge"], PRESETS["Large"], Size(18, 9, 40)]
    sizes += [CLASSIC] * 7 + [PRESETS["Small"]] * 10
    for seed in range(1000):
        size = sizes[seed % len(sizes)]
        layout = deal_level(size, seed * 7 % size.cell_count, seed, level)
        assert level_of(layout) == level, seed
        assert level == "hard" or needs_no_guess(layout), seed


def test_boards_dealt_by_chance_are_graded_truly():
    found = Counter()
    for seed in range(150):
        layout = deal(CLASSIC, 65, seed, no_guess=False)
        level = grade(layout, 65)
        assert level == level_of(layout), seed
        found[level] += 1
    assert found.keys() == set(Level)


@pytest.mark.slow
@pytest.mark.parametrize("level", FAIR)
def test_a_dense_board_is_not_made_fair_by_packing_its_cans(level):
    boards = [deal_level(Size(18, 9, 72), 80, s, level) for s in range(6)]
    assert mean(board.three_bv() for board in boards) > 68
    assert {grade(board, 80) for board in boards} == {level}


def test_a_level_and_a_seed_give_one_board():
    boards = [Gameboard(9, 9, 10, seed=3, level="hard") for _ in range(2)]
    for board in boards:
        board.clear(4, 4)
    assert boards[0].layout.cans == boards[1].layout.cans
    assert level_of(boards[0].layout) == boards[0].level == "hard"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": "Huge"}, "easy, medium, hard or random"),
        ({"level": 2}, "level must be"),
        ({"level": "random", "no_guess": True}, "may need a guess"),
        ({"level": "medium"}, "no medium board of 1 × 9"),
    ],
)
def test_a_level_that_cannot_be_is_refused(options, words):
    with pytest.raises(SpamdeskError, match=words):
        Gameboard(1, 9, 2, **options).clear(0, 0)


def test_a_week_of_daily_boards_is_the_same_everywhere_and_grows_harder():
    week = [daily_board(MONDAY + timedelta(day)).layout for day in range(7)]
    assert [level_of(board)[0] for board in week] == list("eemmhhh")
    rows = "".join(row for board in week for row in board.text_rows())
    assert crc32(rows.encode()) == 388744221
