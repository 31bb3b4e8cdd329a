"""The cost of a repaint on the largest grids, beside ordinary ones."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.harness import corpus_file, finish, judge, show, timed
from spamdesk.files.maze_files import save_maze
from spamdesk.models.coach.dealing import deal
from spamdesk.models.coach.layout import PRESETS, Layout, Size
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.generators.recipes import Recipe, generate
from tests.views.driver import Driver

ROUNDS, FRAMES = 3, 30


def frame(app: Driver, change: Callable[[], object]) -> float:
    """From a change until the display has drawn it."""
    return timed(lambda: (change(), app.settle(), app.root.winfo_pointerxy()))


def clicks(app: Driver, layout: Layout) -> list[float]:
    app.tab.session.has_begun = False
    app.tab.play_layout(layout)
    app.settle()
    board, faces = app.view.board, app.tab.session.game.board.faces
    rows, cols = (
        board.viewport.down.visible[3:-3],
        board.viewport.across.visible[3:-3],
    )
    numbers = [
        (row, col)
        for row in rows
        for col in cols
        if faces[cell := layout.size.cell_at((row, col))] == HIDDEN
        and layout.counts[cell]
        and cell not in layout.cans
    ]
    return [
        frame(app, partial(app.cells, board, position))
        for position in numbers[:FRAMES]
    ]


def sweeper(app: Driver) -> None:
    sizes = {"Huge": PRESETS["Huge"], "300 × 300": Size(300, 300, 18_000)}
    samples: dict[str, list[float]] = {name: [] for name in sizes}
    for seed in range(ROUNDS):
        for name, size in sizes.items():
            samples[name] += clicks(app, deal(size, 0, seed, no_guess=False))
    compare("A click", samples, at_most=2)


def maze_frames(app: Driver, path: str) -> dict[str, list[float]]:
    app.application.open_file(path)
    app.finish_work()
    app.keys("F5")
    app.finish_work()
    viewport, timeline = app.view.viewport, app.tab.solving.timeline
    steps = [timeline.steps * part // FRAMES for part in range(FRAMES + 1)]
    frames = {
        "Scrubbing": [
            frame(app, partial(timeline.seek, step)) for step in steps
        ]
    }
    frames["Zooming"], frames["Panning"] = [], []
    while viewport.cell < 32:
        frames["Zooming"].append(frame(app, partial(viewport.zoom, 1.25)))
        frames["Panning"] += [
            frame(app, partial(viewport.pan, way, way)) for way in (9, -9)
        ]
    return frames


def maze(app: Driver, folder: Path) -> None:
    paths = {
        "101 × 101": folder / "101.maze",
        "2001 × 2001": corpus_file("mazes/images/perfect2k.png")
        or folder / "2001.maze",
    }
    for path in paths.values():
        if not path.exists():
            save_maze(
                str(path), generate(Recipe(int(path.stem), int(path.stem)))
            )
    samples: dict[str, dict[str, list[float]]] = {}
    for _ in range(ROUNDS):
        for name, path in paths.items():
            for gesture, frames in maze_frames(app, str(path)).items():
                samples.setdefault(gesture, {}).setdefault(name, []).extend(
                    frames
                )
    for gesture, frames in samples.items():
        compare(gesture, frames, at_most=3)


def compare(
    title: str, samples: dict[str, list[float]], at_most: float
) -> None:
    seconds = {name: median(times) for name, times in samples.items()}
    show(title, seconds)
    small, large = seconds.values()
    judge("large / small", large / small, at_most=at_most)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), time.monotonic)
        sweeper(driver)
        maze(driver, Path(home))
        driver.close()
    finish()
