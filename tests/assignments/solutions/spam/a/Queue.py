class QCell:
    def __init__(self, data, next=None):
        self.data = data
        self.next = next


class RawQ:
    def __init__(self):
        self.front = None
        self.back = None

    def enqueue(self, item):
        cell = QCell(item)
        if self.front is None:
            self.front = cell
        else:
            self.back.next = cell
        self.back = cell

    def dequeue(self):
        cell = self.front
        self.front = cell.next
        return cell.data

    def peek(self):
        return self.front.data

    def empty(self):
        return self.front is None

    def getType(self):
        return "RawQ"

    def __repr__(self):
        text, cell = "<FRONT> ", self.front
        while cell is not None:
            text += str(cell.data) + " "
            cell = cell.next
        return text + "<BACK>"


class ListQ:
    def __init__(self):
        self.items = []

    def enqueue(self, item):
        self.items.append(item)

    def dequeue(self):
        return self.items.pop(0)

    def peek(self):
        return self.items[0]

    def empty(self):
        return len(self.items) == 0

    def getType(self):
        return "ListQ"

    def __repr__(self):
        return " ".join(["<FRONT>", *map(str, self.items), "<BACK>"])
