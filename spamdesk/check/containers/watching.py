"""Follows a container through its calls, and names a likely cause."""

from types import FrameType
from typing import Any

from spamdesk.check.containers.calling import LINES, Role, Script
from spamdesk.check.containers.checking import ContainerPlan
from spamdesk.check.containers.judging import ContainerFault, Play
from spamdesk.check.running import Code, attributes
from spamdesk.check.tracing import (
    TRACED_SECONDS,
    Moment,
    ObjectTracker,
    TracedObject,
    Tracer,
)


def watch(
    code: Code, how: ContainerPlan, script: Script
) -> tuple[list[Moment], Play, ContainerFault | None]:
    play, boxes, number = Play(code, *how), ObjectTracker(), 0

    def describe(frame: FrameType) -> Moment:
        drawn = boxes.of(list(play.containers.values()), frame.f_locals)
        return Moment(frame.f_lineno, (), drawn, number)

    def limits(call: int) -> dict[str, Any]:
        nonlocal number
        number = call
        return {
            "lines": LINES,
            "seconds": TRACED_SECONDS,
            "watcher": tracer.watch,
        }

    tracer = Tracer(code.source.path, describe)
    return tracer.moments, play, play.run(script, limits)


def likely_cause(
    how: ContainerPlan,
    play: Play,
    fault: ContainerFault,
    moments: list[Moment],
) -> str:
    kind, containers = how.convention.kind, list(play.containers.values())
    if len(containers) > 1:
        one, other = (
            vars(type(each)) | attributes(each) for each in containers
        )
        for name, value in one.items():
            if hasattr(value, "append") and value is other.get(name):
                return (
                    f"Both {kind}s have the very same {name}. A default "
                    "value or a class attribute is made only once."
                )
    calls, held = fault.script.calls, 0
    for number, call in enumerate(calls[:-1]):
        held += (call.role is Role.PUT) - (call.role is Role.TAKE)
        after = [moment for moment in moments if moment.call == number]
        if (
            after
            and call.role is Role.TAKE
            and not held
            and (stale := _stale_link(moments[0].boxes[0], after[-1].boxes[0]))
        ):
            return (
                f"After call {number + 1} the {kind} was empty, but it "
                "did not look like a new one: "
                f"{stale} still pointed at the node that had left."
            )
    return ""


def _stale_link(new: TracedObject, emptied: TracedObject) -> str:
    pairs = zip(new.fields, emptied.fields, strict=False)
    return next(
        (
            now.name
            for first, now in pairs
            if first.text == "None" and now.target
        ),
        "",
    )
