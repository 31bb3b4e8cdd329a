import pytest

from spamdesk.check.result import Verdict
from tests.check.students import LINKED, LISTED, RING, changed, renamed

in_two_conventions = pytest.mark.parametrize("spelling", [str, renamed])
STALE_BACK = (
    "        if self.front is None:\n            self.back = None\n",
    "",
)
SHARED = ("    def __init__(self):\n        self.items = []", "    items = []")


@in_two_conventions
@pytest.mark.parametrize(
    "code",
    [
        LINKED,
        RING,
        LISTED,
        changed(
            LISTED,
            (
                "self.items.append(item)",
                "len(self.items) < 9 and self.items.append(item)",
            ),
            ("items = []", "items, self.most = [], 9"),
        ),
        changed(
            LISTED, ("self.items.append(item)", "self.items.append(item + 0)")
        ),
    ],
    ids=[
        "linked",
        "ring",
        "list",
        "bounded",
        "numbers only",
    ],
)
def test_right_code_passes(check, code, spelling):
    assert check(spelling(code)).verdict is Verdict.PASSED


@in_two_conventions
@pytest.mark.parametrize(
    ("code", "mistake", "most_calls"),
    [
        (LINKED, STALE_BACK, 4),
        (LINKED, ("        self.count -= 1\n", ""), 3),
        (LINKED, ("return node.data", "return node.data or None"), 2),
        (LISTED, ("items.pop()", "items.pop(0)"), 3),
        (LISTED, ("items[-1]", "items[0]"), 3),
        (LISTED, SHARED, 3),
        (RING, ("(self.head + 1) % self.size", "self.head + 1"), 10),
        (RING, ("(self.tail + 1) % self.size == self.head", "False"), 5),
    ],
    ids=[
        "stale back",
        "count",
        "zero",
        "order",
        "top",
        "shared",
        "no wrap",
        "never full",
    ],
)
def test_each_mistake_is_caught_and_shrunk(
    check, code, mistake, most_calls, spelling
):
    result = check(spelling(changed(code, mistake)))
    assert result.verdict is Verdict.FAILED
    assert len(result.failure.calls) <= most_calls


@pytest.mark.parametrize(
    ("code", "mistake", "words"),
    [
        (LINKED, STALE_BACK, "back still pointed"),
        (LISTED, SHARED, "very same items"),
    ],
)
def test_a_likely_cause_comes_from_the_run(check, code, mistake, words):
    assert words in check(changed(code, mistake)).failure.cause


@in_two_conventions
@pytest.mark.parametrize(
    "code",
    [
        changed(LINKED, ("return node.data", "return node")),
        changed(LINKED, ("return node.data", 'print("Removed", node.data)')),
        changed(LISTED, ("return self.items.pop() if", "self.items.pop() if")),
    ],
    ids=["nodes", "prints", "void"],
)
def test_a_take_must_give_its_item_unless_the_user_says(check, code, spelling):
    assert "--assume any-take" in check(spelling(code)).failure.message
    assert check(spelling(code), assume="any-take").verdict is Verdict.PASSED


def test_a_name_with_both_kinds_in_it_misleads_nobody(check):
    result = check(changed(LINKED, ("class Queue", "class Queue2Stacks")))
    assert (result.kind, result.verdict) == ("queue", Verdict.PASSED)


def test_a_take_that_gives_nothing_fails_if_nothing_else_tells(check):
    void = changed(LINKED, ("return node.data", "pass"))
    assert "--assume" not in check(void).failure.message
    assert check(void, assume="any-take").verdict is Verdict.FAILED


def test_an_array_that_is_never_reused_is_left_to_the_user(check):
    code = changed(
        RING,
        ("(self.tail + 1) % self.size == self.head", "self.tail == self.size"),
        ("(self.tail + 1) % self.size", "self.tail + 1"),
        ("(self.head + 1) % self.size", "self.head + 1"),
    )
    assert "only with --assume no-reuse" in check(code).summary
    assert check(code, assume="no-reuse").verdict is Verdict.PASSED


def test_no_reuse_does_not_excuse_a_ring_that_overwrites(check):
    code = changed(RING, ("(self.tail + 1) % self.size == self.head", "False"))
    assert "--assume" not in check(code).failure.message


def test_a_class_and_its_methods_may_be_named_in_another_language(check):
    result = check(
        "class Cola:\n"
        "    def __init__(self): self.datos = []\n"
        "    def agregar(self, dato): self.datos.append(dato)\n"
        "    def anular(self): return self.datos.pop()\n"
        "    def avanzar(self): return self.datos.pop(0)\n"
    )
    assert (result.kind, result.verdict.value) == ("queue", "passed")


OVERRUN = """
class Stack:
    def __init__(self, size):
        self.items, self.top = [0] * size, -1

    def push(self, item):
        if self.top == len(self.items):
            return print("Overflow")
        self.top += 1
        self.items[self.top] = item

    def pop(self):
        if self.top >= 0:
            self.top -= 1
            return self.items[self.top + 1]
"""


def test_a_full_one_that_crashes_must_still_keep_what_it_holds(check):
    result = check(OVERRUN)
    assert result.verdict is Verdict.FAILED
    assert "--assume never-full" in result.failure.message
    assert check(OVERRUN, assume="never-full").verdict is Verdict.PASSED
    unharmed = changed(
        OVERRUN,
        ("self.top += 1", "self.items[self.top + 1] = item"),
        ("self.items[self.top] = item", "self.top += 1"),
    )
    assert check(unharmed).verdict is Verdict.PASSED


def test_printing_too_much_is_not_taken_for_being_full(check):
    result = check(
        "class Queue(list):\n"
        "    def enqueue(self, item):\n"
        "        self.append(item)\n"
        "        print('It now holds', self)\n"
        "    def dequeue(self): return self.pop(0)\n"
    )
    assert result.verdict is Verdict.PASSED
    assert "holds=" not in result.part
