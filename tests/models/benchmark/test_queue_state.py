import pytest

from spamdesk.drawing.cost_chart import cost_chart
from spamdesk.drawing.shapes import Box, Paper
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


def test_a_strip_has_a_bar_in_proportion_to_each_cost():
    point = Point("A", 10, 2, (2, 2), 2, costs=(1, 4, 2))
    report = Report("fill-drain", ("A",), (10,), {}, points=(point,))
    shapes = cost_chart(report, Paper(600, 400))
    boxes = [shape.bounds for shape in shapes if isinstance(shape, Box)]
    heights = [bottom - top for _, top, _, bottom in boxes]
    assert [height / heights[0] for height in heights] == [1, 4, 2]
