"""Questions and progress in a terminal."""

import sys
import time
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TypeVar

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence

Answer = TypeVar("Answer")

SECONDS_BETWEEN_UPDATES = 0.5


def ask(prompt: str, read: Callable[[str], Answer]) -> Answer:
    """Ask until `read` accepts the answer. End of input raises EOFError."""
    while True:
        try:
            return read(input(prompt).strip())
        except (SpamdeskError, ArgumentTypeError) as error:
            print(sentence(error))


@contextmanager
def quitting_at_end_of_input() -> Iterator[None]:
    try:
        yield
    except EOFError:
        print()


@contextmanager
def working(task: str) -> Iterator[None]:
    """Show that long work goes on, but only to a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    done = Event()
    ticker = Thread(target=_tick, args=(task, done), daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


def _tick(task: str, done: Event) -> None:
    began, line = time.monotonic(), ""
    while not done.wait(SECONDS_BETWEEN_UPDATES):
        line = f"{task}... {time.monotonic() - began:.0f} s (Ctrl-C stops it)"
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
    if line:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
