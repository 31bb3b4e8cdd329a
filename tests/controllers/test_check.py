import shutil
from pathlib import Path

import pytest

from spamdesk.check.pictures import PAINTS
from spamdesk.controllers.check.controller import examples
from tests.assignments.test_grading import (
    BOTH,
    LAB,
    WRONG,
    rows_in,
    within,
    zipped,
)
from tests.assignments.test_two_courses import SOLUTIONS
from tests.check.students import CONVENTIONS, LINKED, SEARCH, changed
from tests.check.test_containers import STALE_BACK


@pytest.fixture
def app(start):
    app = start("Check")
    app.finish_work()
    return app


@pytest.mark.parametrize("title", list(examples())[1:])
@pytest.mark.usefixtures("verdicts_only")
def test_each_example_shows_its_mistake_step_by_step(start, title):
    app = start("Check")
    app.do("examples", examples()[title])
    app.finish_work()
    assert app.screen.has_failed
    assert app.tab.timeline.steps > 2


def test_choosing_an_assignment_with_no_code_offers_its_starters(
    app, tmp_path
):
    app.do("assignment", "mouse")
    name, _ = app.screen.notice.next_step
    app.answering(tmp_path / "new", "Run the file").do(name)
    assert (tmp_path / "new" / "maze.py").exists()


def test_choosing_an_assignment_drops_the_check_of_an_example(start):
    app = start("Check")
    app.do("assignment", "pacman")
    assert (app.tab.busy, app.screen.status.text) == ("", "No code is open.")


@pytest.mark.usefixtures("verdicts_only")
def test_a_new_promise_checks_again(app):
    app.do("promise", "any")
    app.finish_work()
    assert not app.screen.has_failed
    assert 'promise="any"' in app.screen.part[0]


def test_it_arrives_on_a_failure_whose_cells_are_painted(app):
    yours, right = app.screen.drawing[1]
    assert (len(yours.trails), len(right.trails)) == (4, 2)
    assert set(yours.paint[0].data) == {0, PAINTS["frontier"], PAINTS["late"]}
    app.keys("Home")
    assert (
        app.screen.lines[app.screen.moment.line - 1]
        .strip()
        .startswith("todo =")
    )
    app.keys("Ctrl+C")
    app.do("maze")
    assert "def test_shortest_path" in app.dialogs.clipboard
    assert (app.application.tab, app.tab.maze.start) == (
        "Maze",
        yours.start,
    )


@pytest.mark.usefixtures("verdicts_only")
def test_a_file_runs_only_by_consent_and_is_checked_on_each_save(app, write):
    path = write(changed(LINKED, STALE_BACK), "mine.py")
    app.answering(path, "Cancel").keys("Ctrl+O")
    assert not app.tab.busy
    app.answering(path, "Run the file").keys("Ctrl+O")
    app.finish_work()
    assert any(box.is_lost for box in app.screen.moment.boxes)
    write(LINKED, "mine.py")
    app.wait(lambda: "right in all" in app.words and app.screen.drawing)
    app.do("race")
    assert (app.application.tab, app.tab.order.user_queues) == (
        "Benchmark",
        ((path, "Queue"),),
    )


@pytest.mark.usefixtures("verdicts_only")
def test_a_crash_is_shown_on_its_line_with_advice_for_the_window(app, write):
    code = changed(SEARCH, ("0 <= r < rows and 0 <= c < cols and ", ""))
    opens = "    def is_open(r, c):\n        return grid[r][c] == 0\n"
    code += changed(
        CONVENTIONS["numbers"],
        ("    return search", f"{opens}    return search"),
        ("lambda r, c: grid[r][c] == 0", "is_open"),
    )
    app.answering(write(code, "mine.py"), "Run the file").keys("Ctrl+O")
    app.finish_work()
    assert "grid[r][c]" in app.screen.lines[app.screen.moment.line - 1]
    assert "“Assume a rim of wall” in the Check menu" in app.words


def test_a_solver_that_is_not_written_yet_is_named(app, write):
    path = write("def bfs(maze, start, end):\n    pass\n", "mine.py")
    app.answering(path, "Run the file").keys("Ctrl+O")
    app.finish_work()
    assert "bfs has no loop" in app.words


@pytest.mark.usefixtures("verdicts_only")
def test_a_class_is_graded_grouped_and_saved(app, write, tmp_path):
    wrong = BOTH | {"Line.py": WRONG}
    files = within("a", BOTH) | within("b", wrong) | within("c", wrong)
    app.answering(write(LAB, "lab.py"), "Run the file").do("assignment", "*")
    download = write(zipped(files), "class.zip")
    app.answering("Open a zip…", download).keys("Ctrl+Shift+O")
    app.finish_work()
    assert app.screen.book.rows[1] == ("b", "× 0", "✓ 6", "6")
    [mistake] = app.screen.book.mistakes
    app.tab.grading.choose_mistake(mistake)
    assert list(app.screen.book.rows) == [1, 2]
    app.tab.open_student(2, 1)
    app.finish_work()
    assert (app.screen.chosen, app.screen.has_failed) == ("line", True)
    assert not app.answering("Cancel").quit()
    app.answering(tmp_path / "out").keys("B", "Ctrl+S")
    assert list(rows_in(tmp_path / "out")) == ["a", "b", "c"]
    assert app.quit()


@pytest.mark.usefixtures("verdicts_only")
def test_an_assignment_is_started_and_each_save_is_checked(app, tmp_path):
    app.answering(tmp_path, "Run the file").do("start", "spam")
    app.finish_work()
    assert app.screen.subjects[1][1] == "raw_queue: 0 of 13"
    shutil.copy(SOLUTIONS / "spam/a/Queue.py", tmp_path)
    app.wait(lambda: app.screen.subjects[1][1] == "raw_queue: 13 of 13")


@pytest.mark.usefixtures("verdicts_only")
def test_a_guess_is_saved_edited_and_checked_on_each_save(
    app, write, tmp_path
):
    wrong = changed(SEARCH, ("popleft", "pop")) + CONVENTIONS["numbers"]
    mine, saved = write(wrong, "mine.py"), tmp_path / "mine_parts.py"
    app.answering(mine, "Run the file").keys("Ctrl+O")
    app.finish_work()
    assert 'promise="shortest"' in app.screen.part[0]
    app.answering(mine, "Close").do("save_parts")
    assert Path(mine).read_text() == wrong
    app.answering(saved).do("save_parts")
    app.wait(
        lambda: app.screen.subjects[:1] and "of 1" in app.screen.subjects[0][1]
    )
    saved.write_text(saved.read_text().replace("shortest", "any"))
    app.wait(lambda: "right in all" in app.words)
    write("def bfs(grid, start, goal): pass", "mine.py")
    app.wait(lambda: "finds no route" in app.words)


def test_an_example_can_be_saved_as_an_exercise(app, tmp_path):
    example = Path(app.tab.findings.path).read_text()
    app.finish_work()
    assert not app.application.actions["save_parts"].enabled()
    app.answering(tmp_path / "lab.py", "Run the file").do("exercise")
    assert (tmp_path / "lab.py").read_text() == example
    assert app.tab.findings.path == str(tmp_path / "lab.py")


def test_the_line_comes_after_the_verdict_and_leaves_the_step_alone(start):
    app = start("Check")
    app.wait(lambda: app.screen.has_failed)
    assert not app.screen.marked
    app.keys("Home")
    app.finish_work()
    assert "todo.pop()" in app.screen.lines[app.screen.marked[0] - 1]
    assert ("alone makes it pass" in app.words, app.tab.timeline.step) == (
        True,
        0,
    )
