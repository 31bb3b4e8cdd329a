"""Gives the verdict on a part, whether it was written or only proposed."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from spamdesk.check.engine import Trial
from spamdesk.check.guessing.mazes.solver import blank_part
from spamdesk.check.guessing.proposal import Proposal
from spamdesk.check.guessing.proposers import Proposers, unwritten
from spamdesk.check.part import Assignment, Part, read_parts
from spamdesk.check.result import SOLVER, Result
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code
from spamdesk.check.subject import AssignmentError

NOTHING_FOUND = "No maze solver, queue or stack was found in it."


class Begun(NamedTuple):
    """What is being checked now, in case it ends the process."""

    blank: Result


def blank_for(part: Part) -> Result:
    subject = part.subject
    return Result(
        part.file,
        part.name,
        subject.kind,
        promise=subject.promise,
        convention="; ".join(subject.rules),
        part=part.text,
    )


def guessed(
    code: Code,
    file: str,
    task: Requirements,
    wanted: str,
    done: Collection[str] = (),
) -> Iterator[Begun | Result]:
    """Propose parts for a file and try them, but for the names `done`."""
    count = len(done)
    for name, propose in Proposers(code, file, task, wanted).plan():
        if name not in done:
            yield Begun(
                Result(file, name, SOLVER, part=blank_part(file, name))
            )
            if proposal := propose():
                count += 1
                yield verdict_on(code, file, proposal)
    if not count:
        blank = Result(file, wanted or file, SOLVER, part=blank_part(file))
        yield blank.in_doubt(_why_nothing(code, wanted))


def _why_nothing(code: Code, wanted: str) -> str:
    if wanted and not code.source.defines(wanted.rpartition(".")[2]):
        return f"It has no function or class called {wanted}."
    return next(iter(unwritten(code)), NOTHING_FOUND)


def verdict_on(code: Code, file: str, proposal: Proposal) -> Result:
    blank = Result(file, proposal.name, proposal.kind, part=proposal.text)
    if proposal.trouble:
        return blank.in_doubt(*proposal.trouble)
    try:
        part = _only_part(proposal.text)
        blank = blank_for(part)._replace(
            name=proposal.name, untried=proposal.untried
        )
        result = Trial(code, part, is_guess=True).check(blank)
    except AssignmentError as error:
        return blank.in_doubt(f"The part does not suit it, on its {error}")
    if (
        result.failure
        and proposal.doubt
        and (
            not proposal.lenient
            or Trial(code, _only_part(proposal.lenient)).passes()
        )
    ):
        return blank.in_doubt(proposal.doubt, result.failure.headline)
    return result._replace(notes=(*result.notes, *proposal.notes))


def _only_part(text: str) -> Part:
    return read_parts(Assignment(text))[0]
