import time
from functools import partial

import pytest

from spamdesk import DequeQ, SpamdeskError
from spamdesk.models.benchmark.contract import check_contract
from spamdesk.models.benchmark.lineup import Setup
from spamdesk.models.benchmark.measuring import (
    Effort,
    bytes_per_item,
)
from spamdesk.models.benchmark.workloads import QUEUES, WORKLOADS, start_race
from spamdesk.models.maze.generators import Recipe, generate
from spamdesk.services.benchmarks import Order, run_benchmark
from spamdesk.services.user_queues import UserQueue, queue_classes
from spamdesk.services.workers import Worker
from tests.benchmark.student import STUDENT_QUEUE

TINY = Effort("Tiny", (100, 400), 3, 0.001, 60)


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

    lineup = WORKLOADS[workload].line_up(
        Setup({"Q": Counting}, TINY, generate(Recipe()))
    )
    trial = lineup.prepare("Q", lineup.sizes[-1])
    calls.clear()
    trial.run()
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
            "enqueue(1), enqueue(2), peek(): the last call returned 2, "
            "but should return 1",
        ),
        (
            "return self.out[-1]",
            "return self.out[-1] if self.out else None",
            "peek(): the last call returned None",
        ),
        (
            "self.new.append(item)",
            "item is None or self.new.append(item)",
            "enqueue(None), empty()",
        ),
        (
            "self.new.append(item)",
            "len(self.new) < 50 and self.new.append(item)",
            "51 × enqueue",
        ),
        (
            "self.new.append(item)",
            "raise SystemExit",
            "SystemExit() on line 6",
        ),
        (
            "self.new[::-1]",
            "sorted(self.new)[::-1]",
            "enqueue(None), enqueue(None), peek()",
        ),
        (
            "self.new[::-1]",
            "sorted(self.new, key=str)[::-1]",
            "enqueue(2), enqueue(1), peek()",
        ),
        (
            "return self.out[-1]",
            "return self.out[-1] or None",
            "enqueue(0), peek()",
        ),
        (
            "def __init__(self):\n        self.new, self.out =",
            "new, out =",
            "share one store",
        ),
        (
            "class Mine",
            "1 / 0\nclass Mine",
            "line 1: it raised ZeroDivisionError",
        ),
        (
            "class Mine",
            "import os; os._exit(3)\nclass Mine",
            "ended without an answer",
        ),
        ("class Mine", "input()\nclass Mine", "EOFError"),
        ("class Mine", "class Other", "no class of that name"),
        ("class Mine:", "class Mine", "line 1"),
    ],
)
def test_a_faulty_queue_exits_2_with_the_cause(run, write, old, new, cause):
    path = write(STUDENT_QUEUE.replace(old, new), "mine.py")
    done = run("bench", "--queue", f"{path}:Mine")
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert cause in done.err


def test_a_slow_queue_is_checked_and_weighed_within_a_budget():
    class Slow(DequeQ):
        seconds = 0

        def enqueue(self, item):
            self.length = getattr(self, "length", 0) + 1
            Slow.seconds += self.length * 1e-6
            super().enqueue(item)

    check_contract(Slow, lambda: Slow.seconds)
    assert bytes_per_item(Slow, lambda: Slow.seconds) > 0
    assert Slow.seconds < 2


def test_a_queue_that_loops_forever_is_stopped(write):
    queue = UserQueue(write(f"while True: pass\n{STUDENT_QUEUE}"), "Mine")
    with pytest.raises(SpamdeskError, match="loop forever"):
        list(
            Worker(
                partial(run_benchmark, Order("steady", TINY, queue)),
                patience=1,
            ).results()
        )


def test_classes_are_listed_without_running_the_file(write):
    assert queue_classes(
        write(f"raise SystemExit\nclass Cell: pass\n{STUDENT_QUEUE}")
    ) == ["Mine"]
