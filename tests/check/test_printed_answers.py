"""What a solver prints is read as what it is, or not at all."""

import pytest

from spamdesk.check.result import Verdict
from tests.check.students import SEARCH, changed

SOLVER = """
def bfs(grid, start, goal):
    is_open = lambda r, c: grid[r][c] == 0
    route = search(is_open, len(grid), len(grid[0]), start, goal)
    if not route:
        print(NOTHING)
    else:
        ANSWER
"""
MATRIX = """for r in range(len(grid)):
            print(*[int((r, c) in {}) for c in range(len(grid[0]){})])"""


def solver(answer, nothing="'No path'"):
    return SEARCH + changed(SOLVER, ("ANSWER", answer), ("NOTHING", nothing))


@pytest.mark.parametrize("nothing", ["'No path'", "'No way to', goal"])
def test_the_two_ends_in_a_sentence_are_no_route(check, nothing):
    answer = "print('Distance from', start, 'to', goal, 'is', len(route) - 1)"
    result = check(solver(answer, nothing))
    assert result.verdict is Verdict.PASSED
    assert 'answer="moves")' in result.part


@pytest.mark.parametrize(
    "answer",
    [
        "for r, c in route[:-1]: print('row', r, 'column', c)",
        "print(['bas' if a[0] < b[0] else 'droite'"
        " for a, b in zip(route, route[1:])])",
        MATRIX.format("route", " - 1"),
    ],
)
def test_a_yes_does_not_stand_in_for_a_route_that_is_not_read(check, answer):
    assert check(solver(answer)).verdict is Verdict.NOT_UNDERSTOOD


@pytest.mark.parametrize(
    "words",
    [
        "'Well done, there is a way from', start, 'to the', goal",
        "'Found at %d,%d' % goal",
    ],
)
def test_a_yes_that_names_a_cell_is_still_a_yes(check, words):
    assert check(solver(f"print({words})")).verdict is Verdict.PASSED


def test_a_matrix_that_marks_its_start_must_mark_its_goal(check):
    for whole in ("route", "route[1:-1]"):
        result = check(solver(MATRIX.format(whole, "")))
        assert result.verdict is Verdict.PASSED
    result = check(solver(MATRIX.format("route[:-1]", "")))
    assert result.summary == "It marks its start, but not its goal."
