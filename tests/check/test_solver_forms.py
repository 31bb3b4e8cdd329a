"""Solvers that want their maze, or give their answer, in less usual ways."""

import pytest

from spamdesk.check.guessing.proposers import UNWRITTEN
from spamdesk.check.result import Verdict
from tests.check.students import (
    BACKTRACKING,
    CONVENTIONS,
    MISTAKES,
    SEARCH,
    SIZE_IN_GLOBALS,
    changed,
)

PASSED, FAILED = Verdict.PASSED, Verdict.FAILED
NUMBERS = CONVENTIONS["numbers"]
FORMS = {
    "ends that only its own maze shows": """
LEVEL = ["qwww", "zzzw", "wwzk"]
def bfs(grid):
    at = {s: (r, c) for r, row in enumerate(grid) for c, s in enumerate(row)}
    ends = at[chr(113)], at[chr(107)]
    is_open = lambda r, c: ord(grid[r][c]) != 119
    return search(is_open, len(grid), len(grid[0]), *ends)
""",
    "a file of a fixed name": """
def bfs():
    with open("level one.txt") as file:
        g = file.read().splitlines()
    at = {s: (r, c) for r, row in enumerate(g) for c, s in enumerate(row)}
    is_open = lambda r, c: g[r][c] != "#"
    return search(is_open, len(g), len(g[0]), at["S"], at["E"])
""",
    "a screen and an estimate": """
def bfs(grid, start, goal, stdscr, heuristic):
    stdscr.addstr(0, 0, str(heuristic(start, goal)))
    is_open = lambda r, c: grid[r][c] == 0
    return search(is_open, len(grid), len(grid[0]), start, goal)
""",
    "a set of walls": """
def bfs(start, goal, obstacles, rows, cols):
    return search(lambda *cell: cell not in obstacles, rows, cols, start, goal)
""",
    "a global of any name": """
plan = [[0, 1], [0, 0]]
def bfs(start, goal):
    is_open = lambda r, c: plan[r][c] == 0
    return search(is_open, len(plan), len(plan[0]), start, goal)
""",
    "constants that name the symbols": """
WALL, FREE = 17, 42
def bfs(grid, start, goal):
    is_open = lambda r, c: {WALL: False, FREE: True}[grid[r][c]]
    return search(is_open, len(grid), len(grid[0]), start, goal)
""",
    "an array": """
import numpy as np
def bfs(grid, start, goal):
    return search(lambda *cell: grid[cell] == 0, *grid.shape, start, goal)
""",
    "a table that is an array": """
import numpy as np
def bfs(grid, start, goal, side_length):
    floor = np.zeros((side_length, side_length), dtype=bool)
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            floor[r, c] = cell == 0
    return search(lambda r, c: floor[r][c], *floor.shape, start, goal)
""",
    "a grid that is named as pyamaze names its own": """
def bfs(maze_map, start, goal):
    is_open = lambda r, c: maze_map[r][c] == 0
    return search(is_open, len(maze_map), len(maze_map[0]), start, goal)
""",
    "a helper that reads the maze of the demo": """
MAZE = [[0] * 20 for _ in range(20)]
HEIGHT, WIDTH = 20, 20
def corner():
    return MAZE[HEIGHT - 1][WIDTH - 1]
def bfs(grid, start, goal):
    corner()
    return search(lambda r, c: grid[r][c] == 0, HEIGHT, WIDTH, start, goal)
""",
    "a printer with a name that is not English": """
def zeige_labyrinth(labyrinth):
    for row in labyrinth:
        print(len(row))
def bfs(grid, start, goal):
    is_open = lambda r, c: grid[r][c] == 0
    return search(is_open, len(grid), len(grid[0]), start, goal)
""",
    "a size that is a pair": """
def bfs(grid, dimensions, start, goal):
    return search(lambda r, c: grid[r][c] == 0, *dimensions, start, goal)
""",
    "cells that are True and False": """
def bfs(grid, start, goal):
    is_open = lambda r, c: grid[r][c] is False
    return search(is_open, len(grid), len(grid[0]), start, goal)
""",
    "a floor that is white": """
def bfs(grid, start, goal):
    is_open = lambda r, c: grid[r][c] == 255
    return search(is_open, len(grid), len(grid[0]), start, goal)
""",
    "a second grid to write in": """
def bfs(arr, start, goal, mat):
    mat[0][0] = "used"
    return search(lambda r, c: arr[r][c], len(arr), len(arr[0]), start, goal)
""",
    "a most that it may take": """
def bfs(grid, start, goal, max_moves):
    is_open = lambda r, c: grid[r][c] == 0
    route = search(is_open, len(grid), len(grid[0]), start, goal)
    return route if route and len(route) <= max_moves else None
""",
}
SCRIPT = """
n, m = map(int, input().split())
maze = []
for _ in range(n):
    maze.append(list(map(int, input())))
todo, seen, best = [[(0, 0)]], {(0, 0)}, None
while todo:
    route = todo.pop(0)
    r, c = route[-1]
    if (r, c) == (n - 1, m - 1):
        best = route
        break
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and maze[a][b] and (a, b) not in seen:
            seen.add((a, b))
            todo.append([*route, (a, b)])
print(best or "No way")
"""


