"""Writes a container's part, and says what may be wrong with the guess."""

import re
from collections.abc import Iterator

from spamdesk.check import rules
from spamdesk.check.containers.generating import PUT, TAKE
from spamdesk.check.guessing.containers.methods import Methods
from spamdesk.check.guessing.containers.owners import Owner
from spamdesk.check.guessing.containers.playing import Player, filling
from spamdesk.check.guessing.containers.room import room_in
from spamdesk.check.guessing.proposal import Proposal, part_text
from spamdesk.check.result import QUEUE
from spamdesk.check.running import Code, attributes
from spamdesk.models.basics.wording import listing

NO_FIT = "No way was found to put an item in and to get it out again."
TAKEN_FOR = (
    "No name says whether it is a queue or a stack, so it was taken for a {}."
)
UNTRIED = "These methods were not tried: {}."
UNSURE = "It went wrong, but perhaps only because of how the part calls it."
NARROWER = "It is right only with --assume {}. Use that if the task allows it."


def best_methods(
    code: Code, name: str, owners: list[Owner], kind: str
) -> Methods:
    """Try each way to make the container, and keep the one that does best."""
    every = [Methods(Player(code, name, each), kind) for each in owners]
    return max(every, key=lambda each: (each.fits, bool(each.by_role)))


def propose_container(
    methods: Methods, file: str, assume: rules.Words
) -> Proposal:
    player, kind = methods.player, methods.kind
    if not methods.by_role:
        text = _text(methods, file, assume, None)
        return Proposal(player.name, kind, text, (player.last.lack or NO_FIT,))
    is_doubtful = not methods.fits and _may_be_miscalled(methods)
    methods.add_observers()
    holds, untried = room_in(methods), _untried(methods)
    notes = () if methods.named_kind else (TAKEN_FOR.format(kind),)
    proposal = Proposal(
        player.name,
        kind,
        _text(methods, file, assume, holds),
        notes=(*notes, UNTRIED.format(listing(untried))) if untried else notes,
        untried=tuple(untried),
    )
    if is_doubtful:
        return proposal._replace(doubt=UNSURE)
    if excuses := [it for it in _excuses(methods, holds) if it not in assume]:
        return proposal._replace(
            doubt=NARROWER.format(",".join(excuses)),
            lenient=_text(methods, file, (*assume, *excuses), holds),
        )
    return proposal


def _text(
    methods: Methods, file: str, assume: rules.Words, holds: int | None
) -> str:
    name, owner = methods.player.name, methods.player.owner
    making = f"line = {owner.making}"
    if not methods.by_role:
        body = [making, 'return {"put": line.put, "take": line.take}']
        return part_text(methods.kind, file, name, {}, body)
    calls = {
        role: owner.methods.get(it, it) for role, it in methods.by_role.items()
    }
    body = ["from functools import partial"] if "partial" in calls[PUT] else []
    body += [making, "return {"]
    body += [f'    "{role}": {each},' for role, each in calls.items()]
    options = {"assume": list(assume), "holds": holds}
    return part_text(methods.kind, file, name, options, [*body, "}"])


def _may_be_miscalled(methods: Methods) -> bool:
    """Say whether it may want other items, or another way to be made."""
    player, code = methods.player, methods.player.code
    put, take = methods.by_role[PUT], methods.by_role[TAKE]
    if not player.owner.making.startswith(f"student.{player.name}("):
        return True
    at_first = (each.value for each in player.play([(take,)]))
    if any(type(each) is int and each > 0 for each in at_first):
        return True  # It is made with items already in it.
    replies = player.play([*filling(put), (take,)])
    for error in filter(
        None, [player.last.error, *(it.error for it in replies)]
    ):
        setters = code.source.setters_of(getattr(error, "name", "") or "")
        needs_a_call = any(it[:1] != "_" for it in setters - {put, take})
        is_about_items = re.search(r"\bint\b|__init__", str(error))
        if needs_a_call or is_about_items or code.is_deliberate(error):
            return True
    lists = (it.value for it in replies if isinstance(it.value, tuple | list))
    return not all(map(attributes, lists))


def _excuses(methods: Methods, holds: int | None) -> Iterator[str]:
    """Give the rules that it shows no sign of meaning to follow."""
    source, take = methods.player.code.source, methods.by_role[TAKE]
    if any(map(source.has_no_test, [f"{methods.player.name}.{take}", take])):
        yield rules.NEVER_EMPTY
    if holds and methods.kind == QUEUE and "%" not in "".join(source.lines):
        yield rules.NO_REUSE


def _untried(methods: Methods) -> list[str]:
    player, tried = methods.player, set(methods.by_role.values())
    if player.name not in player.code.source.classes:
        return []  # Loose functions may have nothing to do with it.
    tried |= {
        it.rpartition(".")[2] for each in tried for it in player.reach(each)
    }
    return [
        it for it in player.owner.methods if it not in tried and it[0] != "_"
    ]
