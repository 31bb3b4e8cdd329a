"""Lets a student's queue race, once the check has passed it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from spamdesk.models.benchmark.measuring import QueueClass
from spamdesk.models.check.containers.calling import Call, Convention, Role
from spamdesk.models.check.containers.checking import check_container
from spamdesk.models.check.result import QUEUE
from spamdesk.models.check.running import Code
from spamdesk.models.check.source import Source
from spamdesk.models.errors import SpamdeskError
from spamdesk.services import files
from spamdesk.services.students.jobs import student_code
from spamdesk.services.students.loading import read_source

OUR_NAMES = {Role.PUT: "enqueue", Role.TAKE: "dequeue", Role.EMPTY: "empty"}


class UserQueue(NamedTuple):
    path: str
    class_name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.class_name}"


def queue_classes(path: str) -> list[str]:
    """Name the classes that could be queues, without running the file."""
    with files.naming(path):
        classes = _read(path).classes
        if not classes:
            raise SpamdeskError("the file defines no class")
    likely = [
        name
        for name, node in classes.items()
        if node.bases or len(node.body) > 2
    ]
    return likely or list(classes)


@contextmanager
def racer(
    queue: UserQueue, most_items: int
) -> Iterator[tuple[str, QueueClass]]:
    """Give its name, and a maker of it. This belongs in a worker process."""
    try:
        source = _read(str(Path(queue.path).absolute()))
    except OSError as error:
        raise SpamdeskError(error.strerror) from None
    with student_code(source, tempfile.gettempdir()) as code:
        convention = _passed(code, queue.class_name, most_items)
        names = code.load()
        capacity = (
            most_items + 2 if convention.argument == "capacity" else None
        )
        title = code.run(
            lambda: convention.new(names, capacity).getType()
        ).value
    name = " ".join(title.split()) if isinstance(title, str) else ""
    try:
        yield (
            name or queue.class_name,
            lambda: _adapted(convention, convention.new(names, capacity)),
        )
    except SpamdeskError:
        raise
    except Exception as error:
        raise SpamdeskError(f"in the race it raised {error!r:.200}") from None


def _read(path: str) -> Source:
    try:
        return read_source(path)
    except SyntaxError as error:
        raise SpamdeskError(f"line {error.lineno or 1}: {error.msg}") from None


def _passed(code: Code, name: str, most_items: int) -> Convention:
    if not isinstance(code.load().get(name), type):
        raise SpamdeskError("the file has no class of that name")
    result = check_container(code, name, QUEUE)
    if result.failure or result.how is None:
        raise SpamdeskError(
            result.failure.message
            if result.failure
            else " ".join(result.notes[:-1])
        )
    convention: Convention = result.how.convention
    room = result.how.room.items
    if (
        room is not None
        and room < most_items
        and convention.argument != "capacity"
    ):
        raise SpamdeskError(
            f"it holds only {room:,} items, and the race needs {most_items:,}"
        )
    return convention


def _adapted(convention: Convention, queue: Any) -> Any:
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


def _is_empty(convention: Convention, queue: Any) -> bool:
    if Role.EMPTY in convention.members:
        return bool(convention.perform(queue, Call(Role.EMPTY)))
    if Role.SIZE in convention.members:
        return not convention.perform(queue, Call(Role.SIZE))
    raise SpamdeskError(
        "a search needs a method that says whether it is empty"
    )
