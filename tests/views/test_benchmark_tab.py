import json
import os

import pytest

from tests.student_queue import STUDENT_QUEUE
from tests.support import is_gone, workers_of
from tests.views.driver import middle


@pytest.mark.usefixtures("brief_benchmark")
def test_one_press_fills_the_chart_and_the_table(app, tmp_path):
    app.keys("Ctrl+3")
    app.press("run")
    chart, tree = app.view.chart, app.view.table.tree
    assert "Timing…" in app.text()
    app.finish_work()
    rows = {tree.set(row, 0): tree.set(row, 1) for row in tree.get_children()}
    assert list(rows) == ["ListQ", "RawQ", "DequeQ"]
    assert all("±" in cell for cell in rows.values())
    assert "WHAT THIS SHOWS" in app.text()
    app.pointer(chart, "Motion", middle(chart.hotspots[0]))
    name, value = app.drawn(chart, "tip")
    # Two queues can be so alike that one point hides the other.
    assert value.startswith(rows[name.removesuffix(" at 100")])
    app.choose("Benchmark", "Workload", 1)
    assert chart.hotspots == []
    app.choose("Benchmark", "Workload", 0)
    app.pick_file(tmp_path / "out.json")
    app.keys("Ctrl+s")
    assert len(
        json.loads((tmp_path / "out.json").read_text())["results"]
    ) == len(chart.hotspots)


def test_cancel_ends_the_worker(app):
    app.keys("Ctrl+3", "F5")
    workers = app.wait(lambda: workers_of(os.getpid()))
    app.keys("Escape")
    app.wait(lambda: all(map(is_gone, workers)))
    assert "Cancelled" in app.text()


def test_a_users_file_runs_only_after_consent(app, write, tmp_path):
    proof = tmp_path / "it ran"
    path = write(
        STUDENT_QUEUE.replace("[::-1]", f"; open({str(proof)!r}, 'w')"),
        "mine.py",
    )
    for answer in ("Cancel", "Run the file"):
        assert not proof.exists()
        app.pick_file(path, then=lambda answer=answer: app.answer(answer))
        app.keys("Ctrl+3", "Ctrl+u")
        app.finish_work()
    assert "enqueue(1), enqueue(2), dequeue()" in app.text()


def test_the_table_follows_the_size_of_text(app):
    def row_font_size():
        name = app.view.table.tree.tag_configure("row", "font")
        return -int(str(app.root.tk.splitlist(name)[1]))  # In pixels.

    app.keys("Ctrl+3")
    before = row_font_size()
    app.choose("View", "Text size", "175%")
    assert row_font_size() > 1.2 * before


def test_the_queues_are_worked_by_hand(app):
    def written():
        return app.drawn(app.view.chart)

    app.keys("Ctrl+3")
    app.press("show=Inside")
    for name in ("enqueue", "enqueue", "enqueue", "dequeue"):
        app.press(name)
    app.wait(lambda: "Moved 2, and 2 in all" in written())
    assert (written().count("3"), written().count("1")) == (5, 0)
    assert "dequeue() gave 1" in app.text()
