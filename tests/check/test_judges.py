"""A case for each failure that the manual lists, with no student's code."""

from collections import deque
from random import Random
from types import SimpleNamespace

import pytest

from spamdesk.check.containers.generating import Call, Script
from spamdesk.check.containers.judging import Contract, Play
from spamdesk.check.mazes import generating
from spamdesk.check.mazes.answers import judge_value
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.subject import Kind

# S..
# .*.
# D..
RING = Case(("...", ".*.", "..."), (0, 0), ((2, 0),))
SHUT = Case((".*.",), (0, 0), ((0, 2),))
ROOM = Case(("...", "...", "..."), (0, 0), ((2, 2),))
SHORT = [(0, 0), (1, 0), (2, 0)]
LONG = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]
ZIGZAG = [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("case", "value", "form", "promise", "kind"),
    [
        (RING, SHORT, "route", "shortest", None),
        (RING, LONG, "route", "any", None),
        (RING, LONG, "route", "shortest", Kind.LONG),
        (ROOM, ZIGZAG, "route", "shortest", None),
        (ROOM, ZIGZAG, "route", "turns", Kind.LONG),
        (
            RING,
            [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)],
            "route",
            "any",
            Kind.WALL,
        ),
        (RING, [(0, 0), (-1, 0)], "route", "any", Kind.OUTSIDE),
        (RING, SHORT[::2], "route", "any", Kind.JUMP),
        (RING, SHORT[:1] + SHORT, "route", "any", Kind.REPEAT),
        (RING, SHORT[:-1], "route", "any", Kind.END),
        (RING, SHORT[1:], "route", "any", Kind.END),
        (RING, None, "route", "any", Kind.NO_ROUTE),
        (RING, "DD", "route", "any", Kind.UNREADABLE),
        (SHUT, None, "route", "any", None),
        (SHUT, True, "yes", "any", Kind.PHANTOM),
        (RING, True, "yes", "shortest", Kind.UNREADABLE),
        (RING, SHORT, "yes", "any", Kind.UNREADABLE),
        (RING, 2, "moves", "shortest", None),
        (RING, 6, "moves", "shortest", Kind.LONG),
        (RING, 3, "moves", "any", Kind.LONG),
        (RING, 20, "moves", "any", Kind.LONG),
        (RING, True, "moves", "any", Kind.UNREADABLE),
        (RING, 2, "count", "all", None),
        (RING, 1, "count", "all", Kind.LIST),
        (RING, [LONG, SHORT], "routes", "all", None),
        (RING, [SHORT], "routes", "all", Kind.LIST),
        (RING, [SHORT, LONG, SHORT], "routes", "all", Kind.LIST),
        (RING, {(1, 0)}, "marks", "shortest", None),
        (RING, {(1, 0), (0, 1)}, "marks", "any", Kind.JUMP),
        (RING, {(1, 0), (0, 1)}, "trail", "any", None),
        (RING, {(0, 1)}, "trail", "any", Kind.NO_ROUTE),
        (RING, {(1, 0), (1, 1)}, "trail", "any", Kind.WALL),
    ],
)
def test_the_judge_of_mazes(case, value, form, promise, kind):
    _, fault = judge_value(case, value, form, promise)
    assert (fault and fault.kind) == kind


def test_routes_are_counted_as_the_maze_itself_counts_them():
    limits = Limits(lists_all=True)
    cases = [it for _, it in generating.cases(limits, [generating.LOOPS])]
    for case in Random(0).sample(cases, 60):
        assert len(list(case.routes())) == case.maze.count_paths()


@pytest.mark.parametrize(
    "word", ["walled", "square", "corners", "edge", "size=6"]
)
def test_smaller_cases_are_smaller_and_keep_to_the_rules(word):
    limits = Limits(frozenset([word]))
    cases = [it for _, it in generating.cases(limits, [generating.BLOCKED])]
    for case in cases[::20]:
        for small in generating.smaller_cases(case, limits):
            assert {small.start, *small.ends} <= small.floor
            if limits.size:  # It can only lose floor.
                assert small.floor < case.floor
            else:
                assert (small.rows * small.cols, -len(small.floor)) < (
                    case.rows * case.cols,
                    -len(case.floor),
                )


PUTS = Call("put", 1), Call("put", 2)
TAKES = Call("take"), Call("take"), Call("take")


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (lambda q: {}, None),
        (lambda q: {"take": q.pop}, "pop() gave 2, but 1 should come first."),
        (lambda q: {"take": lambda: q[0]}, "1 came out twice."),
        (
            lambda q: {"take": lambda: q.popleft() if q else 2},
            "2 came out twice.",
        ),
        (lambda q: {"take": q.clear}, "1 went in, but clear() gave None."),
        (
            lambda q: {"size": lambda: 1},
            "size() gave 1, but it holds 2 items.",
        ),
        (lambda q: {"empty": lambda: True}, "gave True, but it holds 1 item."),
        (lambda q: {"peek": lambda: q[-1]}, "peek() gave 2, but 1 should"),
    ],
)
def test_the_judge_of_containers(wrong, words):
    def new():
        items = deque()
        return {"put": items.append, "take": items.popleft} | wrong(items)

    code = SimpleNamespace(is_deliberate=lambda _: False)
    fault = Play(code, Contract("queue")).run(new, Script(PUTS + TAKES, True))
    assert words in fault.words if words else fault is None


def test_two_containers_may_not_share_their_items():
    shared = deque()
    calls = Call("put", 1), Call("put", 2, 1), Call("take", None, 1)
    play = Play(None, Contract("queue"))
    fault = play.run(
        lambda: {"put": shared.append, "take": shared.popleft}, Script(calls)
    )
    assert fault.words == "1 went into one queue, but came out of the other."
