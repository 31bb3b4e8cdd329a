"""A case for each failure that the manual lists, with no student's code."""

from collections import deque
from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from spamdesk.check.containers.generating import Call, Script
from spamdesk.check.containers.judging import LINGERS, Contract, Play
from spamdesk.check.mazes import generating
from spamdesk.check.mazes.answers import judge_value
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.subject import AssignmentError, DoubtError, Kind
from spamdesk.check.sweeper.case import Match, Turn
from spamdesk.check.sweeper.judging import causes, judge_state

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


SLANTED = replace(ROOM, moves=Moves.EIGHT)
ROUGH = replace(RING, terrain=("111", "911", "111"))
AROUND = replace(ROOM, ends=((0, 2),))
PAIR = Case(("..",), (0, 0), ((0, 1),))
DETOUR = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
MARKS = set(LONG[1:-1])


@pytest.mark.parametrize(
    ("case", "value", "task", "words"),
    [
        (RING, None, "route any", "It finds no route, but there is one."),
        (SHUT, True, "yes any", "It says that there is a route, but there is none."),
        (RING, True, "yes shortest", "It only shows that there is a way, and not a shortest route."),
        (RING, True, "yes cheapest", "It only shows that there is a way, and not a cheapest route."),
        (RING, True, "yes any", None),
        (RING, [(0, 0), (3, 0)], "route any", "The route leaves the maze at (3, 0)."),
        (RING, [(1, 1)], "route any", "The route goes through the wall at (1, 1)."),
        (RING, SHORT[::2], "route any", "The route jumps from (0, 0) to (2, 0)."),
        (RING, [(0, 0), (0, 0)], "route any", "The route lists (0, 0) twice."),
        (RING, SHORT[1:], "route any", "The route begins at (1, 0), not at the start (0, 0)."),
        (RING, LONG[:-2], "route any", "The route ends at (2, 2), not at the destination."),
        (AROUND, DETOUR, "route shortest", "The route takes 4 moves, but 2 are enough."),
        (PAIR, [(0, 0), (0, 1)] * 2, "route turns", "The route takes 3 moves, but 1 is enough."),
        (ROOM, ZIGZAG, "route turns", "The route makes 3 turns, but 1 is enough."),
        (ROOM, LONG[:5], "route turns", None),
        (SLANTED, [(0, 0), (1, 1), (2, 2)], "route shortest", None),
        (SLANTED, [(0, 0), (0, 1), (1, 2), (2, 2)], "route shortest", "The route takes 3 moves, but 2 are enough."),
        (ROUGH, SHORT, "route cheapest", "Its route costs 10, but a cheapest one costs 6."),
        (ROUGH, LONG, "route cheapest", None),
        (ROUGH, 6, "moves cheapest", None),
        (ROUGH, 2, "moves cheapest", "Its route costs 2, but a cheapest one costs 6."),
        (RING, 0, "moves any", "It counts 0 moves, but a shortest route takes 2."),
        (RING, 8, "moves any", "It counts 8 moves, but a shortest route takes 2."),
        (RING, 6, "moves any", None),
        (SLANTED, 3, "moves any", None),
        (PAIR, 1, "moves shortest", None),
        (RING, 3, "count all", "It counts 3 routes, but the right count is 2."),
        (RING, [SHORT], "routes all", "It gives 1 route, but leaves out (0, 0) (0, 1) (0, 2) (1, 2) (2, 2) (2, 1) (2, 0)."),
        (RING, [LONG, SHORT, SHORT], "routes all", "It gives 3 routes, but one of them is there twice."),
        (RING, [LONG, SHORT, LONG[:2] + SHORT], "routes all", "It gives 3 routes, but one of them comes to a cell twice."),
        (RING, [MARKS, {(1, 0), (2, 0)}], "routes all", None),
        (RING, MARKS, "marks shortest", "The route takes 6 moves, but 2 are enough."),
        (ROOM, {(0, 1), (1, 1), (1, 0), (2, 0), (2, 1)}, "marks any", None),
        (ROOM, {(0, 1), (1, 0), (1, 1), (2, 1)}, "marks any", "The marked cells do not make one route from S to D."),
        (AROUND, {(0, 1), (1, 0), (1, 1), (2, 0), (2, 1)}, "marks any", None),
        (ROOM, {(0, 1), (1, 0), (1, 1)}, "marks any", "The marked cells do not make one route from S to D."),
        (PAIR, set(), "marks shortest", None),
    ],
)  # fmt: skip
def test_the_words_for_a_wrong_answer(case, value, task, words):
    _, fault = judge_value(case, value, *task.split())
    assert (fault and fault.words) == words
    is_one_route = task.startswith("route ") and value
    if fault and is_one_route:
        assert list(fault.route) == value
    assert fault is None or isinstance(fault.kind, Kind)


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


