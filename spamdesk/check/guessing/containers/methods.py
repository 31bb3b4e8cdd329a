"""Tells which method puts, which takes, and which only look."""

import re
from itertools import product

from spamdesk.check.containers.generating import (
    EMPTY,
    PEEK,
    PUT,
    SHOW,
    SIZE,
    TAKE,
)
from spamdesk.check.guessing.containers.playing import (
    ITEMS,
    Player,
    Reply,
    filling,
)
from spamdesk.check.result import QUEUE, STACK
from spamdesk.check.running import brief

MOST_METHODS = 30
ORDERS = {QUEUE: list(ITEMS), STACK: list(ITEMS[::-1])}
# What a peek should give as each item is put in, and then once more.
NEXT_OUT = {QUEUE: [ITEMS[0]] * 4, STACK: [*ITEMS, ITEMS[-1]]}
# A method with such a name is held to it, whatever it does.
USUAL = {
    PUT: r"en?que?u?e?\w*|push\w*|put|add|insert|offer|append",
    TAKE: r"de?que?u?e?\w*|pop\w*|get|remove|poll|delete|serve|take",
    PEEK: r"pe[ea]k",
    SIZE: r"len|(get)?(size|length)",
    EMPTY: r"(is)?empty",
}
ENDS = {QUEUE: "(get)?(front|first)", STACK: "(get)?top"}
AS_TEXT = "lambda: str(line)"


class Methods:
    """`by_role` names them. It `fits` if three items came out in order."""

    def __init__(self, player: Player, named_kind: str) -> None:
        self.player, self.named_kind = player, named_kind
        self.by_role: dict[str, str] = {}
        self.kind, self.fits = named_kind or QUEUE, False
        self._pair_up()

    def add_observers(self) -> None:
        """Find those that only look, by trying each between the puts."""
        put, take = self.by_role[PUT], self.by_role[TAKE]
        able = [it for it in self._needing(0) if it != take]
        able.sort(key=lambda it: not any(is_usual(it, role) for role in USUAL))
        for name in able[:MOST_METHODS]:
            between = (it for call in filling(put) for it in (call, (name,)))
            replies = self.player.play([(name,), *between, (name,)])
            looks = [*replies[::2], *replies[-1:]]
            if role := self._by_name(name, looks) or self._by_deed(looks):
                self.by_role.setdefault(role, name)
        if not (self.fits or self.by_role.keys() & {PEEK, SHOW}):
            shown = self.player.play([*filling(put), (AS_TEXT,)])
            if shown and _shows_all(shown[-1]):
                self.by_role[SHOW] = AS_TEXT

    def _needing(self, count: int) -> list[str]:
        needs = self.player.owner.arguments
        return [name for name in needs if needs[name] == count]

    def _likely(self, role: str, count: int) -> list[str]:
        """Give those with a usual name or, failing that, all that could do."""
        able = [it for it in self._needing(count) if it[0] != "_"]
        usual = [it for it in able if is_usual(it, role)]
        return (usual or able)[:MOST_METHODS]

    def _pair_up(self) -> None:
        pairs = list(product(self._likely(PUT, 1), self._likely(TAKE, 0)))
        pairs.sort(
            key=lambda it: not (surely_puts(it[0]) and surely_takes(it[1]))
        )
        for kind in dict.fromkeys([self.kind, QUEUE, STACK]):
            for put, take in pairs:
                if self._taken_out(put, take) == ORDERS[kind]:
                    self.by_role, self.fits = {PUT: put, TAKE: take}, True
                    self.kind = self.named_kind or kind
                    return
                is_named = is_usual(put, PUT) and is_usual(take, TAKE)
                if is_named and not self.by_role:
                    self.by_role = {PUT: put, TAKE: take}
                    sounds = STACK if "push" in plain(put) else QUEUE
                    self.kind = self.named_kind or sounds
                    if surely_takes(
                        take
                    ):  # No other method may stand in for it.
                        pairs = [(put, take)]
                        break

    def _taken_out(self, put: str, take: str) -> list[int]:
        replies = self.player.play([*filling(put), *[(take,)] * len(ITEMS)])
        values = (each.value for each in replies[len(ITEMS) :])
        return [each for each in values if type(each) is int]

    def _by_name(self, name: str, looks: list[Reply]) -> str:
        """Hold it to its name, unless it only prints or gives a capacity."""
        if is_usual(name, PEEK) or re.fullmatch(ENDS[self.kind], plain(name)):
            return PEEK
        if any(isinstance(it.value, str) for it in looks):
            return ""
        is_silent = all(it.value is None and not it.error for it in looks)
        clears = plain(name) == "empty"
        if is_silent and (clears or any(it.printed for it in looks)):
            return ""
        given = _numbers(looks)
        if is_usual(name, SIZE):
            return "" if given[:1] == given[-1:] and any(given) else SIZE
        return EMPTY if is_usual(name, EMPTY) else ""

    def _by_deed(self, looks: list[Reply]) -> str:
        """The looks were at 0, 1, 2, 3 and again 3 items."""
        given, next_out = _numbers(looks), NEXT_OUT[self.kind]
        printed = [re.findall(r"\d{4}", it.printed) for it in looks[1:]]
        prints_it = printed == [[str(it)] for it in next_out]
        if given[1:] == next_out or (prints_it and not self.fits):
            return PEEK
        if given == [0, 1, 2, 3, 3]:
            return SIZE
        if given[:2] == [True, False] and not any(given[1:]):
            return EMPTY
        is_shown = looks and _shows_all(looks[-1])
        return SHOW if is_shown and not self.fits else ""


def plain(name: str) -> str:
    return name.lower().replace("_", "")


def is_usual(name: str, role: str) -> bool:
    return bool(re.fullmatch(USUAL[role], plain(name)))


def surely_puts(name: str) -> bool:
    return plain(name).startswith(("enq", "push"))


def surely_takes(name: str) -> bool:
    return plain(name).startswith(("deq", "pop"))


def _numbers(replies: list[Reply]) -> list[int | None]:
    values = (each.value for each in replies)
    return [each if type(each) in (int, bool) else None for each in values]


def _shows_all(reply: Reply) -> bool:
    text = f"{brief(reply.value, str, 500)} {reply.printed}"
    return all(str(item) in text for item in ITEMS)
