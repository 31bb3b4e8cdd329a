"""Runs one call with no input, with its output kept, and within limits."""

import builtins
import dis
import io
import os
import queue
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, repeat
from operator import length_hint
from pathlib import Path
from typing import Any, ClassVar, NoReturn

from spamdesk.check.run.steps import STEP
from spamdesk.check.running import ASSIGNMENT_FILE, USUAL_SECONDS, Run, Stop
from spamdesk.models.basics.errors import SpamdeskError

MOST_PRINTED, STEPS_BETWEEN_CLOCKS, MOST_BLANK_LINES = 2_000_000, 500, 10_000
RAISE = dis.opmap["RAISE_VARARGS"]
ASKS = "It asks for input that the part does not type."


class StoppedError(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class _Pipe(io.BytesIO):
    """The bytes beneath a stand-in for a standard stream."""

    def __init__(self, on_flood: Callable[[], object] = bool) -> None:
        super().__init__()
        self._on_flood = on_flood

    def write(self, data: Any) -> int:
        if self.tell() > MOST_PRINTED:
            self._on_flood()
            return len(data)
        return super().write(data)

    def close(self) -> None:
        """Stay open for the next call."""

    def refill(self, data: bytes) -> None:
        super().__init__(data)


class Guard:
    """Code that runs under it has `builtins` for its built-in names."""

    _standing: ClassVar[list["Guard"]] = []

    def __init__(self) -> None:
        self.files: set[str] = set()  # The student's own.
        self.main_file = self.lack = ""
        self.beats = 0  # It rises for as long as the code is not stuck.
        self.is_running = False
        self.builtins: dict[str, Any] = vars(builtins) | {
            "input": self._input,
            "open": _open_by_name,
            "exit": sys.exit,
            "quit": sys.exit,
            STEP: bool,
        }
        self._pipes = {"stdin": _Pipe(), "stderr": _Pipe()}
        self._pipes["stdout"] = _Pipe(lambda: self.stop(Stop.OUTPUT))
        self._streams = {it: _as_text(self._pipes[it]) for it in self._pipes}
        self._stop: Stop | None = None
        self._steps, self._blank_lines = 0, 0
        self._batch = repeat(True, 0)

    @classmethod
    def current(cls) -> "Guard":
        if not cls._standing:
            raise SpamdeskError("this works only in a part that is being run")
        return cls._standing[-1]

    @contextmanager
    def standing(self) -> Iterator[None]:
        """Nothing may wait, whether for the user, for time or for a thread."""
        stand_ins: list[tuple[Any, str, Any]] = [
            *((sys, name, each) for name, each in self._streams.items()),
            (sys, "argv", ["student.py", "maze.txt"]),
            (time, "sleep", lambda _: None),
            (os, "system", lambda _: 0),
            (queue.Queue, "get", _without_waiting(queue.Queue.get, 1)),
            (queue.Queue, "put", _without_waiting(queue.Queue.put, 2)),
            (Guard, "_standing", [self]),
        ]
        with ExitStack() as stack:
            stack.callback(random.setstate, random.getstate())
            stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            for owner, name, stand_in in stand_ins:
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, stand_in)
            yield

    def run(
        self,
        work: Callable[[], object],
        steps: int,
        seconds: float = USUAL_SECONDS,
    ) -> Run:
        self._begin(steps, seconds)
        value = error = None
        try:
            value = work()
        except StoppedError:
            pass
        except MemoryError:
            self._stop = Stop.MEMORY
        except BaseException as raised:
            error = raised
        self.is_running = False
        taken = self._steps - length_hint(self._batch)
        lack = self.lack
        if self._blank_lines and (self._stop or _is_about_input(error)):
            lack = lack or ASKS
        printed, origin = self.printed(), self._origin(error)
        if self._stop is Stop.STEPS and len(printed) > taken:
            self._stop = Stop.OUTPUT
        return Run(value, printed, error, *origin, self._stop, taken, lack)

    def stop(self, why: Stop) -> NoReturn:
        """It stays stopped, even if a bare `except` swallows this."""
        self._stop = self._stop or why
        raise StoppedError

    def printed(self) -> str:
        with suppress(ValueError, AttributeError, StoppedError):
            sys.stdout.flush()
        return self._pipes["stdout"].getvalue().decode("utf-8", "replace")

    def type_in(self, text: str) -> None:
        self._pipes["stdin"].refill(text.encode())
        with suppress(ValueError):
            self._streams["stdin"].seek(0)

    def is_deliberate(self, error: BaseException) -> bool:
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        if trace is None:
            return False
        code = trace.tb_frame.f_code
        is_own = code.co_filename in self.files
        return is_own and code.co_code[trace.tb_lasti] == RAISE

    def _begin(self, steps: int, seconds: float) -> None:
        for name, pipe in self._pipes.items():
            if self._streams[name].buffer is not pipe:  # It was detached.
                self._streams[name] = _as_text(pipe)
            setattr(sys, name, self._streams[name])
            with suppress(StoppedError):
                self._streams[name].flush()
            pipe.refill(b"")
        self.type_in("")
        self._stop, self.lack, self.is_running = None, "", True
        self._steps, self._blank_lines, self._batch = 0, 0, repeat(True, 0)
        self.beats += 1
        # Built of C iterators, a step costs no more than `x += 1` does.
        allowed = chain.from_iterable(self._batches(steps, seconds))
        refused: Iterator[bool] = iter(lambda: self.stop(Stop.STEPS), None)
        self.builtins[STEP] = chain(allowed, refused).__next__

    def _batches(self, steps: int, seconds: float) -> Iterator[Iterator[bool]]:
        """Time is the processor's, and only ends steps that are very slow."""
        until = 0.0
        while self._steps < steps and not self._stop:
            self._steps += STEPS_BETWEEN_CLOCKS
            self._batch = repeat(True, STEPS_BETWEEN_CLOCKS)
            yield self._batch
            self.beats += 1
            now = time.thread_time()
            until = until or now + seconds
            if now > until:
                self._stop = self._stop or Stop.TIME

    def _input(self, prompt: object = "") -> str:
        """A pause for Enter gets its Enter. That also ends a prompt's line."""
        print(prompt, end="\n" if prompt else "")
        if line := sys.stdin.readline():
            return str(line).removesuffix("\n")
        self._blank_lines += 1
        if self._blank_lines > MOST_BLANK_LINES:
            raise EOFError
        return ""

    def _origin(
        self, error: BaseException | None
    ) -> tuple[int | None, int | None]:
        """The student's last line, and the part's if that came later."""
        line = part_line = None
        trace = error.__traceback__ if error else None
        while trace:
            file = trace.tb_frame.f_code.co_filename
            line = trace.tb_lineno if file == self.main_file else line
            if file == ASSIGNMENT_FILE or file in self.files:
                part_line = None if file in self.files else trace.tb_lineno
            trace = trace.tb_next
        return line, part_line


def _is_about_input(error: BaseException | None) -> bool:
    """Say whether a blank line, where an answer was wanted, may explain it."""
    return isinstance(error, ValueError | EOFError | OSError | SystemExit)


def _as_text(pipe: _Pipe) -> io.TextIOWrapper:
    return io.TextIOWrapper(pipe, "utf-8", "replace", "\n")


def _open_by_name(file: Any, *arguments: Any, **options: Any) -> Any:
    """A number but 0 would name one of the worker's own pipes."""
    return sys.stdin if file == 0 else Path(file).open(*arguments, **options)


def _without_waiting(method: Callable[..., Any], arguments: int) -> Any:
    return lambda *given, **_: method(*given[:arguments], block=False)
