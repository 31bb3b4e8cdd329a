"""A last-in, first-out stack."""

from typing import Generic, TypeVar

Item = TypeVar("Item")

EMPTY_STACK = "the stack is empty"


class Stack(Generic[Item]):
    """A list whose end is the top, where adding and removing are cheap."""

    def __init__(self) -> None:
        self._items: list[Item] = []

    def push(self, item: Item) -> None:
        """Put an item on top."""
        self._items.append(item)

    def pop(self) -> Item:
        """Remove and return the top item, or raise IndexError."""
        if not self._items:
            raise IndexError(EMPTY_STACK)
        return self._items.pop()

    def peek(self) -> Item:
        """Return the top item and leave it there, or raise IndexError."""
        if not self._items:
            raise IndexError(EMPTY_STACK)
        return self._items[-1]

    def empty(self) -> bool:
        """Say whether the stack holds nothing."""
        return not self._items

    def __repr__(self) -> str:
        return " ".join(["<BOTTOM>", *map(str, self._items), "<TOP>"])
