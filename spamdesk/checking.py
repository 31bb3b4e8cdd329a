"""`assert_correct`, which loads the checker only when it is called."""

from collections.abc import Iterable


def assert_correct(
    thing: object, promise: str | None = None, assume: str | Iterable[str] = ()
) -> None:
    """Check a solver, a queue or a stack, as `spamdesk check` does.

    `thing` is a function, a class, or "FILE.py[:NAME]". Unless it passes,
    this raises AssertionError with the smallest failure.
    """
    __tracebackhide__ = True  # pytest then shows the teacher's own line.
    from spamdesk.services.students.asserting import faults_of

    if faults := faults_of(thing, promise, assume):
        raise AssertionError(faults)
