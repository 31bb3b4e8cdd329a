"""Three queues. DequeQ is finished: write RawQ and ListQ to match it."""

from collections import deque


class QCell:
    """One link of a RawQ."""

    def __init__(self, data, next=None):
        self.data = data
        self.next = next


class RawQ:
    """A queue of linked cells, from `front` to `back`."""

    def __init__(self):
        self.front = None
        self.back = None

    def enqueue(self, item):
        """Add an item at the back."""

    def dequeue(self):
        """Take the item at the front away, and return it."""

    def peek(self):
        """Return the item at the front, and leave it there."""

    def empty(self):
        """Return True if it holds no item."""

    def getType(self):
        """Return the name of this class."""

    def __repr__(self):
        """Return text like <FRONT> a b c <BACK>."""
        return ""


class ListQ:
    """A queue on a plain list, with its front at index 0."""

    def __init__(self):
        self.items = []

    def enqueue(self, item):
        """Add an item at the back."""

    def dequeue(self):
        """Take the item at the front away, and return it."""

    def peek(self):
        """Return the item at the front, and leave it there."""

    def empty(self):
        """Return True if it holds no item."""

    def getType(self):
        """Return the name of this class."""

    def __repr__(self):
        """Return text like <FRONT> a b c <BACK>."""
        return ""


class DequeQ:
    """A queue on a deque."""

    def __init__(self):
        self.items = deque()

    def enqueue(self, item):
        self.items.append(item)

    def dequeue(self):
        return self.items.popleft()

    def peek(self):
        return self.items[0]

    def empty(self):
        return not self.items

    def getType(self):
        return "DequeQ"

    def __repr__(self):
        return " ".join(["<FRONT>", *map(str, self.items), "<BACK>"])
