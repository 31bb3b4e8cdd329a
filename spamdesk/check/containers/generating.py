"""The calls that a container is tried with: the same ones on every run."""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, product
from random import Random

from spamdesk.check.containers.calling import (
    Call,
    ContainerConvention,
    Role,
    Script,
)
from spamdesk.check.containers.loose import is_loose
from spamdesk.check.result import QUEUE

REFILLED, AWKWARD = "Emptied, then used again", "Items such as 0, '' and None"
MIXED, TWO, LONG = (
    "Long mixtures of calls",
    "Two at once",
    "Thousands of items",
)
LONGEST_EXHAUSTIVE, MIXTURES, MIXTURE_LENGTH, MANY = 6, 12, 120, 3_000
LAPPING = 1_100
AWKWARD_ITEMS = [
    (0,),
    ("",),
    (None,),
    (2, 1, 2),
    (3, 2, 1),
    (1, None, 0, "a", (1, 2)),
]
# Among printed numbers, no size or index is mistaken for one from here on.
FIRST_SHOWN = 101
CAPACITIES = 4, 1, 2, 3, 7
PUT, TAKE = Role.PUT, Role.TAKE
ON_EMPTY = "Taking from an empty one"


def scripts(
    convention: ContainerConvention, capacity: int | None
) -> Iterator[tuple[str, Script]]:
    """Each with the title of its family, shortest first."""
    order = (
        "First in, first out"
        if convention.kind == QUEUE
        else "Last in, first out"
    )
    observers = [
        role for role in convention.members if role not in (PUT, TAKE)
    ]

    is_shown = Role.SHOW in convention.members
    first = FIRST_SHOWN if is_shown else 1

    def both_ways(
        title: str, calls: list[Call]
    ) -> Iterator[tuple[str, Script]]:
        """Looking can hide a fault, by moving items, as well as show one."""
        looks = [
            each
            for call in calls
            for each in (
                call,
                *(Call(role, None, call.which) for role in observers),
            )
        ]
        for each in (calls, looks)[: 1 + bool(observers)]:
            yield title, Script(tuple(each), capacity)

    for length in range(1, LONGEST_EXHAUSTIVE + 1):
        for roles in product((PUT, TAKE), repeat=length):
            yield from both_ways(
                _family(roles, order), _drained(roles, count(first))
            )
    for items in [] if is_shown or convention.spells_items else AWKWARD_ITEMS:
        for roles in ((PUT, PUT, PUT), (PUT, TAKE, PUT, PUT, TAKE, PUT)):
            yield from both_ways(AWKWARD, _drained(roles, cycle(items)))
    random = Random(0)
    for number in range(MIXTURES):
        roles_at_random = _mixture(random, 0.5 + number % 4 / 12)
        yield from both_ways(MIXED, _drained(roles_at_random, count(first)))
    for calls in [] if is_loose(convention.name) else _on_two(first):
        yield from both_ways(TWO, calls)
    yield from [] if is_shown else _long_runs(capacity)


def _long_runs(capacity: int | None) -> Iterator[tuple[str, Script]]:
    """A ring with a size of its own goes round only after many calls."""
    laps = [[PUT, TAKE] * LAPPING] * (capacity is None)
    for roles in ([PUT] * MANY, *laps):
        yield LONG, Script(tuple(_drained(roles, count(1))), capacity)


def smaller_scripts(script: Script) -> Iterator[Script]:
    """Each with a run of calls, or a put and a take, left out."""
    calls, length = script.calls, len(script.calls) // 2
    while length:
        for first in range(0, len(calls), length):
            yield script._replace(
                calls=calls[:first] + calls[first + length :]
            )
        length //= 2
    puts = [index for index, call in enumerate(calls) if call.role is PUT]
    takes = [index for index, call in enumerate(calls) if call.role is TAKE]
    for pair in product(puts[:1] + puts[-1:], takes[:2] + takes[-2:]):
        yield script._replace(
            calls=tuple(
                call for index, call in enumerate(calls) if index not in pair
            )
        )
    numbers = count(1)
    yield script._replace(
        calls=tuple(
            call._replace(item=next(numbers)) if call.role is PUT else call
            for call in calls
        )
    )


def _on_two(first: int) -> list[list[Call]]:
    """One container is filled and emptied while the other is in use."""
    items = count(first)
    one, other = _drained([PUT, PUT], items), _drained([PUT, PUT], items)
    second = [call._replace(which=1) for call in other]
    return [[*one[:2], *second, *one[2:]], [*second[:2], *one, *second[2:]]]


def _family(roles: Iterable[Role], order: str) -> str:
    held, title = 0, order
    for number, role in enumerate(roles):
        if role is TAKE and not held:
            return ON_EMPTY
        title = REFILLED if number and not held else title
        held += 1 if role is PUT else -1
    return title


def _mixture(random: Random, share_of_puts: float) -> list[Role]:
    roles, held = [], 0
    for _ in range(MIXTURE_LENGTH):
        roles.append(
            PUT if not held or random.random() < share_of_puts else TAKE
        )
        held += 1 if roles[-1] is PUT else -1
    return roles


def _drained(roles: Iterable[Role], items: Iterator[object]) -> list[Call]:
    """These calls, and then enough takes to see every item again."""
    calls, held = [], 0
    for role in roles:
        calls.append(Call(role, next(items) if role is PUT else None))
        held = held + 1 if role is PUT else max(held - 1, 0)
    return calls + [Call(TAKE)] * held