def script(text, looks=False):
    """Such as "1 2 - b-": an item is put, "-" takes, and "b" is the other."""
    calls = []
    for word in text.split():
        which, word = int(word[0] == "b"), word.removeprefix("b")
        role, item = ("take", None) if word == "-" else ("put", eval(word))
        calls.append(Call(role, item, which))
    return Script(tuple(calls), looks)


class Talker:
    """Stands for code that prints, and whose ValueError is deliberate."""

    def __init__(self):
        self.text = "9999 "

    def printed(self):
        return self.text

    def is_deliberate(self, error):
        return isinstance(error, ValueError)

    def say(self, item):
        self.text += f"{item} "


def played(text, methods=lambda *_: {}, kind="queue", looks=False, **terms):
    code = Talker()

    def new():
        items = deque()
        usual = {"put": items.append, "take": items.popleft}
        return usual | methods(items, code)

    play = Play(code, Contract(kind, **terms))
    fault = play.run(new, script(text, looks))
    assert fault is None or fault.kind is Kind.ITEM
    return fault and fault.words, play


def refusing(error, when):
    def methods(items, _code):
        def put(item):
            if when(items, item):
                raise error
            items.append(item)

        return {"put": put}

    return methods


def is_full(items, _item):
    return len(items) == 1


def is_none(_items, item):
    return item is None


def node(item):
    return SimpleNamespace(item=item, next=None)


ANY_TAKE = {"allows_any_take": True}


@pytest.mark.parametrize(
    ("text", "methods", "terms", "words"),
    [
        ("1 2 - -", lambda q, _: {"take": q.pop, "peek": lambda: q[-1]}, {"kind": "stack", "looks": True}, None),
        ("1 2 3 -", lambda q, _: {}, {"kind": "stack"}, "popleft() gave 1, but 3 should come first."),
        ("1 - 2", lambda q, _: {"empty": lambda: not q, "size": q.__len__}, {"looks": True}, None),
        ("1 -", lambda q, _: {"empty": lambda: False}, {"looks": True}, "empty() gave False, but it holds 0 items."),
        ("1 2", lambda q, _: {"empty": lambda: len(q) % 2 == 0}, {"looks": True, "holds": 2}, "empty() gave True, but it holds 2 items."),
        ("1 -", lambda q, _: {"take": lambda: float(q.pop())}, {}, "1 went in, but take() gave 1.0."),
        ("1 -", lambda q, _: {"take": lambda: 7}, {}, "1 went in, but take() gave 7."),
        ("1 -", lambda q, _: {"take": partial(q.count, 2)}, {}, "1 went in, but count() gave 0."),
        ("1 b2 b-", lambda q, _: {"take": lambda: None}, {}, "2 went in, but b.take() gave None."),
        ("1 b2 -", lambda q, _: {"take": lambda: None}, {}, "1 went in, but a.take() gave None."),
        ("1 -", lambda q, _: {"take": lambda: node(q.pop())}, {}, "1 went in, but take() gave a SimpleNamespace."),
        ("1 2 -", lambda q, _: {"take": q.pop}, {"holds": 1}, "2 came out, but it was full when that was put in."),
        ("1 2 - 3 -", refusing(ValueError, is_full), {"holds": 1}, None),
        ("1 - -", lambda q, _: {"take": lambda: q.pop() if q else 5}, {}, None),
        ("1 - -", lambda q, _: {"take": lambda: q.pop() if q else 1}, {}, "1 came out twice."),
        ("0 - -", lambda q, _: {"take": lambda: q.pop() if q else 0}, {}, None),
        ("1 - -", lambda q, _: {"take": lambda: q[0]}, {"takes_from_empty": False}, None),
        ("[1] -", lambda q, _: {"put": lambda it: q.append(it.clear())}, {}, "[1] went in, but popleft() gave None."),
        ("1001 -", lambda q, _: {"take": lambda: node(q.pop())}, ANY_TAKE, None),
        ("[1] -", lambda q, _: {"take": lambda: node(q.pop())}, ANY_TAKE, None),
        ("1001 -", lambda q, _: {"take": lambda: node(5)}, ANY_TAKE, "1001 went in, but take() gave a SimpleNamespace."),
        ("1001 -", lambda q, code: {"take": lambda: code.say(f"{q.pop()} 1002")}, ANY_TAKE, None),
        ("1001 -", lambda q, _: {"take": lambda: f"took {q.pop()}"}, ANY_TAKE, None),
        ("1001 -", lambda q, _: {"take": q.clear}, ANY_TAKE, "1001 went in, but clear() gave None."),
        ("1001 -", lambda q, _: {"take": lambda: 1, "peek": lambda: q[0]}, ANY_TAKE, None),
        ("1001 -", lambda q, _: {"take": lambda: 2, "peek": lambda: q[0]}, ANY_TAKE, "1001 went in, but take() gave 2."),
        ("1001 -", lambda q, _: {"peek": lambda: None}, ANY_TAKE, "1001 went in, but peek() gave None."),
        ("1001", lambda q, _: {"size": lambda: node(1)}, ANY_TAKE | {"looks": True}, "size() gave a SimpleNamespace, but it holds 1 item."),
        ("1001 1002 -", lambda q, _: {"show": lambda: [*q]}, ANY_TAKE, None),
        ("1001 1002 -", lambda q, _: {"take": q.clear, "show": lambda: [*q]}, ANY_TAKE, "1002 went in and should be there still, but is not."),
    ],
)  # fmt: skip
def test_the_words_for_a_wrong_container(text, methods, terms, words):
    assert played(text, methods, **terms)[0] == words


