"""The eight ways to move. Each is one bit, so a byte holds a set of them."""

from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError

EAST, WEST, NORTH, SOUTH = 1, 2, 4, 8
NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST = 16, 32, 64, 128
ANY_HEADING = 255


class Heading(NamedTuple):
    """What one move is called, and how far down and right it goes."""

    name: str
    down: int
    right: int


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
HEADING_OF = {(down, right): bit for bit, (_, down, right) in HEADINGS.items()}
# Searches try neighbours in this order, and then any diagonals.
USUAL_ORDER = "EWNS"
STRAIGHT = (EAST, WEST, NORTH, SOUTH)
DIAGONAL = (NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST)


def first_of(headings: int) -> int:
    """Pick one heading from a set of them: its lowest bit."""
    return headings & -headings


def opposite(heading: int) -> int:
    _, down, right = HEADINGS[heading]
    return HEADING_OF[-down, -right]


def read_order(letters: object) -> tuple[int, ...]:
    """Turn letters such as "NESW" into headings."""
    by_letter = {HEADINGS[each].name[0].upper(): each for each in STRAIGHT}
    given = letters.upper() if isinstance(letters, str) else ""
    if sorted(given) != sorted(by_letter):
        raise SpamdeskError(
            f"the order must have N, E, S and W once each, not {letters!r}"
        )
    return tuple(by_letter[letter] for letter in given)


def order_words(letters: str) -> str:
    return ", ".join(HEADINGS[each].name for each in read_order(letters))
