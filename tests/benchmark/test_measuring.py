"""The method, with a clock that only the planted costs move."""

import csv
import gc
import io
import json
from itertools import cycle
from random import Random
from xml.etree import ElementTree

import pytest

from spamdesk.models.benchmark.export import to_csv, to_json, to_svg
from spamdesk.models.benchmark.findings import (
    Growth,
    findings,
    growth_of,
    growth_power,
)
from spamdesk.models.benchmark.measuring import (
    EFFORTS,
    QUICK,
    Race,
    Trial,
    bytes_per_item,
)
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.queues import DequeQ, RawQ

EFFORT = EFFORTS[QUICK]
MACHINE = {"python": "CPython 3", "machine": "A machine"}


class Rig:
    """Each cost gives nanoseconds an operation, for a size."""

    def __init__(self, costs):
        self.costs, self.now, self.log = costs, 0.0, []
        empty = Report("fill-drain", tuple(costs), EFFORT.sizes, {})
        *self.earlier, self.report = Race(
            empty, self.prepare, EFFORT, lambda: self.now
        )

    def prepare(self, name, size):
        def run():
            self.now += 2 * size * self.costs[name](size) / 1e9
            self.log.append((name, size, gc.isenabled()))

        return Trial(run, 2 * size)

    def growth(self, name):
        return growth_of(growth_power(self.report.series(name)))


def test_constant_and_linear_costs_are_told_apart():
    rig = Rig({"Flat": lambda size: 50, "Steep": lambda size: 40 + size / 50})
    assert (rig.growth("Flat"), rig.growth("Steep")) == (
        Growth.CONSTANT,
        Growth.LINEAR,
    )
    assert [
        point.ns_per_op for point in rig.report.series("Flat")
    ] == pytest.approx([50] * 5)
    assert findings(rig.report).headline == "Flat is fastest at 100,000 items."


@pytest.mark.parametrize("seed", range(30))
def test_equal_queues_give_no_winner(seed):
    random = Random(seed)
    rig = Rig(dict.fromkeys("AB", lambda size: random.uniform(90, 110)))
    assert findings(rig.report).headline.startswith("No clear winner")


def test_a_surprising_result_gets_a_true_sentence():
    verdict = findings(
        Rig(
            {"ListQ": lambda size: 20, "DequeQ": lambda size: size / 50}
        ).report
    )
    assert verdict.headline.startswith("ListQ is fastest")
    assert verdict.paragraphs[1].startswith(
        "DequeQ slows down roughly in proportion"
    )
    assert "Nothing moves" not in verdict.paragraphs[1]


def test_noise_is_marked():
    swings = cycle([100, 200, 300])
    rig = Rig({"Calm": lambda size: 100, "Wild": lambda size: next(swings)})
    assert [row[-1].endswith("*") for row in rig.report.table()[1:]] == [
        False,
        True,
    ]


def test_a_size_past_the_budget_is_skipped_and_never_guessed():
    rig = Rig({"Flat": lambda size: 50, "Slow": lambda size: size})
    assert rig.report.table()[2][-1] == "skipped"
    assert [
        point.size for point in rig.report.points if point.size == 100_000
    ] == [100_000]
    assert rig.now <= EFFORT.budget_seconds


def test_candidates_take_turns_with_the_collector_off():
    rig = Rig(dict.fromkeys("AB", lambda size: 100))
    names = "".join(name for name, size, _ in rig.log if size == 100_000)
    assert "AAA" not in names
    assert not any(is_collecting for *_, is_collecting in rig.log)
    assert gc.isenabled()
    assert any(0 < len(report.points) < 10 for report in rig.earlier)


def test_a_linked_cell_outweighs_a_slot_in_a_deque():
    assert (
        8
        <= bytes_per_item(DequeQ, lambda: 0)
        < 10
        < bytes_per_item(RawQ, lambda: 0)
    )


def test_a_users_name_stays_text_in_every_export():
    name = "=1+<b>&"
    report = Rig({name: lambda size: 50}).report
    row = next(csv.DictReader(io.StringIO(to_csv(report, MACHINE))))
    assert (row["queue"], row["python"], row["ns_per_op"]) == (
        f"'{name}",
        "CPython 3",
        "50.0",
    )
    assert name in ElementTree.fromstring(to_svg(report, MACHINE)).itertext()
    assert json.loads(to_json(report, MACHINE))["results"][0]["queue"] == name


def test_a_figure_is_the_median_with_half_the_middle_range():
    point = Point("Q", 10, (40.0, 10.0, 20.0, 100.0, 30.0))
    assert (point.ns_per_op, str(point)) == (30, "30 ns ±33%*")
    assert str(Point("Q", 10, (99.0, 100.0, 101.0))) == "100 ns ±0.5%"


def test_each_candidate_goes_first_in_turn():
    rig = Rig(dict.fromkeys("ABC", lambda size: 100))
    names = "".join(name for name, size, _ in rig.log if size == 100_000)
    assert names == "ABC" + ("ABC" + "BCA" + "CAB") * 3 + "ABC" + "BCA"


def test_a_sample_is_long_enough_to_time_and_no_longer():
    rig = Rig({"A": lambda size: 50})
    runs = sum(size == 1_000 for _, size, _ in rig.log)
    calibrating = 1 + 2 + 4 + 8 + 16 + 32 + 64
    assert (runs - calibrating) / EFFORT.samples in (100, 101)


def test_progress_rises_steadily_to_one():
    rig = Rig({"A": lambda size: 50})
    shares = [report.progress for report in [*rig.earlier, rig.report]]
    assert shares == pytest.approx([part / 60 for part in range(61)])


def test_short_of_time_it_takes_fewer_samples_but_never_under_three():
    rig = Rig({"A": lambda size: 12_000})
    counts = [len(point.samples) for point in rig.report.points]
    assert (counts[0], counts[-1]) == (EFFORT.samples, 3)
    assert rig.now <= EFFORT.budget_seconds


def test_a_sixth_line_has_a_colour():
    report = Rig(dict.fromkeys("ABCDEFG", lambda size: 50)).report
    assert "G" in ElementTree.fromstring(to_svg(report, MACHINE)).itertext()


def test_the_table_has_a_row_for_each_candidate():
    point = Point("A", 10, (5.0, 5.0, 5.0))
    report = Report(
        "steady",
        ("A", "B"),
        (10, 2000),
        {"A": 8, "B": 48.04},
        points=(point,),
        skipped=(("B", 2000),),
    )
    assert report.table() == [
        ["", "10", "2,000", "Bytes/item"],
        ["A", "5 ns ±0.0%", "", "8.0"],
        ["B", "", "skipped", "48.0"],
    ]
