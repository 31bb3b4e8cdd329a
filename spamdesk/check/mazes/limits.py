"""Which mazes a solver is meant for, and what it promises to find."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from spamdesk.check.mazes import doors
from spamdesk.check.mazes.case import WALL_SYMBOL, Case, Moves, turns_back
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position

SHORTEST, TURNS, ANY, ALL = "shortest", "turns", "any", "all"
PROMISES = {
    SHORTEST: "a shortest route",
    TURNS: "the straightest shortest route",
    ANY: "any route",
    ALL: "every route",
}
SHAPES, FORWARD = ("walled", "square", "corners"), "forward"
FLAGS = *SHAPES, FORWARD
SMALLEST_SIZE, LARGEST_SIZE = 2, 100

# In "greedy_bfs" and "gbfs", it is best first and not breadth first.
_PROMISES_SHORTEST = re.compile(
    r"^(?!.*(greedy|gbfs)).*(bfs|breadth|short|dijkstra|star(?!t))"
)


class Limits(NamedTuple):
    walled: bool = False
    square: bool = False
    corners: bool = False
    forward: bool = False  # No route needs a step up or to the left.
    size: tuple[int, int] | None = None
    # These follow from how the code is called, and have no flag.
    solvable: bool = False
    narrowest: int = 1
    most_loops: int | None = None
    moves: Moves = Moves.FOUR
    doors: Position | None = None

    def assuming(self, flag: str, is_on: bool = True) -> "Limits":
        changes: dict[str, Any] = {flag: is_on}
        return self._replace(**changes)

    def corners_of(self, rows: int, cols: int) -> tuple[Position, Position]:
        rim = int(self.walled)
        return (rim, rim), (rows - 1 - rim, cols - 1 - rim)

    def admits(self, case: Case) -> bool:
        if self.doors:
            inner = doors.closed(case, self.doors)
            return self._replace(doors=None).admits(inner)
        size = case.rows, case.cols
        return not (
            (self.walled and not _is_walled(case))
            or (self.square and case.rows != case.cols)
            or (
                self.corners
                and (case.start, case.end) != self.corners_of(*size)
            )
            or self.size not in (None, size)
            or case.cols < self.narrowest
            or case.start == case.end
            or (self.solvable and not case.shortest)
            or (self.most_loops is not None and case.loops > self.most_loops)
            or (self.forward and self._needs_turning_back(case))
        )

    def _needs_turning_back(self, case: Case) -> bool:
        if self.most_loops is None:  # One route will do.
            return turns_back(case.shortest)
        return any(turns_back(each.cells) for each in case.maze.all_paths())

    def words(self) -> list[str]:
        phrases = {
            "in a rim of wall": self.walled,
            "on square mazes": self.square and not self.size,
            "on mazes of {} × {}".format(*self.size or (0, 0)): self.size,
            "from corner to corner": self.corners and not self.doors,
            doors.WORDS.get(self.doors or (0, 0), ""): self.doors,
            "moving only right and down": self.forward,
            "on mazes that have a route": self.solvable,
            self.moves.value: self.moves.value,
        }
        return [phrase for phrase, applies in phrases.items() if applies]


def read_assumptions(words: str | Iterable[str]) -> Limits:
    """Read such as "walled,size=12"."""
    text = words if isinstance(words, str) else ",".join(map(str, words))
    limits = Limits()
    for word in text.lower().replace(",", " ").split():
        if word in FLAGS:
            limits = limits.assuming(word)
        elif found := re.fullmatch(r"size=(\d{1,4})", word):
            limits = limits._replace(size=(int(found[1]),) * 2)
        else:
            raise SpamdeskError(
                f"{word!r} is not {', '.join(FLAGS)} or size=N"
            )
    smallest = SMALLEST_SIZE + 2 * limits.walled
    if limits.size and not smallest <= limits.size[0] <= LARGEST_SIZE:
        raise SpamdeskError(
            f"the size must be from {smallest} to {LARGEST_SIZE}"
        )
    return limits


def promise_of(name: str, lists_routes: bool) -> str:
    """All shortest routes are not all routes, so the name comes first."""
    if _PROMISES_SHORTEST.search(name.lower().rpartition(".")[2]):
        return SHORTEST
    if lists_routes:
        return ALL
    return SHORTEST if _PROMISES_SHORTEST.search(name.lower()) else ANY


def _is_walled(case: Case) -> bool:
    sides = (row[0] + row[-1] for row in case.walls)
    return set(case.walls[0]).union(case.walls[-1], *sides) == {WALL_SYMBOL}


def names_all_routes(name: str) -> bool:
    return bool(re.search(r"(?<![a-z])all|All|[pP]aths|[rR]outes", name))
