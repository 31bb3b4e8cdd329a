import zlib
from random import Random

import pytest

from spamdesk import Gameboard
from spamdesk.models.coach import dealing
from spamdesk.models.coach.dealing import TooDenseError, deal
from spamdesk.models.coach.layout import CLASSIC, PRESETS, Size
from tests.models.coach.judge import needs_no_guess
from tests.support import ms_toollib

DENSE = Size(16, 30, 170)


@pytest.mark.parametrize("size", [*PRESETS.values(), DENSE], ids=repr)
@pytest.mark.slow
def test_the_judge_clears_dealt_boards_without_a_guess(size):
    for seed in range(100):
        first = Random(seed).randrange(size.cell_count)
        layout = deal(size, first, seed, no_guess=True)
        assert layout.size == size
        assert layout.counts[first] == 0
        assert needs_no_guess(layout), seed


def test_the_judge_does_reject_plain_boards():
    verdicts = {
        needs_no_guess(deal(PRESETS["Huge"], 0, seed, no_guess=False))
        for seed in range(10)
    }
    assert False in verdicts


def test_a_seed_and_a_first_click_give_one_board_in_every_release():
    assert deal(Size(5, 6, 7), 8, 42, no_guess=True).text_rows() == [
        "*.....",
        "......",
        "....**",
        "...**.",
        ".*.*..",
    ]
    assert deal(CLASSIC, 0, 1, True).cans != deal(CLASSIC, 0, 2, True).cans


def test_a_board_too_dense_is_never_passed_off_as_fair():
    with pytest.raises(TooDenseError, match="needs no guess"):
        deal(Size(5, 5, 17), 12, 0, no_guess=True)


@pytest.mark.parametrize("seed", range(20))
def test_three_bv_equals_the_judges(seed):
    layout = deal(PRESETS["Huge"], 0, seed, no_guess=False)
    codes = [
        -1 if cell in layout.cans else count
        for cell, count in enumerate(layout.counts)
    ]
    assert layout.three_bv() == ms_toollib().cal_bbbv(
        [codes[left : left + 30] for left in range(0, 480, 30)]
    )


@pytest.mark.parametrize("size", [Size(9, 9, 5), Size(30, 30, 1)], ids=repr)
def test_without_a_seed_the_first_clear_never_wins(size):
    for _ in range(30):
        board = Gameboard(*size, no_guess=True)
        board.clear(4, 4)
        assert not board.won


def test_a_hopeless_size_is_refused_without_a_rehearsal(monkeypatch):
    monkeypatch.delattr(dealing, "LogicSolver")
    with pytest.raises(TooDenseError):
        deal(Size(300, 300, 45_000), 0, 0, no_guess=True)


def test_seeds_give_the_boards_that_they_first_gave():
    """Any change in the rehearsal's logic would move some can."""
    sizes = [Size(9, 9, 22), Size(6, 6, 10), CLASSIC, PRESETS["Huge"]]
    cans = [
        sorted(deal(size, 0, seed, True).cans)
        for size in sizes
        for seed in range(8)
    ]
    assert zlib.crc32(repr(cans).encode()) == 23623022