@pytest.mark.parametrize("form", FORMS)
def test_right_code_passes_and_a_stack_for_a_queue_fails(check, form):
    if "numpy" in FORMS[form]:
        pytest.importorskip("numpy")
    assert check(SEARCH + FORMS[form]).verdict is PASSED
    wrong = changed(SEARCH, MISTAKES["pop() for pop(0)"])
    assert "moves, but" in check(wrong + FORMS[form]).summary


def test_a_search_may_stand_at_the_top_of_the_file(check):
    assert check(SCRIPT).verdict is PASSED
    assert (
        check(
            changed(SCRIPT, ("a < n and 0 <= b < m", "a < n and 0 <= b < n"))
        ).verdict
        is FAILED
    )


def test_a_demo_that_breaks_is_not_held_against_the_solver(check):
    code = SEARCH + (
        "maze = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]\n"
        "h, w = 3, 3\n"
        "is_open = lambda r, c: maze[r][c] == 0\n"
        "print(*search(is_open, h, w, (0, 0), (h - 1, w - 1)))\n"
    )
    assert check(code).verdict is Verdict.NOT_UNDERSTOOD


def test_the_search_may_be_in_a_module_beside_it(check, write):
    write(SEARCH, "searching.py")
    assert check("from searching import search" + NUMBERS).verdict is PASSED


def test_the_demo_does_not_write_in_a_maze_that_is_given(check):
    script = CONVENTIONS["a script on globals"] + "maze[0][1] = 1"
    assert check(SEARCH + script).verdict is PASSED


def test_one_size_means_squares_only_where_the_user_says_so(check):
    code = SEARCH + (
        "def bfs(maze):\n"
        "    n, is_open = len(maze), lambda r, c: maze[r][c] == 0\n"
        "    return search(is_open, n, n, (0, 0), (n - 1, n - 1))\n"
    )
    assert "--assume square" in check(code).failure.message
    assert check(code + "# The maze is n x n.").verdict is FAILED
    assert check(code, assume="square").verdict is PASSED


def test_a_name_that_is_nowhere_fails_unless_an_online_judge_has_it(check):
    bare = changed(SEARCH, ("from collections import deque", ""))
    assert "NameError" in check(bare + NUMBERS).summary
    online = CONVENTIONS["a method with four coordinates"]
    assert check(bare + online).verdict is PASSED


def test_a_count_of_routes_is_held_to(check):
    code = (
        "def count_ways(maze, r=0, c=0, seen=()):\n"
        "    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])): return 0\n"
        "    if maze[r][c] == 1 or (r, c) in seen: return 0\n"
        "    if (r + 1, c + 1) == (len(maze), len(maze[0])): return 1\n"
        "    near = (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)\n"
        "    seen = *seen, (r, c)\n"
        "    return sum(count_ways(maze, *each, seen) for each in near)\n"
    )
    assert check(code).verdict is PASSED
    assert "It counts" in check(changed(code, ("(r - 1, c), ", ""))).summary


def test_a_failure_only_where_there_is_no_route_says_so(check):
    code = SEARCH + changed(NUMBERS, ("return search", "return [] + search"))
    assert "--assume solvable" in check(code).failure.message


def test_an_assumption_is_named_though_it_also_needs_a_route(check):
    code = SEARCH + (
        "def bfs(maze, start, goal):\n"
        "    n, is_open = len(maze), lambda r, c: maze[r][c] == 0\n"
        "    return [] + search(is_open, n, n, start, goal)\n"
    )
    message = check(code).failure.message
    assert "--assume square,solvable," in message


