"""Plants mistakes in right code, and compares each verdict with the truth.

The truth comes from a plain adapter for each form, on mazes and calls of its
own. It accepts what the manual calls a convention, such as a reversed route.
"""

import ast
import io
import os
import re
import signal
import sys
import tempfile
from collections import Counter, deque
from contextlib import chdir, redirect_stdout
from copy import deepcopy
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path
from random import Random

from spamdesk.check.result import Result, Verdict, worst
from spamdesk.check.rules import Requirements
from spamdesk.check.run.confinement import confine
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode
from spamdesk.check.run.submissions import read_source
from spamdesk.check.verdicts import guessed
from tests.check import students

MUTANTS, MAZES, SCRIPTS, SECONDS = 600, 400, 200, 1
STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
SWAPS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
TWINS = [
    ("r", "c"), ("row", "col"), ("rows", "cols"), ("dr", "dc"),
    ("start", "goal"), ("popleft", "pop"), ("front", "back"), ("head", "tail"),
]  # fmt: skip
SIBLINGS = dict(TWINS) | {b: a for a, b in TWINS}
DEMO = "\nprint(solve([[0, 0, 1], [1, 0, 1], [1, 0, 0]], 0, 0, [], set()))"


def drawn(grid, symbols, start=None, goal=None):
    """`symbols` are the floor, the wall, and then any marks for the ends."""
    rows = [[symbols[each] for each in row] for row in grid]
    for (row, col), mark in zip((start, goal), symbols[2:], strict=False):
        rows[row][col] = mark
    return rows


def by_letters(names, grid, start, _goal):
    letters, route = names["bfs"](grid), [start]
    for letter in letters if letters != -1 else "":
        down, right = STEPS[letter]
        route.append((route[-1][0] + down, route[-1][1] + right))
    return route if letters != -1 else None


def by_xy(names, grid, start, goal):
    route = names["shortest"](drawn(grid, ".#"), start[::-1], goal[::-1])
    return [cell[::-1] for cell in route]


def by_length(names, grid, start, goal):
    lines = list(map("".join, drawn(grid, ".XSE", start, goal)))
    cells = names["shortest_way"](lines)
    return None if cells == float("inf") else cells - 1


def by_print(names, grid, _start, _goal):
    names["bfs"](drawn(grid, (1, 0)), len(grid))
    cells = re.findall(r"\((-?\d+), (-?\d+)\)", sys.stdout.getvalue())
    return [(int(row), int(col)) for row, col in cells]


def by_file(names, grid, start, goal):
    Path("maze.txt").unlink(missing_ok=True)
    rows = drawn(grid, ".#AB", start, goal)
    Path("maze.txt").write_text("\n".join(map("".join, rows)))
    try:
        names["Maze"]("maze.txt").bfs()
    except Exception as error:
        if str(error) == "no solution":
            return None
        raise
    return marks(grid)


def marks(grid):
    lines = sys.stdout.getvalue().splitlines()[-len(grid) :]
    cells = (
        (r, c, it) for r, row in enumerate(lines) for c, it in enumerate(row)
    )
    return {(r, c) for r, c, it in cells if it == "o"}


def by_globals(names, grid, start, goal):
    names.update(maze=grid, ROWS=len(grid), COLS=len(grid[0]))
    return names["bfs"](start, goal)


def by_argument(names, grid, _start, _goal):
    path = []
    return names["solve"](grid, 0, 0, path, set()) and (path or [None])


def by_method(names, grid, start, goal):
    return names["Solution"]().shortestPath(drawn(grid, (1, 0)), *start, *goal)


def by_numbers(names, grid, start, goal):
    return names["bfs"](grid, start, goal)


