"""This should find some route. It has one mistake.

A grid is a list of rows, with 1 for a wall and 0 for an open cell.
"""


def find_path(grid, start, goal, visited=set()):
    row, col = start
    is_inside = 0 <= row < len(grid) and 0 <= col < len(grid[0])
    if not is_inside or grid[row][col] == 1 or start in visited:
        return None
    if start == goal:
        return [goal]
    visited.add(start)
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        rest = find_path(grid, (row + down, col + right), goal, visited)
        if rest:
            return [start, *rest]
    return None
