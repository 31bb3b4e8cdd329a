import io

import pytest
from PIL import Image, ImageChops

from spamdesk.controllers.sweeper import screen
from spamdesk.drawing.palette import THEMES
from spamdesk.files.boards import read_board_text
from spamdesk.views import sprites
from spamdesk.views.sweeper.tiles import tiles
from tests.views.sweeping import LAYOUT, click, figure, game, written


def test_the_game_survives_a_restart_paused(start, clock):
    app = start()
    click(app, (5, 5))
    clock.now += 7
    faces = game(app).board.faces
    app = start()
    assert (game(app).board.faces, figure(app, "Time")) == (faces, "0:07")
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
    known.choose("File", "Open…")
    assert game(known).board.layout.text_rows() == LAYOUT.split()


def custom(app, *size):
    app.answer("OK", *size)
    app.choose("Game", "Board size", "Custom…")


def test_a_bad_size_keeps_the_form_open_with_the_reason(app):
    size, reason = (5, 5, 25), "one free cell"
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
    assert app.tab.session.size == (12, 12, 20)


def test_the_largest_board_scrolls_and_its_deal_can_be_cancelled(app):
    size = app.root.geometry()
    custom(app, 300, 300, 30000)
    app.keys("f", "f")
    assert "Dealing…" in app.text()
    app.click(app.view.status_line.cancel_button)
    assert (app.tab.busy, game(app), app.root.geometry()) == (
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
            io.BytesIO(sprites.tile(24, tile.fill, tile.shapes))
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
