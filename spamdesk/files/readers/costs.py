"""Lines below a maze, for terrain that S, D or a route covers."""

import re

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import MOST_COST, PLAIN

LINE = "cost {},{} = {}"
_LINE = re.compile(
    r"(?<=\n)[ \t]*cost +(\d{1,9}), *(\d{1,9}) *= *(\d{1,9})"
    r"[ \t]*(?:\n|$)",
    re.IGNORECASE,
)


def split_off(text: str) -> tuple[str, list[tuple[Position, int]]]:
    first = text.find("=")  # Far quicker than the pattern.
    if first < 0:
        return text, []
    begin = max(text.rfind("\n", 0, first), 0)
    tail = text[begin:]
    costs = [
        ((int(row), int(col)), _checked(int(cost)))
        for row, col, cost in _LINE.findall(tail)
    ]
    return text[:begin] + _LINE.sub("", tail), costs


def _checked(cost: int) -> int:
    if not PLAIN <= cost <= MOST_COST:
        raise SpamdeskError(
            f"a cost is from {PLAIN} to {MOST_COST}, not {cost}"
        )
    return cost
