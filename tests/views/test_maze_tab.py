import pytest

from spamdesk.drawing.palette import LIGHT, channels
from spamdesk.files.maze_files import save_maze
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.solvers.table import SOLVERS
from spamdesk.views.platform import RIGHT
from tests.support import content, room

FORK = "*******\n*S    *\n* *** *\n*    D*\n*******"


@pytest.fixture
def app(start):
    app = start()
    app.keys("Ctrl+2")
    app.paste(FORK)
    return app


def canvas(app):
    return app.view.panes.canvases[0]


def touch(app, *positions, **options):
    app.cells(canvas(app), *positions, **options)


def figures(app):
    return [label["text"] for label in app.view.figures.values.values()]


def drawing(app):
    return repr(app.tab.maze)


def colour_at(app, position):
    viewport = canvas(app).viewport
    x, y = viewport.centre(position)
    return bytes(
        canvas(app)
        .painter.pictures[0]
        .get(
            min(int(x), viewport.across.span[-1]) - viewport.across.span.start,
            min(int(y), viewport.down.span[-1]) - viewport.down.span.start,
        )
    )


def route_lines(app):
    view = canvas(app)
    return [
        item
        for item in view.find_all()
        if view.type(item) == "line"
        and view.itemcget(item, "fill") == LIGHT.route
        and view.coords(item)[:2] != view.coords(item)[-2:]  # Not an outline.
    ]


def test_a_file_opens_through_the_dialog_and_is_remembered(app, write):
    path = write("1,2,1\n1,0,1\n1,3,1\n", "wéek 3.csv")
    app.pick_file(path)
    app.keys("Ctrl+o")
    assert "wéek 3.csv  ·  3 × 3  ·  number grid" in app.text()
    assert [colour_at(app, (1, col)) for col in (0, 1)] == [
        channels(LIGHT.wall),
        channels(LIGHT.floor),
    ]
    app.paste(FORK)
    app.choose("File", "Recent mazes", 0)
    assert drawing(app) == "*S*\n* *\n*D*"


def test_the_random_form_makes_that_maze(app):
    app.answer("OK", 10, 13, "Prim", 20, 7)
    app.choose("File", "New random maze…")
    assert content(app.tab.maze) == content(
        generate(Recipe(10, 13, "prim", 20, 7))
    )


@pytest.mark.parametrize("number", range(len(SOLVERS)))
def test_each_solver_draws_its_route(app, number):
    app.choose("Maze", "Solver", number)
    app.press("solve")
    assert figures(app)[:2] == ["6", "1"]
    assert len(route_lines(app)) == 1
    assert (
        app.view.directions.lines.get("end")
        == "You have arrived at your destination."
    )


def test_stepping_and_scrubbing_show_the_queue(app):
    app.keys("F5", "Home", "period")
    assert set(app.drawn(app.view.containers)) == {
        "QUEUE",
        "1, 1",
        "← front",
        "1, 2",
        "2, 1",
        "back",
    }
    assert in_reading_order(app.view.containers)[1:4] == [
        "1, 1",
        "← front",
        "1, 2",
    ]
    assert (colour_at(app, (2, 1)), route_lines(app)) == (
        channels(LIGHT.frontier),
        [],
    )
    slider = app.view.timeline.slider
    app.drag(slider, (20, 5), (slider.winfo_width() + 50, 5))
    assert route_lines(app)


def test_drawing_during_a_replay_replaces_the_route(app, clock):
    app.keys("F5", "p")
    clock.now += 0.5
    app.wait(lambda: app.tab.solving.timeline.step == 4)
    app.press("draw")
    touch(app, (1, 3))
    assert not app.tab.solving.timeline.is_playing
    assert app.tab.solving.timeline.step == 4
    assert (3, 3) in app.tab.solving.chosen.route.cells
    app.keys("End")
    touch(app, (3, 3))
    assert "Maze not solvable!" in app.text()
    assert (
        colour_at(app, (3, 2))
        != colour_at(app, (3, 4))
        == channels(LIGHT.floor)
    )
    app.keys("Ctrl+z")
    assert route_lines(app)


