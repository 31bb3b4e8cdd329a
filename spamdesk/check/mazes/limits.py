"""Which mazes a solver is meant for."""

from typing import NamedTuple

from spamdesk.check import rules
from spamdesk.check.mazes.case import WALL_SYMBOL, Case, Moves, turns_back
from spamdesk.models.basics.position import Position

NARROWEST_WIDE = 3
# With more loops than this, there are too many routes to list.
MOST_LOOPS_FOR_ALL = 5


class Limits(NamedTuple):
    """The assumptions, and what the promise asks of the mazes."""

    assume: frozenset[str] = frozenset()
    lists_all: bool = False
    has_terrain: bool = False

    def has(self, word: str) -> bool:
        return word in self.assume

    @property
    def size(self) -> int | None:
        return rules.size_in(tuple(self.assume))

    @property
    def moves(self) -> Moves:
        return next((it for it in Moves if self.has(it.value)), Moves.FOUR)

    @property
    def rim(self) -> int:
        """How far from the edge the start must be."""
        return int(self.has(rules.WALLED) or self.has(rules.EDGE))

    def corners_of(self, rows: int, cols: int) -> tuple[Position, Position]:
        rim = self.rim
        return (rim, rim), (rows - 1 - rim, cols - 1 - rim)

    def admits(self, case: Case) -> bool:
        return (
            case.start not in case.ends
            and not (self.lists_all and case.loops > MOST_LOOPS_FOR_ALL)
            and all(self._allows(word, case) for word in self.assume)
        )

    def _allows(self, word: str, case: Case) -> bool:
        match word:
            case rules.WALLED:
                return _is_walled(case)
            case rules.SQUARE:
                return case.rows == case.cols
            case rules.CORNERS:
                corners = self.corners_of(case.rows, case.cols)
                return (case.start, *case.ends) == corners
            case rules.WIDE:
                return case.cols >= NARROWEST_WIDE
            case rules.SOLVABLE:
                return bool(case.shortest)
            case rules.EDGE:
                return not case.is_on_the_rim(case.start)
            case rules.FORWARD:
                routes = case.routes() if self.lists_all else [case.shortest]
                return not any(map(turns_back, routes))
        return word in rules.ASSUMPTIONS or case.rows == case.cols == self.size


def _is_walled(case: Case) -> bool:
    sides = (row[0] + row[-1] for row in case.walls)
    return set(case.walls[0]).union(case.walls[-1], *sides) == {WALL_SYMBOL}
