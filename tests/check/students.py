"""Solvers in several conventions, each with switches for planting mistakes."""

SEARCH = """
from collections import deque

def search(is_open, rows, cols, start, goal):
    todo = deque([start])
    parent = {start: None}
    explored = []
    while todo:
        cell = todo.popleft()
        explored.append(cell)
        if cell == goal:
            route = []
            while cell is not None:
                route.append(cell)
                cell = parent[cell]
            return route[::-1]
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < rows and 0 <= c < cols and is_open(r, c):
                if (r, c) not in parent:
                    parent[r, c] = cell
                    todo.append((r, c))
    return None
"""
CONVENTIONS = {
    "numbers": """
def bfs(grid, start, goal):
    return search(lambda r, c: grid[r][c] == 0, len(grid), len(grid[0]), start, goal)
""",
    "characters as (x, y)": """
def shortest(maze, source, target):
    route = search(lambda r, c: maze[r][c] != "#", len(maze), len(maze[0]), source[::-1], target[::-1])
    return [(c, r) for r, c in route] if route else []
""",
    "a method with four coordinates": """
class Solution:
    def shortestPath(self, mat, sr, sc, er, ec):
        self.found = search(lambda r, c: mat[r][c] == 1, len(mat), len(mat[0]), (sr, sc), (er, ec))
        return self.found or False
""",
    "letters, corner to corner": """
def bfs(maze):
    goal = len(maze) - 1, len(maze[0]) - 1
    route = search(lambda r, c: maze[r][c] == 0, len(maze), len(maze[0]), (0, 0), goal)
    names = {(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}
    return "".join(names[b[0] - a[0], b[1] - a[1]] for a, b in zip(route, route[1:])) if route else -1
""",
    "a length, with marked ends": """
def shortest_way(lines):
    find = {ch: (r, c) for r, line in enumerate(lines) for c, ch in enumerate(line)}
    route = search(lambda r, c: lines[r][c] != "X", len(lines), len(lines[0]), find["S"], find["E"])
    return len(route) if route else float("inf")
""",
    "explored beside the route": """
def bfs(grid, start, end):
    route = search(lambda r, c: not grid[r][c], len(grid), len(grid[0]), start, end)
    looked = [(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if not grid[r][c]]
    return looked, route and route[1:][::-1]
""",
    "printed cells": """
def bfs(grid, n):
    route = search(lambda r, c: grid[r][c] == 1, n, n, (0, 0), (n - 1, n - 1))
    print("Path:", route) if route else print("No way out")
""",
    "a file, marked in print": """
class Maze:
    def __init__(self, filename):
        self.rows = [list(line) for line in open(filename).read().splitlines()]

    def bfs(self):
        g = self.rows
        find = {ch: (r, c) for r, line in enumerate(g) for c, ch in enumerate(line)}
        route = search(lambda r, c: g[r][c] != "#", len(g), len(g[0]), find["A"], find["B"])
        if not route:
            raise Exception("no solution")
        for r, c in route[1:-1]:
            g[r][c] = "o"
        print("\\n".join(map("".join, g)))
""",
    "a script on globals": """
maze = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
ROWS, COLS = 3, 3

def bfs(start, goal):
    return search(lambda r, c: maze[r][c] == 0, ROWS, COLS, start, goal)

print(bfs((0, 0), (2, 0)))
input("Press Enter")
""",
}
BOUNDS = "0 <= r < rows and 0 <= c < cols and is_open(r, c)"
MISTAKES = {
    "rows and columns swapped": (
        "r < rows and 0 <= c < cols",
        "r < cols and 0 <= c < rows",
    ),
    "index before bounds": (
        BOUNDS,
        "is_open(r, c) and 0 <= r < rows and 0 <= c < cols",
    ),
    "> 0 for >= 0": ("0 <= r <", "0 < r <"),
    "an index that wraps": (
        "0 <= r < rows and 0 <= c < cols",
        "-rows <= r < rows and -cols <= c < cols",
    ),
    "no visited set": (
        "if (r, c) not in parent:\n                    parent[r, c] = cell",
        "if True:\n                    parent.setdefault((r, c), cell)",
    ),
    "a mutable default": (
        "goal):\n    todo = deque([start])\n    parent = {start: None}",
        "goal, parent={}):\n    todo = deque([start])\n    parent[start] = None",
    ),
    "pop() for pop(0)": ("popleft", "pop"),
    "explored cells as the route": ("return route[::-1]", "return explored"),
    "the goal twice": ("route = []", "route = [cell]"),
}
SIZE_IN_GLOBALS = """
ROWS, COLS = 3, 3
def bfs(grid, start, goal):
    return search(lambda r, c: grid[r][c] == 0, ROWS, COLS, start, goal)
"""
BACKTRACKING = """
def solve(maze, row, col, path, seen):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return False
    if maze[row][col] == 1 or (row, col) in seen:
        return False
    seen.add((row, col))
    path.append((row, col))
    if (row, col) == (len(maze) - 1, len(maze[0]) - 1):
        return True
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if solve(maze, r, c, path, seen):
            return True
    path.pop()
    return False
"""
A_STAR = """
from heapq import heappop, heappush

def search(is_open, rows, cols, start, goal):
    todo, cost, parent = [(0, start)], {start: 0}, {start: None}
    while todo:
        _, cell = heappop(todo)
        if cell == goal:
            route = []
            while cell is not None:
                route.append(cell)
                cell = parent[cell]
            return route[::-1]
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < rows and 0 <= c < cols and is_open(r, c):
                if (r, c) not in cost or cost[cell] + 1 < cost[r, c]:
                    cost[r, c], parent[r, c] = cost[cell] + 1, cell
                    left = abs(r - goal[0]) + abs(c - goal[1])
                    heappush(todo, (cost[r, c] + left, (r, c)))
"""
MOUSE = """
class Mouse:
    def find_maze_paths(self, maze, start_row, start_col, end_row, end_col):
        if not (0 <= start_row < 12 and 0 <= start_col < 12):
            return
        if maze[start_row][start_col] != " ":
            return
        maze[start_row][start_col] = "!"
        if (start_row, start_col) == (end_row, end_col):
            print("\\n".join(map("".join, maze)), end="\\n\\n")
        else:
            for r, c in (0, 1), (0, -1), (-1, 0), (1, 0):
                self.find_maze_paths(maze, start_row + r, start_col + c, end_row, end_col)
        maze[start_row][start_col] = " "
"""
PROGRAM = (
    SEARCH
    + """
import sys
g = [list(line) for line in open(sys.argv[1]).read().splitlines()[1:]]
find = {ch: (r, c) for r, line in enumerate(g) for c, ch in enumerate(line)}
print("Your maze:", *map("".join, g), sep="\\n")
route = search(lambda r, c: g[r][c] != "*", len(g), len(g[0]), find["S"], find["D"])
for r, c in (route or [])[1:-1]:
    g[r][c] = "o"
print("\\n".join(map("".join, g)) if route else "Maze not solvable!")
"""
)
LINKED = """
class Node:
    def __init__(self, data):
        self.data, self.next = data, None

class Queue:
    def __init__(self):
        self.front = self.back = None
        self.count = 0

    def enqueue(self, item):
        node = Node(item)
        if self.back is None:
            self.front = node
        else:
            self.back.next = node
        self.back = node
        self.count += 1

    def dequeue(self):
        if self.front is None:
            return None
        node, self.front = self.front, self.front.next
        if self.front is None:
            self.back = None
        self.count -= 1
        return node.data

    @property
    def is_empty(self):
        return self.count == 0
"""
RING = """
class CircularQueue:
    def __init__(self, size):
        self.size, self.slots = size, [None] * size
        self.head = self.tail = 0

    def enqueue(self, item):
        if (self.tail + 1) % self.size == self.head:
            print("Queue is full")
            return
        self.slots[self.tail] = item
        self.tail = (self.tail + 1) % self.size

    def dequeue(self):
        if self.head == self.tail:
            raise Exception("empty")
        item = self.slots[self.head]
        self.head = (self.head + 1) % self.size
        return item
"""
LISTED = """
class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop() if self.items else "Stack is empty"

    def top(self):
        return self.items[-1]

    def __len__(self):
        return len(self.items)
"""
RENAMED = {
    "enqueue": "put",
    "dequeue": "get",
    "is_empty": "isEmpty",
    "push": "add",
    "def pop": "def remove",
}


def changed(text, *replacements):
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text


def renamed(text):
    for old, new in RENAMED.items():
        text = text.replace(old, new)
    return text
