"""A way through a maze, and the directions that describe it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, compress, groupby, islice
from operator import ne
from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import plural
from spamdesk.models.grid.cells import Grid
from spamdesk.models.grid.headings import DIAGONAL, HEADINGS

ARRIVED = "You have arrived at your destination."


class Leg(NamedTuple):
    """A straight stretch of a route."""

    start: Position
    end: Position
    heading: str
    moves: int


@dataclass(frozen=True, repr=False)
class Route:
    """A start, and one byte for the heading of each move from there.

    On terrain, another byte a move holds the cost of the cell entered.
    """

    start: Position
    _headings: bytes
    _costs: bytes = field(default=b"", compare=False)

    def __repr__(self) -> str:
        return (
            f"<Route from {self.start} to {self.end}: {self.moves} moves, "
            f"{self.turns} turns>"
        )

    @cached_property
    def cells(self) -> list[Position]:
        """Every (row, column) on the route, both ends included."""
        row, col = self.start
        cells = [self.start]
        for heading in self._headings:
            _, down, right = HEADINGS[heading]
            row, col = row + down, col + right
            cells.append((row, col))
        return cells

    @cached_property
    def end(self) -> Position:
        """The destination that the route reaches."""
        row, col = self.start
        for heading, (_, down, right) in HEADINGS.items():
            moves = self._headings.count(heading)
            row, col = row + moves * down, col + moves * right
        return row, col

    @property
    def moves(self) -> int:
        """The number of moves, one less than the number of cells."""
        return len(self._headings)

    @cached_property
    def turns(self) -> int:
        """The changes of heading. The first heading costs no turn."""
        return sum(map(ne, self._headings, self._headings[1:]))

    @property
    def distance(self) -> float:
        """The length, with √2 for each diagonal move."""
        diagonals = sum(map(self._headings.count, DIAGONAL))
        return self.moves - diagonals + diagonals * math.sqrt(2)

    @cached_property
    def cost(self) -> float:
        """The costs of the cells entered, times √2 for a diagonal move."""
        if not self._costs:
            return self.distance
        is_diagonal = map(DIAGONAL.__contains__, self._headings)
        slanted = sum(compress(self._costs, is_diagonal))
        return sum(self._costs) - slanted + slanted * math.sqrt(2)

    def directions(self) -> str:
        """Describe the route as one would to a driver."""
        return "\n".join(
            [
                f"Trip length: {_cells(self.moves)}",
                f"Number of turns: {self.turns}",
                "",
                *(text for text, _ in instructions(self)),
            ]
        )


def route_on(grid: Grid, start: int, headings: bytes | bytearray) -> Route:
    route = Route(grid.position_of(start), bytes(headings))
    if not grid.terrain:
        return route
    entered = islice(route_cells(grid, route), 1, None)
    return replace(route, _costs=bytes(map(grid.terrain.__getitem__, entered)))


def headings_of(route: Route) -> bytes:
    """The route's compact form, which is no part of its public face."""
    return route._headings


def route_cells(grid: Grid, route: Route) -> Iterator[int]:
    """Yield the cells of a route as indices into the grid."""
    steps = map(grid.steps.__getitem__, headings_of(route))
    return accumulate(steps, initial=grid.cell_at(route.start))


def legs(route: Route) -> Iterator[Leg]:
    """Cut a route at its turns."""
    row, col = route.start
    for heading, run in groupby(headings_of(route)):
        name, down, right = HEADINGS[heading]
        moves = len(bytes(run))
        end = row + moves * down, col + moves * right
        yield Leg((row, col), end, name, moves)
        row, col = end


def instructions(route: Route) -> Iterator[tuple[str, Leg | None]]:
    """Yield each line of the directions, with the leg it speaks of."""
    for number, leg in enumerate(legs(route)):
        if number > 0:
            yield f"Turn to the {leg.heading}.", leg
        yield f"Go {leg.heading} {_cells(leg.moves)}.", leg
    yield ARRIVED, None


def _cells(count: int) -> str:
    # Course scripts read these numbers, so they have no thousands commas.
    return plural(count, "cell").replace(",", "")
