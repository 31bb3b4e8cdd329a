import os

import pytest

from spamdesk import SpamdeskError
from spamdesk.models.coach.visible_board import HIDDEN
from tests.files.storage.test_storage import full_disk

LAYOUT = "*...\n....\n..*."


@pytest.fixture
def app(start):
    """A game that has begun, with one pencil mark."""
    app = start()
    app.tab.clear(65)
    app.tab.mark(min(game(app).board.layout.cans))
    app.event_loop.advance(7)
    return app


def game(app):
    return app.tab.session.game


def win(app, by_defusing=True):
    board = game(app).board
    for cell in range(board.size.cell_count):
        if (cell in board.layout.cans) == by_defusing:
            (app.tab.defuse if by_defusing else app.tab.clear)(cell)
    assert board.won


def records(app):
    return app.tab.session.records.load() or []


@pytest.mark.parametrize(
    "key",
    [
        "Ctrl+N",
        "F2",
        "F5",
        "H",
        "O",
        "Home",
        ",",
        "Ctrl+Z",
        "Ctrl+S",
    ],
)
def test_no_slip_of_a_key_costs_the_game_or_its_record(app, key):
    before = game(app), app.screen
    app.answering("Cancel").keys(key)
    assert (game(app), app.screen) == before
    assert game(app).is_unaided


def test_another_board_replaces_a_game_only_by_consent(app):
    before = game(app)
    app.answering("Cancel").do("size", "Huge")
    app.answering("Cancel").paste(LAYOUT)
    assert game(app) is before
    assert app.application.context.preferences.now.board_size == (12, 12, 20)
    app.answering("Leave it").paste(LAYOUT)
    assert game(app).board.layout.text_rows() == LAYOUT.split()


@pytest.mark.parametrize(
    ("key", "consent"),
    [
        ("H", "Show a hint"),
        ("O", "Show the odds"),
        ("Ctrl+Z", "Go back"),
    ],
)
def test_a_game_with_help_sets_no_record(app, key, consent):
    app.answering(consent).keys(key)
    assert "sets no record" in app.words
    win(app)
    assert records(app) == []


def test_a_game_that_was_revealed_sets_no_record(app):
    app.answering("Reveal all").do("reveal")
    win(app)
    assert records(app) == []


def test_whoever_took_a_hint_is_not_asked_in_the_next_game(app):
    app.answering("Show a hint").keys("H")
    app.answering("Leave it").keys("Ctrl+N")
    app.tab.clear(65)
    app.keys("H", "H", "H")
    assert app.screen.outlines
    assert not game(app).is_unaided


def test_the_counter_shows_marks_and_ends_at_zero(app):
    assert app.screen.figures["Cans left"] == "19"
    win(app, by_defusing=False)
    assert app.screen.figures["Cans left"] == "0"


def test_a_dialog_stops_the_clock_and_hides_the_board(app):
    def read_the_page():
        app.event_loop.advance(100)
        assert set(app.screen.looks) == {HIDDEN}

    app.answering(read_the_page).do("records")
    app.event_loop.advance(2)
    assert app.screen.figures["Time"] == "0:09"
    app.keys("P")
    app.answering(None).do("records")
    assert app.screen.is_paused


def test_the_clock_runs_only_during_play(start):
    app = start()

    def later(seconds):
        app.event_loop.advance(seconds)
        return app.screen.figures["Time"]

    assert later(100) == "0:00"
    app.tab.clear(65)
    assert later(3) == "0:03"
    for pause in (["P"], ["Ctrl+2", "Ctrl+1"]):
        app.keys(*pause)
        assert (later(100), set(app.screen.looks)) == ("0:03", {HIDDEN})
        app.keys("P")
    assert later(2) == "0:05"
    app.tab.clear(min(game(app).board.layout.cans))
    assert later(100) == "0:05"


def test_a_game_survives_a_kill(app, start):
    again = start()
    assert (game(again).moves, again.screen.is_paused) == (
        game(app).moves,
        True,
    )
    assert game(again).is_unaided


def test_a_game_finished_in_two_windows_makes_one_record(app, start):
    other = start()
    other.keys("P")
    win(app)
    win(other)
    assert len(records(other)) == 1


def test_two_windows_lose_neither_of_their_games(app, start):
    other = start()
    other.answering("Leave it").do("new")
    other.tab.clear(30)
    for window in (other, app, other):
        window.event_loop.advance(6)
    played = [game(each).board.layout.cans for each in (other, app)]
    assert played[0] != played[1]
    assert app.quit() and other.quit()
    for cans in played:
        again = start()
        assert game(again).board.layout.cans == cans
        again.keys("P")
        win(again)
        assert again.quit()
    assert game(start()).board.won


def test_a_game_that_is_left_does_not_come_back(app, start):
    app.answering("Leave it").do("new")
    assert app.quit()
    assert game(start()) is None


def test_what_a_full_disk_refused_is_saved_on_quitting(
    app, start, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        app.tab.mark(max(game(app).board.layout.cans))
        app.keys("P")
        app.do("swap")
        app.event_loop.advance(1)
    assert len(app.dialogs.warnings) == 2
    assert app.quit()
    again = start()
    assert len(game(again).marks) == 2
    assert again.application.context.preferences.now.right_click_marks


@pytest.mark.parametrize(
    ("size", "reason"),
    [
        ((5, 5, 25), "one free cell"),
        ((99999, 99999, 5), "at most 300"),
        (("x", 5, 5), "whole number"),
        ((9, 9, "2,5"), "whole number"),
    ],
)
def test_a_bad_size_is_refused_with_the_reason(start, size, reason):
    with pytest.raises(SpamdeskError, match=reason):
        start().answering(size).do("size", "Custom…")


def test_a_count_may_have_a_thousands_comma(start):
    app = start()
    app.answering((100, 100, "1,200")).do("size", "Custom…")
    assert app.screen.size == (100, 100, 1200)


def test_a_board_too_dense_offers_a_plain_one(start):
    app = start()
    app.answering((2, 9, 13)).do("size", "Custom…")
    app.answering("Play any fair board", "Play a random board").tab.clear(4)
    app.wait(lambda: game(app))
    assert "no medium board" in app.dialogs.seen[-2]
    assert "needs no guess" in app.dialogs.seen[-1]
    assert "may need a guess" in app.words
