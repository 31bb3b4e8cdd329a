"""Two queues whose operations are cheap on average, but not every time."""

from typing import Generic, cast

from spamdesk.models.queues import EMPTY_QUEUE, Item, front_to_back

FIRST_CAPACITY = 4


class RingQ(Generic[Item]):
    """A list whose ends chase each other round. When full, it doubles."""

    def __init__(self) -> None:
        self.slots: list[Item | None] = [None] * FIRST_CAPACITY
        self.front = self.count = 0

    def enqueue(self, item: Item) -> None:
        if self.count == len(self.slots):
            self.slots = self._in_order() + [None] * self.count
            self.front = 0
        self.slots[(self.front + self.count) % len(self.slots)] = item
        self.count += 1

    def dequeue(self) -> Item:
        item = self.peek()
        self.slots[self.front] = None
        self.front = (self.front + 1) % len(self.slots)
        self.count -= 1
        return item

    def peek(self) -> Item:
        if not self.count:
            raise IndexError(EMPTY_QUEUE)
        return cast("Item", self.slots[self.front])

    def empty(self) -> bool:
        return not self.count

    def getType(self) -> str:
        return "RingQ"

    def __repr__(self) -> str:
        return front_to_back(self._in_order())

    def _in_order(self) -> list[Item | None]:
        places = range(self.front, self.front + self.count)
        return [self.slots[place % len(self.slots)] for place in places]


class TwoStackQ(Generic[Item]):
    """A queue of two stacks: items arrive on one and leave from the other."""

    def __init__(self) -> None:
        self.arriving: list[Item] = []
        self.leaving: list[Item] = []

    def enqueue(self, item: Item) -> None:
        self.arriving.append(item)

    def dequeue(self) -> Item:
        if not self.leaving:
            self._turn_over()
        return self.leaving.pop()

    def peek(self) -> Item:
        if not self.leaving:
            self._turn_over()
        return self.leaving[-1]

    def empty(self) -> bool:
        return not (self.arriving or self.leaving)

    def getType(self) -> str:
        return "TwoStackQ"

    def __repr__(self) -> str:
        return front_to_back([*reversed(self.leaving), *self.arriving])

    def _turn_over(self) -> None:
        if not self.arriving:
            raise IndexError(EMPTY_QUEUE)
        while self.arriving:
            self.leaving.append(self.arriving.pop())