def test_the_ends_move_by_drag_click_and_keys(app):
    touch(app, (1, 1), (2, 2), (1, 3))
    app.press("destination")
    touch(app, (2, 2))
    assert "(2, 2) is in a wall; rows run from 0 to 4" in app.text()
    touch(app, (3, 1))
    assert drawing(app) == "*******\n*  S  *\n* *** *\n*D    *\n*******"
    app.press("erase")
    app.keys("Left", "space")
    app.choose("Edit", "End at any edge")
    app.keys("F5")
    assert "From (1, 3) to (3, 0)." in app.text()
    app.choose("Edit", "End at any edge")
    assert "From (1, 3) to (3, 1)." in app.text()


def test_all_paths_steps_through_counted_routes(app):
    app.paste(room(4, 4))
    app.choose("Maze", "Solver", "All paths")
    app.keys("F5")
    app.press("next")
    app.press("next")
    assert "Route 3 of 184" in app.text()
    app.press("previous")
    assert "Route 2 of" in app.text()


def test_compare_shows_the_solvers_that_are_ticked(app):
    whole = app.view.viewport.cell
    app.press("compare")
    app.choose("Maze", "Solver", "Dijkstra")
    app.keys("F5")
    titles = [" ".join(app.drawn(each)) for each in app.view.panes.canvases]
    assert [each.count("6 moves, 1 turn") for each in titles] == [1, 1, 1]
    assert app.view.buttons["solver"]["text"] == "3 solvers"
    app.press("compare")
    assert "6 moves, 1 turn" not in " ".join(app.drawn(canvas(app)))
    assert app.view.viewport.cell == whole


def test_a_pane_that_goes_frees_its_picture_at_once(app):
    app.press("compare")
    picture = app.view.panes.canvases[1].painter.pictures[0].name
    app.press("compare")
    assert picture not in map(str, app.root.image_names())


def in_reading_order(view):
    texts = [item for item in view.find_all() if view.type(item) == "text"]
    return [view.itemcget(n, "text") for n in sorted(texts, key=view.coords)]


def texts_by_cell(app):
    """The rulers lie outside the cells, and so come under None."""
    view, texts = canvas(app), {}
    for item in view.find_all():
        if view.type(item) == "text":
            position = view.viewport.position_at(*map(int, view.coords(item)))
            texts.setdefault(position, []).append(view.itemcget(item, "text"))
    return texts


def written(app):
    numbers = {
        cell: [each for each in texts if each not in "SD"]
        for cell, texts in texts_by_cell(app).items()
    }
    return {cell: texts for cell, texts in numbers.items() if cell and texts}


def test_a_presenters_keys_step_and_the_cells_show_their_numbers(app):
    app.keys("Next", "Next", "Next", "Prior")
    assert written(app) == {
        (1, 1): ["0"],
        (1, 2): ["1"],
        (2, 1): ["1"],
        (1, 3): ["2"],
    }
    code = app.view.algorithm.code.text
    assert "put it at the back" in code.get(*code.tag_ranges("lit"))
    app.choose("Maze", "Numbers in the cells", "f = g + h")
    assert written(app)[1, 3] == ["6", "2+4"]
    assert texts_by_cell(app)[None] == list("012345601234")
    app.choose("Maze", "Rulers")
    assert None not in texts_by_cell(app)


def test_a_prediction_is_made_by_a_click_or_by_the_keys(app):
    app.press("predict")
    touch(app, (1, 2))
    app.keys("Left", "Down", "space")
    assert (figures(app)[0], drawing(app)) == ("2 of 2", FORK)


def test_dearer_terrain_has_more_dots_and_shows_its_digit(app):
    app.paste("1 5\nS259D")
    side = int(canvas(app).viewport.cell)
    rough = tuple(channels(LIGHT.rough))
    dots = [
        sum(
            canvas(app).painter.pictures[0].get(col * side + x, y) == rough
            for x in range(4, 12)
            for y in range(4, 12)
        )
        for col in range(4)
    ]
    assert dots == [0, 4, 16, 32]
    assert written(app) == {(0, 1): ["2"], (0, 2): ["5"], (0, 3): ["9"]}


def test_the_source_is_one_click_away(app):
    seen = app.answer("Close")
    app.press("source")
    assert "def breadth_first(" in seen[0]


def test_choosing_a_direction_highlights_its_leg(app):
    app.keys("F5")
    lines = app.view.directions.lines
    x, y, *_ = lines.bbox(2)
    app.drag(lines, (x + 2, y + 2))
    assert canvas(app).leg == ((1, 5), (3, 5), "south", 2)


