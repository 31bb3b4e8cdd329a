"""Levels, hints in stages, the review, practice and the daily board."""

import re
from datetime import date, timedelta

import pytest

from spamdesk.controllers.sweeper.screen import Outline
from spamdesk.controllers.sweeper.shading import COLOURS, shaded
from spamdesk.files.boards import game_id
from spamdesk.models.coach.hints import find_hint, first_step
from spamdesk.models.coach.hints.hint import Rule
from spamdesk.models.coach.layout import CLASSIC, Size
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play.review import Grade
from tests.controllers.test_sweeper import LAYOUT, game, records, win
from tests.models.coach.judge import level_of

MONDAY = date(2026, 12, 28)


@pytest.fixture
def app(start):
    return start()


def hint(app):
    return first_step(app.tab.session.visible)


def blunder_at_two_numbers(app):
    while (step := hint(app)).rule is Rule.ONE_NUMBER:
        for cell in step.free | step.cans:
            (app.tab.clear if step.free else app.tab.defuse)(cell)
    (app.tab.defuse if step.free else app.tab.clear)(
        min(step.free or step.cans)
    )
    app.finish_work()


def open_daily(app, day):
    app.application.context.today = lambda: day
    app.answering("Play it").do("daily")
    app.finish_work()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_chosen_level_is_dealt_kept_and_recorded(app, start, level):
    app.do("level", level)
    app.tab.clear(65)
    assert level_of(game(app).board.layout) == level
    assert app.quit()
    again = start()
    assert f"{level.title()}: this board needs" in again.words
    again.keys("P")
    win(again)
    assert [result.level for result in records(again)] == [level]


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_a_pasted_board_is_graded(app, level):
    app.paste(game_id.write(deal_level(CLASSIC, 65, 1, level)))
    assert f"{level.title()}: this board needs" in app.words


def test_a_board_with_no_first_click_is_graded_from_the_players(app):
    app.paste(LAYOUT)
    assert "may need a guess" in app.words
    app.tab.clear(3)
    assert "never a guess" in app.words


def test_a_hint_tells_where_then_why_then_the_move(app):
    app.paste(LAYOUT)
    app.tab.clear(3)
    app.keys("H")
    assert "Look at C1 and D1." in app.words
    assert set(app.screen.outlines.values()) == {Outline.NUMBER}
    assert "needs 1 can" not in app.words
    app.keys("H")
    assert "needs 1 can" in app.words
    assert "B2 is free" not in app.words
    app.keys("H")
    assert "B2 is free" in app.words
    assert app.screen.outlines[9] is Outline.FREE


def test_a_loss_is_explained_counted_and_leads_to_practice(app):
    app.tab.clear(65)
    blunder_at_two_numbers(app)
    assert "and you could have known" in app.screen.result.text
    assert app.screen.explained == app.screen.review[-1]
    assert app.screen.explained.grade is Grade.MISTAKE
    [result] = records(app)
    assert (result.mistakes, len(result.missed)) == (1, 1)
    assert result.missed[0].caption in app.screen.offer.headline
    app.do(app.screen.offer.next_step[0])
    app.finish_work()
    assert app.tab.session.puzzle == result.missed[0]


def test_a_review_lasts_until_another_move_is_made(app):
    app.paste(LAYOUT)
    app.tab.clear(3)
    app.keys("Ctrl+Z")
    assert not app.screen.advice.headline
    app.keys("Ctrl+Y")
    app.tab.mark(11)
    app.tab.clear(0)
    app.keys("Home")
    assert [move.number for move in app.screen.review] == [0, 2]
    assert "Move 1: a forced guess" in app.words
    app.do("resume")
    app.tab.clear(7)
    assert not (app.screen.review or app.screen.explained)


def test_a_long_game_is_reviewed_in_the_background(app):
    app.do("size", "Huge")
    app.tab.clear(250)
    win(app)
    assert app.tab.busy == "Reviewing the game"
    app.finish_work()
    assert len(app.screen.review) == 99


def test_a_puzzle_takes_one_move_and_is_not_kept(app, start):
    app.do("practise", "1-2-1")
    assert "by the 1-2-1 pattern" in app.words
    right = hint(app)
    app.tab.clear(min(right.cans))
    assert "The opposite was certain" in app.words
    app.keys("F5")
    app.tab.defuse(min(right.cans))
    app.tab.clear(min(right.free or right.cans))
    assert "Right" in app.words
    assert len(game(app).moves) == 1
    app.do(app.screen.result.next_step[0])
    assert (app.tab.session.puzzle, game(app).moves) == ("1-2-1", [])
    assert app.quit()
    assert (game(start()), records(app)) == (None, [])


def test_daily_wins_make_a_streak_until_a_day_is_missed(app):
    for day, streak in (0, "1 day"), (1, "2 days"), (3, "1 day"):
        open_daily(app, MONDAY + timedelta(day))
        app.event_loop.advance(72)
        win(app)
        assert f"Your streak is {streak}." in app.words
    app.finish_work()
    app.do("share")
    start, end = app.dialogs.clipboard.split("1:12, ")
    assert start == "Spamsweeper Daily 2026-12-31 (medium): won in "
    assert end.endswith("mistakes, a streak of 1 day")


def test_only_the_first_try_at_a_daily_board_counts(app, start):
    open_daily(app, MONDAY)
    first = game(app)
    app.do("daily")
    assert game(app) is first
    app.answering("Leave it").keys("F2")
    assert app.quit()
    again = start()
    open_daily(again, MONDAY)
    assert game(again).board.layout.cans == first.board.layout.cans
    win(again)
    assert records(again) == []


@pytest.mark.parametrize("key", ["H", "O", "F2", "F5"])
def test_no_key_ends_a_streak_unasked(app, key):
    app.paste(LAYOUT)
    app.tab.clear(3)
    app.keys("H")
    app.tab.clear(0)
    open_daily(app, MONDAY)
    app.answering("Cancel").keys(key)
    assert "your streak ends" in app.dialogs.seen[-1]
    assert game(app).is_unaided


def test_a_review_reaches_the_record_after_another_game_has_begun(app):
    app.do("size", "Huge")
    app.tab.clear(250)
    win(app)
    app.keys("Home")
    assert "no record" not in app.words
    app.keys("F2")
    app.finish_work()
    assert records(app)[0].mistakes > 0
    assert not app.screen.review


def test_each_colour_is_named_on_the_line_of_the_number_beside_it():
    size, named = Size(9, 9, 10), 0
    for seed in range(60):
        board = Gameboard(*size, seed=seed)
        board.claim(40, False)
        if board.is_over:
            continue
        hint, shades = shaded(find_hint(board.visible()))
        assert ")s" not in hint.reason
        pattern = r"at (\w+)[^.]*? hidden neighbours? \((\w+)\)"
        for number, colour in re.findall(pattern, hint.reason):
            [cell] = (n for n in range(81) if size.name_of(n) == number)
            cells = {n for n in shades if COLOURS[shades[n]] == colour}
            assert cells <= set(size.neighbours[cell])
            named += 1
    assert named > 60
