import json
from itertools import chain, combinations, count, islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spamdesk.files.boards import read_position_text
from spamdesk.models.basics.errors import OverBudgetError, SpamdeskError
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.hints import find_hint, first_step
from spamdesk.models.coach.hints.hint import Rule
from spamdesk.models.coach.layout import PRESETS, Size, neighbour_counts
from spamdesk.models.coach.odds import exact_odds
from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN
from spamdesk.models.gameboard import Gameboard, Outcome
from tests.models.coach.judge import positions


@pytest.mark.slow
def test_odds_equal_the_judges_in_500_positions():
    layouts = (
        deal(PRESETS["Huge"], 250, seed, no_guess=seed % 2 == 0)
        for seed in count()
    )
    for visible, theirs in islice(
        chain.from_iterable(map(positions, layouts)), 500
    ):
        assert exact_odds(visible).chances == pytest.approx(theirs, abs=1e-6)


def odds_by_brute_force(visible):
    known = [
        cell for cell, face in enumerate(visible.faces) if face == KNOWN_CAN
    ]
    fitting = [
        cans
        for cans in combinations(visible.hidden_cells(), visible.cans_left)
        if all(
            face >= HIDDEN or face == number
            for face, number in zip(
                visible.faces,
                neighbour_counts(visible.size, [*cans, *known]),
                strict=True,
            )
        )
    ]
    return {
        cell: sum(cell in cans for cans in fitting) / len(fitting)
        for cell in visible.hidden_cells()
    }


@settings(max_examples=400)
@given(st.randoms(use_true_random=True))
def test_odds_and_hints_agree_with_brute_force(random):
    size = Size(random.randint(2, 4), 4, random.randint(2, 5))
    board = Gameboard.on(deal(size, None, random.random(), no_guess=False))
    for cell in random.sample(range(size.cell_count), random.randint(1, 5)):
        board.claim(cell, cell in board.layout.cans)
    truth = odds_by_brute_force(board.visible())
    assert exact_odds(board.visible()).chances == pytest.approx(truth)
    hint = find_hint(board.visible())
    assert all(truth[cell] == 0 for cell in hint.free)
    assert all(truth[cell] == 1 for cell in hint.cans)
    assert bool(hint.free) == (0 in truth.values())
    assert all(truth[cell] == 1 for cell in hint.premises)
    is_a_guess = first_step(board.visible()).rule is Rule.GUESS
    assert is_a_guess == (not {0, 1} & set(truth.values()))
    marks = set(random.sample(sorted(truth), len(truth) // 2))
    despite_marks = find_hint(board.visible(), marks)
    assert all(truth[cell] == 0 for cell in despite_marks.free)
    assert all(truth[cell] == 1 for cell in despite_marks.cans)


@pytest.mark.parametrize(
    ("size", "boards"),
    [
        *((size, 15) for size in PRESETS.values()),
        (Size(16, 30, 170), 5),
        (Size(6, 6, 10), 50),
    ],
    ids=repr,
)
@pytest.mark.slow
def test_following_hints_wins(size, boards):
    for seed in range(boards):
        board = Gameboard.on(deal(size, 0, seed, no_guess=True))
        while board.outcome is Outcome.PLAYING:
            hint = find_hint(board.visible())
            assert hint.free or hint.cans
            for cell in hint.free:
                board.claim(cell, is_can=False)
            for cell in hint.cans:
                board.claim(cell, is_can=True)
        assert board.outcome.is_win


@pytest.mark.slow
def test_a_large_fair_board_is_won_by_certain_moves():
    board = Gameboard.on(deal(Size(100, 100, 2000), 5050, 1, no_guess=True))
    free = {5050}
    while free:
        for cell in free:
            board.claim(cell, is_can=False)
        free = (
            exact_odds(board.visible()).free
            if board.outcome is Outcome.PLAYING
            else set()
        )
    assert board.outcome is Outcome.CLEARED_ALL


@pytest.mark.parametrize(
    ("position", "rule", "words"),
    [
        ("4x1x2\nF1HH", Rule.ONE_NUMBER, "C0 is free. The 1 at B0"),
        ("4x2x2\n11HH\nHHHH", Rule.TWO_NUMBERS, "C0 and C1 are free."),
        ("5x1x1\nH1HHH", Rule.CANS_LEFT, "1 can"),
        (
            "3x1x1\nH1H",
            Rule.GUESS,
            "Nothing is certain. The safest move is to clear A0, "
            "which fails 50%",
        ),
    ],
)
def test_the_simplest_rule_is_chosen_and_explained(position, rule, words):
    hint = first_step(read_position_text(position))
    assert hint.rule is rule
    assert words in str(hint)


def test_a_hint_goes_on_to_a_free_cell_and_skips_what_is_marked():
    visible = read_position_text("6x1x2\n1H1HHH")
    last = (
        "The 1 at C0 already touches 1 known can, "
        "so its last hidden neighbour holds none."
    )
    assert find_hint(visible).told().splitlines() == [
        "D0 is free.",
        "The 1 at A0 needs 1 can, and has only 1 hidden neighbour. "
        "So B0 is a can.",
        last,
    ]
    assert find_hint(visible, {1}).reason == last


def test_odds_say_when_their_budget_runs_out():
    with pytest.raises(OverBudgetError, match="budget"):
        exact_odds(
            read_position_text("6x3x5\nHHHHHH\nH2HH2H\nHHHHHH"), steps=1
        )


@pytest.mark.parametrize(
    "position", ["3x1x1\nH2H", "2x1x1\n3H", "5x1x1\nH1H0F"]
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(SpamdeskError, match="fit"):
        exact_odds(read_position_text(position))


@pytest.mark.parametrize(
    ("position", "words"),
    json.loads((Path(__file__).parent / "hints.json").read_text()).items(),
)
def test_each_kind_of_hint_is_worded_in_full(position, words):
    hint = first_step(visible := read_position_text(position))
    marked = " ".join(map(visible.size.name_of, sorted(hint.numbers)))
    assert f"{hint.rule.value} [{marked}]: {hint}" == words


@pytest.mark.parametrize("seed", range(3))
def test_odds_equal_the_judges_where_several_parts_share_the_cans(seed):
    layout = deal(PRESETS["Huge"], 250, seed, no_guess=True)
    for visible, theirs in islice(positions(layout), 0, None, 3):
        assert exact_odds(visible).chances == pytest.approx(theirs, abs=1e-6)


def test_the_guess_is_the_cell_of_least_risk():
    hint = first_step(read_position_text("6x1x2\nH1HHHH"))
    assert (hint.guess, hint.headline) == (3, "Nothing is certain.")


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("2x1x1\nF1", "Nothing is certain. No cell is hidden."),
        ("3x1x1\n0HH", "B0 is free. The 0 at A0 touches no can, so"),
        ("6x1x1\nFHHHHH", "B0, C0, D0, E0 and F0 are free."),
        ("8x1x1\nFHHHHHHH", "B0, C0, D0, E0 and 3 more are free."),
    ],
)
def test_the_edges_of_wording(position, words):
    assert str(first_step(read_position_text(position))).startswith(words)
