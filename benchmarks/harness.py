"""Times rivals in turns, and prints each ratio beside its target."""

import gc
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median

from spamdesk.models.basics.wording import duration
from tests.support import CORPUS

Work = Callable[[], object]

_missed: list[str] = []


def timed(work: Work) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_turns(rivals: Mapping[str, Work], rounds: int) -> dict[str, float]:
    """Each rival's median seconds. A slow spell hits all of them alike."""
    samples: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, work in rivals.items():
            gc.collect()
            samples[name].append(timed(work))
    return {name: median(times) for name, times in samples.items()}


def corpus_file(name: str) -> Path | None:
    return CORPUS / name if CORPUS else None


def show(title: str, seconds: Mapping[str, float]) -> None:
    times = (
        f"{name} {duration(each * 1e9)}" for name, each in seconds.items()
    )
    print(f"{title}: {', '.join(times)}", flush=True)


def judge(
    what: str, value: float, at_least: float = 0, at_most: float = float("inf")
) -> None:
    is_met = at_least <= value <= at_most
    if not is_met:
        _missed.append(what)
    verdict = "met" if is_met else "MISSED"
    print(
        f"  {what}: "
        f"{value:.3g} (target {at_least:g} to {at_most:g}) {verdict}",
        flush=True,
    )


def finish() -> None:
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
