"""A stack on a list. It is finished."""


class Stack:
    def __init__(self):
        self._the_items = []

    def __len__(self):
        return len(self._the_items)

    def is_empty(self):
        return not self._the_items

    def push(self, item):
        self._the_items.append(item)

    def pop(self):
        return self._the_items.pop()

    def peek(self):
        return self._the_items[-1]