def by_walls(names, grid, start, goal):
    walls = {
        (r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if it
    }
    return names["bfs"](start, goal, walls, len(grid), len(grid[0]))


def by_program(names, grid, start, goal):
    Path("maze.txt").unlink(missing_ok=True)
    rows = map("".join, drawn(grid, ".*SD", start, goal))
    Path("maze.txt").write_text("\n".join(["its size", *rows]))
    sys.argv = ["mine.py", "maze.txt"]
    exec(names["program"], {})
    return None if "not solvable" in sys.stdout.getvalue() else marks(grid)


SEARCH, FORMS = students.SEARCH, students.CONVENTIONS
ON_GLOBALS = FORMS["a script on globals"].partition("print")[0]
WALLS = """
def bfs(start, goal, obstacles, rows, cols):
    return search(lambda *cell: cell not in obstacles, rows, cols, start, goal)
"""
# The part to mutate, the part to keep, the adapter and the task's rules.
SOLVERS = {
    "numbers": (SEARCH, FORMS["numbers"], by_numbers, ""),
    "A*": (students.A_STAR, FORMS["numbers"], by_numbers, ""),
    "(x, y)": (SEARCH, FORMS["characters as (x, y)"], by_xy, ""),
    "a method": (
        SEARCH,
        FORMS["a method with four coordinates"],
        by_method,
        "",
    ),
    "letters": (
        SEARCH,
        FORMS["letters, corner to corner"],
        by_letters,
        "corners",
    ),
    "a length": (SEARCH, FORMS["a length, with marked ends"], by_length, ""),
    "printed": (SEARCH, FORMS["printed cells"], by_print, "corners square"),
    "a file": (SEARCH, FORMS["a file, marked in print"], by_file, "wide"),
    "globals": (SEARCH, ON_GLOBALS, by_globals, ""),
    "walls": (SEARCH, WALLS, by_walls, ""),
    "a script": (
        SEARCH,
        students.PROGRAM.removeprefix(SEARCH),
        by_program,
        "wide",
    ),
    "an argument": (students.BACKTRACKING, DEMO, by_argument, "corners any"),
}
# The code, how to make one and call it, and how many items it holds.
CONTAINERS = {
    "linked": (students.LINKED, "Queue()", "enqueue dequeue is_empty", [99]),
    "a ring": (students.RING, "CircularQueue(4)", "enqueue dequeue", [3, 4]),
    "a list": (students.LISTED, "Stack()", "push pop top __len__", [99]),
}  # fmt: skip


def edits(node):
    """Give each small change to a node, as a field and its new value."""
    for at, op in enumerate(getattr(node, "ops", ())):
        if type(op) in SWAPS:
            yield (
                "ops",
                [*node.ops[:at], SWAPS[type(op)](), *node.ops[at + 1 :]],
            )
    if type(getattr(node, "op", None)) in SWAPS:
        yield "op", SWAPS[type(node.op)]()
    if isinstance(value := getattr(node, "value", None), int):
        yield "value", not value if isinstance(value, bool) else value + 1
    for field in ("id", "attr"):
        if getattr(node, field, None) in SIBLINGS:
            yield field, SIBLINGS[getattr(node, field)]
    has_body = isinstance(node, ast.FunctionDef | ast.If | ast.While | ast.For)
    for at in range(len(node.body) if has_body else 0):
        yield "body", [*node.body[:at], ast.Pass(), *node.body[at + 1 :]]


def mutants(text):
    tree = ast.parse(text)
    every = (
        (at, *it)
        for at, node in enumerate(ast.walk(tree))
        for it in edits(node)
    )
    for number, field, value in every:
        copy = deepcopy(tree)
        setattr(list(ast.walk(copy))[number], field, value)
        yield ast.unparse(copy) + "\n"


def boasting(text):
    """Have it print "Found it" wherever it returns a route."""
    return re.sub(
        r"(?m)^( {8}| {12})(return (route|True))",
        r"\1print('Found it')\n\1\2",
        text,
    )


def every_mutant():
    for form, (search, rest, _, _) in SOLVERS.items():
        for text in mutants(search):
            yield form, text + rest
            yield form, boasting(text) + rest
    for form, (code, *_) in CONTAINERS.items():
        yield from ((form, text) for text in mutants(code))


def distance(grid, start, goal):
    moves, waiting = {start: 0}, deque([start])
    while waiting:
        row, col = waiting.popleft()
        for down, right in STEPS.values():
            if (
                is_open(grid, cell := (row + down, col + right))
                and cell not in moves
            ):
                moves[cell] = moves[row, col] + 1
                waiting.append(cell)
    return moves.get(goal)


def is_open(grid, cell):
    row, col = cell
    return (
        0 <= row < len(grid) and 0 <= col < len(grid[0]) and not grid[row][col]
    )


def conventions(answer, grid, start, goal, is_any):
    """Give the readings of the manual under which this answer is right."""
    best = distance(grid, start, goal)
    if best is None or (
        answer in (None, False, []) and type(answer) is not int
    ):
        is_no = not answer and type(answer) not in (int, set)
        return (
            set(range(8))
            if is_no and best is None
            else {4, 5}
            if best == 1 and answer == []
            else set()
        )
    if isinstance(answer, int):
        return {at for at in (0, 1) if answer + at == best}
    if isinstance(answer, set):
        only = [
            [
                int((r, c) not in {start, goal, *answer})
                for c in range(len(row))
            ]
            for r, row in enumerate(grid)
        ]
        is_right = distance(only, start, goal) == best == len(answer) + 1
        return (
            {0}
            if is_right and all(is_open(grid, it) for it in answer)
            else set()
        )
    ways = [answer, answer[::-1]]
    ways += [[start, *it] for it in ways[:2]] + [
        [start, *it, goal] for it in ways[:2]
    ]
    return {
        number
        for number, route in enumerate(ways)
        if (route[0], route[-1]) == (start, goal)
        and (is_any or len(route) == best + 1)
        and all(is_open(grid, each) for each in route)
        and all(
            abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(route)
        )
    }


def solves(form, names):
    _, _, adapter, rules = SOLVERS[form]
    random, standing = Random(1), set(range(8))
    for number in range(MAZES):
        rows, cols = (random.randint(1, 4 + number // 30) for _ in range(2))
        cols = rows if "square" in rules else cols
        if rows * cols == 1 or ("wide" in rules and cols < 3):
            continue
        grid = [
            [int(random.random() < 0.27) for _ in range(cols)]
            for _ in range(rows)
        ]
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        start, goal = (
            (cells[0], cells[-1])
            if "corners" in rules
            else random.sample(cells, 2)
        )
        grid[start[0]][start[1]] = grid[goal[0]][goal[1]] = 0
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS / 4)
        with redirect_stdout(io.StringIO()):
            answer = adapter(names, deepcopy(grid), start, goal)
        if not (
            standing := standing
            & conventions(answer, grid, start, goal, "any" in rules)
        ):
            return False
    return True


def keeps_order(form, names, holds):
    _, making, methods, _ = CONTAINERS[form]
    put, take, *looks = methods.split()
    random, is_stack = Random(1), "Stack" in making
    for _ in range(SCRIPTS):
        line, model, gone = eval(making, names), deque(), []
        for item in range(1, 30):
            if random.random() < 0.55:
                getattr(line, put)(item)
                model.extend([item] * (len(model) < holds))
            elif model:
                gone.append(model.pop() if is_stack else model.popleft())
                assert getattr(line, take)() == gone[-1]
            else:
                try:
                    assert getattr(line, take)() not in gone
                except AssertionError:
                    raise
                except Exception as error:
                    if type(error) is not Exception:
                        break  # Nothing is promised after such a signal.
            assert "is_empty" not in looks or line.is_empty == (not model)
            assert "top" not in looks or not model or line.top() == model[-1]
            assert "__len__" not in looks or len(line) == len(model)
    return True


def holds_up(trial, form, text, *given):
    def give_up(*_):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        with redirect_stdout(io.StringIO()):
            names = {"program": compile(text, "mine.py", "exec")}
            exec("" if form == "a script" else text.removesuffix(DEMO), names)
            return trial(form, names, *given)
    except Exception:
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def settle(mutant):
    """Give the truth and the verdict."""
    form, text = mutant
    confine(limits_memory=True)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if form in SOLVERS:
            is_right = holds_up(solves, form, text)
        else:
            is_right = any(
                holds_up(keeps_order, form, text, it)
                for it in CONTAINERS[form][-1]
            )
        (path := Path(folder, "mine.py")).write_text(text)
        with (guard := Guard()).standing():
            code = StudentCode(read_source(str(path)), guard)
            every = list(guessed(code, path.name, Requirements(), ""))
    results = [each for each in every if isinstance(each, Result)]
    return is_right, worst(results), results, mutant


if __name__ == "__main__":
    every = sorted(set(every_mutant()))
    chosen = Random(0).sample(
        every, min(len(every), int([*sys.argv[1:], MUTANTS][0]))
    )
    tally = Counter()
    with Pool(os.cpu_count()) as pool:
        for is_right, verdict, results, (form, text) in pool.imap_unordered(
            settle, chosen
        ):
            tally[is_right, verdict] += 1
            if verdict is (Verdict.FAILED if is_right else Verdict.PASSED):
                print(
                    f"WRONG VERDICT on {form}: {results[0].summary}",
                    text,
                    results[0].part,
                    sep="\n",
                    flush=True,
                )
    for is_right, name in ((True, "right"), (False, "wrong")):
        counts = (f"{tally[is_right, each]} {each.value}" for each in Verdict)
        print(f"Of the {name} mutants: {', '.join(counts)}")
    sys.exit(bool(tally[True, Verdict.FAILED] or tally[False, Verdict.PASSED]))
