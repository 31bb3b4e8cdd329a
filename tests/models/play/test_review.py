from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random

import pytest

from spamdesk.files.boards import read_position_text
from spamdesk.models.coach.best_guess import best_guess
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.deduction import from_one, from_two
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.hints.proof import Prover
from spamdesk.models.coach.layout import Size, neighbour_counts
from spamdesk.models.coach.odds import exact_odds
from spamdesk.models.coach.patterns import Pattern, pattern_for
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play.game import Claim, Game, Move, MoveKind
from spamdesk.models.play.practice import most_missed, puzzle
from spamdesk.models.play.review import Grade, explain, review
from tests.models.coach.test_teaching import odds_by_brute_force


def verdict_on(position, cell, is_can=False):
    return explain(Claim(0, read_position_text(position), [cell], is_can))


@pytest.mark.parametrize(
    ("position", "cell", "grade", "words"),
    [
        ("6x1x2\n1H1HHH", 3, Grade.ONE_NUMBER, "D0 is free."),
        ("4x2x2\n11HH\nHHHH", 2, Grade.TWO_NUMBERS, "C0 and C1 are free."),
        ("4x1x1\nH1HH", 3, Grade.CANS_LEFT, "Only 1 can is left"),
        ("5x2x2\nH12H1\nHHHH1", 0, Grade.CASES, "Suppose that A0 is a can"),
        ("6x1x2\n1H1HHH", 1, Grade.MISTAKE, "B0 is a can. The 1 at A0"),
        (
            "6x1x2\n1H1HHH",
            4,
            Grade.NEEDLESS_GUESS,
            "Clearing E0 fails 50% of the time. But D0 is free.",
        ),
        (
            "6x1x2\nH1HHHH",
            4,
            Grade.FORCED_GUESS,
            "Clearing E0 fails 33% of the time. No cell was certainly free.",
        ),
    ],
)
def test_each_grade_is_explained(position, cell, grade, words):
    verdict = verdict_on(position, cell)
    assert verdict.move.grade is grade
    assert words in str(verdict.hint)


def test_to_defuse_has_the_opposite_risk():
    verdict = verdict_on("6x1x2\nH1HHHH", 4, is_can=True)
    assert verdict.hint.headline == "Defusing E0 fails 67% of the time."
    assert verdict.on_losing == "E0 was free, but you had to guess."


def test_clearing_around_a_wrong_mark_is_as_bad_as_its_worst_cell():
    board = Gameboard(9, 9, 12, seed=1, level="medium")
    board.clear(4, 4)
    game = Game(board, is_unaided=False)
    for move in (
        (MoveKind.MARK, 13),
        (MoveKind.MARK, 15),
        (MoveKind.CLEAR_AROUND, 23),
    ):
        game.play(Move(*move))
    verdict = explain(game.claim())
    assert verdict.on_losing == "G2 held a can, and you could have known."
    assert "had marked E1 and G1 wrongly" in verdict.hint.reason


def test_a_count_says_what_it_has_subtracted():
    hint = find_hint(read_position_text("7x1x2\n1HHH1HH"))
    assert hint.reason.splitlines()[1:] == [
        "With 1 of the 2 hidden cans placed, that leaves 1.",
        "Only 1 can is left, and the numbers need at least 1 between them, "
        "so no can lies away from the numbers.",
    ]


def careless_game(seed):
    random = Random(seed)
    game = Game(Gameboard.on(deal(Size(4, 4, 4), 0, seed, False)), False)
    while not game.board.is_over:
        cell, kind = random.randrange(16), random.choice(list(MoveKind))
        is_right = (kind is MoveKind.DEFUSE) == (
            cell in game.board.layout.cans
        )
        if is_right or kind is MoveKind.MARK or random.random() < 0.1:
            game.play(Move(kind, cell))
    return game


def test_reviews_agree_with_brute_force():
    seen = set()
    for game in map(careless_game, range(120)):
        moves = review(game)
        played = [
            move for move in game.moves if move.kind is not MoveKind.MARK
        ]
        assert len(moves) == len(played)
        for move, claim in zip(moves, game.claims(), strict=True):
            odds = odds_by_brute_force(claim.visible)
            risks = {abs(odds[cell] - claim.is_can) for cell in claim.cells}
            assert move.grade.is_certain == (risks == {0})
            assert (move.grade is Grade.MISTAKE) == (1 in risks)
            is_forced = 0 not in odds.values() and not risks <= {0, 1}
            assert (move.grade is Grade.FORCED_GUESS) == is_forced
            assert explain(claim).move == move
            seen.add(move.grade)
        assert not game.board.lost or moves[
            -1
        ].cell in game.board.layout.cans ^ (
            set(range(16)) if claim.is_can else set()
        )
    assert seen >= set(Grade) - {Grade.CASES}


