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
limit = 6
line = []

def enqueue(item):
    if len(line) == limit:
        print("It is full")
    else:
        line.append(item)

def dequeue():
    return line.pop(0) if line else None
"""
BLIND = {
    "a display": SHOWN,
    "a peek that prints": SILENT
    + "\n    def show_front(self):\n        print('Next:', self.line[0])",
}
FORMS = BLIND | {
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
    assume = "any-take" if form in BLIND else ""
    assert check(FORMS[form], assume=assume).verdict is Verdict.PASSED
    assert check(
        changed(FORMS[form], ("pop(0)", "pop()")), assume=assume
    ).failure


def test_an_item_that_may_be_only_an_old_slot_proves_nothing(check):
    lazy = changed(
        SHOWN,
        ("line = []", "line, self.head = [], 0"),
        ("self.line.pop(0)", "self.head += 1"),
    )
    assert check(lazy, assume="any-take").verdict is Verdict.NOT_UNDERSTOOD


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
    assert len(check(code).failure.calls) > 1000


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


def test_a_container_that_wants_nodes_is_not_failed_for_numbers(check):
    assert check(OF_NODES).verdict is Verdict.NOT_UNDERSTOOD


def test_a_put_that_forgets_the_empty_case_is_a_failure(check):
    code = changed(OF_NODES, ("element.next, self", "self.top.next, self"))
    code = changed(code, ("self.top, element\n", "self.top.next, element\n"))
    assert check(code).failure.calls == ["push(1)"]


def test_a_take_that_leaves_the_check_to_its_caller_is_left_to_the_user(check):
    code = changed(PLAIN, ("[self.head]", "[self.head : self.head + 1]"))
    code = changed(code, ("return item", "return next(iter(item), None)"))
    assert "only with --assume never-empty" in check(code).summary
    assert check(code, assume="never-empty").verdict is Verdict.PASSED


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