HANGS_ON_SOME = """
SAMPLE = [[0] * 6, [0] * 6]
def bfs(maze, start, goal):
    assert len(maze) == len(maze[0]) == 6
    route = search(lambda r, c: maze[r][c] == 0, 6, 6, start, goal)
    while not route:
        pass
    return route
"""


@pytest.mark.parametrize("side", ["6", "12"])
def test_code_for_one_size_fails_if_it_hangs_on_some_mazes(check, side):
    result = check(
        SEARCH + HANGS_ON_SOME.replace("6", side), assume=f"size={side}"
    )
    assert result.summary == "It never ends."


def test_code_does_not_pass_on_hardly_any_maze(check):
    is_roomy = "while sum(row.count(0) for row in maze) > 23"
    code = changed(HANGS_ON_SOME, ("while not route", is_roomy))
    result = check(SEARCH + code.replace("6", "12"), assume="size=12")
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert "did not end on a 12 × 12 maze" in " ".join(result.notes)


RAT = """
N = 4
def solve(maze):
    sol = [[0] * N for _ in range(N)]
    if not go(maze, 0, 0, sol):
        return print("It cannot get out")
    for row in sol:
        print(*row, end="\\n\\n")
def go(maze, x, y, sol):
    if not (x < N and y < N and maze[x][y] == 1):
        return False
    sol[x][y] = 1
    if x == y == N - 1 or go(maze, x + 1, y, sol) or go(maze, x, y + 1, sol):
        return True
    sol[x][y] = 0
"""


def test_marks_with_blank_lines_between_are_the_answer_and_no_size_is(check):
    result = check(RAT, assume="forward")
    assert (result.verdict, 'answer="marks"' in result.part) == (PASSED, True)
    left = changed(RAT, ("    sol[x][y] = 0\n", ""))
    assert "one route" in check(left, assume="forward").summary


@pytest.mark.parametrize(
    "code",
    [
        changed(BACKTRACKING, ("append((row, col))", "append((col, col))")),
        changed(SEARCH, ("route.append(cell)", "print('Found it')"))
        + CONVENTIONS["a file, marked in print"],
    ],
    ids=["nonsense", "empty"],
)
def test_a_yes_does_not_stand_in_for_a_route_that_is_unreadable(check, code):
    assert check(code).verdict is not PASSED


def test_one_side_that_is_measured_does_not_make_it_square(check):
    code = SEARCH + (
        "maze = [[0, 1], [0, 0]]\nWIDTH = 2\nROWS = len(maze)\n"
        "def bfs(start, goal):\n"
        "    is_open = lambda r, c: maze[r][c] == 0\n"
        "    return search(is_open, ROWS, WIDTH, start, goal)\n"
    )
    result = check(code)
    assert (result.verdict, result.convention) == (PASSED, "four directions")


def test_a_route_beside_a_count_is_no_list_of_routes(check):
    code = SEARCH + changed(NUMBERS, ("goal)\n", "goal), 7\n"))
    assert check(code).verdict is PASSED


def test_a_list_of_words_of_moves_is_a_list_of_routes(check):
    code = """
def ways(maze, r=0, c=0):
    if r == len(maze) or c == len(maze[0]) or maze[r][c] == 1: return []
    if (r + 1, c + 1) == (len(maze), len(maze[0])): return [""]
    down, right = ways(maze, r + 1, c), ways(maze, r, c + 1)
    return ["D" + it for it in down] + ["R" + it for it in right]
"""
    assert check(code, assume="forward").verdict is PASSED


def test_ends_that_a_class_finds_wrongly_are_not_put_right(check):
    code = (
        SEARCH
        + """
class Maze:
    def __init__(self, grid):
        self.grid, side = grid, range(len(grid))
        at = {grid[r][c]: (r, c) for r in side for c in side}
        self.start = at.get("S")
        self.end = at.get("E")
    def bfs(self):
        size, g = (len(self.grid), len(self.grid[0])), self.grid
        return search(lambda r, c: g[r][c] != "#", *size, self.start, self.end)
"""
    )
    assert "--assume square" in check(code).failure.message


