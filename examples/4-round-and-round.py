"""This should count the fewest moves, or give -1. It has one mistake.

A grid is a list of rows, with 1 for a wall and 0 for an open cell.
"""

from collections import deque


def bfs(grid, start, goal):
    todo = deque([(start, 0)])
    while todo:
        (row, col), moves = todo.popleft()
        if (row, col) == goal:
            return moves
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = row + down, col + right
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] == 0:
                todo.append(((r, c), moves + 1))
    return -1
