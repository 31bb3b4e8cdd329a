"""Random use of the real window, for a long time: endurance.py [EVENTS]."""

import gc
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from tkinter import filedialog

import psutil

from benchmarks.harness import finish, judge
from tests.support import workers_of
from tests.views.driver import Driver
from tests.views.monkey import FILE_DIALOGS, Monkey

EVENTS, READINGS, MOST_GROWTH, MEGABYTE = 100_000, 40, 1.15, 1_000_000
EVENTS_A_COLLECTION = 100


def memory_during(monkey: Monkey, events: int) -> list[float]:
    readings = []
    for _ in range(READINGS):
        for event in range(events // READINGS):
            monkey.act()
            if not event % EVENTS_A_COLLECTION:
                gc.collect()
        gc.collect()
        readings.append(psutil.Process().memory_info().rss / MEGABYTE)
        print(f"{readings[-1]:.0f} MB", end=" ", flush=True)
    print()
    return readings


def main(events: int, home: Path) -> None:
    for dialog in FILE_DIALOGS:
        setattr(filedialog, dialog, lambda **_: "")
    gc.disable()  # With no main loop, only this thread can free a picture.
    app = Driver(home, time.monotonic)
    monkey = Monkey(app, is_roaming=True)
    monkey.answer_dialogs()
    memory, quarter = memory_during(monkey, events), READINGS // 4
    app.close()
    log = home / "errors.log"
    errors = log.read_text() if log.exists() else ""
    print(errors, end="")
    judge("callback errors", errors.count("Traceback"), at_most=0)
    judge("workers left", len(workers_of(psutil.Process().pid)), at_most=0)
    growth = median(memory[-quarter:]) / median(memory[quarter : 2 * quarter])
    judge("memory, last quarter against second", growth, at_most=MOST_GROWTH)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if sys.argv[1:] else EVENTS, Path(folder))
    finish()
