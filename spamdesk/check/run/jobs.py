"""The work that is done in a worker, where students' code may run."""

import faulthandler
import os
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import NamedTuple

from spamdesk.check import explaining
from spamdesk.check.mazes.case import Case
from spamdesk.check.result import Result
from spamdesk.check.run.confinement import confine, dead_mans_switch
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode, read_source
from spamdesk.check.source import Source
from spamdesk.check.subjects import Requirements, check_subjects, subjects
from spamdesk.models.basics.errors import SpamdeskError


class Plan(NamedTuple):
    """What is about to be checked, in order."""

    names: list[str]


@contextmanager
def student_code(source: Source, scratch: str) -> Iterator[StudentCode]:
    confine(limits_memory=True)
    os.chdir(scratch)
    guard = Guard(dead_mans_switch())
    try:
        with guard.standing():
            yield StudentCode(source, guard)
    finally:
        faulthandler.cancel_dump_traceback_later()


def check_file(
    source: Source, scratch: str, wanted: str, task: Requirements, done: int
) -> Iterator[Plan | Result]:
    """Check all but the first so many subjects."""
    with student_code(source, scratch) as code:
        names = subjects(code, wanted)[done:]
        yield Plan(names)
        yield from check_subjects(code, names, task, wanted)


def explain(
    source: Source, scratch: str, result: Result, case: Case | None = None
) -> explaining.Explained:
    with student_code(source, scratch) as code:
        return explaining.explain(code, result, case)


def story_of(path: str, result: Result, case: Case | None) -> explaining.Story:
    """Trace code that passed."""
    try:
        source = read_source(path)
    except (OSError, SyntaxError):
        raise SpamdeskError(
            "the file has changed since it was checked"
        ) from None
    with (
        tempfile.TemporaryDirectory(prefix="spamdesk-") as scratch,
        chdir(scratch),
    ):
        return explain(
            source, scratch, result, case
        ).story or explaining.Story([])
