"""Makes the same calls on a container and on a deque, and compares."""

import math
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from typing import Any, NamedTuple

from spamdesk.check.containers.generating import (
    EMPTY,
    LOOKS,
    PEEK,
    PUT,
    ROLES,
    RULE,
    SHOW,
    SIZE,
    TAKE,
    Call,
    Script,
)
from spamdesk.check.result import QUEUE
from spamdesk.check.running import Code, attributes, brief
from spamdesk.check.subject import AssignmentError, DoubtError, Fault, Kind
from spamdesk.models.basics.wording import listing, plural

REFUSES = "It refuses some items, such as {!r}."
LINGERS = "A take gives nothing, and what it took can still be seen inside."
NO_METHODS = (
    'a part for a container must return {"put": ..., "take": ...}, and '
    f"perhaps {listing(ROLES[2:], 'or')}"
)

Methods = Mapping[str, Callable[..., Any]]


class Contract(NamedTuple):
    """What a container must do. It refuses more items than it `holds`."""

    kind: str
    holds: int | None = None
    allows_any_take: bool = False
    takes_from_empty: bool = True
    reuses_room: bool = True
    puts_when_full: bool = True


class _EndOfScriptError(Exception):
    """Nothing that the container does from here on would prove anything."""


class Play:
    """One script on new containers. `made` grows with each call."""

    def __init__(self, code: Code, contract: Contract) -> None:
        self._code, self._contract = code, contract
        self.containers: dict[int, Methods] = {}
        self._models: dict[int, deque[Any]] = {}
        self._gone: list[Any] = []
        self._refused: deque[Any] = deque()
        self._printed = 0
        self.made: list[Call] = []
        self.gave: list[Any] = []
        self.expected: Any = None
        self.is_at_a_rule = False
        self.notes: list[str] = []
        self.after_each: Callable[[], None] = lambda: None

    def run(self, new: Callable[[], Any], script: Script) -> Fault | None:
        for which in sorted({call.which for call in script.calls}):
            self.containers[which], self._models[which] = (
                _methods(new()),
                deque(),
            )
        try:
            for call in self._with_looks(script):
                if words := self._step(call):
                    return Fault(Kind.ITEM, words)
                rule = self.containers[call.which].get(RULE)
                if rule and call.role in (PUT, TAKE):
                    self.is_at_a_rule = True
                    rule(self._models[call.which])
                    self.is_at_a_rule = False
        except _EndOfScriptError:
            pass
        return None

    def spelled(self, call: Call) -> str:
        """Such as "enqueue(1)", or "b.pop()" if there are two containers."""
        method = self.containers[call.which][call.role]
        name = getattr(getattr(method, "func", method), "__name__", "<")
        name = call.role if name.startswith("<") else name
        owner = "ab"[call.which] + "." if len(self.containers) > 1 else ""
        item = repr(call.item) if call.role == PUT else ""
        return f"{owner}{name}({item})"

    def _with_looks(self, script: Script) -> Iterator[Call]:
        """Where a take need give nothing, a look tells what went."""
        for call in script.calls:
            is_blind = call.role == TAKE and self._contract.allows_any_take
            roles = [PEEK, call.role, SHOW] if is_blind else [call.role]
            for role in [*roles, *LOOKS] if script.looks else roles:
                if role in self.containers[call.which]:
                    yield call._replace(role=role)

    def _step(self, call: Call) -> str:
        model = self._models[call.which]
        if call.role == PUT:
            return self._put(call, model)
        if not model and call.role not in (SIZE, EMPTY):
            is_judged = call.role == TAKE and self._contract.takes_from_empty
            return self._take_from_nothing(call) if is_judged else ""
        self.expected = self._expect(call.role, model)
        got = self._make(call)
        if call.role == SHOW:
            return self._compare_contents(got, model)
        return "" if self._agrees(call, got) else self._words(call, got)

    def _make(self, call: Call) -> Any:
        if self._contract.allows_any_take:
            self._printed = len(self._code.printed())
        self.made.append(call)
        given = [copy(call.item)] if call.role == PUT else []
        try:
            self.gave.append(self.containers[call.which][call.role](*given))
        except Exception as error:
            self.gave.append(error)
            raise
        finally:
            self.after_each()
        return self.gave[-1]

    def _put(self, call: Call, model: deque[Any]) -> str:
        """A full one may refuse in any way, but must keep what it holds."""
        is_full = len(model) == self._contract.holds
        has_used_its_room = not self._contract.reuses_room and (
            sum(each.role == PUT for each in self.made)
            >= (self._contract.holds or math.inf)
        )
        is_asked = (
            self._contract.puts_when_full if is_full else not has_used_its_room
        )
        if not is_asked:
            raise _EndOfScriptError
        try:
            self._make(call)
        except (Exception, SystemExit) as error:
            is_deliberate = self._code.is_deliberate(error)
            is_odd = any(
                type(it) is not int or not it for it in (call.item, *model)
            )
            if is_odd and (is_deliberate or isinstance(error, TypeError)):
                self.notes.append(REFUSES.format(call.item))
                raise _EndOfScriptError from None
            if not is_full:
                raise
        (self._refused if is_full else model).append(call.item)
        return ""

    def _take_from_nothing(self, call: Call) -> str:
        """Any signal will do, but no item may come out a second time."""
        try:
            got = self._make(call)
        except (Exception, SystemExit) as error:
            self.notes.append(
                f"When it is empty, a take raises {type(error).__name__}."
            )
            if not self._code.is_deliberate(error):
                raise _EndOfScriptError from None
            return ""
        self.notes.append(f"When it is empty, a take gives {brief(got)}.")
        self.expected = None
        is_repeated = type(got) is int and got > 0 and got in self._gone
        return f"{got!r} came out twice." if is_repeated else ""

    def _expect(self, role: str, model: deque[Any]) -> Any:
        """Make the call on the deque."""
        is_queue = self._contract.kind == QUEUE
        if role == TAKE:
            self._gone.append(model.popleft() if is_queue else model.pop())
            return self._gone[-1]
        if role == PEEK:
            return model[0 if is_queue else -1]
        return len(model) if role == SIZE else not model

    def _agrees(self, call: Call, got: Any) -> bool:
        expected = self.expected
        if call.role == EMPTY:
            return bool(got) is expected
        if type(got) is type(expected) and got == expected:
            return True
        if call.role == SIZE or not self._contract.allows_any_take:
            return False
        if attributes(got):  # It is a node.
            return any(
                it is expected or it == expected
                for it in attributes(got).values()
            )
        is_seen = call.role == TAKE and {PEEK, SHOW} & {
            *self.containers[call.which]
        }
        is_an_item = type(got) is int and got > 1
        return not is_an_item and bool(
            is_seen or self._shown(got)[:1] == [expected]
        )

    def _shown(self, got: Any) -> list[int]:
        """The numbers that the last call gave or printed, sizes aside."""
        text = (
            f"{brief(got, str, 10**6)} {self._code.printed()[self._printed :]}"
        )
        return list(map(int, re.findall(r"\b[1-9]\d{3,5}\b", text)))

    def _compare_contents(self, got: Any, model: deque[Any]) -> str:
        """An item that lingers may be only an old slot, so it is no fault."""
        shown = set(self._shown(got))
        for item in model:
            if item not in shown:
                self.expected = list(model)
                return f"{item} went in and should be there still, but is not."
        if shown.intersection(self._gone):
            raise DoubtError(LINGERS)
        return ""

    def _words(self, call: Call, got: Any) -> str:
        spelled, expected = self.spelled(call), self.expected
        shown = f"a {type(got).__name__}" if attributes(got) else brief(got)
        if call.role in (SIZE, EMPTY):
            held = plural(len(self._models[call.which]), "item")
            return f"{spelled} gave {shown}, but it holds {held}."
        if type(got) is int:
            if got in self._models[call.which]:
                return (
                    f"{spelled} gave {got}, "
                    f"but {expected!r} should come first."
                )
            if any(got in model for model in self._models.values()):
                kind = self._contract.kind
                return (
                    f"{got} went into one {kind}, but came out of the other."
                )
            if got in self._refused:
                return f"{got} came out, but it was full when that was put in."
            if got in self._gone:
                return f"{got} came out twice."
        return f"{expected!r} went in, but {spelled} gave {shown}."


def _methods(given: Any) -> Methods:
    is_whole = isinstance(given, Mapping) and {PUT, TAKE} <= {*given} <= {
        *ROLES
    }
    if not is_whole:
        raise AssignmentError(NO_METHODS)
    for role, method in given.items():
        assert callable(method), f"its {role} is {brief(method)}, not a method"
    return given  # type: ignore[no-any-return]
