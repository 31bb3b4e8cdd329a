"""The method, with a clock that only the planted costs move."""

import csv
import gc
import io
import json
from itertools import cycle
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image

from spamdesk.files.benchmark_reports import (
    to_csv,
    to_json,
    to_markdown,
    to_png,
    to_spreadsheet,
    to_svg,
)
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
    bytes_per_item,
)
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.timing import TimedWork, Timing
from spamdesk.models.queues import DequeQ, RawQ

EFFORT = EFFORTS[QUICK]._replace(most_repeats=40)
SLICES = 8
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
        def run(_operations):
            self.log.append((name, size, gc.isenabled()))
            for _ in range(SLICES):
                self.now += 2 * size * self.costs[name](size) / 1e9 / SLICES
                yield

        return TimedWork(run, 2 * size)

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


@pytest.mark.parametrize("seed", range(5))
def test_bursts_of_other_work_leave_no_trace(seed):
    random = Random(seed)
    rig = Rig({"A": lambda size: 100 * random.choice([1, 1, 30])})
    costs = [point.ns_per_op for point in rig.report.points]
    assert costs == pytest.approx([100] * 5)


def test_a_spike_that_always_comes_is_kept_and_shown():
    spikes = cycle([100, 100, 900, 100, 100, 100, 100, 100])
    point = Rig({"A": lambda size: next(spikes)}).report.points[0]
    assert point.ns_per_op == pytest.approx(200)
    assert point.costs[1:4] == pytest.approx([100, 900, 100])


def test_the_halves_take_turns_and_each_slice_keeps_its_least():
    times = iter([0, 1, 5, 0, 3, 6, 0, 2, 8])
    timing = Timing("A", 1, TimedWork(lambda _: iter("ab"), 10**9), 0)
    for _ in range(3):
        timing.repeat(lambda: next(times))
    assert timing.measured()[2:5] == (1 + 3, (1 + 4, 3 + 3), 3)
    assert str(timing.measured()) == "4 ns ±20%*"


@pytest.mark.parametrize(
    ("ns_per_op", "length"), [(0, 250), (50, 250), (1e4, 20), (1e6, 4)]
)
def test_slow_operations_get_short_slices(ns_per_op, length):
    asked = []
    trial = TimedWork(lambda n: iter([asked.append(n)]), 10**9)
    Timing("A", 1, trial, ns_per_op).repeat(lambda: 0)
    assert asked == [length]


def test_what_only_one_half_shows_is_not_stated():
    points = (
        Point("A", 1_000, 50, (50, 50), 2),
        Point("A", 10_000, 50, (50, 400), 2),
        Point("B", 10_000, 90, (90, 90), 2),
    )
    report = Report("steady", ("A", "B"), (1_000, 10_000), {}, "", points)
    headline, paragraphs = findings(report)
    assert headline.startswith("The machine was too busy to tell which")
    assert paragraphs[0] == "The machine was too busy to tell how A grows."


def test_a_steady_lead_names_the_winner_however_busy_the_machine():
    sizes = 100, 1_000, 10_000
    points = tuple(
        Point(name, size, time, (time, 3 * time), 2)
        for name, time in (("A", 50), ("B", 100))
        for size in sizes
    )
    report = Report("steady", ("A", "B"), sizes, {}, "", points)
    assert findings(report).headline.startswith("A is fastest")


def test_halves_that_differ_only_in_how_steep_still_show_a_slowdown():
    points = (
        Point("A", 1_000, 50, (50, 50), 2),
        Point("A", 10_000, 600, (600, 1_500), 2),
    )
    report = Report("steady", ("A",), (1_000, 10_000), {}, "", points)
    assert findings(report).paragraphs[0].startswith("A slows down sharply.")


def test_an_unstable_straggler_does_not_hide_the_winner():
    points = (
        Point("A", 1_000, 70, (70, 71), 2),
        Point("B", 1_000, 4_000, (4_000, 9_000), 2),
    )
    report = Report("steady", ("A", "B"), (1_000,), {}, "", points)
    assert findings(report).headline.startswith("A is fastest")


def test_a_size_past_the_budget_is_skipped_and_never_guessed():
    rig = Rig({"Flat": lambda size: 50, "Slow": lambda size: size})
    assert rig.report.table()[2][-1] == "skipped"
    assert [
        point.size for point in rig.report.points if point.size == 100_000
    ] == [100_000]
    assert rig.now <= EFFORT.budget_seconds


def test_sizes_and_candidates_take_turns_with_the_collector_off():
    rig = Rig(dict.fromkeys("AB", lambda size: 100))
    middle = rig.log[60:200]
    assert len({(name, size) for name, size, _ in middle}) == 10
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


def test_slow_work_neither_starves_the_rest_nor_passes_the_budget():
    rig = Rig({"Flat": lambda size: 50, "Steep": lambda size: size / 20})
    *others, slowest = (point.samples for point in rig.report.points)
    assert 4 <= slowest < min(others)
    assert EFFORT.budget_seconds - 1 < rig.now <= EFFORT.budget_seconds
    shares = [report.progress for report in [*rig.earlier, rig.report]]
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_a_table_is_copied_with_a_users_name_as_text():
    report = Rig({"=a|b": lambda size: 50}).report
    assert to_spreadsheet(report).splitlines()[:2] == [
        "ns per operation, by items in the queue\t'=a|b",
        "1000\t50",
    ]
    _, rule, row = to_markdown(report).splitlines()
    assert rule == "|---|--:|--:|--:|--:|--:|"
    assert row.startswith("| =a\\|b | 50 ns ±0.0% | ")


def test_the_chart_is_saved_as_a_png():
    report = Rig({"Größe": lambda size: 50}).report
    picture = Image.open(io.BytesIO(to_png(report, MACHINE)))
    pixels = {colour: count for count, colour in picture.getcolors(10_000)}
    assert picture.size == (1600, 880)
    assert pixels[0xD5, 0x5E, 0x00] > 2_000


def test_a_sixth_line_has_a_colour():
    report = Rig(dict.fromkeys("ABCDEFG", lambda size: 50)).report
    assert "G" in ElementTree.fromstring(to_svg(report, MACHINE)).itertext()


def test_the_table_has_a_row_for_each_candidate():
    point = Point("A", 10, 5, (5, 5), 2)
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
