"""Which clues hold for a wall, and when their margin is too small."""

import pytest

from spamdesk.files.legend.clues import Evidence, fills_rim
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


WHICH = "it is not sure which symbol is the wall"
BOTH_ENDS = {"start": (1, 1), "end": (1, 3)}


def stray(symbol, line=2):
    return f"line {line}: '{symbol}' could mean several things"


@pytest.mark.parametrize(
    ("rows", "given", "wall", "doubt"),
    [
        ("S.E ...", {}, "", ""),
        ("S0E 000", {}, "", ""),
        ("S#E", {}, "#", ""),
        ("S1E 111", {}, "1", ""),
        ("S..# ....", {}, "#", ""),
        ("SqE qqq", {}, "q", WHICH),
        ("qqzzz zzzzz", {"start_mark": ("q",)}, "z", WHICH),
        ("qqz qzz", {}, "z", WHICH),
        ("ESE zEz", {}, "z", WHICH),
        ("111 1.. E1. S1.", {}, "1", ""),
        ("0000 %%00", {}, "%", ""),
        ("*** EE*", {}, "*", ""),
        ("#101 e000", {}, "#", stray("1", 1)),
        ("...1 #e..", {}, "#", stray("1", 1)),
        (
            "qqSq qzzq qqzq qEqq",
            {},
            "z",
            f"{WHICH}: with 'z' there is a route, but with 'q' the rim is wall",
        ),
        (
            "1E1 E0E",
            {},
            "0",
            f"{WHICH}: with '0' opposite corners are joined, but with '1' it is the usual way round",
        ),
        ("S05 90E", {"weights": True}, "0", ""),
        ("S.5 9.E", {"weights": True}, "", ""),
        ("XxXxX xS.Ex XxXxX", {}, "Xx", ""),
        ("+---+ |S.E| +---+", {}, "-+|", ""),
        ("|___| |S.E| |___|", {}, "_|", ""),
        ("||||| |S-E| |---| |||||", {}, "|", ""),
        ("+++++ +S.E+ +.-.+ +++++", {}, "+", stray("-", 3)),
        ("┌───┐ │S.E│ └───┘", {}, "─│┌┐└┘", ""),
        ("##### #S%E# #.%.# #...# #####", {}, "#%", stray("%")),
        ("##### #S*E# #.*.# #...# #####", {}, "#*", stray("*")),
        ("##### #S%E# #...# #...# #####", {}, "#", stray("%")),
        ("##### #S1E# #.1.# #...# #####", {}, "#", stray("1")),
        ("##### #S+E# #.+.# #...# #####", {}, "#", stray("+")),
        ("##### #q.z# #####", {}, "#", stray("q")),
        ("##### #q.z# #####", {"start": (1, 1)}, "#", stray("q")),
        ("##### #q.z# #####", BOTH_ENDS, "#", ""),
        ("##### #S.E# #####", {"wall": (".",)}, ".", ""),
        ("11111 12031 10001 11111", {}, "1", ""),
        ("11111 1a0b1 10001 11111", {}, "1", ""),
        ("####### #SEE.E# #.....# #######", {}, "#", ""),
        ("SEEE E#EE EEEE", {}, "#", ""),
        ("qqqqq qS00q q00Eq qqqqq", {}, "q", ""),
        ("qqqqq qS0#q q0#Eq q000q qqqqq", {}, "q#", stray("#")),
    ],
)
def test_the_wall_and_the_first_doubt(sheet, rows, given, wall, doubt):
    found = guess(sheet(rows), Legend(**given))
    assert (sorted(found.legend.wall), found.doubt) == (sorted(wall), doubt)


@pytest.mark.parametrize(
    ("given", "ends", "is_sure"),
    [
        ({}, ((1, 1), (1, 3)), False),
        ({"end": (1, 2)}, ((1, 1), (1, 2)), False),
        ({"start": (1, 2)}, ((1, 2), None), True),
    ],
)
def test_a_header_against_the_marks_is_asked_about(
    write, given, ends, is_sure
):
    text = "start: (1, 1)\nend: (1, 3)\n#####\n#...#\n#S.E#\n#####\n"
    found = guess(open_sheet(write(text)), Legend(**given))
    assert ((found.legend.start, found.legend.end), found.ends[0]) == (
        ends,
        ((1, 1), (1, 3)),
    )
    disagree = "it is not sure whether its header or its marks give the ends"
    assert found.doubt == ("" if is_sure else disagree)


@pytest.mark.parametrize(
    ("rows", "wall", "is_filled"),
    [
        ("111 101 111", "1", True),
        ("111 111", "1", False),
        ("010 101 111", "1", True),
        ("010 101 011", "1", False),
        ("00100 01110 00100", "0", True),
        ("00100 11110 00100", "0", False),
        *(
            (rows, "0", False)
            for rows in (
                "1000 0110 0000",
                "0001 0110 0000",
                "0000 0110 1000",
                "0000 0110 0001",
            )
        ),
    ],
)
def test_an_unusual_wall_must_fill_more_of_the_rim(
    sheet, rows, wall, is_filled
):
    assert fills_rim(sheet(rows).table, (wall,)) == is_filled


def test_a_doubt_about_the_layout_comes_first(write):
    found = guess(open_sheet(write("# # #\nS   E\n# # #")), Legend())
    assert found.doubt == (
        "it is not sure whether its blanks are cells, or only part them"
    )
