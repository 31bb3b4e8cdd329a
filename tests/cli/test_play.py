from datetime import date
from string import ascii_lowercase

import pytest

from spamdesk import Gameboard
from spamdesk.files.storage.saved_games import RECORDS
from spamdesk.files.storage.store import Store
from spamdesk.models.play.daily import daily_board, streak
from tests.models.coach.judge import level_of

LAYOUT = "*...\n....\n..*."
DEAL = "deal 9 9 10 --first 4,4 --seed 1 --boards 12 --json"


@pytest.mark.parametrize("level", ["", "easy", "medium", "hard", "random"])
def test_every_dealt_board_has_its_true_level(run, level):
    flags = ["--level", level] if level else []
    boards = run(*DEAL.split(), *flags).json["boards"]
    told = [board["level"] for board in boards]
    assert told == [level_of(Gameboard.parse(b["id"]).layout) for b in boards]
    assert (set(told) == {level}) == (level not in ("", "random"))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("deal 1 9 2 --first 0,0 --level hard", "no hard board"),
        ("play --level hard", "no hard board"),
        ("play --level hard --plain", "cannot go with"),
        ("play --daily --seed 1", "cannot go with"),
    ],
)
def test_what_cannot_be_dealt_is_refused(run, command, words):
    done = run(*command.split(), typed="1 9 2\na0 f\n")
    assert (done.status, words in done.err) == (2, True)


@pytest.mark.parametrize(
    ("position", "guess"),
    [
        ("6x1x2\n1H1HHH", None),
        ("4x1x3\nHHHH", [0, 0]),
        ("4x1x2\nH1HH", [0, 0]),
        ("H1HH", None),
    ],
)
def test_a_guess_is_named_when_no_cell_can_be_cleared(run, position, guess):
    assert run("hint", "-", "--json", typed=position).json["guess"] == guess


def test_the_text_game_helps_hints_undoes_and_quits(run, write):
    typed = "help\nundo\nd0 f\nhint\nHint\nhint\nB2\nf\nundo\n2\nquit\na0 f\n"
    done = run("play", "--board", write(LAYOUT), typed=typed)
    rest = done.out
    for words in (
        "b3 f",
        "no move to take back",
        "Look at C1 and D1.",
        "needs 1 can",
        "B2 is free.",
        "2 . 1 . .",
        "2 . . . .",
    ):
        assert words in rest
        rest = rest.partition(words)[2]
    assert (done.status, "lose" in rest) == (0, False)


def test_the_text_game_reviews_a_fatal_move(run, write):
    out = run("play", "--board", write(LAYOUT), typed="d0 f\nb2 s\n").out
    assert "B2 was free, and you could have known.\nB2 is free.\nThe 1" in out


def test_the_daily_board_keeps_the_windows_streak(run, home):
    board = daily_board(date.today())
    typed = "".join(
        f"{row} {ascii_lowercase[col]} s\n"
        for row, col in map(board.layout.size.position_of, board.layout.cans)
    )
    outs = [run("play", "--daily", typed=typed).out for _ in range(2)]
    assert "Your streak is 1 day." in outs[0]
    assert "does not count" in outs[1]
    assert streak(Store(home, RECORDS, print).load(), date.today()) == 1
    assert outs[0].startswith("Daily 20")
