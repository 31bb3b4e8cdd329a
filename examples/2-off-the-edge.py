"""This should find a shortest route. It has one mistake.

A grid is a list of rows, with 1 for a wall and 0 for an open cell.
"""

from collections import deque


def around(grid, cell):
    row, col = cell
    for r, c in (
        (row - 1, col),
        (row + 1, col),
        (row, col - 1),
        (row, col + 1),
    ):
        if grid[r][c] == 0 and 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def shortest_path(grid, start, goal):
    todo = deque([[start]])
    seen = {start}
    while todo:
        path = todo.popleft()
        if path[-1] == goal:
            return path
        for cell in around(grid, path[-1]):
            if cell not in seen:
                seen.add(cell)
                todo.append([*path, cell])
    return None
