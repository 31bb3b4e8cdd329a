"""Three first-in, first-out queues that differ only in their storage."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Generic, Protocol, TypeVar

Item = TypeVar("Item")

EMPTY_QUEUE = "the queue is empty"


class Queue(Protocol[Item]):
    """The contract that every queue keeps."""

    def enqueue(self, item: Item) -> None:
        """Add an item at the back."""

    def dequeue(self) -> Item:
        """Remove and return the front item, or raise IndexError."""

    def peek(self) -> Item:
        """Return the front item and leave it there, or raise IndexError."""

    def empty(self) -> bool:
        """Say whether the queue holds nothing."""

    def getType(self) -> str:
        """Return the queue's name."""


class QCell(Generic[Item]):
    """One link of a `RawQ`: an item, and the cell behind it."""

    __slots__ = ("data", "next")

    def __init__(self, data: Item, next: QCell[Item] | None = None) -> None:
        self.data = data
        self.next = next


class RawQ(Generic[Item]):
    """A linked list. Nothing ever moves, but each item needs a new cell."""

    def __init__(self) -> None:
        self.front: QCell[Item] | None = None
        self.back: QCell[Item] | None = None

    def enqueue(self, item: Item) -> None:
        cell = QCell(item)
        if self.back is None:
            self.front = cell
        else:
            self.back.next = cell
        self.back = cell

    def dequeue(self) -> Item:
        cell = self.front
        if cell is None:
            raise IndexError(EMPTY_QUEUE)
        self.front = cell.next
        if self.front is None:
            self.back = None
        return cell.data

    def peek(self) -> Item:
        if self.front is None:
            raise IndexError(EMPTY_QUEUE)
        return self.front.data

    def empty(self) -> bool:
        return self.front is None

    def getType(self) -> str:
        return "RawQ"

    def __repr__(self) -> str:
        return front_to_back(self._walk())

    def _walk(self) -> Iterator[Item]:
        cell = self.front
        while cell is not None:
            yield cell.data
            cell = cell.next


class ListQ(Generic[Item]):
    """A plain list. Each dequeue shifts all the rest one place left."""

    def __init__(self) -> None:
        self._items: list[Item] = []

    def enqueue(self, item: Item) -> None:
        self._items.append(item)

    def dequeue(self) -> Item:
        if not self._items:
            raise IndexError(EMPTY_QUEUE)
        return self._items.pop(0)

    def peek(self) -> Item:
        if not self._items:
            raise IndexError(EMPTY_QUEUE)
        return self._items[0]

    def empty(self) -> bool:
        return not self._items

    def getType(self) -> str:
        return "ListQ"

    def __repr__(self) -> str:
        return front_to_back(self._items)


class DequeQ(Generic[Item]):
    """A `collections.deque`: linked blocks of items, cheap at both ends."""

    def __init__(self) -> None:
        self._items: deque[Item] = deque()

    def enqueue(self, item: Item) -> None:
        self._items.append(item)

    def dequeue(self) -> Item:
        if not self._items:
            raise IndexError(EMPTY_QUEUE)
        return self._items.popleft()

    def peek(self) -> Item:
        if not self._items:
            raise IndexError(EMPTY_QUEUE)
        return self._items[0]

    def empty(self) -> bool:
        return not self._items

    def getType(self) -> str:
        return "DequeQ"

    def __repr__(self) -> str:
        return front_to_back(self._items)


def front_to_back(items: Iterable[object]) -> str:
    return " ".join(["<FRONT>", *map(str, items), "<BACK>"])
