"""A screen of its own for each test process, where X11 can give one."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from unittest import mock

CAN_BE_PRIVATE = sys.platform == "linux" and all(
    map(shutil.which, ["Xvfb", "openbox"])
)


@contextmanager
def private_display(size="1366x768", dpi=96):
    """Tk ends its process if the screen goes, so the screen outlives it."""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    options = f"-displayfd 1 -terminate -dpi {dpi} -screen 0 {size}x24"
    server = subprocess.Popen(["Xvfb", *options.split()], **quiet)
    name = f":{int(server.stdout.readline())}"
    with mock.patch.dict(os.environ, DISPLAY=name):
        manager = subprocess.Popen(["openbox", "--startup", "echo"], **quiet)
        manager.stdout.readline()
        try:
            yield name
        finally:
            manager.kill()  # The screen ends with its last client.
