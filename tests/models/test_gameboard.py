import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamdesk import Boardcell, Gameboard, SpamdeskError
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.layout import Size, column_name
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import Outcome
from spamdesk.models.play.game import Game, Move, MoveKind
from spamdesk.models.play.records import GameRecord, standings, with_result

LAYOUT = "*...\n....\n..*."


@pytest.mark.parametrize(
    ("moves", "won", "lost", "cans"),
    [
        ("f01 f03 f10 f20 f23", True, False, 2),
        ("s00 s22", True, False, 0),
        ("f00", False, True, 2),
        ("s01", False, True, 2),
        ("s00 s00 f00 f01 s01", False, False, 1),
        ("f00 s22", False, True, 2),
        ("s00 s22 s01", True, False, 0),
    ],
)
def test_ways_to_win_and_lose(moves, won, lost, cans):
    board = Gameboard.parse(LAYOUT)
    for kind, row, col in moves.split():
        (board.clear if kind == "f" else board.defuse)(int(row), int(col))
    assert (board.won, board.lost, board.cans_remaining) == (won, lost, cans)


def test_printing(capsys):
    board = Gameboard.parse(LAYOUT)
    board.clear(0, 3)
    board.printBoard()
    assert (
        capsys.readouterr().out
        == "  A B C D\n0 . 1 0 0\n1 . 2 1 1\n2 . . . .\n"
    )
    board.cheatPrintBoard()
    assert (
        capsys.readouterr().out
        == "  A B C D\n0 * 1 0 0\n1 1 2 1 1\n2 0 1 * 1\n"
    )
    assert board.cell(1, 1) == Boardcell(
        mined=False, exposed=True, neighbour_count=2
    )
    assert [column_name(col) for col in (0, 25, 26, 299)] == [
        "A",
        "Z",
        "AA",
        "KN",
    ]


