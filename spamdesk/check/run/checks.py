"""Checks files and programs in workers, as many at once as there are cores."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NamedTuple

from spamdesk.check.explaining import NOT_AGAIN, Explained
from spamdesk.check.mazes.printed import UNREADABLE
from spamdesk.check.part import joined
from spamdesk.check.result import PROGRAM, SOLVER, Result
from spamdesk.check.rules import Requirements
from spamdesk.check.run import jobs
from spamdesk.check.run.confinement import usable_cores
from spamdesk.check.run.jobs import Job, Listing
from spamdesk.check.run.submissions import Target
from spamdesk.check.run.unpacking import scratch_folder
from spamdesk.check.subject import AssignmentError
from spamdesk.check.tracing import Story
from spamdesk.check.verdicts import Begun
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.work import Finished
from spamdesk.workers import Mailbox, Worker, WorkerCrashError

ENDED = "Python itself ended while running it, or could not stop it."
KNOWN = "It has the names of the assignment {}, and was checked by that."
SURPRISE = "It did something that Spamdesk cannot follow."


class Checked(NamedTuple):
    """All that one job gave. Stories and lines are by result name."""

    job: Job
    results: list[Result]
    stories: dict[str, Story]
    lines: dict[str, list[str]]
    is_mended: bool = False

    @property
    def parts(self) -> str:
        """The text of an assignment that calls the code as it was called."""
        if self.job.assignment and self.job.known[1:]:
            return self.job.assignment.text
        if self.job.known:
            return self.results[0].part
        return joined([each.part for each in self.results])


class Checks(Mailbox):
    """Its messages are one `Checked` for each job, in their order.

    If it `mends`, the same follow again, with the lines of the mistakes.
    """

    def __init__(self, every: Sequence[Job], mends: bool = True) -> None:
        super().__init__()
        self._mends = mends
        self._every, self._lock = every, Lock()
        self._workers: set[Worker] = set()
        self._is_stopped = False
        Thread(target=self._check_all, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            for worker in self._workers:
                worker.stop()

    def outcomes(self, pool: Executor) -> Iterator[object]:
        verdicts = []
        for checked in pool.map(self.check, self._every):
            verdicts.append(checked)
            yield checked
        yield from pool.map(self.mend, verdicts if self._mends else ())

    def mend(self, checked: Checked) -> Checked:
        """Add the line of each mistake, where one can be found."""
        job = checked.job
        results = [self._mended(job, each) for each in checked.results]
        return checked._replace(results=results, is_mended=True)

    def go_on(self) -> None:
        if self._is_stopped:
            raise SpamdeskError("it was cancelled")

    def check(self, job: Job) -> Checked:
        """An assignment that only knows a file's names may not suit it."""
        checked = self._check(job)
        if not (job.known and job.assignment):
            return checked
        if not checked.results:
            return self._check(Job(job.target, job.task))
        if job.task != Requirements() or not all(map(_suits, checked.results)):
            guessed = self._check(Job(job.target, job.task))
            kinds = {each.kind for each in checked.results}
            if any(_suits(it) and it.kind in kinds for it in guessed.results):
                return guessed
        note = KNOWN.format(job.assignment.name)
        results = [
            each._replace(max_points=None, notes=(*each.notes, note))
            for each in checked.results
        ]
        return checked._replace(results=results)

    def _check_all(self) -> None:
        """These threads only wait, so they do not slow the window."""
        with ThreadPoolExecutor(usable_cores()) as pool:
            try:
                for outcome in self.outcomes(pool):
                    self.messages.put(outcome)
                self.messages.put(Finished())
            except Exception as error:
                self.messages.put(error)

    def _check(self, job: Job) -> Checked:
        checked = Checked(job, [], {}, {})
        with scratch_folder() as scratch:
            while self._ends_a_worker(job, scratch, checked):
                pass  # Another worker takes the rest.
            for number, result in enumerate(checked.results):
                if result.failure and result.failure.cases:
                    result, story = self._confirm(job, scratch, result)
                    checked.stories.update(
                        {result.name: story} if story else {}
                    )
                checked.results[number] = _placed(result, job.target)
        return checked

    def _ends_a_worker(self, job: Job, scratch: str, checked: Checked) -> bool:
        """Add the results that one worker gives. Say whether any are left."""
        done, lines, begun = [it.name for it in checked.results], [], None
        try:
            for message in self.results_of(
                partial(jobs.check, job, scratch, done)
            ):
                if isinstance(message, Begun):
                    begun = message.blank
                elif isinstance(message, Listing):
                    lines = message.lines
                else:
                    checked.results.append(message)
                    checked.lines[message.name] = lines
        except (SpamdeskError, WorkerCrashError) as error:
            if job.assignment and (
                isinstance(error, AssignmentError) or not begun
            ):
                raise SpamdeskError(
                    f"{Path(job.assignment.path).name}: {error}"
                ) from None
            is_ours = isinstance(error, WorkerCrashError)
            name = job.target.place.name
            why = (
                [SURPRISE, str(error).strip().rpartition("\n")[2]]
                if is_ours
                else [ENDED]
            )
            checked.results.append(
                (begun or Result(name, name, SOLVER)).in_doubt(*why)
            )
            return begun is not None and not self._is_stopped
        return False

    def _confirm(self, job: Job, scratch: str, result: Result) -> Explained:
        with suppress(SpamdeskError, WorkerCrashError):
            [explained] = self.results_of(
                partial(jobs.confirm, job, scratch, result)
            )
            return Explained(*explained)
        return Explained(result.in_doubt(NOT_AGAIN), None)

    def _mended(self, job: Job, result: Result) -> Result:
        failure, found = result.failure, dict[int, int]()
        if not (failure and failure.cases) or job.target.is_program:
            return result
        # An edit may end the worker, but the lines found until then stand.
        with (
            scratch_folder() as folder,
            suppress(SpamdeskError, WorkerCrashError),
        ):
            found.update(
                self.results_of(partial(jobs.mend, job, folder, result))
            )
        cases = min(found.values(), default=0)
        return result.failing(
            failure._replace(mend_lines=(*sorted(found),), mend_cases=cases)
        )

    def results_of(self, work: Callable[[], object]) -> Iterator[Any]:
        with self._lock:
            self.go_on()
            self._workers.add(worker := Worker(work))
        try:
            yield from worker.results()
        finally:
            with self._lock:
                self._workers.remove(worker)


def _suits(result: Result) -> bool:
    """Say whether the part called the code in a way that it understands."""
    breaks_a_rule = result.failure and result.failure.is_a_rule
    return bool(breaks_a_rule or any(each.passed for each in result.tallies))


def _placed(result: Result, target: Target) -> Result:
    """Name the file as the user did."""
    if target.is_program:
        failure, has_answered = (
            result.failure,
            any(it.passed for it in result.tallies),
        )
        if (
            failure
            and not (has_answered or failure.detail)
            and failure.headline.startswith((UNREADABLE, "It ended"))
        ):
            result = result.in_doubt(
                f"On the easiest maze: {failure.headline}"
            )
        return result._replace(file=target.path, kind=PROGRAM, max_points=None)
    is_within = target.place.is_dir() and result.file
    return result._replace(
        file=str(Path(target.path, result.file)) if is_within else target.path
    )
