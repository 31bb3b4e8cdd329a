"""Makes calls on a new container, and notes how each was answered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spamdesk.check.guessing.containers.owners import Owner
from spamdesk.check.guessing.proposal import evaluated
from spamdesk.check.running import Code, Run

STEPS = 50_000
ITEMS = 1002, 1001, 1003  # In no order, so that sorting is no way to fit.


class Reply(NamedTuple):
    value: Any
    printed: str
    error: BaseException | None


class Player:
    """`last` is the latest run. Its value is the container that was made."""

    def __init__(self, code: Code, name: str, owner: Owner) -> None:
        self.code, self.name, self.owner = code, name, owner
        self.last = Run()

    def play(
        self, calls: Sequence[tuple[Any, ...]], steps: int = STEPS
    ) -> list[Reply]:
        """Each call is a method's name, and then any item to hand it."""
        code, replies = self.code, list[Reply]()
        table = ", ".join(
            f"{it!r}: lambda *a: ({self.owner.methods.get(it, it)})(*a)"
            for it in dict.fromkeys(each[0] for each in calls)
        )
        make = evaluated(
            "def probe(student): from functools import partial; "
            f"line = {self.owner.making}; return line, {{{table}}}"
        )

        def work() -> Any:
            line, methods = make(code.load())
            for name, *given in calls:
                value, error, before = None, None, len(code.printed())
                try:
                    value = methods[name](*given)
                except (Exception, SystemExit) as raised:
                    error = raised
                replies.append(Reply(value, code.printed()[before:], error))
            return line

        self.last = code.run(work, steps)
        return replies

    def reach(self, method: str) -> list[str]:
        """Name a method, and all in the file that it may call."""
        source = self.code.source
        return [*source.reach(f"{self.name}.{method}"), *source.reach(method)]


def filling(put: str) -> list[tuple[Any, ...]]:
    """Give the calls that put the three items in."""
    return [(put, item) for item in ITEMS]
