"""Bounds a worker's memory, and ends whatever it starts along with it."""

import faulthandler
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event, Thread

MOST_BYTES = 2 * 2**30
# Code that cannot be stopped from inside ends its process after this long.
STUCK_SECONDS = 20
CPU_QUOTA = "/sys/fs/cgroup/cpu.max"
# NumPy would take memory for a thread on every core.
ONE_THREAD = dict.fromkeys(
    ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"
)
_USERS_ENVIRONMENT = dict(os.environ)
JOB_LIMITS, KILL_ON_CLOSE, LIMIT_MEMORY = 9, 0x2000, 0x100
# Places in JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which has 18 words.
JOB_WORDS, FLAGS_WORD, MEMORY_WORD = 18, 2, 14


@cache  # A process can begin a group only once.
def confine(limits_memory: bool) -> None:
    os.environ |= ONE_THREAD
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = (ctypes.c_uint64 * JOB_WORDS)()
        limits[FLAGS_WORD] = KILL_ON_CLOSE | LIMIT_MEMORY * limits_memory
        limits[MEMORY_WORD] = MOST_BYTES
        kernel.SetInformationJobObject(
            job, JOB_LIMITS, limits, ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
        kernel.SetErrorMode(3)  # A crash must not open a dialog.
    else:
        import resource

        os.setsid()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS has no such limit.
            if limits_memory:
                resource.setrlimit(
                    resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES)
                )


@contextmanager
def dead_mans_switch(beats: Callable[[], int]) -> Iterator[None]:
    """End this process if the beats stop: its code is stuck in one step."""

    def watch() -> None:
        last, idle = -1, 0
        while idle < STUCK_SECONDS:
            # This ends it even if the stuck step lets no other thread run.
            faulthandler.dump_traceback_later(
                STUCK_SECONDS, file=nowhere, exit=True
            )
            if done.wait(1):
                faulthandler.cancel_dump_traceback_later()
                return
            last, idle = beats(), idle + 1 if beats() == last else 0
        os._exit(1)

    nowhere, done = os.open(os.devnull, os.O_WRONLY), Event()
    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def usable_cores() -> int:
    """Count the cores that may be used here, within a container's quota."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path(CPU_QUOTA).read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores


def own_environment() -> dict[str, str]:
    """Give the user's environment, without what the executable added."""
    environment = dict(_USERS_ENVIRONMENT)
    if not (inside := getattr(sys, "_MEIPASS", "")):
        return environment
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
    for name, value in _USERS_ENVIRONMENT.items():
        kept = [it for it in value.split(os.pathsep) if inside not in it]
        environment[name] = os.pathsep.join(kept)
        if not kept or name.startswith("_PYI") or name.endswith("PATH_ORIG"):
            del environment[name]
    return environment
