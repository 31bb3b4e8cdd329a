"""The check as an assertion, for a teacher's own tests."""

import inspect
import os
import sys
from collections.abc import Iterable
from contextlib import chdir
from typing import Any

from spamdesk.check import reports, rules
from spamdesk.check.result import Result, Verdict
from spamdesk.check.run.catalogue import open_assignment
from spamdesk.check.run.checks import Checks
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.jobs import Job
from spamdesk.check.run.live import LiveCode
from spamdesk.check.run.submissions import Target, find_targets
from spamdesk.check.run.unpacking import scratch_folder
from spamdesk.check.verdicts import guessed
from spamdesk.models.basics.errors import WrongTypeError


def faults_of(
    thing: Any,
    promise: str | None,
    assume: str | Iterable[str],
    assignment: Any,
) -> str:
    """Describe all that did not pass, or give ""."""
    if promise is not None:
        rules.one_of("promise", promise, rules.PROMISES)
    task = rules.Requirements(promise or "", rules.read_assumptions(assume))
    parts = open_assignment(os.fspath(assignment)) if assignment else None
    if isinstance(thing, str | os.PathLike):
        targets = find_targets(os.fspath(thing), is_whole=bool(parts))
    elif not parts and (callable(thing) or inspect.ismodule(thing)):
        targets = _targets_of(thing)
    else:
        raise WrongTypeError.about(
            "thing", "a function, a class or a file's name", thing
        )
    checks = Checks([Job.of(each, task, parts) for each in targets], False)
    every = [it for checked in checks.results() for it in checked.results]
    return "\n\n".join(
        reports.to_text(each)
        for each in every or _check_here(thing, task)
        if each.verdict is not Verdict.PASSED
    )


def _targets_of(thing: Any) -> list[Target]:
    """What a fresh process can find by its name is checked in one."""
    if inspect.ismodule(thing):
        return [Target(inspect.getfile(thing))]
    name = getattr(thing, "__qualname__", "<")
    module = sys.modules.get(thing.__module__)
    path = getattr(module, "__file__", None) or ""
    is_named = "<" not in name and hasattr(module, name.partition(".")[0])
    return [Target(path, name)] if is_named and path.endswith(".py") else []


def _check_here(thing: Any, task: rules.Requirements) -> list[Result]:
    name = getattr(thing, "__name__", "").replace("<lambda>", "") or "solver"
    guard = Guard()
    with (
        scratch_folder() as scratch,
        chdir(scratch),
        guard.standing(),
    ):
        every = guessed(LiveCode(thing, name, guard), "", task, name)
        return [each for each in every if isinstance(each, Result)]
