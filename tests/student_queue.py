STUDENT_QUEUE = """\
class Mine:
    def __init__(self):
        self.new, self.out = [], []

    def enqueue(self, item):
        self.new.append(item)

    def peek(self):
        if not self.out:
            self.new, self.out = [], self.new[::-1]
        return self.out[-1]

    def dequeue(self):
        self.peek()
        return self.out.pop()

    def empty(self):
        return not (self.new or self.out)

    def getType(self):
        return "TwoStacks"
"""
