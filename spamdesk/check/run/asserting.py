"""The check as an assertion, for a teacher's own tests."""

import inspect
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spamdesk.check import reports
from spamdesk.check.mazes.limits import PROMISES, read_assumptions
from spamdesk.check.result import Result, Verdict
from spamdesk.check.run.checks import Checks, Target, find_targets
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import LiveCode
from spamdesk.check.subjects import (
    Requirements,
    check_subject,
    subjects,
    worth_showing,
)
from spamdesk.models.basics.errors import SpamdeskError, WrongTypeError
from spamdesk.models.basics.wording import listing


def faults_of(
    thing: Any, promise: str | None, assume: str | Iterable[str]
) -> str:
    """Describe all that did not pass, or give ""."""
    if promise not in (None, *PROMISES):
        raise SpamdeskError(
            f"promise must be {listing(list(PROMISES), 'or')}, not {promise!r}"
        )
    if not isinstance(assume, Iterable):
        raise WrongTypeError.about(
            "assume", 'words such as ("walled", "size=12")', assume
        )
    task = Requirements(promise or "", read_assumptions(assume))
    if isinstance(thing, str | os.PathLike):
        targets = find_targets(os.fspath(thing))
    elif callable(thing) or inspect.ismodule(thing):
        targets = _targets_of(thing)
    else:
        raise WrongTypeError.about(
            "thing", "a function, a class or a file's name", thing
        )
    every = (
        each
        for checked in Checks(targets, task).results()
        for each in checked.results
    )
    results = list(every) if targets else _check_here(thing, task)
    return "\n\n".join(
        reports.to_text(each)
        for each in results
        if each.verdict is not Verdict.PASSED
    )


def _targets_of(thing: Any) -> list[Target]:
    """What a fresh process can find by its name is checked in one."""
    if inspect.ismodule(thing):
        return [Target(inspect.getfile(thing))]
    name, module = (
        getattr(thing, "__qualname__", "<"),
        sys.modules.get(thing.__module__),
    )
    path = getattr(module, "__file__", None) or ""
    is_named = "<" not in name and hasattr(module, name.partition(".")[0])
    return [Target(path, name)] if is_named and path.endswith(".py") else []


def _check_here(thing: Any, task: Requirements) -> list[Result]:
    name, guard = (
        getattr(thing, "__name__", "").replace("<lambda>", "") or "solver",
        Guard(),
    )
    code = LiveCode(thing, name, guard)
    with (
        tempfile.TemporaryDirectory(prefix="spamdesk-") as scratch,
        guard.standing(),
    ):
        code.folder = Path(scratch)
        results = [
            check_subject(code, each, task, each == name)
            for each in subjects(code, name)
        ]
    return (
        list(worth_showing(code.source, results))
        if inspect.isclass(thing)
        else results
    )
