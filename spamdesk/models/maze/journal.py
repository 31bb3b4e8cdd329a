"""Containers that take notes, so that any search can be replayed."""

from array import array
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import SupportsIndex

from spamdesk.models.maze.problem import Frontiers
from spamdesk.models.priority_queue import PriorityQueue
from spamdesk.models.queues import DequeQ
from spamdesk.models.stack import Stack

# A search may use this many at once. It empties the older one first.
MOST_CONTAINERS = 2


class Journal:
    """Notes every cell that a search puts into its frontier or takes out.

    The real container holds numbered tickets in place of the cells. One
    *step* of the search is one take.
    """

    def __init__(self) -> None:
        self.cells = array("i")  # By ticket.
        self.put_at = array("i")  # By ticket: the step that put it in.
        self.taken = array("i")  # The tickets, in the order they left.
        self._takes: deque[Callable[[], int]] = deque(maxlen=MOST_CONTAINERS)

    def frontiers(self) -> Frontiers:
        return Frontiers(
            queue=lambda: _NotedQueue(self),
            stack=lambda: _NotedStack(self),
            bare_stack=lambda: _NotedList(self),
            priority_queue=lambda: _NotedPriorityQueue(self),
        )

    def watch(self, take: Callable[[], int]) -> None:
        """Learn how to take from a container that the search has made."""
        self._takes.append(take)

    def note_put(self, cell: int) -> int:
        self.cells.append(cell)
        self.put_at.append(len(self.taken))
        return len(self.cells) - 1

    def note_take(self, ticket: int) -> int:
        self.taken.append(ticket)
        return self.cells[ticket]

    def close(self) -> int:
        """Note the order of what was left waiting. Return the steps made."""
        steps = len(self.taken)
        for take in self._takes:
            with suppress(IndexError):
                while True:
                    take()
        return steps


class _NotedQueue(DequeQ[int]):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal
        journal.watch(self.dequeue)

    def enqueue(self, item: int) -> None:
        super().enqueue(self._journal.note_put(item))

    def dequeue(self) -> int:
        return self._journal.note_take(super().dequeue())


class _NotedStack(Stack[int]):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal
        journal.watch(self.pop)

    def push(self, item: int) -> None:
        super().push(self._journal.note_put(item))

    def pop(self) -> int:
        return self._journal.note_take(super().pop())


class _NotedList(list[int]):
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        journal.watch(self.pop)

    def append(self, item: int) -> None:
        super().append(self._journal.note_put(item))

    def pop(self, index: SupportsIndex = -1) -> int:
        return self._journal.note_take(super().pop(index))


class _NotedPriorityQueue(PriorityQueue):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal
        journal.watch(self.take)

    def put(self, item: int, priority: int) -> None:
        super().put(self._journal.note_put(item), priority)

    def take(self) -> int:
        return self._journal.note_take(super().take())
