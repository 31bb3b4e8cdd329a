"""Checks one container: probes it, tries it, and shrinks what goes wrong."""

from collections import Counter
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from spamdesk.check.containers import generating
from spamdesk.check.containers.calling import (
    Call,
    ContainerConvention,
    Role,
    Script,
    load,
    runs_of,
)
from spamdesk.check.containers.judging import ContainerFault, Play
from spamdesk.check.containers.loose import class_named
from spamdesk.check.containers.names import kind_of
from spamdesk.check.containers.probing import probe
from spamdesk.check.containers.room import Room, find_room
from spamdesk.check.result import QUEUE, Failure, Result, Tally, Verdict
from spamdesk.check.running import Code, brief
from spamdesk.check.shrinking import shrink
from spamdesk.models.basics.wording import listing, plural, sentence

PROMISES = {QUEUE: "first in, first out", "stack": "last in, first out"}
FEW, MANY, TAKES_TIMED, STEEP_GROWTH = 1_000, 100_000, 500, 4
MOST_CALLS_SPELLED_OUT, CALLS_FOR_SHRINKING = 12, 100_000
ADAPTER = """\
To have it checked, add this to the file and fill in the calls:

class {kind}ForCheck:
    def __init__(self):
        self.inside = {name}(...)

    def put(self, item):
        self.inside...

    def get(self):
        return self.inside..."""


class ContainerPlan(NamedTuple):
    convention: ContainerConvention
    room: Room


def check_container(code: Code, name: str, must_be: str = "") -> Result:
    kind = must_be or kind_of(name, class_named(load(code), name)) or QUEUE
    result = Result(code.source.path, name, kind, promise=PROMISES[kind])
    convention, trouble = probe(code, name)
    if convention is None:
        return result.in_doubt(
            "No way was found to put an item in and to get it out again.",
            *([sentence(f"at first, {trouble.trouble}")] if trouble else []),
            ADAPTER.format(kind=kind.capitalize(), name=name),
        )
    convention = convention._replace(kind=must_be or convention.kind)
    result = result._replace(
        kind=convention.kind,
        promise=PROMISES[convention.kind],
        convention=str(convention),
    )
    return _Trial(code, convention).check(result)


class _Trial:
    def __init__(self, code: Code, convention: ContainerConvention) -> None:
        self._code, self._convention = code, convention
        self._room = cache(partial(find_room, code, convention))
        self._notes: dict[str, None] = {}
        self._doubt, self._calls_left = "", CALLS_FOR_SHRINKING

    def check(self, result: Result) -> Result:
        is_sized = self._convention.argument == "capacity"
        capacities = generating.CAPACITIES if is_sized else (None,)
        passed: Counter[str] = Counter()
        tried: Counter[str] = Counter()
        faults: list[ContainerFault] = []
        for capacity in (
            each for each in capacities if self._room(each).items != 0
        ):
            for title, script in generating.scripts(
                self._convention, capacity
            ):
                if faults and faults[-1].remark == "never ends":
                    break
                fault = self._play(script)
                tried[title] += 1
                passed[title] += fault is None
                faults += [fault] if fault else []
        tallies = tuple(
            Tally(title, passed[title], count)
            for title, count in tried.items()
        )
        result = result._replace(
            tallies=tallies,
            how=ContainerPlan(self._convention, self._room(capacities[0])),
        )
        if self._doubt or not tried:
            return result.in_doubt(self._doubt or "It would hold no item.")
        if faults:
            return self._failed(
                result, min(faults, key=lambda each: len(each.script.calls))
            )
        notes = *self._notes, *self._remarks(capacities[0])
        return result._replace(verdict=Verdict.PASSED, notes=notes)

    def _play(self, script: Script) -> ContainerFault | None:
        play = Play(self._code, self._convention, self._room(script.capacity))
        fault = play.run(script)
        self._notes |= dict.fromkeys(play.notes)
        self._doubt = self._doubt or play.doubt
        return fault

    def _still_fails(self, script: Script) -> ContainerFault | None:
        self._calls_left -= len(script.calls)
        return self._play(script) if self._calls_left > 0 else None

    def _failed(self, result: Result, first: ContainerFault) -> Result:
        small = shrink(
            first.script, generating.smaller_scripts, self._still_fails
        )
        fault = self._play(small) or first
        calls = self._convention.spell(fault.script)
        made = self._convention.made(fault.script.capacity)
        detail = (
            f"On a new {made}, {_in_short(calls)}: the last call "
            f"{fault.remark}."
        )
        failure = Failure(fault.words, detail, None, calls, fault.line, fault)
        how = ContainerPlan(
            self._convention, self._room(fault.script.capacity)
        )
        return result._replace(how=how).failing(failure)

    def _remarks(self, capacity: int | None) -> list[str]:
        convention, room = self._convention, self._room(capacity)
        on_empty = runs_of(self._code, convention, [Call(Role.TAKE)])[-1]
        signal = (
            f"raises {type(on_empty.error).__name__}"
            if on_empty.error
            else f"gives {brief(on_empty.value)}"
        )
        missing = [
            role.value
            for role in (Role.PEEK, Role.SIZE, Role.EMPTY)
            if role not in convention.members
        ]
        take = convention.members[Role.TAKE]
        remarks = {
            f"When it is empty, {take} {signal}.": True,
            (
                f"{convention.made(capacity)} holds "
                f"{plural(room.items or 0, 'item')}."
            ): room.items,
            (
                f"No method was found for {listing(missing or [''], 'or')}."
            ): missing,
            (
                f"{take} gives nothing back, so its items were looked at."
            ): convention.take_gives == "nothing",
            f"{take} gives a node, not the item in it.": convention.wrapper,
            f"{take} costs more, the more items are waiting.": room.items
            is None
            and convention.is_plain
            and self._take_grows(capacity),
        }
        return [remark for remark, applies in remarks.items() if applies]

    def _take_grows(self, capacity: int | None) -> bool:
        few, many = (
            self._time_takes(capacity, count) for count in (FEW, MANY)
        )
        return many > STEEP_GROWTH * few > 0

    def _time_takes(self, capacity: int | None, count: int) -> float:
        """The first take is not timed: it may move everything, just once."""
        convention = self._convention
        container = runs_of(self._code, convention, [], capacity)[0].value

        def repeat(call: Call, times: int) -> None:
            for _ in range(times):
                convention.perform(container, call)

        take = Call(Role.TAKE)
        if self._code.run(partial(repeat, Call(Role.PUT, 1), count)).is_broken:
            return 0
        self._code.run(partial(repeat, take, 1))
        return min(
            self._code.run(partial(repeat, take, TAKES_TIMED // 3)).elapsed
            for _ in range(3)
        )


def _in_short(calls: list[str]) -> str:
    if len(calls) <= MOST_CALLS_SPELLED_OUT:
        return ", ".join(calls)
    runs = groupby(call.partition("(")[0] for call in calls)
    return ", ".join(f"{len(list(run))} × {name}" for name, run in runs)
