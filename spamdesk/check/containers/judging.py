"""Makes the same calls on a container and on a deque, and compares."""

import re
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from spamdesk.check.containers.calling import (
    Call,
    ContainerConvention,
    Role,
    Script,
    attempt,
    load,
    make,
)
from spamdesk.check.containers.contents import numbers_shown
from spamdesk.check.containers.loose import is_loose
from spamdesk.check.containers.room import Room
from spamdesk.check.result import QUEUE
from spamdesk.check.running import Code, Run, Stop, brief, lacks_a_library
from spamdesk.check.source import stored_in
from spamdesk.models.basics.wording import plural, sentence

MOST_SECONDS, FEW_ITEMS = 1.0, 200
REFUSES = "It refuses some items, such as {!r}."
FULL_TOO_SOON = (
    "It says that it is full while it holds fewer items than it can."
)
UNGUARDED = "A take does not ask whether it is empty, so its caller must."
LINGERS = "A take gives nothing, and what it took can still be seen inside."
TOO_SLOW = (
    "It is too slow, or recurses too deep, to be tried with thousands of "
    "items."
)


# The words, the remark, what was expected and the line.
Problem = tuple[str, str, Any, int | None]


class ContainerFault(NamedTuple):
    """`script` is the calls that were really made, and the last is wrong."""

    words: str
    remark: str
    script: Script
    gave: tuple[str, ...]
    expected: Any
    line: int | None


class _EndOfScriptError(Exception):
    """Nothing that the container does from here on would prove anything."""


