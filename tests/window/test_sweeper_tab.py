import io

import pytest
from PIL import Image, ImageChops

from spamdesk.controllers.sweeper import screen
from spamdesk.models.sweeper.formats import read_board_text
from spamdesk.models.sweeper.sight import HIDDEN, KNOWN_CAN
from spamdesk.views.palette import THEMES
from spamdesk.views.platform import HELD, LEFT, MIDDLE, RIGHT, SHIFT
from spamdesk.views.raster import paint
from spamdesk.views.sweeper.tiles import tiles

LAYOUT = "*...\n....\n..*."


def click(app, *positions, **options):
    app.cells(app.view.board, *positions, **options)


def game(app):
    return app.desk.sweeper.session.game


def figure(app, name):
    return app.view.figures.values[name]["text"]


def written(app):
    board = app.view.board
    return [
        board.itemcget(item, "text")
        for item in board.find_all()
        if board.type(item) == "text"
    ]


@pytest.fixture
def known(app):
    app.paste(LAYOUT)
    return app


def win(app, clock, by_defusing):
    click(app, (5, 5))
    clock.now += 42
    layout = game(app).field.layout
    for cell in range(layout.size.cell_count):
        if (cell in layout.cans) == by_defusing and game(
            app
        ).field.can_move_on(cell):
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
    app.keys("r")
    assert f"{'Defusing' if by_defusing else 'Clearing'}\t42.0 s" in seen[0]


@pytest.mark.parametrize("help_key", ["h", "o", "v"])
def test_a_game_with_help_sets_no_record(app, clock, help_key):
    click(app, (5, 5))
    app.keys(help_key)
    win(app, clock, by_defusing=True)
    assert "You win!" in app.text()
    assert app.desk.sweeper.session.records.results() == []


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
            "There was a certain move.",
            "MOVE 2 OF 2",
        )
    )
    assert HIDDEN not in known.desk.sweeper.screen().looks
    known.press("undo")
    assert "You lose." not in known.text()
    known.keys("Home")
    assert set(game(known).field.faces) == {HIDDEN}
    known.keys("End")
    assert "You lose." in known.text()
    known.keys("Ctrl+Shift+N")
    assert (game(known).moves, game(known).field.layout.text_rows()) == (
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
    assert game(known).field.faces[1] == 1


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
    assert (game(known).field.faces[4], figure(known, "Cans left")) == (1, "1")


def test_right_click_can_be_swapped_to_marking(known):
    known.choose("Game", "Right-click makes a pencil mark")
    click(known, (1, 1), button=RIGHT)
    click(known, (0, 0), state=SHIFT)
    assert (game(known).marks, game(known).field.faces[0]) == ({5}, KNOWN_CAN)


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


def test_the_clock_runs_only_during_play(app, clock):
    def later(seconds):
        clock.now += seconds
        app.desk.sweeper.refresh()
        return figure(app, "Time")

    for _ in range(5):
        click(app, (5, 5))
        app.press("new")
    assert later(100) == "0:00"
    click(app, (5, 5))
    clock.now += 3
    app.wait(lambda: figure(app, "Time") == "0:03")
    for pause, resume in ((["p"], ["p"]), (["Ctrl+2", "Ctrl+1"], ["p"])):
        app.keys(*pause)
        assert later(100) == "0:03"
        assert set(app.desk.sweeper.screen().looks) == {HIDDEN}
        app.keys(*resume)
    assert later(2) == "0:05"
    click(app, divmod(min(game(app).field.layout.cans), 12))
    assert later(100) == "0:05"


def test_hint_and_odds_are_drawn(known):
    click(known, (0, 1))
    known.press("odds")
    assert written(known).count("20") == 5
    click(known, (0, 3))
    known.press("hint")
    assert "B2 is free." in known.text()
    assert "✓" in written(known)


def test_the_game_survives_a_restart_paused(start, clock):
    app = start()
    click(app, (5, 5))
    clock.now += 7
    faces = game(app).field.faces
    app = start()
    assert (game(app).field.faces, figure(app, "Time")) == (faces, "0:07")
    assert any("Paused" in words for words in written(app))


def test_a_board_is_copied_saved_and_opened(known, tmp_path):
    known.keys("Ctrl+c")
    assert (
        read_board_text(known.root.clipboard_get()).text_rows()
        == LAYOUT.split()
    )
    known.pick_file(tmp_path / "board.mbf")
    known.choose("File", "Save board…")
    known.press("new")
    known.pick_file(tmp_path / "board.mbf")
    known.choose("File", "Open board…")
    assert game(known).field.layout.text_rows() == LAYOUT.split()


def custom(app, *size):
    app.answer("OK", *size)
    app.choose("Game", "Board size", "Custom…")


@pytest.mark.parametrize(
    ("size", "reason"),
    [
        ((5, 5, 25), "one free cell"),
        ((99999, 99999, 5), "at most 300"),
        (("x", 5, 5), "whole number"),
    ],
)
def test_a_bad_size_keeps_the_form_open_with_the_reason(app, size, reason):
    seen = []
    app.answer(
        "OK",
        *size,
        then=lambda: app.on_dialog(
            lambda box: (seen.append(app.text(box)), box.destroy())
        ),
    )
    app.choose("Game", "Board size", "Custom…")
    assert reason in seen[0]
    assert app.desk.sweeper.session.size == (12, 12, 20)


def test_a_board_too_dense_offers_a_plain_one(app):
    custom(app, 5, 5, 17)
    seen = app.answer("Play a plain board")
    click(app, (2, 2))
    app.wait(lambda: game(app))
    assert "needs no guess" in seen[0]
    assert "may need a guess" in app.text()


def test_the_largest_board_scrolls_and_its_deal_can_be_cancelled(app):
    size = app.root.geometry()
    custom(app, 300, 300, 30000)
    app.keys("f", "f")
    assert "Dealing…" in app.text()
    app.click(app.view.status_line.cancel_button)
    assert (app.desk.sweeper.busy, game(app), app.root.geometry()) == (
        "",
        None,
        size,
    )
    app.keys(*["Shift+Down", "Shift+Right"] * 30)
    assert {"299", "KN"} <= set(written(app))
    assert len(app.view.board.find_all()) < 5000


@pytest.mark.parametrize("theme", THEMES)
def test_a_lost_game_can_be_read_in_greyscale(theme):
    def shape(look):
        """What stands out from the tile's own fill."""
        tile = tiles(THEMES[theme])[look]
        grey = Image.open(
            io.BytesIO(paint(24, tile.fill, tile.shapes))
        ).convert("L")
        fill = grey.getpixel((0, 0))
        return grey.point(lambda level: 255 * (abs(level - fill) > 40))

    for one, other in (
        (screen.FATAL_CAN, screen.SHOWN_CAN),
        (screen.FATAL_FREE, screen.SHOWN_CAN),
        (screen.SHOWN_CAN, screen.SHOWN_FREE),
    ):
        assert (
            ImageChops.difference(shape(one), shape(other)).histogram()[255]
            > 24
        )
