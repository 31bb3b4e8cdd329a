"""The calls that a container is tried with: the same ones on every run."""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, product
from random import Random
from typing import Any, NamedTuple

PUT, TAKE, PEEK, EMPTY, SIZE, SHOW, RULE = ROLES = (
    "put", "take", "peek", "empty", "size", "show", "rule",
)  # fmt: skip
LOOKS = PEEK, SIZE, EMPTY
ORDER, REFILLED = "Items in, then out", "Emptied, then used again"
ON_EMPTY, AWKWARD = "Taking from an empty one", "Items such as 0, None and []"
MIXED, TWO, LONG = (
    "Long mixtures of calls",
    "Two at once",
    "Thousands of items",
)
FAMILIES = ORDER, REFILLED, ON_EMPTY, AWKWARD, MIXED, TWO, LONG
LONGEST_EXHAUSTIVE, MIXTURES, MIXTURE_LENGTH = 6, 12, 120
MANY, LAPS = 3_000, 1_100
AWKWARD_ITEMS: list[tuple[Any, ...]] = [
    (0,), ("",), (None,), (2, 1, 2), (3, 2, 1), ([1, 2], []),
    (1, None, 0, "a", (1, 2)),
]  # fmt: skip


class Call(NamedTuple):
    """A put or a take on the first container or, if `which` is 1, another."""

    role: str
    item: Any = None
    which: int = 0


class Script(NamedTuple):
    """If it `looks`, each call is followed by a peek, the size and so on.

    Looking can hide a fault, by moving items, as well as show one.
    """

    calls: tuple[Call, ...]
    looks: bool = False


def scripts(first: int) -> Iterator[tuple[str, Script]]:
    """Give each with its family. The items are numbered from `first`."""
    short = [
        (_family(roles), _drained(roles, count(first)))
        for length in range(1, LONGEST_EXHAUSTIVE + 1)
        for roles in product((PUT, TAKE), repeat=length)
    ]
    short.sort(key=lambda each: FAMILIES.index(each[0]))
    awkward = [
        (AWKWARD, _drained(roles, cycle(items)))
        for items in AWKWARD_ITEMS
        for roles in ((PUT, PUT, PUT), (PUT, TAKE, PUT, PUT, TAKE, PUT))
    ]
    random = Random(0)
    mixed = [
        (
            MIXED,
            _drained(_mixture(random, 0.5 + number % 4 / 12), count(first)),
        )
        for number in range(MIXTURES)
    ]
    two = [(TWO, calls) for calls in _on_two(first)]
    for family, calls in (*short, *awkward, *mixed, *two):
        yield from ((family, Script(calls, looks)) for looks in (False, True))
    # A ring with a size of its own goes round only after many calls.
    for roles in ([PUT, TAKE] * LAPS, [PUT] * MANY):
        yield LONG, Script(_drained(roles, count(first)))


def smaller_scripts(script: Script, first: int) -> Iterator[Script]:
    """Each with a run of calls, or a put and a take, left out."""
    calls, length = script.calls, len(script.calls) // 2
    if script.looks:  # Written out, they can be left out one by one.
        yield Script(calls)
        looks = (
            (call, *(Call(it, None, call.which) for it in LOOKS))
            for call in calls
        )
        yield Script(tuple(call for each in looks for call in each))
    while length:
        for at in range(0, len(calls), length):
            yield script._replace(calls=calls[:at] + calls[at + length :])
        length //= 2
    puts = [at for at, call in enumerate(calls) if call.role == PUT]
    takes = [at for at, call in enumerate(calls) if call.role == TAKE]
    for pair in product(puts[:1] + puts[-1:], takes[:2] + takes[-2:]):
        kept = (call for at, call in enumerate(calls) if at not in pair)
        yield script._replace(calls=tuple(kept))
    numbers = count(first)
    numbered = (
        call._replace(item=next(numbers)) if call.role == PUT else call
        for call in calls
    )
    yield script._replace(calls=tuple(numbered))


def _on_two(first: int) -> list[tuple[Call, ...]]:
    """One container is filled and emptied while the other is in use."""
    items = count(first)
    one, other = _drained([PUT, PUT], items), _drained([PUT, PUT], items)
    second = [call._replace(which=1) for call in other]
    in_turns = (
        call for pair in zip(one, second, strict=True) for call in pair
    )
    return [(*one[:2], *second, *one[2:]), tuple(in_turns)]


def _family(roles: Iterable[str]) -> str:
    held, family = 0, ORDER
    for number, role in enumerate(roles):
        if role == TAKE and not held:
            return ON_EMPTY
        family = REFILLED if number and not held else family
        held += 1 if role == PUT else -1
    return family


def _mixture(random: Random, share_of_puts: float) -> list[str]:
    roles, held = [], 0
    for _ in range(MIXTURE_LENGTH):
        is_put = not held or random.random() < share_of_puts
        roles.append(PUT if is_put else TAKE)
        held += 1 if is_put else -1
    return roles


def _drained(
    roles: Iterable[str], items: Iterator[object]
) -> tuple[Call, ...]:
    """These calls, and then enough takes to see every item again."""
    calls, held = [], 0
    for role in roles:
        calls.append(Call(role, next(items) if role == PUT else None))
        held = held + 1 if role == PUT else max(held - 1, 0)
    return (*calls, *[Call(TAKE)] * held)
