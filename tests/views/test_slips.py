"""Ordinary slips of the hand lose nothing, and no view misleads."""

import pytest

from spamdesk.drawing.palette import DARK, channels
from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN
from spamdesk.tabs import TABS
from spamdesk.views.platform import HELD, LEFT, RIGHT, SHIFT
from tests.views.sweeping import click, figure, game
from tests.views.test_maze_tab import FORK, colour_at

MOST_ENTRIES = {"Sweeper": 28, "Maze": 36, "Benchmark": 22, "Check": 28}
MOST_BARE_KEYS = {"Sweeper": 8, "Maze": 12, "Benchmark": 2, "Check": 4}
CANVAS_KEYS = {"Sweeper": "FSM", "Maze": "WASD"}


def kinds(app):
    return [move.kind.value for move in game(app).moves]


def test_the_review_is_read_only_until_one_plays_from_there(known):
    click(known, (0, 3))
    click(known, (0, 0))
    known.keys("Home")
    click(known, (2, 0))
    assert [move.cell for move in game(known).moves] == [3, 0]
    known.press("mistake")
    assert game(known).played == 1
    known.click(known.view.result.button)
    click(known, (2, 0))
    assert [move.cell for move in game(known).moves] == [3, 8]


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_press_that_drifts_to_a_neighbour_makes_no_move(known, button):
    board = known.view.board
    (left, y), (right, _) = map(board.viewport.centre, [(0, 0), (0, 1)])
    edge = (left + right) / 2
    known.drag(board, (edge - 3, y), (edge + 3, y), button=button)
    assert kinds(known) == []


def test_a_can_is_defused_and_its_number_cleared_in_one_sweep(known):
    board = known.view.board
    click(known, (0, 1))
    can, number = map(board.viewport.centre, [(0, 0), (0, 1)])
    known.pointer(board, "ButtonPress", can, RIGHT)
    known.pointer(board, "Motion", number, state=HELD[RIGHT])
    known.pointer(board, "ButtonPress", number, LEFT, HELD[RIGHT])
    known.pointer(
        board, "ButtonRelease", number, LEFT, HELD[LEFT] | HELD[RIGHT]
    )
    known.pointer(board, "ButtonRelease", number, RIGHT, HELD[RIGHT])
    assert kinds(known) == ["clear", "defuse", "around"]
    assert game(known).board.faces[0] == KNOWN_CAN


def test_a_right_click_takes_a_pencil_mark_off(known):
    click(known, (1, 1), state=SHIFT)
    click(known, (1, 1), button=RIGHT)
    assert (kinds(known), game(known).marks) == (["mark", "mark"], set())


def test_a_double_click_on_a_paused_board_only_resumes(known):
    click(known, (0, 1))
    known.keys("p")
    board = known.view.board
    x, y = map(round, board.viewport.centre((0, 0)))
    for kind in ("Press", "Release") * 2:
        board.event_generate(f"<Button{kind}-1>", x=x, y=y, time=10**6)
    assert (known.tab.session.is_paused, kinds(known)) == (False, ["clear"])


def test_a_drag_pans_a_large_board(app):
    app.paste("\n".join(["*." * 50] * 100))
    board = app.view.board
    before = board.cell_under(200, 200)
    app.drag(board, (200, 200), (150, 150), (100, 100))
    assert (board.cell_under(100, 100), kinds(app)) == (before, [])
    assert board.cell_under(200, 200) != before


def test_the_daily_board_asks_first_and_has_no_bare_key(app):
    app.keys("d")
    seen = app.answer("Cancel")
    app.press("daily")
    assert "only your first try counts" in seen[0]
    assert not app.application.context.preferences.now.last_daily


def test_w_a_s_and_d_walk(app):
    app.keys("Ctrl+2")
    app.paste(FORK)
    app.keys("F8", *"daswssdddd")
    assert "You arrived in 10 moves" in app.text()


@pytest.mark.parametrize("tab", TABS)
def test_every_tab_opens_a_maze_and_makes_a_random_one(app, write, tab):
    app.application.select_tab(tab)
    app.pick_file(write(FORK, "fork.txt"))
    app.choose("File", "Open…")
    assert repr(app.tab.maze) == FORK
    app.application.select_tab(tab)
    seen = app.answer("Cancel")
    app.choose("File", "New random maze…")
    assert "Rows" in seen[0]


def test_a_star_on_a_plain_maze_is_the_textbooks(app):
    app.keys("Ctrl+2")
    app.paste(FORK)
    app.choose("Maze", "Solver", r"A\*")
    app.keys("period")
    assert "PRIORITY QUEUE" in app.drawn(app.view.containers)


def test_the_clock_the_count_and_the_hint_outlast_the_side_panel(known):
    click(known, (0, 1))
    known.keys("h")
    count, hint = figure(known, "Cans left"), known.tab.screen().advice
    known.keys("F9")
    for words in (f"Cans left: {count}", "Time: 0:00", hint.headline):
        assert words in known.text()


def test_a_hint_shades_the_cells_that_it_names_by_colour(known):
    board = known.view.board

    def pictures():
        spots = map(board.viewport.centre, hidden)
        items = (board.find_overlapping(*spot, *spot)[0] for spot in spots)
        return {board.itemcget(item, "image") for item in items}

    click(known, (0, 3))
    faces = game(known).board.faces
    hidden = [divmod(n, 4) for n, face in enumerate(faces) if face == HIDDEN]
    assert len(pictures()) == 1
    known.keys("h", "h")
    assert "yellow" in known.text()
    assert len(pictures()) > 1


def test_dark_floor_is_lighter_than_wall(app):
    app.choose("View", "Theme", "Dark")
    app.keys("Ctrl+2")
    app.paste(FORK)
    wall, floor = colour_at(app, (2, 3)), colour_at(app, (1, 3))
    assert wall == channels(DARK.wall)
    assert sum(floor) > sum(wall) + 100


@pytest.mark.parametrize("tab", TABS)
def test_menus_and_bare_keys_are_few(app, tab):
    app.application.select_tab(tab)
    menus, actions = app.application.menus, app.application.actions
    entries = sum(len(group) for menu in menus.values() for group in menu)
    keys = [getattr(it, "keys", "").split() for it in actions.values()]
    bare = {key for each in keys for key in each if len(key) == 1}
    assert entries <= MOST_ENTRIES[tab]
    assert len({*bare, *CANVAS_KEYS.get(tab, "")}) <= MOST_BARE_KEYS[tab]
