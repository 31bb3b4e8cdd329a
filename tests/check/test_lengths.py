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


SAYING = "print('Shortest path is', NUMBER, 'steps')"


def test_a_number_in_the_words_for_no_route_is_no_sign_of_that(check):
    nothing = "print('No path after checking', sum(map(sum, grid)), 'walls')"
    for words in (nothing, "print('No path in', 7, 'tries')"):
        code = solver(SAYING, words, "len(route) - 1")
        result = check(code)
        assert (result.verdict, result.promise) == (Verdict.PASSED, "shortest")


def test_a_yes_does_not_stand_in_for_a_printed_length_that_is_wrong(check):
    code = solver(SAYING, "print('No path')", "len(route) + 1")
    assert check(code.replace("bfs", "solve")).verdict is not Verdict.PASSED


def test_the_part_offered_for_a_script_reads_what_it_prints(check):
    script = """
maze, start, end = [[0, 0, 1], [1, 0, 0], [1, 1, 0]], (0, 0), (2, 2)
todo, seen = [(start, 2)], [start]
while todo:
    (row, col), steps = todo.pop(0)
    if (row, col) == end:
        print("It takes", steps, "steps")
        break
    for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
        is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
        if is_inside and maze[r][c] == 0 and (r, c) not in seen:
            seen.append((r, c))
            todo.append(((r, c), steps + 1))
else:
    print("No path")
"""
    result = check(script)
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert result.part.endswith("return maze.route(parts.printed())\n")
