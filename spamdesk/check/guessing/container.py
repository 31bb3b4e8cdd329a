"""Proposes a part for a queue or a stack, by what its methods do."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from spamdesk.check import rules
from spamdesk.check.containers.generating import (
    EMPTY,
    MANY,
    PEEK,
    PUT,
    SHOW,
    SIZE,
    TAKE,
)
from spamdesk.check.guessing.owners import Owner
from spamdesk.check.guessing.probing import evaluated
from spamdesk.check.guessing.proposal import Proposal, part_text
from spamdesk.check.result import QUEUE, STACK
from spamdesk.check.running import Code, Run, attributes, brief
from spamdesk.models.basics.wording import listing

FEWEST_HIDDEN, MOST_METHODS, STEPS, STEPS_TO_FILL = 3, 30, 50_000, 1_000_000
ITEMS = 1002, 1001, 1003  # In no order, so that sorting is no way to fit.
ORDERS = {QUEUE: list(ITEMS), STACK: list(ITEMS[::-1])}
# A method with such a name is held to it, whatever it does.
USUAL = {
    PUT: r"en?que?u?e?\w*|push\w*|put|add|insert|offer|append",
    TAKE: r"de?que?u?e?\w*|pop\w*|get|remove|poll|delete|serve|take",
    PEEK: r"pe[ea]k",
    SIZE: r"len|(get)?(size|length)",
    EMPTY: r"(is)?empty",
}
ENDS = {QUEUE: "(get)?(front|first)", STACK: "(get)?top"}
NO_FIT = "No way was found to put an item in and to get it out again."
TAKEN_FOR = (
    "No name says whether it is a queue or a stack, so it was taken for a {}."
)
UNTRIED = "These methods were not tried: {}."
UNSURE = "It went wrong, but perhaps only because of how the part calls it."
NARROWER = "It is right only with --assume {}. Use that if the task allows it."


class Reply(NamedTuple):
    value: Any
    printed: str
    error: BaseException | None


def plain(name: str) -> str:
    return name.lower().replace("_", "")


def is_usual(name: str, role: str) -> bool:
    return bool(re.fullmatch(USUAL[role], plain(name)))


class ContainerGuess:
    """One way to make a container, tried out."""

    def __init__(self, code: Code, name: str, owner: Owner, kind: str) -> None:
        self._code, self._name, self._owner = code, name, owner
        self.named_kind, self._last = kind, Run()
        self.members: dict[str, str] = {}
        self.kind, self.fits = kind or QUEUE, False
        self._pair_up()

    def proposal(self, file: str, assume: rules.Words) -> Proposal:
        if not self.members:
            body = [
                f"line = {self._owner.making}",
                'return {"put": line.put, "take": line.take}',
            ]
            text = part_text(self.kind, file, self._name, {}, body)
            return Proposal(
                self._name, self.kind, text, (self._last.lack or NO_FIT,)
            )
        doubt = "" if self.fits else self._doubt()
        self._add_observers()
        holds, untried = self._room(), self._untried()
        notes = [TAKEN_FOR.format(self.kind)] * (not self.named_kind)
        notes += [UNTRIED.format(listing(untried))] if untried else []
        excuses = [it for it in self._excuses(holds) if it not in assume]
        lenient = (
            self._text(file, [*assume, *excuses], holds)
            if excuses and not doubt
            else ""
        )
        return Proposal(
            self._name,
            self.kind,
            self._text(file, list(assume), holds),
            doubt=doubt or NARROWER.format(",".join(excuses)) * bool(excuses),
            lenient=lenient,
            notes=tuple(notes),
            untried=tuple(untried),
        )

    def _text(self, file: str, assume: list[str], holds: int | None) -> str:
        methods = {
            role: self._owner.methods.get(it, it)
            for role, it in self.members.items()
        }
        body = ["from functools import partial"] * ("partial" in methods[PUT])
        body += [f"line = {self._owner.making}", "return {"]
        body += [f'    "{role}": {each},' for role, each in methods.items()]
        options = {"assume": assume, "holds": holds}
        return part_text(self.kind, file, self._name, options, [*body, "}"])

    def _play(
        self, calls: Sequence[tuple[Any, ...]], steps: int = STEPS
    ) -> list[Reply]:
        """Make these calls on a new one: each is a method and its items."""
        outcomes: list[Reply] = []
        names = dict.fromkeys(each[0] for each in calls)
        table = ", ".join(
            f"{it!r}: lambda *a: ({self._owner.methods.get(it, it)})(*a)"
            for it in names
        )
        make = evaluated(
            "def probe(student): from functools import partial; "
            f"line = {self._owner.making}; return line, {{{table}}}"
        )

        def work() -> Any:
            line, methods = make(self._code.load())
            for name, *given in calls:
                value, error, before = None, None, len(self._code.printed())
                try:
                    value = methods[name](*given)
                except (Exception, SystemExit) as raised:
                    error = raised
                outcomes.append(
                    Reply(value, self._code.printed()[before:], error)
                )
            return line

        self._last = self._code.run(work, steps)
        return outcomes

    def _named(self, role: str, count: int) -> list[str]:
        """Those with a usual name or, failing that, all that could do."""
        able = [
            it
            for it, needs in self._owner.arguments.items()
            if needs == count and it[0] != "_"
        ]
        return ([it for it in able if is_usual(it, role)] or able)[
            :MOST_METHODS
        ]

    def _pair_up(self) -> None:
        pairs = list(product(self._named(PUT, 1), self._named(TAKE, 0)))
        pairs.sort(
            key=lambda pair: (
                not re.match("enq|push", plain(pair[0]))
                or not re.match("deq|pop", plain(pair[1]))
            )
        )
        for kind in dict.fromkeys([self.kind, QUEUE, STACK]):
            for put, take in pairs:
                outcomes = self._play(
                    [*((put, it) for it in ITEMS), *[(take,)] * len(ITEMS)]
                )
                given = [
                    it.value
                    for it in outcomes[len(ITEMS) :]
                    if type(it.value) is int
                ]
                if given == ORDERS[kind]:
                    self.members, self.fits = {PUT: put, TAKE: take}, True
                    self.kind = self.named_kind or kind
                    return
                if (
                    is_usual(put, PUT)
                    and is_usual(take, TAKE)
                    and not self.members
                ):
                    self.members = {PUT: put, TAKE: take}
                    self.kind = self.named_kind or (
                        STACK if "push" in plain(put) else QUEUE
                    )
                    if re.match("deq|pop", plain(take)):
                        pairs = [
                            (put, take)
                        ]  # No other method may stand in for it.
                        break

    def _doubt(self) -> str:
        """Say whether it may want other items, or another way to be made."""
        put, take = self.members[PUT], self.members[TAKE]
        first = self._play([(take,)])
        outcomes = self._play([*((put, it) for it in ITEMS), (take,)])
        errors = [
            it
            for it in (self._last.error, *(each.error for each in outcomes))
            if it
        ]
        setters = {
            each
            for it in errors
            for each in self._code.source.setters_of(
                getattr(it, "name", "") or ""
            )
        }
        is_doubtful = (
            any(type(each.value) is int and each.value > 0 for each in first)
            or not self._owner.making.startswith(f"student.{self._name}(")
            or any(
                re.search(r"\bint\b|__init__", str(each))
                or self._code.is_deliberate(each)
                for each in errors
            )
            or any(each[:1] != "_" for each in setters - {put, take})
            or any(
                attributes(each.value) == {}
                and isinstance(each.value, tuple | list)
                for each in outcomes
            )
        )
        return UNSURE * is_doubtful

    def _add_observers(self) -> None:
        put, take = self.members[PUT], self.members[TAKE]
        able = [
            it
            for it, needs in self._owner.arguments.items()
            if not needs and it != take
        ]
        able.sort(key=lambda it: not any(is_usual(it, role) for role in USUAL))
        for name in able[:MOST_METHODS]:
            look = [(name,)]
            calls = [
                *look,
                *(call for it in ITEMS for call in ((put, it), *look)),
                *look,
            ]
            if role := self._role_of(name, self._play(calls)):
                self.members.setdefault(role, name)
        if (
            not self.fits
            and PEEK not in self.members
            and SHOW not in self.members
        ):
            shown = self._play(
                [*((put, it) for it in ITEMS), ("lambda: str(line)",)]
            )
            if shown and _shows_all(shown[-1]):
                self.members[SHOW] = "lambda: str(line)"

    def _role_of(self, name: str, outcomes: list[Reply]) -> str:
        """The outcomes are of a look at 0, 1, 2, 3 and again 3 items."""
        looks = [*outcomes[::2], *outcomes[-1:]]
        given = [
            it.value if type(it.value) in (int, bool) else None for it in looks
        ]
        next_out = (
            [ITEMS[0]] * 4 if self.kind == QUEUE else [*ITEMS, ITEMS[-1]]
        )
        by_deed = {
            PEEK: given[1:] == next_out
            or (
                not self.fits
                and [re.findall(r"\d{4}", it.printed) for it in looks[1:]]
                == [[str(it)] for it in next_out]
            ),
            SIZE: given == [0, 1, 2, 3, 3],
            EMPTY: bool(
                given[:1] == [True]
                and not any(given[1:])
                and given[1] is not None
            ),
            SHOW: not self.fits and bool(looks) and _shows_all(looks[-1]),
        }
        is_mute = any(isinstance(it.value, str) for it in looks) or (
            all(it.value is None and not it.error for it in looks)
            and (plain(name) == "empty" or any(it.printed for it in looks))
        )
        by_name = {
            PEEK: is_usual(name, PEEK)
            or re.fullmatch(ENDS[self.kind], plain(name)),
            SIZE: is_usual(name, SIZE)
            and not is_mute
            and not (given[:1] == given[-1:] and any(given)),
            EMPTY: is_usual(name, EMPTY) and not is_mute,
        }
        return next(
            (
                role
                for table in (by_name, by_deed)
                for role in table
                if table[role]
            ),
            "",
        )

    def _room(self) -> int | None:
        """Fill it until it answers otherwise, or proves to have lost items."""
        put, take, capacity = (
            self.members[PUT],
            self.members[TAKE],
            self._owner.capacity,
        )
        count = 4 * capacity if capacity else MANY + 1
        outcomes = self._play(
            [*((put, n + 1) for n in range(count)), *[(take,)] * count],
            STEPS_TO_FILL,
        )
        kept = {
            it.value
            for it in outcomes[count:]
            if type(it.value) is int and it.value > 0
        }
        signals = list(map(_signal, outcomes[:count]))
        refused = next(
            (at for at, it in enumerate(signals) if it != signals[0]), None
        )
        if (
            len(kept) == count
            or (refused is None and not self.fits)
            or self._breaks_as_it_grows(outcomes, refused)
        ):
            return None
        if capacity:  # A ring may keep one slot free.
            is_one_less = (
                self.kind == QUEUE and (refused or len(kept)) == capacity - 1
            )
            return capacity - is_one_less
        limits = [
            it
            for it in attributes(self._last.value).values()
            if type(it) is int
        ]
        limits += [
            it
            for it in vars(type(self._last.value)).values()
            if type(it) is int
        ]
        holds = refused or (len(kept) if len(kept) in limits else 0)
        return holds if holds >= FEWEST_HIDDEN else None

    def _breaks_as_it_grows(
        self, outcomes: list[Reply], refused: int | None
    ) -> bool:
        error = outcomes[refused].error if refused else None
        if error is None or self._code.is_deliberate(error):
            return False
        grows = re.search(
            "resize|grow|expand|enlarge|realloc",
            " ".join(self._reach(PUT)),
            re.IGNORECASE,
        )
        return bool(grows) or not isinstance(error, IndexError)

    def _reach(self, role: str) -> list[str]:
        source, name = self._code.source, self.members[role]
        return [*source.reach(f"{self._name}.{name}"), *source.reach(name)]

    def _excuses(self, holds: int | None) -> Iterator[str]:
        """Give the rules that it shows no sign of meaning to follow."""
        source, take = self._code.source, self.members[TAKE]
        if source.has_no_test(f"{self._name}.{take}") or source.has_no_test(
            take
        ):
            yield rules.NEVER_EMPTY
        if holds and self.kind == QUEUE and "%" not in "".join(source.lines):
            yield rules.NO_REUSE

    def _untried(self) -> list[str]:
        used = {
            each.rpartition(".")[2]
            for role in self.members
            for each in self._reach(role)
        }
        is_loose = self._name not in self._code.source.classes
        left = (
            it
            for it in self._owner.methods
            if it not in {*used, *self.members.values()}
        )
        return [] if is_loose else [each for each in left if each[0] != "_"]


def best_guess(
    code: Code, name: str, owners: list[Owner], kind: str
) -> ContainerGuess:
    guesses = [ContainerGuess(code, name, each, kind) for each in owners]
    return max(guesses, key=lambda each: (each.fits, bool(each.members)))


def _signal(outcome: Reply) -> tuple[Any, ...]:
    """How a put answered, apart from the items that it may mention."""
    given = "" if attributes(outcome.value) else brief(outcome.value)
    words = set(re.findall(r"[^\W\d_]+|-1", f"{given} {outcome.printed}")) - {
        "None"
    }
    return type(outcome.error), words


def _shows_all(outcome: Reply) -> bool:
    text = f"{brief(outcome.value, str, 500)} {outcome.printed}"
    return all(str(item) in text for item in ITEMS)