def wins_by_brute_force(visible):
    """For each cell, the share of layouts that the best play after it wins."""
    hidden, size = visible.hidden_cells(), visible.size
    counts = {
        frozenset(cans): neighbour_counts(size, cans)
        for cans in combinations(hidden, size.cans)
    }
    layouts = frozenset(
        cans
        for cans, numbers in counts.items()
        if all(
            f in (HIDDEN, n)
            for f, n in zip(visible.faces, numbers, strict=True)
        )
    )

    def after(cell, layouts, cells):
        parts = defaultdict(set)
        for cans in layouts:
            if cell not in cans:
                parts[counts[cans][cell]].add(cans)
        return sum(wins(frozenset(p), cells - {cell}) for p in parts.values())

    @cache
    def wins(layouts, cells):
        if len(layouts) == 1:
            return 1
        return max(after(cell, layouts, cells) for cell in cells)

    cells = frozenset(hidden)
    return {c: after(c, layouts, cells) / len(layouts) for c in hidden}


def test_the_best_guess_of_an_endgame_wins_most():
    tried = unsafe = 0
    for seed in range(300):
        board = Gameboard.on(deal(Size(3, 4, 4), None, seed, False))
        free = sorted(set(range(12)) - board.layout.cans)
        for cell in Random(seed).sample(free, 3):
            board.claim(cell, is_can=False)
        odds = exact_odds(visible := board.visible())
        if not (odds.free or board.is_over):
            guess, truth = (
                best_guess(visible, odds),
                wins_by_brute_force(visible),
            )
            assert guess.wins == truth[guess.cell] == max(truth.values())
            tried += 1
            unsafe += odds.chances[guess.cell] > min(odds.chances.values())
    assert tried > 50
    assert unsafe > 0


def test_with_nothing_known_the_best_guess_is_a_corner():
    rows = "\n".join(["H" * 9] * 9)
    assert find_hint(read_position_text(f"9x9x10\n{rows}")).guess == 0


@pytest.mark.parametrize(
    ("position", "cell", "pattern"),
    [
        ("5x2x3\n11HHH\nHHHHH", 7, "1-1"),
        ("4x3x3\nFHHH\n22HH\nHHHH", 2, "reduced"),
        ("4x2x2\n01HH\n01H2", 3, "1-2"),
        ("5x2x2\nH121H\nHHHHH", 8, "1-2-1"),
        ("6x2x2\nH1221H\nHHHHHH", 6, "1-2-2-1"),
        ("4x3x3\nHHHH\n22HH\nHHHH", 2, "2-2"),
        ("4x1x1\nH1HH", 3, "count"),
        ("6x1x2\n1H1HHH", 3, None),
    ],
)
def test_patterns_are_named(position, cell, pattern):
    prover = Prover(read_position_text(position))
    assert prover.is_can(cell) is not None
    assert pattern_for(prover, cell) == pattern


@pytest.mark.parametrize("pattern", Pattern)
def test_a_puzzle_needs_its_pattern(pattern):
    for seed in range(3):
        visible = puzzle(pattern, seed).visible()
        pairs = from_two(visible.clues())
        assert not from_one(visible.clues())
        assert bool(pairs) == (pattern not in ("count", "cases"))
        assert exact_odds(visible).free
        if pattern[0].isdigit():
            digits = "".join(f"{face:x}" for face in visible.faces)
            cols = visible.size.cols
            lines = [digits[col::cols] for col in range(cols)]
            wanted = pattern.replace("-", "")
            assert any(
                wanted in line or wanted[::-1] in line
                for line in (digits, *lines)
            )


def test_the_pattern_missed_in_most_games_is_offered():
    games = [["1-2"], ["1-1", "1-1", "1-1"], [], ["1-2", "count"]]
    assert most_missed(games) == ("1-2", 2, 4)
    assert most_missed([*games, ["count"], ["1-1"]]) == ("1-1", 2, 6)
    assert most_missed([*games, []]) is None
