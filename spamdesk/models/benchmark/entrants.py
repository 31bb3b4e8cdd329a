"""What a workload is given, and what it hands to the race."""

import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple

from spamdesk.models.benchmark.measuring import Effort, QueueClass
from spamdesk.models.benchmark.timing import TimedWork
from spamdesk.models.maze import Maze


class Setup(NamedTuple):
    """The user's choices. With no maze, a workload generates its own."""

    queues: Mapping[str, QueueClass]
    effort: Effort
    maze: Maze | None = None
    capacities: tuple[tuple[str, int], ...] = ()  # Of those that have one.

    def capacity(self, name: str) -> int:
        return dict(self.capacities).get(name, sys.maxsize)


class Entrants(NamedTuple):
    """Who races at which sizes. `prepare` takes a name and a size."""

    names: tuple[str, ...]
    sizes: tuple[int, ...]
    prepare: Callable[[str, int], TimedWork | None]
    note: str = ""
