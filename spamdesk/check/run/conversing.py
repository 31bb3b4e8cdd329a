"""Types answers into a program, and hangs up when they run out."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn

from spamdesk.check.run.guard import Guard
from spamdesk.check.run.steps import STEP


class Conversation(NamedTuple):
    """What it printed at first, and then after each answer, less prompts."""

    replies: list[str]
    has_ended: bool


class _HungUpError(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def _hang_up(*_: object) -> NoReturn:
    raise _HungUpError


def converse(
    run: Callable[[], None], answers: Iterable[object]
) -> Conversation:
    """Run a program until it ends, or asks for one answer too many."""
    guard, left = Guard.current(), map(str, answers)
    names, replies, heard = guard.builtins, [], len(guard.printed())

    def listen() -> None:
        nonlocal heard
        replies.append(guard.printed()[heard:])
        heard += len(replies[-1])

    def ask(_prompt: object = "") -> str:
        listen()
        for answer in left:
            return answer
        # Every further step fails too, in case a bare `except` swallows this.
        names[STEP] = names["input"] = _hang_up
        raise _HungUpError

    usual = {name: names[name] for name in (STEP, "input")}
    names["input"] = ask
    try:
        run()
    except BaseException:
        if names[STEP] is not _hang_up:
            raise
    finally:
        has_ended = names[STEP] is not _hang_up
        names.update(usual)
    if has_ended:
        listen()
    return Conversation(replies, has_ended)
