"""Finds how many items a container holds, if it has a limit."""

import re
from typing import Any

from spamdesk.check.containers.generating import MANY, PUT, TAKE
from spamdesk.check.guessing.containers.methods import Methods
from spamdesk.check.guessing.containers.playing import Player, Reply
from spamdesk.check.result import QUEUE
from spamdesk.check.running import Stop, attributes, brief

FEWEST_HIDDEN, STEPS_TO_FILL = 3, 1_000_000
_GROWS = re.compile("resize|grow|expand|enlarge|realloc", re.IGNORECASE)


def room_in(methods: Methods) -> int | None:
    """Fill it until it answers otherwise, or proves to have lost items."""
    player, put = methods.player, methods.by_role[PUT]
    capacity = player.owner.capacity
    count = 4 * capacity if capacity else MANY + 1
    puts = [(put, number + 1) for number in range(count)]
    takes = [(methods.by_role[TAKE],)] * count
    replies = player.play([*puts, *takes], STEPS_TO_FILL)
    taken = (each.value for each in replies[count:])
    kept = len({it for it in taken if type(it) is int and it > 0})
    # Once it has printed past the limit, its replies are cut short.
    is_cut = player.last.stop is Stop.OUTPUT
    refused = 0 if is_cut else _first_refusal(replies[:count])
    if kept == count or not (refused or methods.fits):
        return None
    if refused and _breaks_as_it_grows(player, put, replies[refused].error):
        return None
    if capacity:  # A ring may keep one slot free.
        is_one_less = (refused or kept) == capacity - 1
        return (
            capacity - 1 if is_one_less and methods.kind == QUEUE else capacity
        )
    holds = refused or (kept if kept in _numbers_in(player.last.value) else 0)
    return holds if holds >= FEWEST_HIDDEN else None


def _first_refusal(replies: list[Reply]) -> int:
    """Count the puts before one was answered otherwise, or give 0."""
    signals = list(map(_signal, replies))
    return next((at for at, it in enumerate(signals) if it != signals[0]), 0)


def _signal(reply: Reply) -> tuple[Any, ...]:
    """Say how a put answered, apart from the items that it may mention."""
    given = "" if attributes(reply.value) else brief(reply.value)
    words = set(re.findall(r"[^\W\d_]+|-1", f"{given} {reply.printed}"))
    return type(reply.error), words - {"None"}


def _breaks_as_it_grows(
    player: Player, put: str, error: BaseException | None
) -> bool:
    if error is None or player.code.is_deliberate(error):
        return False
    grows = any(map(_GROWS.search, player.reach(put)))
    return grows or not isinstance(error, IndexError)


def _numbers_in(container: object) -> list[int]:
    """Give those that it or its class holds, which may be its limit."""
    held = *attributes(container).values(), *vars(type(container)).values()
    return [each for each in held if type(each) is int]