def test_a_pyamaze_maze_is_handed_over(check):
    code = """
from pyamaze import maze
def bfs(m):
    todo, came = [(m.rows, m.cols)], {(m.rows, m.cols): None}
    while todo:
        cell = todo.pop(0)
        for d, (r, c) in zip("ESNW", ((0, 1), (1, 0), (-1, 0), (0, -1))):
            child = cell[0] + r, cell[1] + c
            if m.maze_map[cell][d] and child not in came:
                came[child] = cell
                todo.append(child)
    onward, cell = {}, (1, 1)
    while came[cell]:
        onward[came[cell]], cell = cell, came[cell]
    return onward
"""
    assert check(code).verdict is PASSED
    assert "enough" in check(changed(code, ("pop(0)", "pop()"))).summary


def test_a_huge_table_at_the_start_is_no_endless_loop(check):
    table = "    [0 for _ in range(35_000)]\n    route ="
    code = changed(CONVENTIONS["characters as (x, y)"], ("    route =", table))
    assert check(SEARCH + code, assume="size=4").verdict is PASSED


@pytest.mark.parametrize("side", [2, 3])
def test_a_size_too_small_for_a_corridor_is_still_checked(check, side):
    code = SEARCH + CONVENTIONS["a file, marked in print"] * (side > 2)
    code += CONVENTIONS["characters as (x, y)"] * (side == 2)
    assert check(code, assume=f"size={side}").verdict is PASSED


MARKING = """
class Maze:
    def __init__(self, rows):
        self.grid = [list(line) for line in rows]
        for i, row in enumerate(rows):
            for j, letter in enumerate(row):
                if letter == "S": self.start = i, j
                if letter == "E": self.end = i, j
    def solve(self):
        g, is_open = self.grid, lambda r, c: self.grid[r][c] != "#"
        route = search(is_open, len(g), len(g[0]), self.start, self.end)
        for r, c in (route or [])[1:-1]:
            g[r][c] = "*"
        return bool(route)
Maze(["#####", "#S  #", "# # #", "#  E#", "#####"]).solve()
"""


@pytest.mark.parametrize(
    "slip", [("end = i, j", "end = j, i"), ("[1:-1]", "[1:-1][:1]")]
)
def test_a_slip_in_a_class_earns_no_easier_task(check, slip):
    assert check(SEARCH + MARKING).verdict is PASSED
    assert check(SEARCH + changed(MARKING, slip)).verdict is not PASSED


def test_a_script_that_prints_the_word_shortest_promises_it(check):
    code = changed(
        SCRIPT, ("pop(0)", "pop()"), ("print(best", "print('Shortest:', best")
    )
    assert "enough" in check(code).summary


def test_what_a_script_reads_and_works_out_is_not_replaced(check):
    assert (
        check(changed(SCRIPT, ("n, m = map", "m, n = map"))).verdict is FAILED
    )


def test_two_functions_may_call_each_other(check):
    code = """
def enter(maze, cell, goal, seen):
    r, c = cell
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])): return False
    if maze[r][c] == 1 or cell in seen: return False
    seen.add(cell)
    return cell == goal or leave(maze, r, c, goal, seen)
def leave(maze, r, c, goal, seen):
    return (
        enter(maze, (r + 1, c), goal, seen)
        or enter(maze, (r, c + 1), goal, seen)
        or enter(maze, (r - 1, c), goal, seen)
        or enter(maze, (r, c - 1), goal, seen)
    )
def solve(maze, start, goal):
    return enter(maze, start, goal, set())
"""
    assert check(code).verdict is PASSED


def test_a_flood_may_only_say_that_it_has_arrived(check):
    code = """
SAMPLE = [[1, 1, 0], [0, 1, 0], [0, 1, 7]]
def escape(maze, x, y):
    if not (0 <= x < len(maze) and 0 <= y < len(maze[0])): return
    if maze[x][y] == 7:
        print("Out at last")
    elif maze[x][y] == 1:
        maze[x][y] = 2
        for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            escape(maze, a, b)
"""
    assert check(code).verdict is PASSED
    assert check(changed(code, ("(x - 1, y), ", ""))).verdict is FAILED


def test_a_mutable_default_is_found_beside_a_size_in_globals(check):
    wrong = changed(SEARCH, MISTAKES["a mutable default"])
    assert "earlier call" in check(wrong + SIZE_IN_GLOBALS).summary


