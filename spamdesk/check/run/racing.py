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

from spamdesk.check.containers.calling import Call, ContainerConvention, Role
from spamdesk.check.containers.checking import check_container
from spamdesk.check.result import QUEUE
from spamdesk.check.run.jobs import student_code
from spamdesk.check.run.loading import read_source
from spamdesk.check.running import Code
from spamdesk.check.source import Source
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.benchmark.measuring import QueueClass

SECONDS_TO_FILL = 0.5
OUR_NAMES = {Role.PUT: "enqueue", Role.TAKE: "dequeue", Role.EMPTY: "empty"}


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
        source = _read(path)
    except OSError as error:
        raise SpamdeskError(error.strerror) from None
    with student_code(source, tempfile.gettempdir()) as code:
        convention, room = _passed(code, class_name)
        takes_capacity = convention.argument == "capacity"
        new = partial(
            convention.new,
            code.load(),
            most_items + 2 if takes_capacity else None,
        )
        title = code.run(lambda: new().getType()).value

    def adapted() -> Any:
        return _adapted(convention, new())

    name = " ".join(title.split()) if isinstance(title, str) else ""
    capacity = None if takes_capacity else room or _room(adapted(), most_items)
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


def _passed(code: Code, name: str) -> tuple[ContainerConvention, int | None]:
    """How it is called, and how many items it holds if that is known."""
    if not isinstance(code.load().get(name), type):
        raise SpamdeskError("the file has no class of that name")
    result = check_container(code, name, QUEUE)
    if result.failure or result.how is None:
        raise SpamdeskError(
            result.failure.message
            if result.failure
            else " ".join(result.notes[:-1])
        )
    convention: ContainerConvention = result.how.convention
    if not convention.is_plain or convention.take_gives != "item":
        raise SpamdeskError(
            "a search needs a queue that is handed items and returns them"
        )
    return convention, result.how.room.items


def _adapted(convention: ContainerConvention, queue: Any) -> Any:
    """Its own bound methods under our names, which adds nothing to a call."""
    methods = {
        role: getattr(queue, member.removesuffix("()"))
        for role, member in convention.members.items()
        if role in OUR_NAMES and member.endswith("()")
    }
    if Role.EMPTY not in methods:
        methods[Role.EMPTY] = lambda: _is_empty(convention, queue)
    return SimpleNamespace(
        **{OUR_NAMES[role]: each for role, each in methods.items()}
    )


def _is_empty(convention: ContainerConvention, queue: Any) -> bool:
    if Role.EMPTY in convention.members:
        return bool(convention.perform(queue, Call(Role.EMPTY)))
    if Role.SIZE in convention.members:
        return not convention.perform(queue, Call(Role.SIZE))
    raise SpamdeskError(
        "a search needs a method that says whether it is empty"
    )
