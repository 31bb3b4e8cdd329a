from pathlib import Path

import pytest

from spamdesk.controllers.check.controller import examples
from tests.check.students import LINKED, LISTED, changed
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
    yours, right = app.screen.pictures
    assert len(yours.route) > len(right.route)
    assert set(yours.paints.values()) == {"frontier", "late"}
    app.keys("Home")
    assert (
        app.screen.lines[app.screen.moment.line - 1]
        .strip()
        .startswith("todo =")
    )
    app.keys("Ctrl+C", "M")
    assert "def test_shortest_path" in app.dialogs.clipboard
    assert (app.desk.tab, app.tab.maze.start) == ("Maze", yours.case.start)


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
    assert (app.desk.tab, app.tab.order.user_queues) == (
        "Benchmark",
        ((path, "Queue"),),
    )


def test_a_folder_groups_its_files_by_failure(app, write, tmp_path):
    for name, code in {
        "a": LISTED,
        "b": changed(LINKED, STALE_BACK),
        "c": changed(LINKED, STALE_BACK, ("enqueue", "put")),
    }.items():
        write(code, f"{name}.py")
    app.answering(tmp_path, "Run the file").keys("Ctrl+Shift+O")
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


def test_an_example_can_be_saved_as_an_exercise(app, tmp_path):
    example = Path(app.tab.findings.path).read_text()
    app.answering(tmp_path / "lab.py", "Run the file").do("exercise")
    assert (tmp_path / "lab.py").read_text() == example
    assert app.tab.findings.path == str(tmp_path / "lab.py")
