"""The work that is done in a worker, where students' code may run."""

import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from spamdesk.check import explaining, verdicts
from spamdesk.check.engine import Trial
from spamdesk.check.guessing.mazes.solver import blank_part
from spamdesk.check.mazes.values import COLOUR
from spamdesk.check.mending.search import Mender
from spamdesk.check.part import Assignment, Part, read_parts
from spamdesk.check.result import SOLVER, Failure, Result
from spamdesk.check.rules import Requirements
from spamdesk.check.run.catalogue import knowing, open_assignment
from spamdesk.check.run.confinement import confine, dead_mans_switch
from spamdesk.check.run.finding import find_file, plain_name
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode
from spamdesk.check.run.programs import program_part
from spamdesk.check.run.submissions import Target, copy_folder, read_source
from spamdesk.check.run.unpacking import scratch_folder
from spamdesk.check.source import Source
from spamdesk.check.tracing import Story
from spamdesk.check.verdicts import Begun
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence

ROOM_FOR_A_PROGRAM = 10
ANOTHER_PYTHON = "It may be right for another version of Python."
_OF_ANOTHER_PYTHON = re.compile(
    r"call to 'print'|f-string|exception types must"
    r"|^\s*((class|def) \w+\[|type \w+.*=)|\b[ft]r?[\"'].*\{",
    re.MULTILINE,
)


class Job(NamedTuple):
    """What to check. With no assignment, its parts are guessed.

    `known` names the parts of a built-in assignment that knows the file.
    """

    target: Target
    task: Requirements = Requirements()
    assignment: Assignment | None = None
    known: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, target: Target, task: Requirements, assignment: Assignment | None
    ) -> "Job":
        if assignment and task != Requirements():
            raise SpamdeskError(
                "an assignment sets its own promise and assumptions"
            )
        if target.is_program:
            assignment = Assignment(program_part(target.path, task))
        elif not assignment and (known := knowing(target.place, target.name)):
            return cls(target, task, open_assignment(known[0]), (*known[1],))
        return cls(target, task, assignment)


class Listing(NamedTuple):
    """The lines of the file that the next results are about."""

    lines: list[str]


class _UnreadError(Exception):
    """A file cannot be loaded. Its argument turns a blank into the verdict."""


def check(
    job: Job, scratch: str, done: list[str]
) -> Iterator[Begun | Listing | Result]:
    """Check all but the names that are done."""
    if job.assignment is None:
        file = job.target.place.name
        blank = Result(
            file, job.target.name or file, SOLVER, part=blank_part(file)
        )
        yield from _on_code(
            job,
            file,
            scratch,
            blank,
            lambda code: verdicts.guessed(
                code, file, job.task, job.target.name, done
            ),
        )
        return
    for part in _chosen(_parts_of(job.assignment), job):
        if part.name not in done:
            blank = _blank(part)
            yield Begun(blank)
            is_optional = bool(job.known) or not part.points
            work = partial(_tried, part, blank, is_optional)
            yield from _on_code(job, part.file, scratch, blank, work, part)


def blanks(assignment: Assignment) -> list[Result]:
    """Give a result with no verdict yet for each part."""
    return list(map(_blank, _parts_of(assignment)))


def _blank(part: Part) -> Result:
    return verdicts.blank_for(part)._replace(max_points=part.points)


def confirm(job: Job, scratch: str, result: Result) -> explaining.Explained:
    part = _part_of(job, result)
    with student_code(job.target, part.file, scratch, part) as code:
        return explaining.confirm(code, part, result)


def mend(job: Job, scratch: str, result: Result) -> Iterator[tuple[int, int]]:
    """Give each line that an edit mends, and how many cases then pass."""
    part, failed = _part_of(job, result), result.failure
    with (
        suppress(_UnreadError),
        student_code(job.target, part.file, scratch, part) as code,
    ):
        mender = Mender(code, part, code.forget)
        for each in mender.mends(failed.cases if failed else ()):
            yield each.edit.line, each.cases


def story_of(job: Job, result: Result, case: Any) -> Story:
    """Trace code that passed."""
    part = _part_of(job, result)
    with scratch_folder() as scratch:
        try:
            with student_code(job.target, part.file, scratch, part) as code:
                return explaining.show(code, part, case)
        except _UnreadError:
            raise SpamdeskError(
                "the file has changed since it was checked"
            ) from None


@contextmanager
def student_code(
    target: Target, file: str, scratch: str, part: Part | None = None
) -> Iterator[StudentCode]:
    """Load one file of a submission, from a new copy of its folder."""
    confine(limits_memory=bool(file))  # Java reserves far more than it uses.
    folder, path = _place_of(target, file, part)
    source = _read(path, file) if file else Source.empty()
    words = "\n".join([path.name, *source.lines]) if file else target.path
    copy = copy_folder(
        folder,
        tempfile.mkdtemp(dir=scratch),
        words,
        1 if file else ROOM_FOR_A_PROGRAM,
    )
    inside = copy / path.relative_to(folder)
    inside.parent.mkdir(parents=True, exist_ok=True)
    if part and file:
        _complete(inside.parent, target.place, part)
    source, guard = Source(source.tree, str(inside), source.lines), Guard()
    with (
        chdir(inside.parent if file else copy),
        guard.standing(),
        dead_mans_switch(lambda: guard.beats),
    ):
        code = StudentCode(source, guard)
        code.name = path.relative_to(folder).as_posix() if file else ""
        yield code


