"""Runs one call with no input, with its output kept, and within limits."""

import ctypes
import dis
import io
import os
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FrameType
from typing import Any

from spamdesk.check.running import Run, Stop, Watcher

TICK_SECONDS, USUAL_SECONDS, FRESH_SECONDS = 0.02, 0.5, 0.002
MOST_PRINTED = 2_000_000
RAISE = dis.opmap["RAISE_VARARGS"]


class _Stopped(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class _Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.length = 0

    def write(self, text: str) -> int:
        self.length += len(text)
        if self.length <= MOST_PRINTED:
            self.parts.append(text)
        return len(text)


class Guard:
    """Time is the processor's, so that a busy machine changes no verdict."""

    def __init__(
        self, on_tick: Callable[[float], None] = lambda _: None
    ) -> None:
        """`on_tick` is told how far the call in progress is overdue."""
        self.files: set[str] = set()  # Only their lines count.
        self.main_file = ""
        self._on_tick, self._output = on_tick, _Output()
        self._lock = threading.Lock()
        self._deadline: float | None = None
        self._stop: Stop | None = None
        self._worked, self._read_at = time.process_time(), time.perf_counter()

    @contextmanager
    def standing(self) -> Iterator[None]:
        """Nothing may wait, whether for the user, for time or for a thread."""
        stand_ins: list[tuple[Any, str, Any]] = [
            (sys, "stdin", io.StringIO()),
            (sys, "argv", ["student.py", "maze.txt"]),
            (sys, "stdout", self._output),
            (sys, "stderr", _Output()),
            (time, "sleep", lambda _: None),
            (os, "system", lambda _: 0),
            (queue.Queue, "get", _without_waiting(queue.Queue.get, 1)),
            (queue.Queue, "put", _without_waiting(queue.Queue.put, 2)),
        ]
        done = threading.Event()
        watch = partial(self._watch, threading.get_ident(), done)
        watcher = threading.Thread(target=watch, daemon=True)
        with ExitStack() as stack:
            stack.callback(random.setstate, random.getstate())
            stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            for owner, name, stand_in in stand_ins:
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, stand_in)
            watcher.start()
            # A tick that came later would arm the worker's end again.
            stack.callback(watcher.join)
            stack.callback(done.set)
            yield

    def run(
        self,
        work: Callable[[], object],
        seconds: float = USUAL_SECONDS,
        lines: int | None = None,
        watcher: Watcher | None = None,
        typed: str = "",
    ) -> Run:
        sys.stdin = io.StringIO(typed)
        output = sys.stdout = self._output
        output.parts, output.length, self._stop = [], 0, None
        value = error = None
        worked, began = self._processor_time(), time.perf_counter()
        try:
            value = self._within_limits(work, worked + seconds, lines, watcher)
        except (SystemExit, EOFError, _Stopped):
            self._disarm()  # To leave, or to ask "again?", is just to end.
        except MemoryError:
            self._stop = Stop.MEMORY
        except BaseException as raised:
            error = raised
        stop: Stop | None = self._stop
        if stop is Stop.TIME and lines is not None:
            stop = Stop.LINES  # It is stuck within one line.
        if output.length > (lines if stop and lines else MOST_PRINTED):
            stop = Stop.OUTPUT if lines else Stop.TIME
        elapsed = time.perf_counter() - began
        spent = self._processor_time() - worked
        printed, origin = "".join(output.parts), self._origin(error)
        return Run(value, printed, error, *origin, stop, spent, elapsed)

    def _processor_time(self) -> float:
        """Reading this clock can cost more than a small call does."""
        if time.perf_counter() - self._read_at > FRESH_SECONDS:
            self._worked = time.process_time()
            self._read_at = time.perf_counter()
        return self._worked

    def _within_limits(
        self,
        work: Callable[[], object],
        deadline: float,
        lines: int | None,
        watcher: Watcher | None,
    ) -> object:
        tracer = sys.gettrace()
        try:
            self._deadline = deadline
            if lines is not None:
                sys.settrace(self._line_counter(lines, watcher))
            return work()
        finally:
            sys.settrace(tracer)
            self._disarm()

    def _line_counter(self, lines: int, watcher: Watcher | None) -> Any:
        def on_event(frame: FrameType, event: str, _argument: object) -> Any:
            nonlocal lines
            lines -= event == "line"
            if lines < 0:
                self._stop, self._deadline = Stop.LINES, time.process_time()
                raise _Stopped
            if watcher:
                watcher(frame, event)
            return on_event

        return lambda frame, *_: (
            on_event if frame.f_code.co_filename in self.files else None
        )

    def _disarm(self) -> None:
        with self._lock:
            self._deadline = None

    def _watch(self, thread: int, done: threading.Event) -> None:
        """It strikes again and again, in case a bare `except` swallows it."""
        while not done.wait(TICK_SECONDS):
            with self._lock:
                overdue = (
                    time.process_time() - self._deadline
                    if self._deadline
                    else -1
                )
                if overdue > 0:
                    self._stop = self._stop or Stop.TIME
                    _interrupt(thread)
            self._on_tick(overdue)

    def _origin(self, error: BaseException | None) -> tuple[int | None, bool]:
        """The student's last line, and whether a `raise` of theirs did it."""
        line, is_deliberate = None, False
        trace = error.__traceback__ if error else None
        while trace:
            code = trace.tb_frame.f_code
            line = (
                trace.tb_lineno if code.co_filename == self.main_file else line
            )
            is_deliberate = (
                code.co_filename in self.files
                and code.co_code[trace.tb_lasti] == RAISE
            )
            trace = trace.tb_next
        return line, is_deliberate


def _interrupt(thread: int) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), ctypes.py_object(_Stopped)
    )


def _without_waiting(method: Callable[..., Any], arguments: int) -> Any:
    return lambda *given, **_: method(*given[:arguments], block=False)
