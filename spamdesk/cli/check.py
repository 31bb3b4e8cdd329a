"""The commands `check` and `judge`."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator

from spamdesk.check import reports
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.printed import judge_answer
from spamdesk.check.result import PROGRAM, Result, Verdict, worst
from spamdesk.check.rules import SHORTEST, Requirements, read_assumptions
from spamdesk.check.run.catalogue import open_assignment
from spamdesk.check.run.checks import Checked, Checks
from spamdesk.check.run.jobs import Job
from spamdesk.check.run.submissions import Target, find_targets
from spamdesk.cli.mazes import open_and_warn
from spamdesk.cli.terminal import working
from spamdesk.files import disk
from spamdesk.files.storage.settings import Preferences
from spamdesk.files.storage.store import home_folder
from spamdesk.models.basics.errors import NOT_A_SANDBOX, SpamdeskError

EDITING = (
    "To correct a part, save it with --save-parts FILE.py, edit it, and\n"
    "check with --assignment FILE.py."
)
STATUSES = {
    Verdict.PASSED: 0,
    Verdict.FAILED: 1,
    Verdict.NOT_UNDERSTOOD: 2,
}


def check(options: Namespace) -> int:
    task = Requirements(
        options.promise or "", read_assumptions(options.assume)
    )
    assignment = options.assignment and open_assignment(options.assignment)
    jobs = [Job.of(each, task, assignment) for each in _targets(options)]
    if options.save_parts and (assignment or len(jobs) > 1):
        raise SpamdeskError("--save-parts is for one file, with no assignment")
    began, results = time.monotonic(), list[Result]()
    warn_once()
    for checked in _each(Checks(jobs)):
        results += checked.results if checked.is_mended else ()
        show = reports.where if checked.is_mended else reports.to_text
        for text in () if options.json else map(show, checked.results):
            print(text, end="\n\n" if text else "", flush=True)
    print(
        reports.to_json(results) if options.json else reports.totals(results)
    )
    if options.save_parts:
        disk.save(options.save_parts, checked.parts)
    elif worst(results) is not Verdict.PASSED and not (
        options.json or assignment
    ):
        print(EDITING)
    if options.output:
        disk.save(options.output, reports.to_csv(results))
    if options.gradescope:
        seconds = time.monotonic() - began
        disk.save(options.gradescope, reports.to_gradescope(results, seconds))
    return STATUSES[worst(results)]


def judge(options: Namespace) -> int:
    maze = open_and_warn(options.maze)
    with disk.naming(options.maze):
        case = Case.of(maze)
    with disk.naming(options.answer):
        text = disk.decode(disk.read_bytes(options.answer))
    blank = Result(
        options.answer,
        options.answer,
        PROGRAM,
        promise=options.promise or SHORTEST,
    )
    result = judge_answer(blank, text, case)
    print(
        reports.to_json([result]) if options.json else reports.to_text(result)
    )
    return STATUSES[result.verdict]


def _targets(options: Namespace) -> list[Target]:
    targets = [
        target
        for each in options.files
        for target in find_targets(each, is_whole=bool(options.assignment))
    ]
    if options.program is not None:
        targets.append(Target(options.program, is_program=True))
    if not targets:
        raise SpamdeskError("give a file or a folder to check, or --program")
    return list(dict.fromkeys(targets))


def _each(checks: Checks) -> Iterator[Checked]:
    pending = checks.results()
    while True:
        with working("Checking"):
            checked = next(pending, None)
        if checked is None:
            return
        yield checked


def warn_once() -> None:
    preferences = Preferences(home_folder(), lambda _: None)
    if not preferences.now.runs_code:
        print("spamdesk:", NOT_A_SANDBOX, file=sys.stderr)
        preferences.change(runs_code=True)