def _complete(copy: Path, given: Path, part: Part) -> None:
    """Put the assignment's files where an import finds them."""
    names = {Path(each).name for each in (*part.files, *part.supplied)}
    for name in names - {each.name for each in copy.iterdir()}:
        content = part.supplied.get(name, "").encode()
        with suppress(OSError, SpamdeskError):
            if given.is_dir() and (found := find_file(given, name)):
                content = found.read_bytes()
        if content:
            (copy / name).unlink(missing_ok=True)  # Windows ignores case.
            (copy / name).write_bytes(content)


def _tried(
    part: Part, blank: Result, is_optional: bool, code: StudentCode
) -> Iterator[Result]:
    if not is_optional or part.is_asked_of(code.source):
        yield Trial(code, part).check(blank._replace(file=code.name))


def _on_code(
    job: Job,
    file: str,
    scratch: str,
    blank: Result,
    work: Callable[[StudentCode], Iterator[Begun | Result]],
    part: Part | None = None,
) -> Iterator[Begun | Listing | Result]:
    try:
        with student_code(job.target, file, scratch, part) as code:
            yield Listing(code.source.lines if file else [])
            for each in work(code):
                yield _plain(each, code) if isinstance(each, Result) else each
    except _UnreadError as error:
        yield Listing([])
        yield error.args[0](blank)


def _parts_of(assignment: Assignment) -> list[Part]:
    """The assignment may import modules beside it, but no student may."""
    usual = list(sys.path)
    if assignment.path:
        sys.path.append(str(Path(assignment.path).parent))
    try:
        return read_parts(assignment)
    finally:
        sys.path[:] = usual


def _part_of(job: Job, result: Result) -> Part:
    assignment = job.assignment or Assignment(result.part)
    parts = _parts_of(assignment)
    return next((each for each in parts if each.name == result.name), parts[0])


def _chosen(parts: list[Part], job: Job) -> list[Part]:
    """One file stands for the file of its name, or for the only one."""
    if job.known:
        return [each for each in parts if each.name in job.known]
    target = job.target
    files = {part.file for part in parts}
    if len(files) > 1 and target.place.is_file():
        parts = [
            it
            for it in parts
            if plain_name(Path(it.file).name) == plain_name(target.place.name)
        ]
    named = [it for it in parts if it.name == target.name]
    if not (
        chosen := named or [it for it in parts if it.answers_to(target.name)]
    ):
        raise SpamdeskError(
            f"it has no part for {target.name or target.place.name}"
        )
    return chosen


def _place_of(
    target: Target, file: str, part: Part | None
) -> tuple[Path, Path]:
    """Give the folder to copy, and the file in it."""
    place = Path.cwd() if target.is_program else target.place
    if not place.is_dir():
        return place.parent, place
    try:
        found = file and find_file(
            place, file, bool(part and len(part.files) == 1)
        )
    except SpamdeskError as error:
        cause = sentence(
            str(error).replace(f"{place}{os.sep}", ""), capital=False
        )
        raise _UnreadError(lambda blank: blank.in_doubt(cause)) from None
    return place, found or place / file


def _read(path: Path, file: str) -> Source:
    try:
        return read_source(str(path))
    except FileNotFoundError:
        failure = Failure(f"There is no {Path(file).name}.", has_no_file=True)
        raise _UnreadError(lambda blank: blank.failing(failure)) from None
    except SyntaxError as error:
        raise _UnreadError(partial(_of_a_syntax_error, error)) from None
    except (OSError, SpamdeskError) as error:
        cause = sentence(getattr(error, "strerror", error))
        raise _UnreadError(lambda blank: blank.in_doubt(cause)) from None


def _of_a_syntax_error(error: SyntaxError, blank: Result) -> Result:
    place = f" on line {error.lineno}" if error.lineno else ""
    words = sentence(f"there is a syntax error{place}: {error.msg}")
    text = printable((error.text or "").strip())
    if _OF_ANOTHER_PYTHON.search(f"{error.msg}\n{text}"):
        return blank.in_doubt(words, ANOTHER_PYTHON)
    return blank.failing(Failure(words, text, line=error.lineno))


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, COLOUR.sub("", text)))


def _plain(result: Result, code: StudentCode) -> Result:
    """Leave out the grader's own paths, and what would steer a terminal."""
    folder = str(Path(code.source.path).parent) + os.sep

    def plain(text: str) -> str:
        for each in (folder.replace("\\", "\\\\"), folder):
            text = text.replace(each, "")
        return printable(re.sub(r"\\x1b\[[\d;]*m", "", text))

    failure = result.failure
    if failure:
        failure = failure._replace(
            headline=plain(failure.headline), detail=plain(failure.detail)
        )
    notes = dict.fromkeys([*map(plain, result.notes), *code.hidden])
    return result._replace(failure=failure, notes=tuple(notes))
