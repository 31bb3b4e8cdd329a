"""The table of tabs. Each is imported when it is first opened."""

from spamdesk.controllers.app_controller import Tab
from spamdesk.controllers.tab import CHECK, MAZE, SWEEPER


def sweeper() -> Tab:
    from spamdesk.controllers.sweeper.actions import sweeper_menus
    from spamdesk.controllers.sweeper.controller import SweeperController
    from spamdesk.views.sweeper.view import SweeperView

    return Tab(SweeperController, sweeper_menus, SweeperView)


def maze() -> Tab:
    from spamdesk.controllers.maze.actions import maze_menus
    from spamdesk.controllers.maze.controller import MazeController
    from spamdesk.views.maze.view import MazeView

    return Tab(MazeController, maze_menus, MazeView)


def benchmark() -> Tab:
    from spamdesk.controllers.benchmark.actions import benchmark_menus
    from spamdesk.controllers.benchmark.controller import BenchmarkController
    from spamdesk.views.benchmark.view import BenchmarkView

    return Tab(BenchmarkController, benchmark_menus, BenchmarkView)


def check() -> Tab:
    from spamdesk.controllers.check.actions import check_menus
    from spamdesk.controllers.check.controller import CheckController
    from spamdesk.views.check.view import CheckView

    return Tab(CheckController, check_menus, CheckView)


TABS = {SWEEPER: sweeper, MAZE: maze, "Benchmark": benchmark, CHECK: check}
