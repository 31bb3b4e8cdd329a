import pytest

from spamdesk.drawing.chart import series_colour
from spamdesk.drawing.cost_chart import cost_chart
from spamdesk.drawing.shapes import Box, Paper, Text
from spamdesk.models.benchmark.queue_state import QueueStates
from spamdesk.models.benchmark.report import Point, Report


def after(calls):
    states = QueueStates()
    for call in calls:
        (states.enqueue if call == "+" else states.dequeue)()
    return states.queues


@pytest.mark.parametrize(
    ("calls", "last", "in_all"),
    [
        ("++++", [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]),
        ("+++++", [0, 0, 0, 4, 0], [0, 0, 0, 4, 0]),
        ("+++++-", [4, 0, 0, 0, 5], [4, 0, 0, 4, 5]),
        ("+++++--", [3, 0, 0, 0, 0], [7, 0, 0, 4, 5]),
        ("+-" * 9, [0, 0, 0, 0, 1], [0, 0, 0, 0, 9]),
    ],
)
def test_each_queue_counts_the_items_that_it_moves(calls, last, in_all):
    assert [len(queue.moved) for queue in after(calls)] == last
    assert [queue.all_moves for queue in after(calls)] == in_all


def test_a_ring_wraps_and_a_deque_adds_a_block():
    slots = [[s.slots for s in queue.blocks] for queue in after("++++--+")]
    assert slots == [
        [[3, 4, 5]],
        [[3], [4], [5]],
        [[None, None, 3, 4], [5, None, None, None]],
        [[5, None, 3, 4]],
        [[4, 3], [5]],
    ]


def test_all_strips_have_one_size_and_one_labelled_scale():
    points = (
        Point("Slow", 10, 400, (400, 400), 2, costs=(100, 1000)),
        Point("Fast", 10, 40, (40, 40), 2, costs=(10, 100)),
        Point("Fast", 99, 40, (40, 40), 2, costs=(9000, 9000)),
    )
    report = Report("fill-drain", ("Slow", "Fast"), (10, 99), {}, "", points)
    shapes = list(cost_chart(report, Paper(600, 400)))
    slow, fast = (
        [
            shape.bounds[3] - shape.bounds[1]
            for shape in shapes
            if isinstance(shape, Box) and series_colour(series) in shape
        ]
        for series in range(2)
    )
    assert slow == pytest.approx([fast[1], 2 * fast[1]])
    assert fast[0] < fast[1]
    words = [shape.words for shape in shapes if isinstance(shape, Text)]
    assert "with 10 items" in words[0]
    assert words.count("100 ns") == 2
