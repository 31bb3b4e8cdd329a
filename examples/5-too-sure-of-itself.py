"""This A* should find a shortest route. It has one mistake.

A grid is a list of rows, with 1 for a wall and 0 for an open cell.
"""

from heapq import heappop, heappush


def estimate(cell, goal):
    return (cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2


def a_star(grid, start, goal):
    todo = [(estimate(start, goal), [start])]
    done = set()
    while todo:
        _, path = heappop(todo)
        row, col = path[-1]
        if (row, col) == goal:
            return path
        if (row, col) in done:
            continue
        done.add((row, col))
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = row + down, col + right
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] == 0:
                guess = len(path) + estimate((r, c), goal)
                heappush(todo, (guess, [*path, (r, c)]))
    return None
