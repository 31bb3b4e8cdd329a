"""The event loop's longest stall during the largest jobs."""

import tempfile
import time
import tkinter as tk
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from benchmarks.harness import finish, judge
from spamdesk.controllers.maze.history import History
from spamdesk.controllers.sweeper.dealer import deal_game
from spamdesk.files.maze_files import save_maze
from spamdesk.models.benchmark.measuring import THOROUGH
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.layout import PRESETS, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.generators.recipes import Recipe, blank, generate
from spamdesk.models.grid.cells import MAX_SIDE
from spamdesk.models.play.game import Game, Move, MoveKind
from tests.views.driver import Driver

BEAT_MILLISECONDS, AFTERMATH_SECONDS, IDLE_SECONDS = 5, 0.5, 3
ALLOWED_MILLISECONDS, ALLOWED_IDLES = 100, 3


def longest_stall(
    root: tk.Tk, begin: Callable[[], object], is_busy: Callable[[], bool]
) -> float:
    """The longest gap between beats, in milliseconds."""
    beats = [time.perf_counter()]
    last_busy = beats[0]

    def beat() -> None:
        nonlocal last_busy
        beats.append(time.perf_counter())
        last_busy = beats[-1] if is_busy() or len(beats) == 2 else last_busy
        if beats[-1] - last_busy > AFTERMATH_SECONDS:
            root.quit()
        else:
            root.after(BEAT_MILLISECONDS, beat)

    root.after(0, begin)
    root.after(BEAT_MILLISECONDS, beat)
    root.mainloop()
    return 1000 * max(later - earlier for earlier, later in pairwise(beats))


def idle_stall() -> float:
    root = tk.Tk()
    root.update()
    until = time.perf_counter() + IDLE_SECONDS
    stall = longest_stall(
        root, lambda: None, lambda: time.perf_counter() < until
    )
    root.destroy()
    return stall


def won_by_hints() -> Game:
    game = deal_game(PRESETS["Huge"], 0, Level.HARD)
    while not game.board.is_over:
        game.play(
            Move(MoveKind.CLEAR, min(find_hint(game.board.visible()).free))
        )
    return game


def jobs(
    app: Driver, folder: Path
) -> list[tuple[str, str, Callable[[], object]]]:
    """Each job's name, its tab, and how to begin it."""
    application, path = app.application, str(folder / "largest.maze")
    save_maze(path, generate(Recipe(MAX_SIDE, MAX_SIDE)))
    expert = won_by_hints()

    def deal() -> None:
        app.tab.new_game(board_size=Size(300, 300, 18_000))
        app.tab.clear(0)

    def odds() -> None:
        app.tab.session.forfeit_record()
        application.perform("odds")

    def count() -> None:
        app.tab.editor.show(History(blank(13, 13), "Room"))
        application.perform("solver", "all")
        application.perform("solve")

    def compare() -> None:
        application.perform("compare")
        application.perform("solver", "turns")
        application.perform("solver", "astar")
        application.perform("solve")

    def thorough() -> None:
        application.perform("effort", THOROUGH)
        application.perform("run")

    return [
        ("review Expert", "Sweeper", lambda: app.tab.start(expert)),
        ("deal 300 × 300", "Sweeper", deal),
        ("odds on 300 × 300", "Sweeper", odds),
        (
            "open 4,096 × 4,096",
            "Maze",
            lambda: app.application.open_file(path),
        ),
        ("solve it", "Maze", lambda: application.perform("solve")),
        (
            "compare four solvers on it",
            "Maze",
            compare,
        ),
        (
            "let it end at any edge",
            "Maze",
            lambda: application.perform("edge"),
        ),
        ("count an 11 × 11 room", "Maze", count),
        ("benchmark", "Benchmark", lambda: application.perform("run")),
        ("thorough benchmark", "Benchmark", thorough),
    ]


if __name__ == "__main__":
    idle = idle_stall()
    print(f"Longest stall in milliseconds. An idle bare Tk window: {idle:.1f}")
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), time.monotonic)
        for name, tab, start in jobs(driver, Path(home)):
            driver.application.select_tab(tab)
            driver.settle()
            controller = driver.tab
            worst = longest_stall(
                driver.root, start, lambda each=controller: bool(each.busy)
            )
            judge(
                name,
                worst,
                at_most=max(ALLOWED_MILLISECONDS, ALLOWED_IDLES * idle),
            )
        driver.close()
    finish()
