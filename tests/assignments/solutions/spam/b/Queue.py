class QCell:
    __slots__ = "value", "before", "after"

    def __init__(self, value, before):
        self.value, self.before, self.after = value, before, None


class Base:
    def getType(self):
        return type(self).__name__

    def peek(self):
        return next(iter(self))

    def empty(self):
        return not any(True for _ in self)

    def __repr__(self):
        return "<FRONT> " + "".join(f"{each} " for each in self) + "<BACK>"


class RawQ(Base):
    front = back = None

    def __iter__(self):
        cell = self.front
        while cell:
            yield cell.value
            cell = cell.after

    def enqueue(self, item):
        self.back = QCell(item, self.back)
        if self.back.before:
            self.back.before.after = self.back
        self.front = self.front or self.back

    def dequeue(self):
        value, self.front = self.front.value, self.front.after
        if self.front:
            self.front.before = None
        else:
            self.back = None
        return value


class ListQ(Base):
    def __init__(self):
        self.__line = []

    def __iter__(self):
        return iter(self.__line)

    def enqueue(self, item):
        self.__line = self.__line + [item]

    def dequeue(self):
        first = self.__line[0]
        del self.__line[0]
        return first


q = RawQ()
q.enqueue("a")
print(q)
