"""Take the README's pictures of the real window."""

import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from spamdesk.models.sweeper.dealing import deal
from spamdesk.models.sweeper.hints.hint import Rule
from spamdesk.models.sweeper.layout import CLASSIC
from tests.support import ROOT
from tests.window.driver import Driver

FOLDER = ROOT / "docs" / "pictures"
SEED, FIRST_CELL, PAINT_SECONDS = 10, 65, 0.5


def save(app: Driver, name: str) -> None:
    app.finish_work()
    ready = time.monotonic() + PAINT_SECONDS
    app.wait(lambda: time.monotonic() > ready)
    root = app.root
    left, top = root.winfo_rootx(), root.winfo_rooty()
    box = left, top, left + root.winfo_width(), top + root.winfo_height()
    ImageGrab.grab(box).save(FOLDER / f"{name}.png", optimize=True)


def play_until_two_numbers_are_needed(app: Driver) -> None:
    sweeper = app.tab
    sweeper.play_layout(
        deal(CLASSIC, FIRST_CELL, SEED, no_guess=True), is_fair=True
    )
    app.keys("h")
    while (hint := sweeper.teacher.hint).rule is Rule.ONE_NUMBER:
        for cell in hint.free:
            sweeper.clear(cell)
        for cell in hint.cans:
            sweeper.defuse(cell)
        app.keys("h")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), time.monotonic)
        play_until_two_numbers_are_needed(driver)
        save(driver, "sweeper")
        driver.keys("Ctrl+2", *["Next"] * 19)
        save(driver, "maze")
        driver.keys("Ctrl+3", "F5")
        save(driver, "benchmark")
        driver.keys("Ctrl+4")
        save(driver, "check")
        driver.close()
