from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamdesk import DequeQ, ListQ, QCell, RawQ, Stack
from spamdesk.models.benchmark.amortised_queues import RingQ, TwoStackQ
from spamdesk.models.solvers.more.priority_queue import PriorityQueue

every_queue = pytest.mark.parametrize(
    "queue_class", [RawQ, ListQ, DequeQ, RingQ, TwoStackQ]
)
TAKE = object()


@every_queue
@given(calls=st.lists(st.sampled_from([TAKE, TAKE, None, 0, "a", ()])))
def test_a_queue_does_what_a_deque_does(queue_class, calls):
    queue, model = queue_class(), deque()
    for call in calls:
        if call is not TAKE:
            queue.enqueue(call)
            model.append(call)
        elif model:
            assert queue.peek() is model[0]
            assert queue.dequeue() is model.popleft()
        assert queue.empty() == (not model)


@pytest.mark.parametrize(
    "take",
    [
        getattr(kind(), name)
        for kind in (RawQ, ListQ, DequeQ, RingQ, TwoStackQ)
        for name in ("peek", "dequeue")
    ]
    + [Stack().pop, Stack().peek],
)
def test_taking_from_nothing_raises(take):
    with pytest.raises(IndexError):
        take()


@every_queue
def test_name_and_repr(queue_class):
    queue = queue_class()
    assert queue.getType() == queue_class.__name__
    assert repr(queue) == "<FRONT> <BACK>"
    for item in "abc":
        queue.enqueue(item)
    assert repr(queue) == "<FRONT> a b c <BACK>"


def test_raw_queue_links_cells_and_lets_go_of_them():
    queue = RawQ()
    queue.enqueue(1)
    assert isinstance(queue.front, QCell)
    assert queue.front is queue.back
    queue.dequeue()
    assert queue.front is queue.back is None


def test_a_stack_gives_the_newest_first():
    stack = Stack()
    for item in (1, None, 3):
        stack.push(item)
    assert [stack.peek(), stack.pop(), stack.pop(), stack.pop()] == [
        3,
        3,
        None,
        1,
    ]
    assert stack.empty()


@given(st.lists(st.integers(0, 5)))
def test_a_priority_queue_sorts_with_the_newest_first_among_equals(priorities):
    queue = PriorityQueue()
    for item, priority in enumerate(priorities):
        queue.put(item, priority)
    expected = sorted(
        range(len(priorities)), key=lambda item: (priorities[item], -item)
    )
    assert [queue.take() for _ in priorities] == expected
    assert queue.empty()
