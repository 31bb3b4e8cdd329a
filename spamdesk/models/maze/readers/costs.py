"""Lines below a maze, for terrain that S, D or a route covers."""

import re

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.grid import PLAIN, ROUGHEST, Grid

LINE = "cost {},{} = {}"
_LINE = re.compile(
    r"(?<=[\r\n])[ \t]*cost +(\d{1,9}), *(\d{1,9}) *= *(\d{1,9})"
    r"[ \t]*(?:\r?\n|\r|$)",
    re.IGNORECASE,
)

CostLines = list[tuple[str, str, str]]


def split_off(text: str) -> tuple[str, CostLines]:
    first = text.find("=")  # Far quicker than the pattern.
    if first < 0:
        return text, []
    begin = max(text.rfind("\n", 0, first), 0)
    tail = text[begin:]
    return text[:begin] + _LINE.sub("", tail), _LINE.findall(tail)


def apply(grid: Grid, lines: CostLines) -> Grid:
    costs = {}
    for row, col, cost in (map(int, line) for line in lines):
        if not PLAIN <= cost <= ROUGHEST:
            raise SpamdeskError(
                f"a cost is from {PLAIN} to {ROUGHEST}, not {cost}"
            )
        costs[grid.open_cell((row, col), "the cost at")] = cost
    return grid.roughened(costs) if costs else grid
