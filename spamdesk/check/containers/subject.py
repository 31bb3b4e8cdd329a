"""Queues and stacks, as a subject for the engine."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, groupby
from types import FrameType
from typing import Any

from spamdesk.check.containers import generating
from spamdesk.check.containers.generating import PUT, TAKE, Call, Script
from spamdesk.check.containers.judging import Contract, Play
from spamdesk.check.result import QUEUE, STACK, Failure
from spamdesk.check.rules import (
    ANY_TAKE,
    FOR_CONTAINERS,
    NEVER_EMPTY,
    NEVER_FULL,
    NO_REUSE,
    Words,
)
from spamdesk.check.running import Code, Run, attributes, brief
from spamdesk.check.subject import Fault, Kind, Subject
from spamdesk.check.tracing import Moment, ObjectTracker, Story, TracedObject
from spamdesk.models.basics.wording import plural

PROMISES = {QUEUE: "first in, first out", STACK: "last in, first out"}
EASY_CALLS, MOST_CALLS_SPELLED_OUT, LEAST_STEPS, STEPS_A_CALL = (
    30,
    12,
    20_000,
    300,
)
# Among printed numbers, no size or index is mistaken for one from here on.
FIRST_SHOWN = 1_001
SHOWN = (PUT, 1), (PUT, 2), (TAKE, None), (PUT, 3), (TAKE, None)


class ContainerSubject(Subject[Script]):
    def __init__(self, kind: str, assume: Words, holds: int | None) -> None:
        super().__init__(assume)
        self.kind, self.promise = kind, PROMISES[kind]
        is_blind, is_guarded = ANY_TAKE in assume, NEVER_EMPTY not in assume
        self._contract = Contract(
            kind,
            holds,
            allows_any_take=is_blind,
            takes_from_empty=is_guarded,
            reuses_room=NO_REUSE not in assume,
            puts_when_full=NEVER_FULL not in assume,
        )
        self._first = FIRST_SHOWN if is_blind else 1
        absent = {
            generating.AWKWARD: is_blind,
            generating.LONG: is_blind,
            generating.ON_EMPTY: not is_guarded,
        }
        self.families = [
            it for it in generating.FAMILIES if not absent.get(it)
        ]
        self._after_each: Callable[[], None] = lambda: None
        self._play: Play

    @property
    def rules(self) -> list[str]:
        holds = self._contract.holds
        room = [f"room for {plural(holds, 'item')}"] if holds else []
        return [*room, *super().rules]

    def cases(self) -> Iterator[tuple[str, Script]]:
        every = generating.scripts(self._first)
        return (each for each in every if each[0] in self.families)

    def play(
        self, code: Code, call: Callable[..., Any], case: Script
    ) -> Fault | None:
        self._play = Play(code, self._contract)
        self._play.after_each = self._after_each
        fault = self._play.run(call, case)
        for note in self._play.notes:
            if not any(
                it.split()[:3] == note.split()[:3] for it in self.notes
            ):
                self.notes[note] = None
        return fault

    def smaller(self, case: Script) -> Iterator[Script]:
        return generating.smaller_scripts(case, self._first)

    def bulk(self, case: Script) -> int:
        return len(case.calls)

    def steps(self, case: Script) -> int:
        return LEAST_STEPS + STEPS_A_CALL * len(case.calls) * (
            1 + 3 * case.looks
        )

    def is_easy(self, case: Script) -> bool:
        return len(case.calls) <= EASY_CALLS

    def may_overflow(self, case: Script) -> bool:
        return len(case.calls) > 2 * generating.MIXTURE_LENGTH

    def narrowed(
        self, failing: list[Script], family: str, code: Code
    ) -> Iterator[Words]:
        idle = () if self._contract.holds else (NEVER_FULL, NO_REUSE)
        words = [
            it for it in FOR_CONTAINERS if it not in (*self.assume, *idle)
        ]
        if family != generating.ORDER and ANY_TAKE in words:
            words.remove(ANY_TAKE)  # It would only leave out the failing case.
        for count in range(len(words)):
            yield from combinations(words, count + 1)

    def assuming(self, words: Words) -> "ContainerSubject":
        assume = *self.assume, *words
        return ContainerSubject(self.kind, assume, self._contract.holds)

    def failure(self, cases: tuple[Script, ...], fault: Fault) -> Failure:
        calls = list(map(self._play.spelled, self._play.made))
        if not calls:
            return Failure(fault.words, line=fault.line)
        headline = fault.words
        if self._play.is_at_a_rule:
            detail = f"That is on a new {self.kind}, after {_in_short(calls)}."
            return Failure(headline, detail, None, calls, fault.line)
        if headline.startswith("It "):
            headline = calls[-1] + headline.removeprefix("It")
        detail = (
            f"On a new {self.kind}, {_in_short(calls)}: the last call "
            f"{self._remark(fault)}."
        )
        return Failure(headline, detail, None, calls, fault.line)

    def example(self, wanted: Any) -> Script:
        shift = self._first - 1
        return Script(tuple(Call(role, n and n + shift) for role, n in SHOWN))

    def camera(
        self, code: Code, part_text: str, case: Script
    ) -> Callable[[FrameType], Moment]:
        tracker = ObjectTracker()
        self._ends: dict[int, tuple[TracedObject, ...]] = {}

        def take(frame: FrameType) -> Moment:
            boxes = tracker.of(self._owners(), frame.f_locals)
            return Moment(frame.f_lineno, (), boxes, len(self._play.made) - 1)

        def note_the_end() -> None:
            self._ends[len(self._play.made) - 1] = tracker.of(self._owners())

        self._after_each = note_the_end
        return take

    def story(
        self, case: Script, moments: list[Moment], fault: Fault | None
    ) -> Story:
        """Each call ends on a picture of what it left."""
        shown: list[Moment] = []
        for number, group in groupby(moments, lambda each: each.call):
            if number >= 0:
                shown += group
                shown.append(
                    shown[-1]._replace(boxes=self._ends.get(number, ()))
                )
        play = self._play
        remarks = [
            "" if call.role == PUT else f"gave {brief(gave, most=20)}"
            for call, gave in zip(play.made, play.gave, strict=False)
        ]
        if fault and play.made:
            remarks[len(play.made) - 1 :] = [self._remark(fault)]
        calls = zip(map(play.spelled, play.made), remarks, strict=False)
        return Story(shown, calls=tuple(calls))

    def cause(
        self, code: Code, story: Story, fault: Fault, run: Run, calls: int
    ) -> str:
        return next(self._shared(), "") or next(self._stale(story), "")

    def _owners(self) -> list[Any]:
        """The objects whose methods the part gave."""
        puts = (methods[PUT] for methods in self._play.containers.values())
        owners = (getattr(put, "__self__", None) for put in puts)
        return [each for each in owners if each is not None]

    def _remark(self, fault: Fault) -> str:
        if self._play.is_at_a_rule:
            return "then it is wrong"
        if fault.is_endless:
            return "never ends"
        gave = self._play.gave[-1] if self._play.gave else None
        if fault.kind is not Kind.ITEM:
            return f"raised {type(gave).__name__}"
        shown = (
            f"a {type(gave).__name__}"
            if attributes(gave)
            else brief(gave, most=20)
        )
        return f"gave {shown}, not {brief(self._play.expected, most=20)}"

    def _shared(self) -> Iterator[str]:
        held = [vars(type(it)) | attributes(it) for it in self._owners()]
        for name, value in held[0].items() if len(held) > 1 else ():
            if hasattr(value, "append") and value is held[1].get(name):
                yield (
                    f"Both {self.kind}s have the very same {name}. A default "
                    "value or a class attribute is made only once."
                )

    def _stale(self, story: Story) -> Iterator[str]:
        held, new = 0, story.moments[0].boxes if story.moments else ()
        for number, call in enumerate(self._play.made[:-1]):
            held += (call.role == PUT) - (call.role == TAKE)
            if (
                call.role == TAKE
                and not held
                and new
                and self._ends.get(number)
            ):
                fields = new[0].fields, self._ends[number][0].fields
                for first, now in zip(*fields, strict=False):
                    if first.text == "None" and now.target:
                        yield (
                            f"After call {number + 1} the {self.kind} was "
                            "empty, but it did not look like a new one: "
                            f"{now.name} still pointed at the node "
                            "that had left."
                        )


def _in_short(calls: list[str]) -> str:
    if len(calls) <= MOST_CALLS_SPELLED_OUT:
        return ", ".join(calls)
    names = [call.partition("(")[0] for call in calls]
    runs = [(name, len(list(run))) for name, run in groupby(names)]
    is_mixed = len(runs) > MOST_CALLS_SPELLED_OUT
    counts = Counter(names).items() if is_mixed else runs
    counted = ", ".join(f"{count} × {name}" for name, count in counts)
    return f"a mixture of {counted}" if is_mixed else counted
