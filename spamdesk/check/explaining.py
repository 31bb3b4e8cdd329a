"""Plays a case again, and records the run so that it can be stepped."""

from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any, NamedTuple

from spamdesk.check.engine import Cases, Trial
from spamdesk.check.part import Part, as_test
from spamdesk.check.result import Result
from spamdesk.check.running import Code
from spamdesk.check.subject import DoubtError, Fault
from spamdesk.check.tracing import MOST_MOMENTS, Moment, Story

NOT_AGAIN = "It went wrong once, but not again in a fresh process."
MOST_SHOWN_IN_A_TEST = 50


class Explained(NamedTuple):
    result: Result
    story: Story | None


def confirm(code: Code, part: Part, result: Result) -> Explained:
    """See a failure again, and add its cause. This needs a fresh process."""
    failure = result.failure
    with suppress(DoubtError):
        trial = Trial(code, part)
        if failure and (fault := trial.replay(failure.cases)):
            run, calls = trial.last_run, len(failure.cases)
            story = _record(code, part, failure.cases, fault)
            shown = failure.maze or failure.calls or []
            failure = failure._replace(
                cause=part.subject.cause(code, story, fault, run, calls),
                test=as_test(part, shown[:MOST_SHOWN_IN_A_TEST]),
                last_line=story.moments[-1].line if story.moments else None,
            )
            return Explained(result.failing(failure), story)
    return Explained(result.in_doubt(NOT_AGAIN), None)


def show(code: Code, part: Part, wanted: Any) -> Story:
    """Record code that passed, on the case wanted or on a small one."""
    return _record(code, part, (part.subject.example(wanted),), None)


def _record(
    code: Code, part: Part, cases: Cases, fault: Fault | None
) -> Story:
    moments: list[Moment] = []
    camera: Callable[[FrameType], Moment] | None = None

    def watch(frame: FrameType) -> None:
        nonlocal camera
        if camera and len(moments) < MOST_MOMENTS:
            taking, camera = camera, None  # It may call the code's `__repr__`.
            moment, camera = taking(frame), taking
            moments.extend([] if moments[-1:] == [moment] else [moment])

    trial, student = Trial(code, part), code.load(watch)
    with suppress(DoubtError):
        if cases[:-1]:
            trial.replay(cases[:-1], student, is_hasty=True)
        camera = part.subject.camera(code, part.text, cases[-1])
        trial.replay(
            cases[-1:], student, is_hasty=bool(fault and fault.is_endless)
        )
    return part.subject.story(cases[-1], moments, fault)
