"""The two Windows executables, used from outside. It runs on Windows."""

import ctypes
import json
import os
import shutil
import sys
from functools import partial

import psutil
import pytest

from tests.support import (
    ROOT,
    is_gone,
    launch,
    pictures_work,
    wait_for,
    workers_of,
)

pytestmark = [
    pytest.mark.bundle,
    pytest.mark.skipif(sys.platform != "win32", reason="relies on Windows"),
]
BUILT = ROOT / "dist" / "windows"
CONTROL, F5, KEY_UP, UNICODE_TEXT = 0x11, 0x74, 2, 13


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    # Wine starts its desktop on first use. Started by the executable, that
    # would inherit its pipes and keep them open.
    ctypes.windll.user32.GetDesktopWindow()
    return shutil.copytree(BUILT, tmp_path_factory.mktemp("my lab") / "app")


def bare_environment():
    """With no Python on the PATH."""
    system = os.environ["SYSTEMROOT"]
    return {
        **os.environ,
        "PATH": f"{system};{system}\\system32",
        "WINEPATH": "",
    }


def window(tab):
    return ctypes.windll.user32.FindWindowW(None, f"Spamdesk – {tab}")


def press(*keys):
    codes = [ord(key) if isinstance(key, str) else key for key in keys]
    for code in codes:
        ctypes.windll.user32.keybd_event(code, 0, 0, 0)
    for code in reversed(codes):
        ctypes.windll.user32.keybd_event(code, 0, KEY_UP, 0)


def clipboard():
    user32 = ctypes.windll.user32
    user32.GetClipboardData.restype = ctypes.c_void_p
    wait_for(lambda: user32.OpenClipboard(None))
    handle = user32.GetClipboardData(UNICODE_TEXT)
    lock = ctypes.windll.kernel32.GlobalLock
    lock.argtypes, lock.restype = [ctypes.c_void_p], ctypes.c_wchar_p
    text = lock(handle) if handle else ""
    user32.CloseClipboard()
    return text


def test_a_text_command(folder):
    def spamdesk(*arguments, **options):
        return launch(
            folder / "spamdesk.exe",
            *arguments,
            env=bare_environment(),
            **options,
        )

    maze = spamdesk("generate", 9, 9).stdout
    assert (
        json.loads(spamdesk("count", "-", "--json", input=maze).stdout)[
            "paths"
        ]
        == 1
    )


def test_pictures_are_written_and_opened(folder, tmp_path):
    program = folder / "spamdesk.exe"
    pictures_work(partial(launch, program, env=bare_environment()), tmp_path)


def test_a_students_file_is_checked(folder):
    example = min((ROOT / "examples").glob("*.py"))
    done = launch(
        folder / "spamdesk.exe", "check", example, env=bare_environment()
    )
    assert (done.returncode, "2 are enough" in done.stdout) == (1, True)


def test_the_window_runs_a_job_and_leaves_only_its_clipboard(folder, home):
    process = psutil.Popen(
        [folder / "spamdesk-window.exe"], env=bare_environment()
    )
    try:
        handle = wait_for(lambda: window("Sweeper"), seconds=120)
        ctypes.windll.user32.SetForegroundWindow(handle)
        wait_for(lambda: window("Maze"), lambda: press(CONTROL, "2"))
        press(CONTROL, "C")
        wait_for(lambda: window("Benchmark"), lambda: press(CONTROL, "3"))
        press(F5)
        worker = wait_for(lambda: workers_of(process.pid))[0]
        wait_for(lambda: is_gone(worker), seconds=120)
        press(CONTROL, "Q")
        assert process.wait(60) == 0
    finally:
        if process.is_running():
            for member in [*process.children(recursive=True), process]:
                member.kill()
    assert clipboard().startswith("9 13")
    assert not (home / "errors.log").exists()
