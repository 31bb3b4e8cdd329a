import time

import pytest

from spamdesk.controllers.sweeper.screen import SHADED
from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN
from spamdesk.views.platform import HELD, LEFT, MIDDLE, RIGHT, SHIFT
from spamdesk.views.sweeper import ending
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from tests.views.driver import descendants, middle
from tests.views.sweeping import LAYOUT, click, figure, game, written


def win(app, clock, by_defusing):
    click(app, (5, 5))
    clock.now += 42
    layout = game(app).board.layout
    for cell in range(layout.size.cell_count):
        board = game(app).board
        if (cell in layout.cans) == by_defusing and board.faces[
            cell
        ] == HIDDEN:
            click(
                app,
                layout.size.position_of(cell),
                button=RIGHT if by_defusing else LEFT,
            )


@pytest.mark.parametrize("by_defusing", [False, True])
def test_a_game_is_won_by_clicks_and_sets_a_record(start, clock, by_defusing):
    app = start()
    win(app, clock, by_defusing)
    assert "You win!" in app.text()
    assert "your best time" in app.text()
    app = start()
    seen = app.answer("Close")
    app.press("records")
    assert f"{'Defusing' if by_defusing else 'Clearing'}\t42.0 s" in seen[0]


@pytest.mark.parametrize(
    ("position", "button", "words"),
    [((0, 0), LEFT, "A0 held a can"), ((2, 3), RIGHT, "D2 was free")],
)
def test_a_loss_is_shown_reviewed_and_undone(known, position, button, words):
    click(known, (0, 3))
    click(known, position, button=button)
    assert all(
        part in known.text()
        for part in (
            "You lose.",
            words,
            "MOVE 2: A",
        )
    )
    assert known.tab.screen().looks[10] in (HIDDEN, SHADED)
    known.choose("Game", "Reveal all")
    assert HIDDEN not in known.tab.screen().looks
    known.choose("Game", "Reveal all")
    known.click(known.view.result.button)
    assert "You lose." not in known.text()
    known.keys("Home")
    assert set(game(known).board.faces) == {HIDDEN}
    known.keys("End")
    assert "You lose." in known.text()
    known.keys("F5")
    assert (game(known).moves, game(known).board.layout.text_rows()) == (
        [],
        LAYOUT.split(),
    )


def test_a_first_defuse_is_refused(app):
    click(app, (0, 0), button=RIGHT)
    assert "Clear a cell first" in app.text()
    assert game(app) is None


def test_a_press_shows_and_the_release_acts(known):
    board = known.view.board
    x, y = board.viewport.centre((0, 1))

    def picture():
        return board.itemcget(board.find_overlapping(x, y, x, y)[0], "image")

    at_rest = picture()
    known.pointer(board, "ButtonPress", (x, y), LEFT)
    assert (picture() != at_rest, game(known).moves) == (True, [])
    known.pointer(board, "ButtonRelease", (1, 1), LEFT)
    assert (picture(), game(known).moves) == (at_rest, [])
    known.drag(board, (x - 5, y - 5), (x + 5, y + 5))
    assert game(known).board.faces[1] == 1


