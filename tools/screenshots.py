"""Take the README's pictures of the real window."""

import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from spamdesk.models.coach.hints import first_step
from spamdesk.models.coach.hints.hint import Rule
from spamdesk.models.coach.layout import CLASSIC
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level
from tests.support import ROOT
from tests.views.driver import Driver

FOLDER = ROOT / "docs" / "pictures"
SEED, FIRST_CELL, PAINT_SECONDS = 24, 65, 0.5
SLOW_STEPS, QUICK_STRIDE = 6, 3
FRAME_MILLISECONDS, LAST_MILLISECONDS = 550, 2500


def grab(app: Driver) -> Image.Image:
    app.finish_work()
    ready = time.monotonic() + PAINT_SECONDS
    app.wait(lambda: time.monotonic() > ready)
    root = app.root
    left, top = root.winfo_rootx(), root.winfo_rooty()
    box = left, top, left + root.winfo_width(), top + root.winfo_height()
    return ImageGrab.grab(box)


def save(app: Driver, name: str) -> None:
    grab(app).save(FOLDER / f"{name}.png", optimize=True)


def film_a_search(app: Driver) -> None:
    """The last frame gives the palette, since it has every colour."""
    frames = []
    app.keys("Next")
    app.finish_work()
    app.keys("Home")
    timeline = app.tab.state.solving.timeline
    while timeline.step < timeline.steps:
        frames.append(grab(app))
        app.keys(
            *["Next"] * (1 if timeline.step < SLOW_STEPS else QUICK_STRIDE)
        )
    frames.append(grab(app))
    colours = frames[-1].quantize(method=Image.Quantize.FASTOCTREE)
    first, *rest = (
        each.quantize(palette=colours, dither=Image.Dither.NONE)
        for each in frames
    )
    first.save(
        FOLDER / "maze.gif",
        save_all=True,
        append_images=rest,
        duration=[FRAME_MILLISECONDS] * len(rest) + [LAST_MILLISECONDS],
        loop=0,
    )


def lose_where_two_numbers_are_needed(app: Driver) -> None:
    sweeper = app.tab
    sweeper.play_layout(deal_level(CLASSIC, FIRST_CELL, SEED, Level.MEDIUM))
    while True:
        hint = first_step(sweeper.session.visible)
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
        driver.application.context.preferences.change(animations=False)
        lose_where_two_numbers_are_needed(driver)
        save(driver, "sweeper")
        driver.keys("Ctrl+2")
        film_a_search(driver)
        driver.keys("Ctrl+3", "F5")
        save(driver, "benchmark")
        driver.keys("Ctrl+4")
        save(driver, "check")
        driver.close()
