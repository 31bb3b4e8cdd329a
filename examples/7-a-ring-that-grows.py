"""A ring buffer that doubles when it is full. It has one mistake."""


class RingQueue:
    def __init__(self):
        self.slots = [None, None]
        self.front = 0
        self.count = 0

    def enqueue(self, item):
        if self.count == len(self.slots):
            self.slots = self.slots + [None] * self.count
        self.slots[(self.front + self.count) % len(self.slots)] = item
        self.count += 1

    def dequeue(self):
        if self.count == 0:
            raise IndexError("the queue is empty")
        item = self.slots[self.front]
        self.front = (self.front + 1) % len(self.slots)
        self.count -= 1
        return item