def test_a_first_clear_always_opens_an_area():
    for seed in range(1000):
        board = Gameboard(seed=seed)
        board.clear(seed % 12, seed // 12 % 12)
        assert board.cell(seed % 12, seed // 12 % 12) == Boardcell(
            False, True, 0
        )


@pytest.mark.slow
def test_the_largest_board_opens_without_overflow():
    board = Gameboard(300, 300, 1, seed=1)
    board.clear(150, 150)
    assert board.won


@pytest.mark.parametrize("cans", [17, 24])
def test_crowded_boards_are_playable(cans):
    board = Gameboard(5, 5, cans)
    board.clear(2, 2)
    assert board.cell(2, 2).exposed
    assert not board.lost


@pytest.mark.parametrize(
    "size", [(5, 5, 25), (5, 5, 0), (0, 5, 1), (301, 5, 1), (-2, -2, 1)]
)
def test_impossible_sizes_are_refused(size):
    with pytest.raises(SpamdeskError):
        Gameboard(*size)


def test_a_number_clears_around_itself_only_when_satisfied():
    game = Game(Gameboard.parse(LAYOUT), True)
    game.play(Move(MoveKind.CLEAR, 1))
    assert not game.play(Move(MoveKind.CLEAR_AROUND, 1))
    game.play(Move(MoveKind.MARK, 0))
    assert not game.play(Move(MoveKind.CLEAR, 0))
    assert game.play(Move(MoveKind.CLEAR_AROUND, 1))
    assert list(game.board.faces[:8]) == [HIDDEN, 1, 0, 0, 1, 2, 1, 1]


def test_a_wrong_mark_is_harmless_until_it_is_relied_on():
    game = Game(Gameboard.parse(LAYOUT), True)
    game.play(Move(MoveKind.CLEAR, 1))
    game.play(Move(MoveKind.MARK, 4))
    assert not game.board.is_over
    game.play(Move(MoveKind.CLEAR_AROUND, 1))
    assert game.board.outcome is Outcome.CLEARED_A_CAN


@given(
    st.integers(0, 999),
    st.lists(
        st.builds(Move, st.sampled_from(MoveKind), st.integers(0, 35)),
        max_size=30,
    ),
)
def test_undo_and_redo_retrace_every_state(seed, moves):
    game = Game(Gameboard.on(deal(Size(6, 6, 5), 0, seed, False)), True)

    def state():
        return (
            bytes(game.board.faces),
            game.marks,
            game.board.outcome,
            game.board.cans_remaining,
        )

    states = [state()]
    states += [state() for move in moves if game.play(move)]
    for earlier in reversed(states[:-1]):
        game.go_to(game.played - 1)
        assert (state(), game.is_unaided) == (earlier, False)
    for later in states[1:]:
        game.go_to(game.played + 1)
        assert state() == later


def test_records_keep_streaks_and_the_two_kinds_of_win_apart():
    size, loss = Size(9, 9, 10), Outcome.CLEARED_A_CAN
    games = [
        (Outcome.CLEARED_ALL, 9),
        (Outcome.DEFUSED_ALL, 2),
        (Outcome.CLEARED_ALL, 4),
        (loss, 1),
        (Outcome.DEFUSED_ALL, 5),
    ]
    standing = standings(
        GameRecord(size, True, *game, 20, "") for game in games
    )[size, True]
    assert (standing.streak, standing.best_streak) == (1, 3)
    assert [
        win.three_bv_per_second for win in standing.wins(Outcome.CLEARED_ALL)
    ] == [5, 20 / 9]
    assert [win.seconds for win in standing.wins(Outcome.DEFUSED_ALL)] == [
        2,
        5,
    ]


def test_a_loss_ends_a_streak():
    outcomes = [Outcome.CLEARED_ALL, Outcome.DEFUSED_A_FREE_CELL]
    results = [
        GameRecord(Size(9, 9, 10), True, each, 1, 1, "") for each in outcomes
    ]
    [standing] = standings(results).values()
    assert (standing.streak, standing.best_streak) == (0, 1)


def test_a_game_is_still_won_at_the_last_cell_after_an_undo():
    game = Game(Gameboard.parse("*.*.*"), True)
    game.play(Move(MoveKind.CLEAR, 1))
    game.go_to(0)
    game.play(Move(MoveKind.CLEAR, 3))
    assert (game.moves, game.board.won) == ([Move(MoveKind.CLEAR, 3)], False)
    game.play(Move(MoveKind.CLEAR, 1))
    assert game.board.won


def test_before_the_first_move_no_can_is_shown_as_laid(capsys):
    Gameboard(3, 3, 2).cheatPrintBoard()
    assert "No can is laid yet" in capsys.readouterr().out


def test_moves_of_each_kind_are_taken_back_whole():
    game = Game(Gameboard.parse("*.*\n...\n.*."), True)
    for move in [
        Move(MoveKind.DEFUSE, 0),
        Move(MoveKind.CLEAR, 3),
        Move(MoveKind.MARK, 7),
    ]:
        game.play(move)
    before = game.board.visible()
    game.play(Move(MoveKind.CLEAR_AROUND, 3))
    assert repr(game.board).split("\n")[1:] == [
        "0 * 2 .",
        "1 2 3 .",
        "2 1 . .",
    ]
    assert [*game.claims()][-1].visible == before
    game.go_to(3)
    assert game.board.visible() == before


def test_row_numbers_line_up_on_the_right():
    assert repr(Gameboard(11, 1, 1)).split("\n")[-2:] == [" 9 .", "10 ."]


def test_one_game_makes_one_record():
    def win(seconds, game):
        return GameRecord(
            Size(9, 9, 10), True, Outcome.CLEARED_ALL, seconds, 1, "", game
        )

    results = with_result([win(2, "a")], win(3, "b"))
    assert with_result(results, win(1, "a")) == [win(2, "a"), win(3, "b")]
