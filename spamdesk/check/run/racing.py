"""Lets a student's queue race, once the check has passed it."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from traceback import extract_tb
from types import SimpleNamespace
from typing import Any, NamedTuple

from spamdesk.check.containers.generating import EMPTY, PUT, SIZE, TAKE
from spamdesk.check.containers.judging import Methods
from spamdesk.check.guessing.containers.owners import CAPACITY, owners_of_class
from spamdesk.check.guessing.containers.writing import (
    best_methods,
    propose_container,
)
from spamdesk.check.part import Assignment, read_parts
from spamdesk.check.result import QUEUE, Verdict
from spamdesk.check.run.jobs import student_code
from spamdesk.check.run.submissions import Target, read_source
from spamdesk.check.running import Code
from spamdesk.check.source import Source
from spamdesk.check.verdicts import verdict_on
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.benchmark.measuring import QueueClass

SECONDS_TO_FILL, STEPS_FOR_A_TITLE = 0.5, 100_000


class UserQueue(NamedTuple):
    path: str
    class_name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.class_name}"


class Racer(NamedTuple):
    name: str
    new: QueueClass
    capacity: int | None


def queue_classes(path: str) -> list[str]:
    """Name the classes that could be queues, without running the file."""
    with disk.naming(path):
        classes = _read(path).classes
        if not classes:
            raise SpamdeskError("the file defines no class")
    likely = [
        name
        for name, node in classes.items()
        if node.bases or len(node.body) > 2
    ]
    return likely or list(classes)


def racers(queues: Sequence[UserQueue], most_items: int) -> list[Racer]:
    """Check each of them. This belongs in a worker process."""
    paths = [str(Path(queue.path).absolute()) for queue in queues]
    found = []
    for queue, path in zip(queues, paths, strict=True):
        with disk.naming(str(queue)) if len(queues) > 1 else nullcontext():
            found.append(_racer(path, queue.class_name, most_items))
    return found


@contextmanager
def blaming(queues: Sequence[UserQueue]) -> Iterator[None]:
    """Tell of a fault in the race as one in the user's code."""
    try:
        yield
    except Exception as error:
        if isinstance(error, SpamdeskError) or not queues:
            raise
        who = Path(extract_tb(error.__traceback__)[-1].filename).name
        who = who if len(queues) > 1 else "it"
        raise SpamdeskError(
            f"in the race {who} raised {error!r:.200}"
        ) from None


def _racer(path: str, class_name: str, most_items: int) -> Racer:
    try:
        _read(path)
    except OSError as error:
        raise SpamdeskError(error.strerror) from None
    with (
        tempfile.TemporaryDirectory(
            prefix="spamdesk-", ignore_cleanup_errors=True
        ) as scratch,
        student_code(Target(path), Path(path).name, scratch) as code,
    ):
        text = _passed(code, class_name)
        given = f"student.{class_name}({CAPACITY})"
        roomy = text.replace(given, f"student.{class_name}({most_items + 2})")
        new = partial(
            read_parts(Assignment(roomy))[0].call, code.load_plainly()
        )
        title = code.run(
            lambda: new()[PUT].__self__.getType(), STEPS_FOR_A_TITLE
        ).value

    def adapted() -> Any:
        return _adapted(new())

    name = " ".join(title.split()) if isinstance(title, str) else ""
    capacity = None if given in text else _room(adapted(), most_items)
    return Racer(name or class_name, adapted, capacity)


def _room(queue: Any, most_items: int) -> int | None:
    """Look for a limit beyond those that the check would meet.

    A full queue may raise, or may drop items, so count what comes back.
    """
    until, put, taken = time.monotonic() + SECONDS_TO_FILL, 0, set()
    with suppress(Exception):
        while put < most_items and time.monotonic() < until:
            queue.enqueue(put + 1)
            put += 1
    is_refused = put < most_items and time.monotonic() < until
    with suppress(Exception):
        for _ in range(put):
            if time.monotonic() > until:
                return put if is_refused else None
            taken.add(queue.dequeue())
    held = len(taken.intersection(range(1, put + 1))) or put
    return held if held and (is_refused or held < put) else None


def _read(path: str) -> Source:
    try:
        return read_source(path)
    except SyntaxError as error:
        raise SpamdeskError(f"line {error.lineno or 1}: {error.msg}") from None


def _passed(code: Code, name: str) -> str:
    """Give the part by which it has passed the check."""
    if not isinstance(cls := getattr(code.load(), name, None), type):
        raise SpamdeskError("the file has no class of that name")
    methods = best_methods(code, name, owners_of_class(name, cls), QUEUE)
    result = verdict_on(code, "", propose_container(methods, "", ()))
    if result.verdict is not Verdict.PASSED:
        failure = result.failure
        raise SpamdeskError(
            failure.message if failure else " ".join(result.notes)
        )
    return result.part


def _adapted(methods: Methods) -> Any:
    """Its own bound methods under our names, which adds nothing to a call."""

    def is_empty() -> bool:
        if SIZE not in methods:
            raise SpamdeskError(
                "a search needs a method that says whether it is empty"
            )
        return not methods[SIZE]()

    empty = methods.get(EMPTY, is_empty)
    return SimpleNamespace(
        enqueue=methods[PUT], dequeue=methods[TAKE], empty=empty
    )