class Play:
    """One script on new containers. Puts that would not fit are left out."""

    def __init__(
        self, code: Code, convention: ContainerConvention, room: Room
    ) -> None:
        self._code, self._convention, self._room = code, convention, room
        self.notes: list[str] = []
        self.doubt = ""
        self.containers: dict[int, Any] = {}
        self._models: dict[int, deque[Any]] = {}
        self._gone: list[Any] = []
        self.made: list[Call] = []
        self.gave: list[str] = []
        self._seconds = 0.0

    def run(
        self,
        script: Script,
        limits: Callable[[int], dict[str, Any]] = lambda _: {},
    ) -> ContainerFault | None:
        """`limits` gives the runner's options for each call, by its number."""
        names = load(self._code)
        for which in {call.which for call in script.calls}:
            made = make(self._code, self._convention, names, script.capacity)
            self.containers[which], self._models[which] = made.value, deque()
        for call in self._with_looks(script.calls):
            try:
                problem = self._step(call, limits(len(self.made)))
            except _EndOfScriptError:
                break
            if problem:
                words, remark, expected, line = problem
                made_calls = script._replace(calls=tuple(self.made))
                return ContainerFault(
                    words,
                    remark,
                    made_calls,
                    (*self.gave[:-1], remark),
                    expected,
                    line,
                )
        return None

    def _with_looks(self, calls: tuple[Call, ...]) -> list[Call]:
        """Where a take gives nothing, a look tells what goes or is left."""
        made: list[Call] = []
        for call in calls:
            if (
                call.role is Role.TAKE
                and Role.SHOW in self._convention.members
            ):
                made += [call, call._replace(role=Role.SHOW)]
                continue
            look = call._replace(role=Role.PEEK)
            is_blind = (
                call.role is Role.TAKE
                and self._convention.take_gives == "nothing"
            )
            made += (
                [look, call] if is_blind and made[-1:] != [look] else [call]
            )
        return made

    def _step(self, call: Call, limits: dict[str, Any]) -> Problem | None:
        model = self._models[call.which]
        is_full = (
            self._room.items is not None and len(model) >= self._room.items
        )
        if (call.role is Role.PUT and is_full) or (
            call.role in (Role.PEEK, Role.SHOW) and not model
        ):
            return None
        run = attempt(
            self._code,
            self._convention,
            self.containers[call.which],
            call,
            **limits,
        )
        self.made.append(call)
        self.gave.append(
            ""
            if call.role is Role.PUT
            else f"gave {brief(run.value, most=20)}"
        )
        self._check_limits(run, len(model))
        if call.role is Role.PUT and self._is_refused(call, run):
            return None
        if call.role is Role.TAKE and not model:
            return self._take_from_nothing(run)
        expected = self._expect(call, model)
        if run.is_broken:
            is_ours = lacks_a_library(self._code, run) or (
                # The part of the demo that is skipped may set this global.
                type(run.error) is NameError
                and run.error.name in stored_in(self._code.source.tree)
                and is_loose(self._convention.name)
            )
            self.doubt = sentence(run.trouble) if is_ours else ""
            remark = (
                "never ends"
                if run.stop
                else f"raised {type(run.error).__name__}"
            )
            trouble = Stop.LINES.value if run.stop else run.trouble
            return (
                sentence(
                    trouble.replace("it", self._convention.spelled(call), 1),
                    capital=False,
                ),
                remark,
                expected,
                run.line,
            )
        if call.role is Role.SHOW:
            return self._compare_contents(run, model)
        return self._compare(call, run, expected)

    def _compare(self, call: Call, run: Run, expected: Any) -> Problem | None:
        if self._agrees(call, run, expected):
            return None
        got = self._convention.unwrapped(run.value)
        if self._convention.gives(call.role) == "print":
            got = next(iter(numbers_shown(run)), None)
        held = len(self._models[call.which])
        return (
            self._words(call, got, expected, held),
            f"gave {brief(got, most=20)}, not {expected!r}",
            expected,
            None,
        )

    def _compare_contents(self, run: Run, model: deque[Any]) -> Problem | None:
        """An item that lingers may be only an old slot, so it is no fault."""
        shown = set(numbers_shown(run))
        for item in model:
            if item not in shown:
                words = (
                    f"{item} went in and should be there still, but is not."
                )
                return words, f"left out {item}", item, None
        if shown.intersection(self._gone):
            self.doubt = LINGERS
        return None

    def _check_limits(self, run: Run, held: int) -> None:
        self._seconds += run.seconds
        is_strained = self._seconds > MOST_SECONDS or isinstance(
            run.error, RecursionError
        )
        if is_strained and held > FEW_ITEMS:
            self.notes.append(TOO_SLOW)
            raise _EndOfScriptError

    def _is_refused(self, call: Call, run: Run) -> bool:
        if self._room.is_refusal(run):
            self.notes.append(FULL_TOO_SOON)
            return True
        is_odd = type(call.item) is not int or any(
            type(each) is not int for each in self._models[call.which]
        )
        if (is_odd and isinstance(run.error, TypeError)) or (
            run.is_deliberate and (is_odd or not call.item)
        ):
            self.notes.append(REFUSES.format(call.item))
            raise _EndOfScriptError
        return False

    def _take_from_nothing(self, run: Run) -> Problem | None:
        """Any signal will do, but no item may come out a second time."""
        got = self._convention.unwrapped(run.value)
        if type(got) is int and got > 0 and got in self._gone:
            return (
                f"{got!r} came out twice.",
                f"gave {got!r} again",
                None,
                None,
            )
        if run.is_broken and not run.is_deliberate:
            raise _EndOfScriptError
        if self._is_unguarded and not run.is_broken:
            self.notes.append(UNGUARDED)
            raise _EndOfScriptError
        return None

    @property
    def _is_unguarded(self) -> bool:
        take = self._convention.members[Role.TAKE].removesuffix("()")
        return self._code.source.has_no_test(f"{self._convention.name}.{take}")

    def _expect(self, call: Call, model: deque[Any]) -> Any:
        """Make the call on the deque."""
        is_queue = self._convention.kind == QUEUE
        if call.role is Role.PUT:
            return model.append(call.item)
        if call.role is Role.TAKE:
            self._gone.append(model.popleft() if is_queue else model.pop())
            return self._gone[-1]
        if call.role is Role.PEEK:
            return model[0 if is_queue else -1]
        if call.role is Role.REPR:
            return " ".join(["<FRONT>", *map(str, model), "<BACK>"])
        return len(model) if call.role is Role.SIZE else not model

    def _agrees(self, call: Call, run: Run, expected: Any) -> bool:
        gives = self._convention.gives(call.role)
        if call.role is Role.PUT or gives == "nothing":
            return True
        if gives == "print":
            return type(expected) is not int or str(expected) in re.findall(
                r"\d+", run.printed
            )
        if call.role is Role.EMPTY:
            return bool(run.value) is expected
        if call.role is Role.REPR and not all(
            type(each) is int for each in self._models[call.which]
        ):
            return True
        got = self._convention.unwrapped(run.value)
        return bool(type(got) is type(expected) and got == expected)

    def _words(self, call: Call, got: Any, expected: Any, held: int) -> str:
        spelled, shown = self._convention.spelled(call), brief(got)
        if call.role not in (Role.TAKE, Role.PEEK):
            return (
                f"{spelled} gave {shown}, but it holds {plural(held, 'item')}."
            )
        others = [
            each
            for which, model in self._models.items()
            if which != call.which
            for each in model
        ]
        if got is not None and any(got is each for each in others):
            return (
                f"{shown} went into one {self._convention.kind}, but came "
                "out of the other."
            )
        if got is not None and any(
            got is each for each in self._models[call.which]
        ):
            return (
                f"{spelled} gave {shown}, but {expected!r} should come first."
            )
        if got is not None and any(got is each for each in self._gone):
            return f"{shown} came out twice."
        return f"{expected!r} went in, but {spelled} gave {shown}."