@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("releases", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_clear_around_and_never_defuse(known, presses, releases):
    board = known.view.board
    click(known, (0, 1))
    click(known, (0, 0), state=SHIFT)
    for position in ((2, 0), (0, 1)):
        spot = board.viewport.centre(position)
        known.pointer(board, "ButtonPress", spot, presses[0])
        known.pointer(board, "ButtonPress", spot, presses[1], HELD[presses[0]])
        known.pointer(
            board, "ButtonRelease", spot, releases[0], HELD[LEFT] | HELD[RIGHT]
        )
        known.pointer(
            board, "ButtonRelease", spot, releases[1], HELD[releases[1]]
        )
    assert [move.kind.value for move in game(known).moves] == [
        "clear",
        "mark",
        "around",
    ]


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_clicking_a_satisfied_number_clears_around_it(known, button):
    click(known, (0, 1))
    click(known, (0, 0), button=RIGHT)
    click(known, (0, 1), button=button)
    assert (game(known).board.faces[4], figure(known, "Cans left")) == (1, "1")


def test_right_click_can_be_swapped_to_marking(known):
    known.choose("Game", "Right-click makes a pencil mark")
    click(known, (1, 1), button=RIGHT)
    click(known, (0, 0), state=SHIFT)
    assert (game(known).marks, game(known).board.faces[0]) == ({5}, KNOWN_CAN)


def test_a_game_is_won_by_keys_alone(known):
    known.keys(
        "Shift+Up",
        "Shift+Left",
        "m",
        "m",
        "S",
        "Right",
        "f",
        "Down",
        "space",
        "Down",
        "Right",
        "s",
    )
    assert [move.kind.value for move in game(known).moves] == [
        "mark",
        "mark",
        "defuse",
        "clear",
        "clear",
        "defuse",
    ]
    assert "You win!" in known.text()


def test_a_key_never_acts_on_an_unseen_cursor(known):
    known.keys("s")
    assert game(known).moves == []
    assert known.view.board.find_withtag("cursor")


def test_the_clock_ticks_and_any_dialog_stops_it(app, clock):
    click(app, (5, 5))
    clock.now += 3
    app.wait(lambda: figure(app, "Time") == "0:03")
    app.answer("Close", then=lambda: setattr(clock, "now", 500))
    app.keys("F1")
    assert (figure(app, "Time"), app.tab.session.is_paused) == ("0:03", False)


def test_hint_and_odds_are_drawn(known):
    click(known, (0, 1))
    known.press("odds")
    assert written(known).count("20") == 5
    click(known, (0, 3))
    for _ in range(3):
        assert "✓" not in written(known)
        known.press("hint")
    assert "B2 is free." in known.text()
    assert "✓" in written(known)


def test_a_cell_answers_the_pointer_and_shows_its_odds(known):
    board = known.view.board
    x, y = board.viewport.centre((2, 0))
    click(known, (0, 1))
    at_rest = board.itemcget(board.find_overlapping(x, y, x, y)[0], "image")
    known.pointer(board, "Motion", (x, y))
    assert (
        board.itemcget(board.find_overlapping(x, y, x, y)[0], "image")
        != at_rest
    )
    known.keys("o")
    assert written(known).count("17") == 1


@pytest.mark.parametrize("is_wanted", [True, False])
@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_an_ending_moves_unless_that_is_turned_off(
    known, monkeypatch, button, is_wanted
):
    monkeypatch.setattr(ending, "SECONDS", 600)
    if not is_wanted:
        known.choose("Game", "Animations")
    click(known, (0, 0), button=button)
    click(known, (2, 2), button=button)
    soon = time.monotonic() + 0.2
    known.wait(lambda: time.monotonic() > soon)
    assert bool(known.view.board.find_withtag("motion")) == is_wanted
    monkeypatch.setattr(ending, "SECONDS", 0.1)
    known.wait(lambda: not known.view.board.find_withtag("motion"))


def test_a_click_on_the_strip_goes_to_that_move(known):
    click(known, (0, 3))
    click(known, (2, 1))
    click(known, (0, 0))
    strip = known.view.strip
    assert "From two numbers" in known.drawn(known.view.tallies.counts)
    known.drag(strip, middle(strip.hotspots[1]))
    assert "MOVE 2: CERTAIN FROM TWO NUMBERS" in known.text()
    assert game(known).played == 1


def test_a_level_is_chosen_on_the_toolbar(app):
    app.press("level=easy")
    click(app, (5, 5))
    assert "Easy: this board needs one number at a time" in app.text()


def test_the_records_plot_two_games(start, clock):
    app = start()
    for _ in range(2):
        win(app, clock, by_defusing=True)
        app.finish_work()
        app.keys("F2")
    plots = []

    def look(box):
        plots.extend(w for w in descendants(box) if isinstance(w, ShapeCanvas))
        box.destroy()

    app.on_dialog(look)
    app.press("records")
    assert len(plots) == 2
