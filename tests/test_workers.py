import os
from functools import partial

import pytest

from spamdesk import SpamdeskError
from spamdesk.services.workers import Worker


class Unreadable:
    def __reduce__(self):
        return int, ("not a number",)


def test_an_answer_that_cannot_be_read_is_an_error():
    with pytest.raises(SpamdeskError, match="could not be read"):
        list(Worker(Unreadable).results())


def test_a_large_answer_arrives_whole():
    assert [len(each) for each in Worker(partial(bytes, 2**24)).results()] == [
        2**24
    ]


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(SpamdeskError, match="without an answer"):
        list(Worker(partial(os._exit, 3)).results())


def test_a_worker_that_is_stopped_as_it_starts_still_ends_its_listener():
    worker = Worker(partial(len, bytes(2**24)))
    worker.stop()
    assert "without an answer" in str(worker.poll(seconds=60))
