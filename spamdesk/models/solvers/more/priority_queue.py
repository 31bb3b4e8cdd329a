"""A queue that serves the lowest priority first."""

from heapq import heappop, heappush


class PriorityQueue:
    """One stack of items for each priority, and a heap of the priorities.

    In a maze many cells share a priority, so most calls never touch the
    heap. Among equals the newest comes first, which keeps A* heading for
    its destination instead of widening its search.
    """

    def __init__(self) -> None:
        self._stacks: dict[int, list[int]] = {}
        self._priorities: list[int] = []

    def put(self, item: int, priority: int) -> None:
        """Add an item."""
        if priority in self._stacks:
            self._stacks[priority].append(item)
        else:
            self._stacks[priority] = [item]
            heappush(self._priorities, priority)

    def take(self) -> int:
        """Remove and return the item of the lowest priority."""
        stack = self._stacks[self._priorities[0]]
        if len(stack) == 1:
            del self._stacks[heappop(self._priorities)]
        return stack.pop()

    def empty(self) -> bool:
        """Say whether the queue holds nothing."""
        return not self._priorities