@pytest.mark.parametrize(
    ("text", "methods", "terms", "made", "notes"),
    [
        ("1 2 -", refusing(IndexError, is_full), {"holds": 1}, 3, []),
        ("1 2 -", refusing(IndexError, is_full), {"holds": 1, "puts_when_full": False}, 1, []),
        ("1 2 -", refusing(ValueError, is_full), {"holds": 1}, 3, []),
        ("1 - 2 -", lambda *_: {}, {"holds": 1, "reuses_room": False}, 2, []),
        ("1 - 2 - 3", lambda *_: {}, {"holds": 2, "reuses_room": False}, 4, []),
        ("1 2 -", refusing(ValueError, is_full), {"holds": 1, "reuses_room": False}, 3, []),
        ("1 - 2 -", lambda *_: {}, {"reuses_room": False}, 4, []),
        ("None -", refusing(ValueError, is_none), {}, 1, ["It refuses some items, such as None."]),
        ("0 1 -", refusing(TypeError, is_full), {}, 2, ["It refuses some items, such as 1."]),
        ("- 1", lambda *_: {}, {}, 1, ["When it is empty, a take raises IndexError."]),
        ("- 1", lambda *_: {"take": partial(int, "x")}, {}, 2, ["When it is empty, a take raises ValueError."]),
        ("- 1", lambda *_: {"take": lambda: -1}, {}, 2, ["When it is empty, a take gives -1."]),
    ],
)  # fmt: skip
def test_what_is_no_failure_of_a_container(text, methods, terms, made, notes):
    words, play = played(text, methods, **terms)
    assert (words, len(play.made), play.notes) == (None, made, notes)
    assert len(play.gave) == made


@pytest.mark.parametrize(
    ("text", "methods", "error"),
    [
        ("1 2", refusing(ValueError, is_full), ValueError),
        ("None", refusing(IndexError, is_none), IndexError),
        ("1", lambda *_: {"pop": print}, AssignmentError),
        ("1", lambda *_: {"size": 0}, AssertionError),
    ],
)
def test_other_errors_of_a_container_are_passed_on(text, methods, error):
    with pytest.raises(error):
        played(text, methods)


def test_an_item_that_lingers_is_only_a_doubt():
    def methods(items, _code):
        return {"take": lambda: None, "show": lambda: [*items]}

    with pytest.raises(DoubtError, match=LINGERS):
        played("1001 1002 -", methods, **ANY_TAKE)


