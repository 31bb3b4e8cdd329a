"""Take the README's pictures of the real window."""

import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from spamdesk.models.sweeper.hints import first_step
from spamdesk.models.sweeper.hints.hint import Rule
from spamdesk.models.sweeper.layout import CLASSIC
from spamdesk.models.sweeper.level_dealing import deal_level
from spamdesk.models.sweeper.levels import Level
from tests.support import ROOT
from tests.window.driver import Driver

FOLDER = ROOT / "docs" / "pictures"
SEED, FIRST_CELL, PAINT_SECONDS = 24, 65, 0.5


def save(app: Driver, name: str) -> None:
    app.finish_work()
    ready = time.monotonic() + PAINT_SECONDS
    app.wait(lambda: time.monotonic() > ready)
    root = app.root
    left, top = root.winfo_rootx(), root.winfo_rooty()
    box = left, top, left + root.winfo_width(), top + root.winfo_height()
    ImageGrab.grab(box).save(FOLDER / f"{name}.png", optimize=True)


def lose_where_two_numbers_are_needed(app: Driver) -> None:
    sweeper = app.tab
    sweeper.play_layout(deal_level(CLASSIC, FIRST_CELL, SEED, Level.MEDIUM))
    while True:
        hint = first_step(sweeper.session.sight)
        if hint.rule is Rule.TWO_NUMBERS and hint.cans:
            sweeper.clear(min(hint.cans))
            return
        for cell in hint.free:
            sweeper.clear(cell)
        for cell in hint.cans:
            sweeper.defuse(cell)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), time.monotonic)
        driver.desk.context.preferences.change(animations=False)
        lose_where_two_numbers_are_needed(driver)
        save(driver, "sweeper")
        driver.keys("Ctrl+2", *["Next"] * 19)
        save(driver, "maze")
        driver.keys("Ctrl+3", "F5")
        save(driver, "benchmark")
        driver.keys("Ctrl+4")
        save(driver, "check")
        driver.close()
