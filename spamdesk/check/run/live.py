"""Runs a function or a class that was handed over, and has no file to load."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from textwrap import dedent
from types import FrameType, SimpleNamespace
from typing import Any

from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import GuardedCode
from spamdesk.check.run.steps import (
    STEP,
)
from spamdesk.check.running import USUAL_SECONDS, Run, Watcher
from spamdesk.check.source import Source


class LiveCode(GuardedCode):
    """A function or a class that exists only in this process.

    It cannot be rewritten to count its steps, so its lines are traced.
    """

    def __init__(self, thing: Any, name: str, guard: Guard) -> None:
        self._student = SimpleNamespace(**{name: thing})
        path = getattr(getattr(thing, "__code__", None), "co_filename", name)
        super().__init__(Source(_tree_of(thing, name), path, []), guard)

    def load(self, watcher: Watcher | None = None) -> SimpleNamespace:
        return self._student

    def run_as_main(
        self, arguments: list[str], given: Mapping[str, Any]
    ) -> None:
        """It has no file, and so no demo."""

    def run(
        self,
        work: Callable[[], object],
        steps: int,
        seconds: float = USUAL_SECONDS,
    ) -> Run:
        def traced() -> object:
            with self._tracing():
                return work()

        return self._guard.run(traced, steps, seconds)

    @contextmanager
    def _tracing(self) -> Iterator[None]:
        def count(frame: FrameType, *_: object) -> Any:
            if frame.f_globals.get("__name__", "").startswith("spamdesk."):
                return None
            self._guard.builtins[STEP]()
            return count

        before = sys.gettrace()
        sys.settrace(count)
        try:
            yield
        finally:
            sys.settrace(before)


def _tree_of(thing: Any, name: str) -> ast.Module:
    """Parse its source. A lambda has none, so give its parameters alone."""
    with suppress(OSError, TypeError, SyntaxError, AttributeError):
        if thing.__name__ == name:
            return ast.parse(dedent(inspect.getsource(thing)))
    parameters = inspect.signature(thing).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty]
    return ast.parse(f"def {name}({', '.join(needed)}): pass")
