import time
from pathlib import Path

import pytest

from spamdesk import DequeQ
from spamdesk.check.run.racing import queue_classes
from spamdesk.models.benchmark.entrants import Setup
from spamdesk.models.benchmark.measuring import (
    EFFORTS,
    QUICK,
    Effort,
    bytes_per_item,
)
from spamdesk.models.benchmark.workloads import QUEUES, WORKLOADS, start_race
from spamdesk.models.generators.recipes import Recipe, generate
from tests.check.students import RING, renamed
from tests.student_queue import STUDENT_QUEUE

TINY = Effort("Tiny", (100, 400), 3, 60)


@pytest.mark.parametrize("workload", WORKLOADS)
def test_every_workload_times_every_candidate_at_every_size(workload):
    *_, report = start_race(
        workload, Setup(QUEUES, TINY, generate(Recipe())), time.perf_counter
    )
    assert {(point.name, point.size) for point in report.points} == {
        (name, size) for name in report.names for size in report.sizes
    }
    assert len(report.names) >= 3


@pytest.mark.parametrize("workload", ["fill-drain", "steady", "maze"])
def test_an_operation_is_one_enqueue_or_dequeue(workload):
    calls = []

    class Counting(DequeQ):
        def enqueue(self, item):
            calls.append(item)
            super().enqueue(item)

        def dequeue(self):
            calls.append(None)
            return super().dequeue()

    entrants = WORKLOADS[workload].line_up(
        Setup({"Q": Counting}, TINY, generate(Recipe()))
    )
    trial = entrants.prepare("Q", entrants.sizes[-1])
    work = trial.begin(7)
    calls.clear()
    list(work)
    assert len(calls) == trial.operations


@pytest.mark.usefixtures("brief_benchmark")
def test_a_students_queue_races_beside_the_three(run, write, tmp_path):
    path = write(f"print('hello')\n{STUDENT_QUEUE}", "mine.py")
    done = run(
        "bench",
        "--queue",
        f"{path}:Mine",
        "--json",
        "--output",
        tmp_path / "out.csv",
    )
    results = done.json["results"]
    assert {result["queue"] for result in results} == {*QUEUES, "TwoStacks"}
    assert set(results[0]) >= {
        "queue",
        "workload",
        "size",
        "ns_per_op",
        "spread",
        "samples",
    }
    assert "TwoStacks" in (tmp_path / "out.csv").read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "[::-1]",
            "",
            "enqueue(1), enqueue(2), dequeue(): the last call gave 2, not 1",
        ),
        (
            "self.new.append(item)",
            "item is None or self.new.append(item)",
            "enqueue(None)",
        ),
        (
            "self.new.append(item)",
            "len(self.new) < 50 and self.new.append(item)",
            "× enqueue",
        ),
        (
            "self.new[::-1]",
            "sorted(self.new, key=str)[::-1]",
            "should come first",
        ),
        (
            "def __init__(self):\n        self.new, self.out =",
            "new, out =",
            "b.",
        ),
        (
            "self.new.append(item)",
            "import os; os._exit(3)",
            "ended without an answer",
        ),
        ("class Mine", "class Other", "no class of that name"),
        ("class Mine:", "class Mine", "line 1"),
    ],
)
def test_a_faulty_queue_exits_2_with_the_cause(run, write, old, new, cause):
    path = write(STUDENT_QUEUE.replace(old, new), "mine.py")
    done = run("bench", "--queue", f"{path}:Mine")
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert cause in done.err


def test_a_slow_queue_is_weighed_within_a_budget():
    class Slow(DequeQ):
        seconds = 0

        def enqueue(self, item):
            self.length = getattr(self, "length", 0) + 1
            Slow.seconds += self.length * 1e-6
            super().enqueue(item)

    assert bytes_per_item(Slow, lambda: Slow.seconds) > 0
    assert Slow.seconds < 2


def test_a_queue_that_loops_forever_is_stopped(run, write):
    path = write(
        STUDENT_QUEUE.replace("self.new.append(item)", "while True: pass"),
        "mine.py",
    )
    assert "never ends" in run("bench", "--queue", f"{path}:Mine").err


@pytest.mark.usefixtures("brief_benchmark")
def test_any_queue_that_the_check_passes_may_race(run, write):
    path = write(f"{renamed(RING)}\ninput()", "queue.py")
    results = run("bench", "--queue", f"{path}:CircularQueue", "--json").json[
        "results"
    ]
    assert "CircularQueue" in {result["queue"] for result in results}


def test_classes_are_listed_without_running_the_file(write):
    assert queue_classes(
        write(f"raise SystemExit\nclass Cell: pass\n{STUDENT_QUEUE}")
    ) == ["Mine"]


FIXED = """
class Fixed:
    def __init__(self):
        self.items = []
    def enqueue(self, item):
        if len(self.items) == {}:
            {}
        self.items.append(item)
    def dequeue(self):
        return self.items.pop(0)
    def is_empty(self):
        return not self.items
"""


@pytest.mark.parametrize(
    ("capacity", "when_full"),
    [
        (50, "raise OverflowError('full')"),
        (1500, "raise OverflowError('full')"),
        (3500, "raise OverflowError('full')"),
        (3500, "return"),
    ],
)
def test_several_race_and_each_up_to_its_capacity(
    run, write, monkeypatch, capacity, when_full
):
    monkeypatch.setitem(EFFORTS, QUICK, TINY._replace(sizes=(100, 4000)))
    fixed = write(FIXED.format(capacity, when_full), "fixed.py")
    mine = write(STUDENT_QUEUE, "mine.py")
    monkeypatch.chdir(Path(mine).parent)
    queues = f"{fixed}:Fixed", "RingQ", "mine.py:Mine"
    done = run("bench", "--json", *(f"--queue={each}" for each in queues))
    largest = {each["queue"]: each["size"] for each in done.json["results"]}
    others = dict.fromkeys([*QUEUES, "RingQ", "TwoStacks"], 4000)
    assert largest == others | {"Fixed": capacity}
    assert f"Fixed holds only {capacity:,} items" in done.out


def test_of_several_the_faulty_one_is_named(run, write):
    good = write(STUDENT_QUEUE, "good.py")
    bad = write(STUDENT_QUEUE.replace("[::-1]", ""), "bad.py")
    done = run("bench", f"--queue={good}:Mine", f"--queue={bad}:Mine")
    assert (done.status, "good.py" in done.err) == (2, False)
    assert "bad.py:Mine: " in done.err
