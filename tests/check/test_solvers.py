import pytest

from spamdesk.check.engine import TOO_SLOW
from spamdesk.check.reports import details
from spamdesk.check.result import Verdict
from tests.check.students import (
    A_STAR,
    BACKTRACKING,
    CONVENTIONS,
    MISTAKES,
    MOUSE,
    SEARCH,
    changed,
)

NUMBERS = CONVENTIONS["numbers"]
WITH_CELLS = [
    "numbers",
    "characters as (x, y)",
    "a method with four coordinates",
]
PASSED, FAILED = Verdict.PASSED, Verdict.FAILED


def cells(result):
    return len("".join(result.failure.maze))


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_right_code_passes_in_any_convention(check, convention):
    result = check(SEARCH + CONVENTIONS[convention])
    assert (result.verdict, result.promise) == (PASSED, "shortest")
    assert result.tried >= 900


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_stack_for_a_queue_fails_in_any_convention(check, convention):
    result = check(
        changed(SEARCH, MISTAKES["pop() for pop(0)"]) + CONVENTIONS[convention]
    )
    assert result.verdict is FAILED
    assert "moves, but" in result.failure.headline


@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.parametrize("convention", WITH_CELLS[:2])
def test_each_mistake_is_caught_and_shrunk(check, convention, mistake):
    result = check(
        changed(SEARCH, MISTAKES[mistake]) + CONVENTIONS[convention]
    )
    assert result.verdict is FAILED
    assert cells(result) <= 12


@pytest.mark.parametrize(
    ("mistake", "words"),
    [("index before bounds", "IndexError"), ("no visited set", "never ends")],
)
def test_a_mistake_is_named_where_every_maze_shows_it(check, mistake, words):
    code = (
        changed(SEARCH, MISTAKES[mistake])
        + CONVENTIONS["letters, corner to corner"]
    )
    result = check(code)
    assert result.verdict is not PASSED
    assert words in details(result)


@pytest.mark.parametrize("convention", WITH_CELLS[::2])
@pytest.mark.parametrize(
    "mistake",
    [(" or cost[cell] + 1 < cost[r, c]", ""), ("+ left,", "+ left**2,")],
    ids=["no relaxation", "a squared estimate"],
)
def test_a_star_is_caught_on_a_larger_maze(check, convention, mistake):
    assert (
        check(changed(A_STAR, mistake) + CONVENTIONS[convention]).verdict
        is FAILED
    )


def test_right_a_star_passes(check):
    assert check(A_STAR + NUMBERS).verdict is PASSED


@pytest.mark.parametrize("result_is", ["truth", "route"])
def test_dead_ends_must_not_stay_in_the_route(check, result_is):
    code = BACKTRACKING
    if result_is == "route":
        code += (
            "def find(maze):\n    path = []\n    return solve(maze, 0, 0, "
            "path, set()) and path"
        )
    assert check(code).verdict is PASSED
    assert "jumps" in check(changed(code, ("    path.pop()\n", ""))).summary


def test_exponential_time_and_deep_recursion_are_only_notes(check):
    slow = check(
        changed(BACKTRACKING, ("path.pop()", "seen.remove(path.pop())"))
    )
    assert slow.verdict is PASSED
    assert "not always a shortest" in " ".join(slow.notes)
    assert "too deep" in " ".join(
        check(
            BACKTRACKING.replace(
                "def solve",
                "import sys\nsys.setrecursionlimit(400)\ndef solve",
            )
        ).notes
    )


PAUSING = """
def bfs(grid, start, goal):
    if sum(row.count(0) for row in grid) > 200:
        {}
    return search(
        lambda r, c: grid[r][c] == 0, len(grid), len(grid[0]), start, goal
    )
"""
FORGETFUL = """
from collections import deque

def bfs(grid, start, goal):
    seen, todo = {{start}}, deque([[start]])
    while todo:
        path = todo.popleft()
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
            r, c = row + dr, col + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] == 0 and (r, c) not in seen:
                    if {}:
                        seen.add((r, c))
                    todo.append(path + [(r, c)])
"""
BELLMAN_FORD = """
def solve(grid, start, goal):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    paths = {start: [start]}
    for _ in cells:
        for r, c in cells:
            for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if grid[r][c] == 0 and near in paths and (r, c) not in paths:
                    paths[r, c] = paths[near] + [(r, c)]
    return paths.get(goal)
"""


def test_slowness_on_large_mazes_leaves_out_their_like(check):
    result = check(SEARCH + PAUSING.format("for _ in range(10**9): pass"))
    assert (result.verdict, result.notes) == (PASSED, (TOO_SLOW,))


@pytest.mark.parametrize("remembers", ["len(seen) < 50", "r < 10"])
def test_a_search_that_is_endless_only_on_larger_mazes_is_no_pass(
    check, remembers
):
    result = check(FORGETFUL.format(remembers))
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert "did not end on a" in result.notes[0]


