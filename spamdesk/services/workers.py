"""Runs long work in a process of its own, so that it can be cancelled.

A thread would not do: busy Python threads slow Tk a hundredfold. Here a
thread only waits on the socket, and hands messages to whoever polls.
"""

import os
import pickle
import signal
import socket
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import get_context
from queue import Empty, SimpleQueue
from threading import Thread

from spamdesk.models.errors import OUT_OF_MEMORY, SpamdeskError
from spamdesk.services.work import Finished, results_of

PROTOCOL = 5  # Reads large byte strings straight into place.
STDOUT, STDERR = 1, 2


class WorkerCrashError(Exception):
    """A fault in our own code, with the worker's traceback as its text."""


class Worker:
    """One piece of work in one spawned process.

    Its messages are the work's results, and last an exception or `Finished`.
    Work that is silent for `patience` seconds is stopped.
    """

    def __init__(
        self, work: Callable[[], object], patience: float | None = None
    ) -> None:
        self._messages: SimpleQueue[object] = SimpleQueue()
        self._patience, self._last_heard = patience, time.monotonic()
        ours, theirs = socket.socketpair()
        self._process = get_context("spawn").Process(
            target=_serve, args=(theirs,), daemon=True
        )
        with theirs:
            self._process.start()
        Thread(target=self._listen, args=(ours, work), daemon=True).start()

    def poll(self, wait: float = 0) -> object | None:
        """Give the next message, or None if there is none yet."""
        with suppress(Empty):
            message = self._messages.get(block=wait > 0, timeout=wait)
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
        self._process.kill()

    def results(self) -> Iterator[object]:
        """Wait for each result in turn. For callers with no event loop."""
        try:
            while not isinstance(message := self.poll(wait=0.1), Finished):
                if isinstance(message, Exception):
                    raise message
                if message is not None:
                    yield message
        finally:
            self.stop()

    def _listen(
        self, connection: socket.socket, work: Callable[[], object]
    ) -> None:
        try:
            with connection, connection.makefile("rwb") as stream:
                pickle.dump(work, stream, PROTOCOL)
                stream.flush()
                while True:
                    self._messages.put(pickle.load(stream))
        except (EOFError, OSError, pickle.UnpicklingError):
            # After a proper last message, nobody reads this one.
            self._messages.put(
                SpamdeskError("the worker process ended without an answer")
            )
        except MemoryError:
            self._messages.put(SpamdeskError(OUT_OF_MEMORY))


def _serve(connection: socket.socket) -> None:
    """The worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    _silence_output()
    stream = connection.makefile("rwb")
    work = pickle.load(stream)
    Thread(target=_exit_with_parent, args=(connection,), daemon=True).start()
    for message in _messages(work):
        pickle.dump(message, stream, PROTOCOL)
        stream.flush()
    os._exit(0)  # Tidying up a huge search would only waste time.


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


def _exit_with_parent(connection: socket.socket) -> None:
    """The parent sends nothing more, so this returns only when it is gone."""
    with suppress(OSError):
        connection.recv(1)
    os._exit(1)


def _silence_output() -> None:
    """Keep what a user's code prints out of the parent's own output."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (STDOUT, STDERR):
        os.dup2(nowhere, descriptor)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8")
