from threading import Event

from spamdesk.check.run.guard import Guard


def test_no_tick_comes_after_the_guard_has_stood_down():
    began, ended = Event(), Event()

    def slow_tick(_overdue):
        began.set()
        Event().wait(0.2)
        ended.set()

    with Guard(slow_tick).standing():
        assert began.wait(30)
    assert ended.is_set()
