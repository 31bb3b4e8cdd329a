"""Checks files and programs in workers, as many at once as there are cores."""

import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NamedTuple

from spamdesk.check.explaining import Explained
from spamdesk.check.mazes.script import SCRIPT
from spamdesk.check.result import QUEUE, SOLVER, Failure, Result
from spamdesk.check.run import jobs
from spamdesk.check.run.loading import read_source
from spamdesk.check.run.programs import check_program
from spamdesk.check.source import Source
from spamdesk.check.subjects import Requirements, unwritten, worth_showing
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence
from spamdesk.work import Finished
from spamdesk.workers import Mailbox, Worker, WorkerCrashError

NOTHING_FOUND = "No maze solver, queue or stack was found in it."
UNWRITTEN = "{} has no loop and no recursion, so it cannot search yet."
ENDED = "Python itself ended while running it, or could not stop it."
SURPRISE = "It did something that Spamdesk cannot follow."
NOT_AGAIN = "It went wrong once, but not again in a fresh process."
PATIENCE, PROGRAM_PATIENCE, MOST_FILES = 60, 900, 2_000
_NOT_CODE = re.compile(r"\..*|__pycache__|__MACOSX|v?env|site-packages")


class Target(NamedTuple):
    """A file and perhaps one name in it, or else a program's command."""

    path: str
    name: str = ""
    is_program: bool = False


class Checked(NamedTuple):
    """All that one target gave. The stories are by the results' names."""

    target: Target
    results: list[Result]
    stories: dict[str, Any]
    lines: list[str]


def find_targets(given: str) -> list[Target]:
    """Read FILE[:NAME], where FILE may be a folder or a pattern."""
    path, _, name = given.rpartition(":")
    is_name = all(map(str.isidentifier, name.split("."))) and len(path) > 1
    if not is_name or os.path.lexists(given):
        path, name = given, ""
    found = []
    for each in disk.matching(path):
        with disk.naming(each):
            Path(each).stat()
            found += _python_files(each) if Path(each).is_dir() else [each]
    return [Target(each, name) for each in found]


def _python_files(folder: str) -> list[str]:
    found: list[Path] = []
    for place, folders, names in os.walk(folder):
        folders[:] = [
            each for each in folders if not _NOT_CODE.fullmatch(each)
        ]
        found += [
            Path(place, name)
            for name in names
            if name.lower().endswith(".py") and name[0] != "."
        ]
        if len(found) > MOST_FILES:
            raise SpamdeskError(
                f"at most {MOST_FILES:,} files can be checked at once"
            )
    if not found:
        raise SpamdeskError("there is no .py file in this folder")
    return [
        str(path)
        for path in sorted(found)
        if path.name != "__init__.py" or len(found) == 1
    ]


class Checks(Mailbox):
    """Its messages are one `Checked` for each target, in their order."""

    def __init__(self, targets: Sequence[Target], task: Requirements) -> None:
        super().__init__()
        self._task, self._lock = task, Lock()
        self._workers: set[Worker] = set()
        self._is_stopped = False
        Thread(target=self._check_all, args=(targets,), daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            for worker in self._workers:
                worker.stop()

    def _check_all(self, targets: Sequence[Target]) -> None:
        """These threads only wait, so they do not slow the window."""
        try:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                for checked in pool.map(self._check, targets):
                    self.messages.put(checked)
            self.messages.put(Finished())
        except Exception as error:
            self.messages.put(error)

    def _check(self, target: Target) -> Checked:
        blank = Result(
            target.path, target.name or Path(target.path).name, SOLVER
        )
        try:
            with tempfile.TemporaryDirectory(
                prefix="spamdesk-", ignore_cleanup_errors=True
            ) as scratch:
                if target.is_program:
                    work = partial(
                        check_program, target.path, scratch, self._task
                    )
                    return Checked(
                        target,
                        list(self._results_of(work, PROGRAM_PATIENCE)),
                        {},
                        [],
                    )
                return self._check_file(target, scratch, blank)
        except SyntaxError as error:
            return Checked(target, [_syntax_error(blank, error)], {}, [])
        except (SpamdeskError, OSError) as error:
            cause = getattr(error, "strerror", error)
            return Checked(target, [blank.in_doubt(sentence(cause))], {}, [])

    def _check_file(
        self, target: Target, scratch: str, blank: Result
    ) -> Checked:
        source = read_source(str(Path(target.path).absolute()))
        results = self._check_subjects(source, scratch, target.name)
        if target.name not in source.functions:
            results = list(worth_showing(source, results))
        stories = {}
        for number, result in enumerate(results):
            if result.failure:
                results[number], stories[result.name] = self._repeat(
                    source, scratch, result
                )
        shown = [
            each._replace(file=target.path)
            for each in results or [blank.in_doubt(_lack(source, target))]
        ]
        return Checked(target, shown, stories, source.lines)

    def _check_subjects(
        self, source: Source, scratch: str, wanted: str
    ) -> list[Result]:
        """If one of them ends the worker, another worker takes the rest."""
        results: list[Result] = []
        while True:
            names: list[str] = []
            work = partial(
                jobs.check_file,
                source,
                scratch,
                wanted,
                self._task,
                len(results),
            )
            try:
                for message in self._results_of(work, PATIENCE):
                    if isinstance(message, jobs.Plan):
                        names = message.names
                    else:
                        results.append(message)
                        names.pop(0)
                return results
            except (SpamdeskError, WorkerCrashError) as error:
                if not names:
                    raise SpamdeskError(ENDED) from error
                kind = (
                    SOLVER
                    if names[0] in (*source.functions, SCRIPT)
                    else QUEUE
                )
                why = (
                    [ENDED]
                    if isinstance(error, SpamdeskError)
                    else [SURPRISE, str(error)]
                )
                results.append(Result("", names[0], kind).in_doubt(*why))

    def _repeat(
        self, source: Source, scratch: str, result: Result
    ) -> Explained:
        with suppress(SpamdeskError):
            [explained] = self._results_of(
                partial(jobs.explain, source, scratch, result), PATIENCE
            )
            if explained.result.failure:
                return Explained(*explained)
        return Explained(result.in_doubt(NOT_AGAIN), None)

    def _results_of(
        self, work: Callable[[], object], patience: float
    ) -> Iterator[Any]:
        with self._lock:
            if self._is_stopped:
                raise SpamdeskError("it was cancelled")
            self._workers.add(worker := Worker(work, patience))
        try:
            yield from worker.results()
        finally:
            with self._lock:
                self._workers.remove(worker)


def _lack(source: Source, target: Target) -> str:
    if target.name:
        return f"It has no function or class called {target.name}."
    stubs = (UNWRITTEN.format(name) for name in unwritten(source))
    return next(stubs, NOTHING_FOUND)


def _syntax_error(blank: Result, error: SyntaxError) -> Result:
    place = f" on line {error.lineno}" if error.lineno else ""
    words = sentence(f"there is a syntax error{place}: {error.msg}")
    if re.search("call to 'print'|f-string", error.msg):
        return blank.in_doubt(
            words, "It may be right for another version of Python."
        )
    return blank.failing(
        Failure(words, (error.text or "").strip(), line=error.lineno)
    )
