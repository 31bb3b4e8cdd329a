"""Runs long work in a process of its own, so that it can be cancelled.

A thread would not do: busy Python threads slow Tk a hundredfold. Here a
thread only waits on the pipe, and hands messages to whoever polls.
"""

import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection, wait
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from spamdesk.chunked_pickle import assemble, send_in_pieces
from spamdesk.models.basics.errors import OUT_OF_MEMORY, SpamdeskError
from spamdesk.work import Finished, results_of

STDOUT, STDERR = 1, 2
SAFE_PATH = "PYTHONSAFEPATH"
_STARTING = Lock()


class WorkerCrashError(Exception):
    """A fault in our own code, with the worker's traceback as its text."""


class Mailbox:
    """Its messages are results, and last an exception or `Finished`."""

    def __init__(self) -> None:
        self.messages: SimpleQueue[object] = SimpleQueue()

    def poll(self, seconds: float = 0) -> object | None:
        """Give the next message, or None if there is none yet."""
        with suppress(Empty):
            return self.messages.get(block=seconds > 0, timeout=seconds)
        return None

    def stop(self) -> None:
        raise NotImplementedError

    def results(self) -> Iterator[Any]:
        """Wait for each result in turn. For callers with no event loop."""
        try:
            while not isinstance(message := self.poll(seconds=0.1), Finished):
                if isinstance(message, Exception):
                    raise message
                if message is not None:
                    yield message
        finally:
            self.stop()


class Worker(Mailbox):
    """One piece of work in one spawned process.

    Work that is silent for `patience` seconds is stopped.
    """

    def __init__(
        self, work: Callable[[], object], patience: float | None = None
    ) -> None:
        super().__init__()
        self._patience, self._last_heard = patience, time.monotonic()
        self._is_stopped = False
        ours, theirs = Pipe()
        with theirs, _safe_path() as is_ours:
            self._process = get_context("spawn").Process(
                target=_serve, args=(theirs, is_ours), daemon=True
            )
            self._process.start()
        Thread(target=self._listen, args=(ours, work), daemon=True).start()

    def poll(self, seconds: float = 0) -> object | None:
        if (message := super().poll(seconds)) is not None:
            self._last_heard = time.monotonic()
            return message
        if (
            self._patience
            and time.monotonic() - self._last_heard > self._patience
        ):
            self.stop()
            return SpamdeskError(
                f"there was no answer for {self._patience:g} seconds, so it "
                "was stopped; does it loop forever?"
            )
        return None

    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            self._process.kill()
            _end_group(self._process.pid)

    def _listen(
        self, connection: Connection, work: Callable[[], object]
    ) -> None:
        """Pass the worker's messages on, and at last why they stopped."""
        try:
            with connection:
                next_piece = partial(self._receive, connection)
                next_piece()  # Only now can it take its work.
                connection.send(work)
                while True:
                    self.messages.put(assemble(next_piece))
        except (EOFError, OSError):
            cause = "the worker process ended without an answer"
        except MemoryError:
            cause = OUT_OF_MEMORY
        except Exception as error:
            cause = f"the worker's answer could not be read: {error!r:.200}"
        self.messages.put(SpamdeskError(cause))

    def _receive(self, connection: Connection) -> bytes:
        """Read a piece, or notice a worker that died with its pipe open."""
        wait([connection, self._process.sentinel])
        if not connection.poll():
            raise EOFError
        return connection.recv_bytes()


@contextmanager
def _safe_path() -> Iterator[bool]:
    """Keep a new Python from importing a select.py of the current folder.

    It gives whether that setting is ours, for the worker to take back.
    """
    with _STARTING:
        is_ours = SAFE_PATH not in os.environ
        os.environ.setdefault(SAFE_PATH, "1")
        try:
            yield is_ours
        finally:
            if is_ours:
                del os.environ[SAFE_PATH]


def _serve(connection: Connection, has_our_setting: bool) -> None:
    """Take one piece of work, send its results, and wait to be stopped."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    if has_our_setting:
        os.environ.pop(SAFE_PATH, None)
    _silence_output()
    watcher = Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    connection.send(None)
    for message in _messages(connection.recv()):
        send_in_pieces(connection, message)
    watcher.join()  # It waits to be stopped, so that no answer is cut off.


def _messages(work: Callable[[], object]) -> Iterator[object]:
    try:
        yield from results_of(work)
        yield Finished()
    except SpamdeskError as error:
        yield error
    except MemoryError:
        yield SpamdeskError(OUT_OF_MEMORY)
    except Exception:
        yield WorkerCrashError(traceback.format_exc())


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
    _end_group(os.getpid())
    os._exit(1)


def _end_group(leader: int | None) -> None:
    """End any processes that a worker has started."""
    if sys.platform != "win32" and leader:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _silence_output() -> None:
    """Keep what a user's code prints out of the parent's own output."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (STDOUT, STDERR):
        os.dup2(nowhere, descriptor)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8")
