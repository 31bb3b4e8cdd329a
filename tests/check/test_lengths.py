"""A length that comes beside a route is held to that route."""

import pytest

from spamdesk.check.guessing.mazes.lengths import WRONG_LENGTH
from spamdesk.check.result import Verdict
from tests.check.students import SEARCH, changed

SOLVER = """
def bfs(grid, start, goal):
    is_open = lambda r, c: grid[r][c] == 0
    route = search(is_open, len(grid), len(grid[0]), start, goal)
    if not route:
        return NOTHING
    # Right on a corridor, but not where the route must turn back.
    apart = abs(start[0] - goal[0]) + abs(start[1] - goal[1])
    ANSWER
"""
WAYS = {
    "returned second": ("return route, NUMBER", "None, -1"),
    "returned first": ("return NUMBER, route", "float('inf'), []"),
    "in a dictionary": ("return {'path': route, 'cost': NUMBER}", "None"),
    "printed": ("print('Length:', NUMBER); return route", "None"),
    "beside a printed route": ("print(route); return NUMBER", "-1"),
}


def solver(answer, nothing, number, search=SEARCH):
    holes = ("ANSWER", answer.replace("NUMBER", number)), ("NOTHING", nothing)
    return search + changed(SOLVER, *holes)


@pytest.mark.parametrize("number", ["len(route)", "len(route) - 1"])
@pytest.mark.parametrize("way", WAYS)
def test_a_right_length_passes_in_cells_or_in_moves(check, way, number):
    assert check(solver(*WAYS[way], number)).verdict is Verdict.PASSED


@pytest.mark.parametrize("way", WAYS)
def test_a_wrong_length_is_asked_about(check, way):
    result = check(solver(*WAYS[way], "apart"))
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert WRONG_LENGTH in result.notes


@pytest.mark.parametrize(
    "answer",
    [
        "nodes_expanded = apart; return route, nodes_expanded",
        "print('Steps explored:', apart); return route, None",
    ],
)
def test_a_count_of_the_search_is_no_length(check, answer):
    assert check(solver(answer, "None, 0", "")).verdict is Verdict.PASSED


def test_a_wrong_route_fails_whatever_its_length(check):
    stack = changed(SEARCH, ("popleft", "pop"))
    result = check(solver(*WAYS["returned second"], "len(route)", stack))
    assert result.verdict is Verdict.FAILED
