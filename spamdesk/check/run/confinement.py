"""Bounds a worker's memory, and ends whatever it starts along with it."""

import faulthandler
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache

MOST_BYTES = 2 * 2**30
# Code that cannot be stopped from inside ends its process after this long.
STUCK_SECONDS, OVERDUE_SECONDS = 8, 2
JOB_LIMITS, KILL_ON_CLOSE, LIMIT_MEMORY = 9, 0x2000, 0x100
# Places in JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which has 18 words.
JOB_WORDS, FLAGS_WORD, MEMORY_WORD = 18, 2, 14


@cache  # A process can begin a group only once.
def confine(limits_memory: bool) -> None:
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


def dead_mans_switch() -> Callable[[float], None]:
    """Give a function to call often, with how far a call is overdue."""
    nowhere, armed_at = os.open(os.devnull, os.O_WRONLY), 0.0

    def press(overdue: float) -> None:
        nonlocal armed_at
        if overdue > OVERDUE_SECONDS:
            os._exit(1)
        if time.monotonic() - armed_at > 1:
            armed_at = time.monotonic()
            faulthandler.dump_traceback_later(
                STUCK_SECONDS, file=nowhere, exit=True
            )

    return press