def test_a_rule_sees_the_right_items_after_each_put_and_take():
    seen = []
    methods = {"rule": lambda items: seen.append([*items]), "size": lambda: 1}
    _, play = played("1", lambda *_: methods, looks=True)
    played("1 2 -", lambda *_: methods)
    assert seen == [[1], [1], [1, 2], [2]]
    assert (play.is_at_a_rule, play.spelled(play.made[0])) == (
        False,
        "append(1)",
    )


# ...*   A clear at A0 exposes the three columns on the left.
# ....
FLOOD = Match(2, 4, frozenset({(0, 3)}), (Turn(0, 0, "f"),))
OPEN = {(row, col) for row in range(2) for col in range(3)}
COUNTS = [[0, 0, 1, 9], [0, 0, 1, 1]]


def after(*moves):
    return replace(FLOOD, moves=(*FLOOD.moves, *(Turn(*it) for it in moves)))


@pytest.mark.parametrize(
    ("match", "state", "words"),
    [
        (FLOOD, {"remaining": 1, "counts": COUNTS}, None),
        (FLOOD, {}, None),
        (FLOOD, {"counts": [[0, 0, 2, 0], COUNTS[1]]}, "It counts 2 at C0, which has 1 can beside it."),
        (FLOOD, {"exposed": OPEN - {(1, 2)}}, "C1 should be exposed, but it is hidden."),
        (FLOOD, {"exposed": OPEN | {(1, 3)}}, "D1 should be hidden, but it is exposed."),
        (FLOOD, {"remaining": 0}, "It gives the cans remaining as 0, not 1."),
        (FLOOD, {"outcome": "win"}, "It says that you win, but the game is not over."),
        (after((0, 3, "f")), {"exposed": []}, "It plays on, but you lose. That cell held a can."),
        (after((0, 3, "s")), {"outcome": "win", "exposed": [], "remaining": 5}, None),
    ],
)  # fmt: skip
def test_the_judge_of_games(match, state, words):
    fault = judge_state(match, {"exposed": OPEN, "outcome": None} | state)
    assert (fault and fault[:2]) == (words and (Kind.ITEM, words))


@pytest.mark.parametrize(
    "state",
    [[], {"exposed": []}, {"exposed": [], "outcome": "won"}, {"exposed": [], "outcome": None, "left": 1}],
)  # fmt: skip
def test_a_state_of_another_shape_is_the_parts_mistake(state):
    with pytest.raises(AssignmentError, match="must return"):
        judge_state(FLOOD, state)


@pytest.mark.parametrize(
    ("exposed", "beginnings"),
    [
        (OPEN, []),
        ({(0, 0), (0, 1), (1, 0), (0, 2)}, ["A cell that counts 0"]),
        ({(0, 0), (1, 0), (0, 2), (1, 2)}, ["A cell that counts 0"]),
        (OPEN | {(1, 3)}, ["Python reads an index"]),
        ({(0, 2)}, []),
    ],
)
def test_the_likely_cause_of_a_wrong_flood(exposed, beginnings):
    assert [it[:20] for it in causes(FLOOD, exposed)] == [
        it[:20] for it in beginnings
    ]


def test_a_flood_in_four_directions_is_named():
    match = Match(3, 3, frozenset({(0, 2), (2, 0)}), (Turn(0, 0, "f"),))
    [cause] = causes(match, {(0, 0), (0, 1), (1, 0)})
    assert cause == (
        "It exposes in four directions only. A cell has eight neighbours, "
        "counting the diagonal ones."
    )


@pytest.mark.parametrize("hidden", [(1, 3), (3, 3), (2, 2), (2, 4)])
def test_a_flood_that_misses_one_side_is_named(hidden):
    match = Match(5, 7, frozenset({(0, 6)}), (Turn(2, 3, "f"),))
    exposed = {(2, 3)} | {(1, 3), (3, 3), (2, 2), (2, 4)} - {hidden}
    assert list(causes(match, exposed)) == [
        "A cell that counts 0 is exposed, but not all its neighbours."
    ]


def test_a_stray_cell_away_from_the_far_edge_has_no_cause():
    match = Match(1, 5, frozenset({(0, 2)}), (Turn(0, 0, "f"),))
    assert list(causes(match, {(0, 0), (0, 1), (0, 3)})) == []
