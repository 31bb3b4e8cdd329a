"""Which clues hold for a wall, and when their margin is too small."""

import pytest

from spamdesk.files.legend.clues import Evidence
from spamdesk.files.legend.guessing import guess
from spamdesk.files.legend.legend import Legend
from spamdesk.files.maze_files import open_sheet

USUAL, COURSE = "it is the usual way round", "it is as one course writes it"
MOSTLY, RIM, MAZE = (
    "most of the rim is wall",
    "the rim is wall",
    "it looks like a maze",
)
ALL_ROUND, FIELD = "it is open all round", "most cells are open"
BURIED, SHUT = "an end is in a wall", "an end is shut in"
ROUTE, NO_ROUTE = "there is a route", "there is no route"
CORNERS = "opposite corners are joined"
WHOLE, PIECES = "the floor is in one piece", "the floor is in many pieces"


@pytest.fixture
def sheet(write):
    return lambda rows: open_sheet(write("\n".join(rows.split())))


WALLED = [USUAL, MOSTLY, RIM, MAZE]
CORRIDOR = "11111 1S001 11101 1E001 11111"


@pytest.mark.parametrize(
    ("rows", "wall", "clues"),
    [
        (CORRIDOR, "10", [*WALLED, ROUTE, WHOLE]),
        (CORRIDOR, "01", [ALL_ROUND, ROUTE, WHOLE]),
        ("11111 1S001 11111 1E001 11111", "10", [*WALLED, NO_ROUTE]),
        ("11111 1S101 11101 1E001 11111", "10", [*WALLED, NO_ROUTE]),
        ("10111 10001 11101 10001 10111", "10", [*WALLED, ROUTE, WHOLE]),
        ("10111 10001 11101 10001 10111", "01", [ALL_ROUND]),
        ("10101 10001 11101 10001 10111", "10", [USUAL, MOSTLY, WHOLE]),
        ("10101 10001 11101 10001 10111", "01", [PIECES]),
        ("01111 1S001 11101 1E001 11111", "10", [USUAL, MOSTLY, ROUTE]),
        ("11111 1S001 11101 1E001 11110", "10", [USUAL, MOSTLY, ROUTE]),
        ("11111 1S000 11101 1E001 11111", "10", [USUAL, MOSTLY, ROUTE, WHOLE]),
        ("1111111 1010101 1111111", "10", [*WALLED, PIECES]),
        ("11111 10111 11111 11101 11111", "10", [USUAL, MOSTLY, RIM]),
        ("00000 01110 01010 00000", "10", [USUAL, WHOLE]),
        ("00000 01110 01010 00000", "01", [MOSTLY, RIM, MAZE, WHOLE]),
        ("00000 01110 01110 00000", "01", [MOSTLY, RIM, WHOLE]),
        ("S010 0110 000E", "10", [USUAL, FIELD, ROUTE, WHOLE]),
        ("S010 0110 000E", "01", [SHUT, NO_ROUTE, PIECES]),
        ("S001 0101 001E", "10", [USUAL, FIELD, SHUT, NO_ROUTE]),
        ("0010 1010 1000", "10", [USUAL, FIELD, CORNERS, WHOLE]),
        ("0010 1010 1000", "01", []),
        ("01010 10101 01010", "10", [USUAL, FIELD, PIECES]),
        ("1111 0000", "10", [USUAL, WHOLE]),
        (
            "@@@@@ @S--@ @@@E@ @@@@@",
            "@-",
            [USUAL, COURSE, *WALLED[1:], ROUTE, WHOLE],
        ),
    ],
)
def test_the_clues_that_hold(sheet, rows, wall, clues):
    evidence = Evidence(sheet(rows), Legend(), *zip(wall))
    evidence.walks = True
    assert list(evidence.clues) == clues


def test_without_a_walk_it_claims_nothing_that_takes_one(sheet):
    evidence = Evidence(sheet(CORRIDOR), Legend(), ("1",), ("0",))
    assert (list(evidence.clues), evidence.score) == (WALLED, 9)


@pytest.mark.parametrize(
    ("ends", "weight"),
    [({"start": (0, 0)}, -7), ({"start": (0, 0), "end": (0, 1)}, -14)],
)
def test_each_end_in_a_wall_counts_against_it(sheet, ends, weight):
    evidence = Evidence(sheet(CORRIDOR), Legend(**ends), ("1",), ("0",))
    evidence.walks = True
    assert evidence.clues[BURIED] == weight
    assert not {ROUTE, NO_ROUTE} & evidence.clues.keys()


@pytest.mark.parametrize(
    ("rows", "wall", "doubt"),
    [
        (CORRIDOR, "10", ""),
        ("S010 0110 000E", "10", ""),
        ("#.# #.. ###", "#.", ""),
        (
            "00000 0S1E0 00000",
            "01",
            "with '0' the rim is wall, but with '1' it is the usual way round",
        ),
        ("1111 0000", "10", "with '1' it is the usual way round"),
    ],
)
def test_it_is_sure_only_by_a_margin(sheet, rows, wall, doubt):
    found = guess(sheet(rows), Legend())
    assert (found.legend.wall, found.floor) == tuple(zip(wall))
    assert found.doubt == (
        doubt and f"it is not sure which symbol is the wall: {doubt}"
    )