def test_a_frontier_with_nothing_in_it_says_so(app):
    app.paste("S*D")
    app.keys("F5")
    assert "empty" in app.drawn(app.view.containers)


def test_open_cells_are_ruled_into_a_grid(app):
    viewport = canvas(app).viewport
    x = 2 * int(viewport.cell)
    assert bytes(
        canvas(app).painter.pictures[0].get(x, int(1.5 * viewport.cell))
    ) not in {
        channels(LIGHT.floor),
        channels(LIGHT.wall),
    }


def test_a_walk_is_compared_with_the_best(app):
    app.press("walk")
    app.keys("Up", "Right", "Left", "Down", "Down", *["Right"] * 4)
    assert "You arrived in 8 moves, 2 more than the best." in app.text()


def test_quitting_asks_about_edits(app):
    app.keys("Ctrl+i")
    seen = app.answer("Cancel")
    app.keys("Ctrl+q")
    assert "not saved" in seen[0]


def test_the_kind_of_file_gives_a_dotted_name_its_ending(app, tmp_path):
    app.pick_file(tmp_path / "week3.v2")
    app.choose("File", "Save")
    assert FORK in (tmp_path / "week3.v2.maze").read_text()


def test_every_one_of_many_destinations_shows(app):
    app.paste("\n".join(["S" + "*" * 39, *["D " * 20] * 20]))
    assert colour_at(app, (20, 38)) == channels(LIGHT.route)
    assert colour_at(app, (20, 39)) == channels(LIGHT.floor)


def test_a_picture_is_exported_opened_and_edited(app, tmp_path):
    app.keys("F5")
    kind = "The maze with its route"
    app.answer("OK", kind, then=lambda: app.pick_file(tmp_path / "out.png"))
    app.keys("Ctrl+e")
    app.finish_work()
    app.pick_file(tmp_path / "out.png")
    app.keys("Ctrl+o")
    app.finish_work()
    assert (drawing(app), "PNG picture" in app.text()) == (FORK, True)
    touch(app, (3, 5), (1, 4))
    app.keys("F5")
    assert figures(app)[0] == "3"


def test_a_large_maze_solves_at_once_and_its_route_shows_zoomed_out(
    app, tmp_path
):
    maze = generate(Recipe(1001, 1301, "scatter"))
    save_maze(str(tmp_path / "large.maze"), maze)
    app.application.open_file(str(tmp_path / "large.maze"))
    app.finish_work()
    app.keys("F5")
    app.finish_work()
    route = maze.solve()
    assert canvas(app).viewport.cell < 1
    x, y = canvas(app).viewport.centre(route.end)
    assert canvas(app).marker_under(x, y) == route.end
    for row, col in route.cells[20:-20:20]:
        # A pixel here is about two cells wide.
        near = [
            (row + down, col + right)
            for down in (-2, 0, 2)
            for right in (-2, 0, 2)
        ]
        assert channels(LIGHT.route) in {
            colour_at(app, canvas(app).viewport.clamp(each)) for each in near
        }
    app.keys("Ctrl+Shift+C")
    assert app.root.clipboard_get() == route.directions()
    app.keys(*["Ctrl+plus"] * 12)
    before = canvas(app).viewport.position_at(100, 100)
    app.drag(canvas(app), (100, 100), (300, 200), button=RIGHT)
    assert canvas(app).viewport.position_at(300, 200) == before


def test_the_legend_follows_each_answer_and_opens_that_maze(app):
    meanings = "Wall", "Open", "Destination", "Start", "Wall"
    seen = app.answer("Open", *meanings)
    app.paste("WWWWWW\nWM-~CW\nW----W\nWWWWWW")
    assert "Solvable in 5 moves." in seen[0]
    assert drawing(app) == "******\n*S *D*\n*    *\n******"


def test_the_legend_swaps_the_ends_in_one_click(app):
    def swap_and_open(box):
        app.click(box.swap)
        app.keys("Return")

    app.keys("Ctrl+2")
    app.paste("# ###\n#   #\n### #")
    app.on_dialog(swap_and_open)
    app.keys("Ctrl+l")
    assert (app.tab.maze.start, app.tab.maze.destinations) == (
        (2, 3),
        [(0, 1)],
    )
