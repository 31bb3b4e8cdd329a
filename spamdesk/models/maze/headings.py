"""The eight ways to move. Each is one bit, so a byte holds a set of them."""

from typing import NamedTuple

EAST, WEST, NORTH, SOUTH = 1, 2, 4, 8
NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST = 16, 32, 64, 128
ANY_HEADING = 255


class Heading(NamedTuple):
    """What one move is called, and how far down and right it goes."""

    name: str
    down: int
    right: int


# Searches try neighbours in this order: right, left, up, down, diagonals.
HEADINGS = {
    EAST: Heading("east", 0, 1),
    WEST: Heading("west", 0, -1),
    NORTH: Heading("north", -1, 0),
    SOUTH: Heading("south", 1, 0),
    NORTHEAST: Heading("northeast", -1, 1),
    NORTHWEST: Heading("northwest", -1, -1),
    SOUTHEAST: Heading("southeast", 1, 1),
    SOUTHWEST: Heading("southwest", 1, -1),
}
STRAIGHT = (EAST, WEST, NORTH, SOUTH)
DIAGONAL = (NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST)


def first_of(headings: int) -> int:
    """Pick one heading from a set of them: its lowest bit."""
    return headings & -headings
