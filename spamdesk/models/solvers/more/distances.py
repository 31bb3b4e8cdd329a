"""How long a move is, and the least that the rest of the way can cost."""

from array import array
from collections.abc import Callable

from spamdesk.models.grid.headings import DIAGONAL, HEADINGS
from spamdesk.models.solvers.problem import Problem

# Whole numbers in the ratio 1 to √2, right to eleven places. With floats,
# rounding would make equally long routes look different.
STRAIGHT_LENGTH, DIAGONAL_LENGTH = 470_832, 665_857
EXTRA_FOR_A_DIAGONAL = DIAGONAL_LENGTH - STRAIGHT_LENGTH
LENGTHS = [
    DIAGONAL_LENGTH if heading in DIAGONAL else STRAIGHT_LENGTH
    for heading in range(max(HEADINGS) + 1)
]


def estimator(problem: Problem) -> Callable[[int], int]:
    """Measure to the box around all goals, as if there were no walls."""
    stride = problem.grid.stride
    goals = array("i", problem.grid.goals()) or [problem.start]
    row_gaps = _gaps({goal // stride for goal in goals}, problem.grid.rows)
    col_gaps = _gaps({goal % stride for goal in goals}, problem.grid.cols)

    def straight(cell: int) -> int:
        return row_lengths[cell // stride] + col_lengths[cell % stride]

    def diagonal(cell: int) -> int:
        down, across = row_gaps[cell // stride], col_gaps[cell % stride]
        if down < across:
            return across * STRAIGHT_LENGTH + down * EXTRA_FOR_A_DIAGONAL
        return down * STRAIGHT_LENGTH + across * EXTRA_FOR_A_DIAGONAL

    if problem.diagonal:
        return diagonal
    row_lengths = [gap * STRAIGHT_LENGTH for gap in row_gaps]
    col_lengths = [gap * STRAIGHT_LENGTH for gap in col_gaps]
    return straight


def _gaps(goal_lines: set[int], lines: int) -> list[int]:
    """How far each row (or column) lies outside the span of the goals."""
    first, last = min(goal_lines), max(goal_lines)
    before, after = range(first, 0, -1), range(1, lines - last + 1)
    return [*before, *[0] * (last - first + 1), *after]
