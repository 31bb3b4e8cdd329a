import os
from functools import partial
from random import Random

import pytest

from spamdesk import SpamdeskError
from spamdesk.chunked_pickle import PIECE_BYTES
from spamdesk.workers import Worker


class Unreadable:
    def __reduce__(self):
        return int, ("not a number",)


def test_an_answer_that_cannot_be_read_is_an_error():
    with pytest.raises(SpamdeskError, match="could not be read"):
        list(Worker(Unreadable).results())


def answers_of_many_sizes():
    random = Random(1)
    for size in (0, *range(PIECE_BYTES - 30, PIECE_BYTES + 2), 2**24, 1):
        yield random.randbytes(size)


def test_answers_of_any_size_arrive_whole_and_in_order():
    answers = list(Worker(answers_of_many_sizes).results())
    assert answers == list(answers_of_many_sizes())


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(SpamdeskError, match="without an answer"):
        list(Worker(partial(os._exit, 3)).results())


def test_a_worker_that_is_stopped_as_it_starts_still_ends_its_listener():
    worker = Worker(partial(len, bytes(2**24)))
    worker.stop()
    assert "without an answer" in str(worker.poll(seconds=60))
