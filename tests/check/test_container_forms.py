"""Containers that do not take and give their items in the usual way."""

import pytest

from spamdesk.check.result import Verdict
from tests.check.students import RING, changed

SILENT = """
class Queue:
    def __init__(self):
        self.line = []

    def enqueue(self, item):
        self.line.append(item)

    def dequeue(self):
        if self.line:
            self.line.pop(0)
"""
SHOWN = (
    SILENT + "\n    def show(self):\n        print(len(self.line), self.line)"
)
LOOSE = """
room = int(input("How many? "))
limit = int(input("At most? "))
line = []

def enqueue(item):
    if len(line) == limit:
        print("It is full")
    else:
        line.append(item)

def dequeue():
    return line.pop(0) if line else None
"""
FORMS = {
    "a display": SHOWN,
    "a peek that prints": SILENT
    + "\n    def show_front(self):\n        print('Next:', self.line[0])",
    "a take that prints what is left": SILENT
    + "            print('Now', self.line)",
    "items that are typed in": changed(
        SILENT,
        ("self, item", "self"),
        ("append(item)", "append(input('Item? '))"),
        ("self.line.pop", "return self.line.pop"),
    ),
    "strings only": changed(
        SILENT, ("self.line.pop(0)", "return '' + self.line.pop(0)")
    ),
    "functions on a record": (
        "class ArrayList:\n"
        "    def __init__(self): self.cells = []\n"
        "def enqueue(q, item): q.cells.append(item)\n"
        "def dequeue(q): return q.cells.pop(0)\n"
    ),
    "functions on a global": LOOSE,
    "functions that are handed the list": changed(
        LOOSE, ("line = []", ""), ("line", "q"), ("e(item", "e(q, item"),
        ("dequeue()", "dequeue(q)"),
    ),
}  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_right_code_passes_and_the_wrong_end_fails(check, form):
    assert check(FORMS[form]).verdict is Verdict.PASSED
    wrong = check(changed(FORMS[form], ("pop(0)", "pop()")))
    assert wrong.verdict is not Verdict.PASSED
    assert wrong.failure or form == "a peek that prints"


def test_an_item_that_may_be_only_an_old_slot_proves_nothing(check):
    lazy = changed(
        SHOWN,
        ("line = []", "line, self.head = [], 0"),
        ("self.line.pop(0)", "self.head += 1"),
    )
    assert check(lazy).verdict is Verdict.NOT_UNDERSTOOD


def test_a_global_that_begins_with_a_demos_items_is_not_failed(check):
    filled = changed(LOOSE, ("line = []", "line = [5, 6]"))
    assert check(filled).verdict is Verdict.NOT_UNDERSTOOD


def test_a_take_that_prints_and_then_breaks_fails(check):
    broken = changed(
        SILENT, ("self.line.pop(0)", "print(self.line[0]); self.line.take()")
    )
    assert "AttributeError" in check(broken).summary


def test_a_put_that_went_successfully_is_no_refusal(check):
    saying = "% self.size\n        print('Added successfully')\n\n"
    result = check(changed(RING, ("% self.size\n\n", saying)))
    assert result.verdict is Verdict.PASSED
    assert "says that it is full" not in " ".join(result.notes)


PLAIN = """
class Queue:
    def __init__(self):
        self.items, self.head = [], 0
    def enqueue(self, item):
        self.items.append(item)
    def dequeue(self):
        item = self.items[self.head]
        self.head += 1
        return item
"""


@pytest.mark.parametrize(
    "slip", [("__init__", "_init_"), ("append(item)", "append(itme)")]
)
def test_a_first_put_that_can_never_work_is_a_failure(check, slip):
    assert check(changed(PLAIN, slip)).failure.calls == ["enqueue(1)"]


def test_a_container_that_another_call_sets_up_is_not_failed(check):
    code = changed(PLAIN, ("__init__", "create"))
    assert check(code).verdict is Verdict.NOT_UNDERSTOOD


def test_a_ring_of_its_own_size_is_taken_all_the_way_round(check):
    code = changed(
        PLAIN,
        ("self.head += 1", "self.head = (self.head + 1) % 1000"),
        (
            "self.items.append(item)",
            "if len(self.items) - self.head > 900: raise OverflowError\n"
            "        self.items.append(item)",
        ),
    )
    assert "twice" in check(code).summary


def test_a_demo_may_give_its_queue_the_name_of_the_class(check):
    assert check(PLAIN + "Queue = Queue()").verdict is Verdict.PASSED


OF_NODES = """
class Stack:
    top = None
    def push(self, element):
        element.next, self.top = self.top, element
    def pop(self):
        element, self.top = self.top, self.top.next
        return element
"""


def test_a_container_may_be_handed_nodes(check):
    assert check(OF_NODES).verdict is Verdict.PASSED
    losing = changed(OF_NODES, ("= self.top, element", "= None, element"))
    assert check(losing).failure.calls[0] == "push(Node(1))"


def test_a_put_that_forgets_the_empty_case_is_a_failure(check):
    code = changed(OF_NODES, ("element.next, self", "self.top.next, self"))
    code = changed(code, ("self.top, element\n", "self.top.next, element\n"))
    assert check(code).failure.calls == ["push(1)"]


def test_a_take_that_leaves_the_check_to_its_caller_is_only_a_note(check):
    code = changed(PLAIN, ("[self.head]", "[self.head : self.head + 1]"))
    code = changed(code, ("return item", "return next(iter(item), None)"))
    result = check(code)
    assert result.verdict is Verdict.PASSED
    assert "its caller must" in " ".join(result.notes)


GROWING = """
class Stack:
    def __init__(self):
        self.slots, self.count = [None] * 10, 0
    def push(self, item):
        if self.count == len(self.slots):
            self._grow()
        self.slots[self.count] = item
        self.count += 1
    def _grow(self):
        self.slots += [None] * len(self.slots)
    def pop(self):
        if self.count:
            self.count -= 1
            return self.slots[self.count]
"""


@pytest.mark.parametrize(
    "slip", ["self.slot += [None]", "self.slots + [None]"]
)
def test_an_error_as_it_grows_is_not_taken_for_a_capacity(check, slip):
    assert check(GROWING).verdict is Verdict.PASSED
    broken = check(changed(GROWING, ("self.slots += [None]", slip)))
    assert broken.verdict is Verdict.FAILED
    assert len(broken.failure.calls) == 11
