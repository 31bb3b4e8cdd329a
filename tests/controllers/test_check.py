from pathlib import Path

import pytest
from spamdesk.controllers.check.pictures import PAINTS

from spamdesk.controllers.check.controller import examples
from tests.check.students import CONVENTIONS, LINKED, LISTED, SEARCH, changed
from tests.check.test_containers import STALE_BACK


@pytest.fixture
def app(start):
    app = start("Check")
    app.finish_work()
    return app


@pytest.mark.parametrize("title", list(examples())[1:])
def test_each_example_shows_its_mistake_step_by_step(start, title):
    app = start("Check")
    app.do("examples", examples()[title])
    app.finish_work()
    assert app.screen.has_failed
    assert app.tab.timeline.steps > 2


def test_it_arrives_on_a_failure_whose_cells_are_painted(app):
    yours, right = app.screen.scenes
    assert (len(yours.trails), len(right.trails)) == (4, 2)
    assert set(yours.paint[0].data) == {0, PAINTS["frontier"], PAINTS["late"]}
    app.keys("Home")
    assert (
        app.screen.lines[app.screen.moment.line - 1]
        .strip()
        .startswith("todo =")
    )
    app.keys("Ctrl+C", "M")
    assert "def test_shortest_path" in app.dialogs.clipboard
    assert (app.application.tab, app.tab.maze.start) == (
        "Maze",
        yours.start,
    )


def test_a_file_runs_only_by_consent_and_is_checked_on_each_save(app, write):
    path = write(changed(LINKED, STALE_BACK), "mine.py")
    app.answering(path, "Cancel").keys("Ctrl+O")
    assert not app.tab.busy
    app.answering(path, "Run the file").keys("Ctrl+O")
    app.finish_work()
    assert any(box.is_lost for box in app.screen.moment.boxes)
    write(LINKED, "mine.py")
    app.wait(lambda: "right in all" in app.words and app.screen.calls)
    app.keys("R")
    assert (app.application.tab, app.tab.order.user_queues) == (
        "Benchmark",
        ((path, "Queue"),),
    )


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


def test_a_folder_groups_its_files_by_failure(app, write, tmp_path):
    for name, code in {
        "a": LISTED,
        "b": changed(LINKED, STALE_BACK),
        "c": changed(LINKED, STALE_BACK, ("enqueue", "put")),
    }.items():
        write(code, f"{name}.py")
    app.answering(tmp_path, "Run the file").keys("Ctrl+Shift+O")
    assert "0 of 3 files checked" in app.words
    app.finish_work()
    rows = app.screen.rows
    assert [(row.name, row.group[:8]) for row in rows] == [
        ("b.py", "2 failed"),
        ("c.py", "2 failed"),
        ("a.py", "1 passed"),
    ]
    app.tab.choose_file(rows[1].target)
    assert app.screen.calls[0][0] == "put(1)"
    app.answering(tmp_path / "grades.csv").keys("B", "Ctrl+S")
    assert len((tmp_path / "grades.csv").read_text().splitlines()) == 4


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
    app.answering(tmp_path / "lab.py", "Run the file").do("exercise")
    assert (tmp_path / "lab.py").read_text() == example
    assert app.tab.findings.path == str(tmp_path / "lab.py")