def test_a_search_may_remember_nothing_if_there_is_always_a_route(check):
    code = FORGETFUL.format("False")
    assert check(code, assume="solvable").verdict is PASSED


def test_passes_over_the_whole_grid_are_not_taken_for_endless(check):
    assert check(BELLMAN_FORD).verdict is PASSED


def test_waiting_for_the_disk_or_a_busy_machine_is_not_slowness(check):
    waiting = (
        "len(grid) == 21 - 2 and __import__('threading').Event().wait(1.2)"
    )
    result = check(SEARCH + PAUSING.format(waiting))
    assert (result.verdict, result.notes) == (PASSED, ())


def test_explored_cells_may_stay_marked_beside_a_truth_value(check):
    code = changed(
        BACKTRACKING,
        (", path, seen", ""),
        ("== 1 or (row, col) in seen", "!= 0"),
        (
            "seen.add((row, col))\n    path.append((row, col))",
            "maze[row][col] = 2",
        ),
        ("    path.pop()\n", ""),
    )
    assert check(code).verdict is PASSED


@pytest.mark.usefixtures("verdicts_only")
def test_the_courses_mouse_must_print_every_route(check):
    assert "--assume size=12" in check(MOUSE).failure.message
    right = check(MOUSE, assume="size=12")
    assert (right.verdict, right.promise) == (PASSED, "all")
    for left in ('[start_col] = "."', '[start_col] = "!"'):
        wrong = check(
            changed(MOUSE, ('[start_col] = " "', left)), assume="size=12"
        )
        assert wrong.verdict is FAILED


def test_a_failure_names_the_assumption_that_would_excuse_it(check):
    code = (
        changed(SEARCH, ("0 <= r < rows and 0 <= c < cols and ", "")) + NUMBERS
    )
    assert "--assume walled" in check(code).failure.message
    assert check(code, assume="walled").verdict is PASSED


ONLY_FORWARD = changed(SEARCH, (", (0, -1), (-1, 0)", "")) + NUMBERS


def test_code_that_never_turns_back_is_right_only_if_the_user_says_so(check):
    assert "--assume forward" in check(ONLY_FORWARD).failure.message
    assert check(ONLY_FORWARD, assume="forward").verdict is PASSED
    told = check(f"# The rat moves only right or down.\n{ONLY_FORWARD}")
    assert told.verdict is FAILED


def test_a_promise_of_fewest_turns_is_held_to(check):
    assert "turn" in check(SEARCH + NUMBERS, promise="turns").summary


def test_diagonal_moves_are_a_convention_and_no_fault(check):
    eight = "(0, 1), (1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1),"
    result = check(changed(SEARCH, ("(0, 1), (1, 0),", eight)) + NUMBERS)
    assert (result.verdict, "diagonal" in result.convention) == (PASSED, True)


@pytest.mark.parametrize(
    "code",
    [
        "def bfs(graph, start):\n    for other in graph[start].edges: pass",
        "import absent\n"
        + SEARCH.replace("deque([start])", "absent.line([start])")
        + NUMBERS,
    ],
    ids=["a graph", "a missing library"],
)
def test_what_is_not_understood_is_never_failed(check, code):
    result = check(code)
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert "student.bfs(" in result.part


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("pop() for pop(0)", "todo is served newest first"),
        ("index before bounds", "lies outside this maze"),
        ("no visited set", "again and again"),
        ("a mutable default", "parent already holds"),
        ("> 0 for >= 0", "row 0"),
    ],
)
def test_a_likely_cause_comes_from_the_run(check, mistake, words):
    assert (
        words
        in check(changed(SEARCH, MISTAKES[mistake]) + NUMBERS).failure.cause
    )


def test_a_route_that_runs_backwards_passes_with_a_note(check):
    backwards = check(changed(SEARCH, ("route[::-1]", "route")) + NUMBERS)
    assert "back to the start" in " ".join(backwards.notes)
    assert "back to the start" not in " ".join(check(SEARCH + NUMBERS).notes)


@pytest.mark.parametrize(
    "slip", [("popleft()", "popleft"), ("todo.append", "todo.push")]
)
def test_an_error_that_no_way_of_calling_explains_is_a_failure(check, slip):
    assert check(changed(SEARCH, slip) + NUMBERS).failure.line


def test_a_loop_without_end_gives_a_line_within_it(check):
    code = changed(SEARCH, ("todo.popleft()", "todo[0]")) + NUMBERS
    assert 8 <= check(code).failure.last_line <= 20


def test_a_grid_may_go_through_a_class_of_the_students_own(check):
    code = SEARCH + (
        "class Maze:\n"
        "    def __init__(self, rows):\n"
        "        self.cells, self.size = rows, (len(rows), len(rows[0]))\n"
        "def bfs(maze, start, goal):\n"
        "    is_open = lambda r, c: maze.cells[r][c] == 0\n"
        "    return search(is_open, *maze.size, start, goal)\n"
    )
    assert check(code).verdict is PASSED


