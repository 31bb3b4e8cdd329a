import pytest
from PIL import Image

UNSURE = "WWWWWW\nWM-~CW\nW----W\nWWWWWW"
WALLED = "******\n*S *D*\n*    *\n******"


@pytest.fixture
def app(start):
    return start("Maze")


def reopened(app, start):
    assert app.quit()
    return start("Maze")


def test_a_sure_file_opens_at_once_and_says_how_it_was_read(app):
    app.paste("WWWWW\nWM-CW\nWWWWW")
    assert "W for wall, M for the start" in app.screen.status.text


def test_the_legend_comes_filled_in_and_shows_what_an_answer_gives(app):
    before = app.tab.maze
    app.answering(None).paste(UNSURE)
    form = app.dialogs.form
    answers = {row.symbol: row.chosen for row in form.rows}
    assert app.tab.maze is before
    assert answers == {
        "W": "Wall", "-": "Open", "M": "Start", "C": "Destination", "~": "Open"
    }  # fmt: skip
    assert form.preview(answers).words == "Solvable in 3 moves."
    assert (
        form.preview(answers | {"~": "Wall"}).words == "Solvable in 5 moves."
    )
    assert "two starts" in form.preview(answers | {"~": "Start"}).words


def test_answers_outlast_a_restart_but_not_another_opening(app, start, write):
    path = write(UNSURE)
    app.answering(path, {"~": "Wall"}).do("open")
    for _ in range(2):
        app = reopened(app, start)
        assert repr(app.tab.maze) == WALLED
    app.answering(path, None).do("open")


def test_a_remembered_legend_serves_until_it_is_taken_back(app, start):
    app.answering({"~": "Wall", "remember": True}).paste(UNSURE)
    app = reopened(app, start)
    app.paste(UNSURE.replace("M-~", "M~-"))
    assert repr(app.tab.maze).split("\n")[1] == "*S* D*"
    assert "remembered" in app.screen.status.text
    app.answering({}).keys("Ctrl+L")
    app.answering(None).paste(UNSURE)


def test_the_legend_of_a_sure_maze_can_be_overruled(app):
    app.paste("#####\n#S E#\n#####")
    app.answering({"S": "Destination", "E": "Start"}).keys("Ctrl+L")
    assert app.tab.maze.start == (1, 3)


def test_the_legend_offers_costs_and_the_order_of_a_headers_ends(app):
    app.answering({}).paste("S,3,1\n1,W,10\n2,1,E")
    assert app.tab.maze.solve("dijkstra").cost == 5
    square = "3 3\n0 1\n2 1\n...\n.*.\n..."
    app.answering({"Ends": "S (1, 0), D (1, 2)"}).paste(square)
    assert app.tab.maze.start == (1, 0)


def test_a_picture_switches_between_cells_and_pixels(app, tmp_path):
    greys = bytes(255 * (cell == " ") for cell in "* ****   **** *")
    picture = Image.frombytes("L", (5, 3), greys)
    picture.resize((50, 30), Image.Resampling.NEAREST).save(tmp_path / "a.png")
    app.answering(tmp_path / "a.png").do("open")
    for cols in (5, 50, 5):
        app.finish_work()
        assert app.tab.maze.cols == cols
        app.do("pixels")
    app.finish_work()


def test_a_pasted_position_gets_a_hint_and_takes_no_move(start):
    app = start("Sweeper")
    app.paste("#####\n11211\n00000")
    assert app.screen.figures == {"Cans left": "Not given"}
    assert "free" in app.screen.advice.headline
    assert not app.application.actions["odds"].enabled()
    app.tab.clear(0)
    assert app.tab.session.game is None and "your own game" in app.words
    app.paste("3x2x1\n1HH\nHHH")
    app.do("odds")
    assert app.screen.chances[1] == pytest.approx(1 / 3)
    app.do("new")
    assert app.screen.size.rows == 12


def test_the_legend_offers_each_way_to_find_the_rows(app):
    app.answering({"Size": "2 × 5"}).paste("#####\n#S#E#\n     ")
    assert app.dialogs.form.rows[-1].options == ["3 × 5", "2 × 5"]
    assert app.tab.maze.rows == 2


def test_the_legend_says_when_it_chose_the_start(app):
    app.paste("# ###\n#   #\n### #")
    app.answering(None).keys("Ctrl+L")
    assert "chose the start" in app.dialogs.form.preview({"#": "Wall"}).words
