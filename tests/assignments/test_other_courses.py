"""The five short assignments, each on right work and on mistakes."""

import pytest

from tests.check.students import changed

PACMAN = """
import util

def search(problem, fringe, push):
    push(fringe, (problem.getStartState(), [], 0))
    closed = set()
    while not fringe.isEmpty():
        state, actions, cost = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.add(state)
            for after, action, step in problem.getSuccessors(state):
                push(fringe, (after, actions + [action], cost + step))

def depthFirstSearch(problem):
    return search(problem, util.Stack(), util.Stack.push)

def breadthFirstSearch(problem):
    return search(problem, util.Queue(), util.Queue.push)

def uniformCostSearch(problem):
    return aStarSearch(problem, lambda state, problem: 0)

def aStarSearch(problem, heuristic):
    def push(fringe, node):
        fringe.push(node, node[2] + heuristic(node[0], problem))
    return search(problem, util.PriorityQueue(), push)
"""
CS440 = """
# It is searched by "bfs", "dfs" or "astar".
def bfs(maze):
    routes, seen = [[maze.start]], {maze.start}
    while routes:
        route = routes.pop(0)
        if maze[route[-1]] == maze.legend.waypoint:
            assert route[-1] in maze.waypoints
            return route
        for cell in set(maze.neighbors(*route[-1])) - seen:
            seen.add(cell)
            routes.append(route + [cell])
"""
CS50 = """
class Frontier(list):
    def contains_state(self, state):
        return any(node[0] == state for node in self)

class Maze:
    def __init__(self, name):
        rows = open(name).read().splitlines()
        self.cells = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}
        self.solution = None

    def solve(self):
        start = next(at for at in self.cells if self.cells[at] == "A")
        frontier, seen = Frontier([(start, [], [])]), {start}
        while frontier:
            (r, c), actions, cells = frontier.pop()
            if self.cells[r, c] == "B":
                self.solution = actions, cells
                return
            ways = {"up": (r - 1, c), "down": (r + 1, c), "left": (r, c - 1), "right": (r, c + 1)}
            for action, at in ways.items():
                if self.cells.get(at, "#") != "#" and at not in seen:
                    seen.add(at)
                    frontier.append((at, actions + [action], cells + [at]))
        raise Exception("no solution")
"""
ADT = """
from arrays import Array2D

class Maze:
    PATH_TOKEN = "x"
    def __init__(self, rows, cols): self._mazeCells = Array2D(rows, cols)
    def setWall(self, r, c): self._mazeCells[r, c] = "*"
    def setStart(self, r, c): self.start = r, c
    def setExit(self, r, c): self.exit = r, c

    def findPath(self):
        cells, stack = self._mazeCells, [self.start]
        while stack:
            r, c = stack[-1]
            cells[r, c] = "x"
            if (r, c) == self.exit:
                return True
            for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= a < cells.numRows() and 0 <= b < cells.numCols() and cells[a, b] is None:
                    stack.append((a, b))
                    break
            else:
                cells[stack.pop()] = "o"
        return False
"""
TURTLE = """
def search_from(maze, row, col):
    if maze[row][col] in (OBSTACLE, TRIED, DEAD_END):
        return False
    if maze.is_exit(row, col):
        maze.update_position(row, col, PART_OF_PATH)
        return True
    maze.update_position(row, col, TRIED)
    found = (search_from(maze, row - 1, col) or search_from(maze, row + 1, col)
             or search_from(maze, row, col - 1) or search_from(maze, row, col + 1))
    maze.update_position(row, col, PART_OF_PATH if found else DEAD_END)
    return found
"""
# The code, how many parts it has, a mistake, and the parts that it fails.
COURSES = {
    "pacman": (PACMAN, 4, ("cost + step", "cost + 1"), ["uniform_cost", "a_star"]),
    "cs440": (CS440, 1, ("pop(0)", "pop()"), ["bfs"]),
    "cs50-maze": (CS50, 1, ('"up": (r - 1, c), "down"', '"down": (r - 1, c), "up"'), ["solve"]),
    "maze-adt": (ADT, 1, ('= "o"', '= "x"'), ["find_path"]),
    "turtle-maze": (TURTLE, 1, ("row, col - 1)", "row, col + 1)"), ["search_from"]),
}  # fmt: skip


@pytest.fixture
def results(run, write):
    def results(code):
        return run("check", write(code, "mine.py"), "--json").json["results"]

    return results


@pytest.mark.parametrize("course", COURSES)
def test_one_file_is_enough_and_is_known_by_its_names(results, course):
    code, parts, *_ = COURSES[course]
    every = results(code)
    assert [each["verdict"] for each in every] == ["passed"] * parts
    assert f"assignment {course}," in every[0]["notes"][-1]


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.usefixtures("verdicts_only")
def test_a_mistake_fails_its_own_parts_alone(results, course):
    code, _, mistake, failed = COURSES[course]
    every = results(changed(code, mistake))
    assert [each["name"] for each in every if each["failure"]] == failed


def test_a_method_that_the_parts_maze_lacks_is_no_failure(results):
    own = "    maze.move_to(row, col)\n    if maze.is_exit"
    [result] = results(changed(TURTLE, ("    if maze.is_exit", own)))
    assert result["verdict"] == "not understood"
    assert "needs move_to" in result["notes"][0]