def test_a_flood_of_marks_is_no_route_whichever_end_it_starts_from(check):
    code = changed(
        BACKTRACKING,
        (", path, seen", ""),
        ("== 1 or (row, col) in seen", "not in (0, 9)"),
        ("    seen.add((row, col))\n    path.append((row, col))\n", ""),
        (
            "(row, col) == (len(maze) - 1, len(maze[0]) - 1)",
            "maze[row][col] == 9",
        ),
        (
            "        return True\n    for",
            "        print(*maze, sep='\\n')\n        exit()\n"
            "    maze[row][col] = 5\n    for",
        ),
        ("    path.pop()\n    return False", ""),
    )
    assert check(code).verdict is Verdict.NOT_UNDERSTOOD


def test_an_objects_own_maze_and_ends_are_replaced(check):
    code = SEARCH + (
        "class Game:\n"
        "    def __init__(self):\n"
        "        self.maze = self.start = self.end = None\n"
        "    def bfs(self):\n"
        "        is_open = lambda r, c: self.maze[r][c] == 0\n"
        "        size = len(self.maze), len(self.maze[0])\n"
        "        self.path = search(is_open, *size, self.start, self.end)\n"
    )
    assert check(code).verdict is PASSED


def test_the_wall_and_the_moves_may_be_in_a_module_beside_it(check, write):
    steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    write(
        f"STEPS = {steps}\ndef is_free(symbol):\n    return symbol != '%'",
        "helper.py",
    )
    code = "from helper import *" + changed(
        SEARCH + NUMBERS,
        ("(0, 1), (1, 0), (0, -1), (-1, 0)", "STEPS"),
        ("grid[r][c] == 0", "is_free(grid[r][c])"),
    )
    result = check(code)
    assert (result.verdict, "diagonal" in result.convention) == (PASSED, True)


@pytest.mark.parametrize(
    ("take", "verdict"), [("pop(0)", PASSED), ("pop()", FAILED)]
)
def test_a_table_of_visits_may_hold_the_length(check, take, verdict):
    code = f"""
n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
visited = [[0] * m for _ in range(n)]
dx, dy = [1, 0, -1, 0], [0, 1, 0, -1]

def bfs(x, y):
    visited[x][y], todo = 1, [(x, y)]
    while todo:
        x, y = todo.{take}
        for r, c in ((x + dx[i], y + dy[i]) for i in range(4)):
            if 0 <= r < n and 0 <= c < m and maze[r][c] > visited[r][c]:
                visited[r][c] = visited[x][y] + 1
                todo.append((r, c))
"""
    assert check(code).verdict is verdict


def test_a_constructor_may_do_the_solving(check):
    code = SEARCH + (
        "class MazeSolver:\n"
        "    def __init__(self, grid, start, end):\n"
        "        is_open = lambda r, c: grid[r][c] == 0\n"
        "        self.path = search(is_open, len(grid), len(grid[0]), "
        "start, end)\n"
    )
    assert check(code).verdict is PASSED


def test_a_global_that_names_a_symbol_is_not_taken_for_an_end(check):
    code = SEARCH + (
        "HEIGHT, WIDTH = 9, 9\n"
        "START = 'S'\n"
        "EXIT = 'E'\n"
        "def bfs(maze):\n"
        "    at = {maze[r][c]: (r, c) for r in range(HEIGHT) for c in "
        "range(WIDTH)}\n"
        "    is_open = lambda r, c: maze[r][c] != '#'\n"
        "    return search(is_open, HEIGHT, WIDTH, at[START], at[EXIT])\n"
    )
    assert check(code).verdict is PASSED


def test_a_start_that_is_built_in_elsewhere_is_no_failure(check):
    code = SEARCH + (
        "def bfs(maze):\n"
        "    cells = [(r, c) for r in range(len(maze)) for c in "
        "range(len(maze[0]))]\n"
        "    [goal] = [(r, c) for r, c in cells if maze[r][c] == 9]\n"
        "    is_open = lambda r, c: maze[r][c] != 1\n"
        "    return bool(search(is_open, len(maze), len(maze[0]), (1, "
        "0), goal))\n"
    )
    assert check(code).verdict is Verdict.NOT_UNDERSTOOD


READS_SHUT = SEARCH + changed(NUMBERS, ("goal):", "goal):\n    lambda: SHUT"))


def test_a_number_is_never_opened_as_a_file(check, tmp_path):
    with (tmp_path / "ours").open("w") as ours:
        check(f"SHUT = open({ours.fileno()}).close()\n{READS_SHUT}")
        ours.write("It is still open.")
        ours.flush()
    assert (tmp_path / "ours").read_text()