def test_a_default_that_names_a_global_is_as_new_as_that_global(check):
    code = changed(SEARCH, MISTAKES["a mutable default"])
    code = "known = {}\n" + changed(code, ("parent={}", "parent=known"))
    assert check(code + SIZE_IN_GLOBALS).verdict is PASSED


def test_globals_may_be_set_only_inside_the_demos_loop(check):
    code = """
def dfs(r, c):
    global found
    found |= (r, c) == (n - 1, n - 1)
    visited[r][c] = 1
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < n and maze[a][b] == visited[a][b] == 0:
            dfs(a, b)

for _ in range(int(input())):
    n, found = int(input()), False
    maze = [list(map(int, input())) for _ in range(n)]
    visited = [[0] * n for _ in range(n)]
    dfs(0, 0)
    print(found)
"""
    assert check(code).verdict is PASSED


def test_distances_that_flood_the_maze_do_not_hide_the_length(check):
    code = """
maze, N, M = [[1]], 1, 1

def bfs(x, y):
    todo = [(x, y)]
    for r, c in todo:
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < N and 0 <= b < M and maze[a][b] == 1:
                maze[a][b] = maze[r][c] + 1
                todo.append((a, b))
    return maze[-1][-1]
"""
    assert check(code).verdict is PASSED
    printing = changed(code, ("return maze[-1][-1]", "print(maze[-1][-1])"))
    assert check(printing).verdict is PASSED


def test_a_greedy_search_promises_no_shortest_route(check):
    code = changed(SEARCH, MISTAKES["pop() for pop(0)"]) + NUMBERS
    assert check(changed(code, ("bfs", "greedy_bfs"))).verdict is PASSED


def test_diagonal_moves_need_not_show_in_the_text(check):
    steps = "((k // 3 - 1, k % 3 - 1) for k in range(9))"
    code = changed(SEARCH, ("(0, 1), (1, 0), (0, -1), (-1, 0)", steps))
    code += changed(NUMBERS, ("return search", "return None != search"))
    assert check(code).verdict is PASSED


def test_a_sentence_may_be_printed_only_on_arrival(check):
    code = SEARCH + changed(
        NUMBERS, ("return search", "print('Looking')\n    route = search")
    )
    code += "    if route: print('Out at', goal)\n    print('Bye')\n"
    assert check(code).verdict is PASSED
    assert check(changed(code, (", (-1, 0)", ""))).verdict is FAILED


def test_a_search_that_deepens_gets_a_depth_that_it_can_reach(check):
    code = """
def iddfs(grid, start, goal, max_depth):
    is_open = lambda r, c: grid[r][c] == 0
    route = search(is_open, len(grid), len(grid[0]), start, goal)
    for depth in range(max_depth + 1):
        sum(range(200))
        if route and len(route) <= depth:
            return route
"""
    assert check(SEARCH + code).verdict is PASSED


def test_an_assumption_that_leaves_no_maze_is_not_advised(check):
    code = changed(SEARCH, (", (-1, 0)", "")) + (
        f"LEVEL = {[[0] * 7] * 5}\n"
        "def bfs(grid, start, goal):\n"
        "    grid[4][6]\n"
        "    return search(lambda r, c: grid[r][c] == 0, 5, 7, start, goal)\n"
    )
    result = check(code)
    assert "--assume" not in result.failure.message


def test_a_constructor_that_calls_a_method_is_no_recursion(check):
    code = """
class Maze:
    def __init__(self):
        self.solve()
    def solve(self):
        pass
"""
    assert check(code).summary == UNWRITTEN.format("Maze.solve")


ON_SELF = """
class Solver:
    path = []

    def __init__(self, maze, start, end):
        self.maze, self.start, self.end = maze, start, end

    def solve(self):
        is_open = lambda r, c: self.maze[r][c] == 0
        rows, cols = len(self.maze), len(self.maze[0])
        found = search(is_open, rows, cols, self.start, self.end)
        self.path.extend(found or [])
        return bool(found)
"""


def test_a_route_that_piles_up_in_the_class_is_judged(check):
    result = check(SEARCH + ON_SELF)
    assert result.summary == "Its answer depends on an earlier call."
    own = changed(ON_SELF, ("is_open = ", "self.path = []; is_open = "))
    assert check(SEARCH + own).verdict is Verdict.PASSED
