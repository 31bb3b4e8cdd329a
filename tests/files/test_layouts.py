"""Anyone's layout and symbols: the same maze, or a question, never another."""

import json
import shlex
from random import Random

import pytest

from spamdesk import Maze, SpamdeskError
from spamdesk.files.legend.applying import apply
from spamdesk.files.legend.guessing import guess
from spamdesk.files.legend.legend import Legend
from spamdesk.files.readers import read_text
from tests.files import layouts
from tests.files.messy import MESSY

SEEDS = range(60)
HOOK = "*****\n*S  *\n*** *\n*D  *\n*****"
BEND = "*****\n*S* *\n*  D*\n*****"


def drawn(plan):
    return "\n".join(plan).replace("#", "*")


def told(sheet, plan, choices):
    """The legend that someone who knows the maze would choose."""
    start, end = layouts.ends_of(plan)
    wall = sheet.table.at((0, 0))
    if (start, end) in choices:
        return Legend((wall,), (), (), False, start, end)
    return Legend((wall,), (sheet.table.at(start),), (sheet.table.at(end),))


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_a_random_maze_reads_back_the_same_or_asks(layout):
    sure = 0
    for seed in SEEDS:
        random = Random(seed)
        plan = layouts.random_plan(random)
        text = layouts.LAYOUTS[layout](plan, random)
        sheet = read_text(text)
        legend, doubt, choices, _ = guess(sheet, Legend())
        if doubt:
            legend = told(sheet, plan, choices)
        sure += not doubt
        wanted = (
            plan if layout in layouts.WITH_ENDS else layouts.unmarked(plan)
        )
        assert repr(Maze(*apply(sheet, legend))) == drawn(wanted), text
    assert sure >= len(SEEDS) // 4


SURE = {
    "letters": ("WWWWW\nWM--W\nWWW-W\nWC--W\nWWWWW", HOOK),
    "zero as wall": ("00000\n02110\n00010\n03110\n00000", HOOK),
    "stars as floor": ("-----\n-S**-\n---*-\n-E**-\n-----", HOOK),
    "begin and end": ("#####\n#B  #\n### #\n#E  #\n#####", HOOK),
    "spaced": ("# # # # #\n# S #   #\n#     F #\n# # # # #", BEND),
    "empty fields": ("W,W,W,W,W\nW,S,W,,W\nW,,,E,W\nW,W,W,W,W", BEND),
    "decimals": ("1.0 1.0 1.0\n2.0 0.0 3.0\n1.0 1.0 1.0", "***\nS D\n***"),
    "decimal commas": (
        "1,0;1,0;1,0\n2,0;0,0;3,0\n1,0;1,0;1,0",
        "***\nS D\n***",
    ),
    "width first": ("5 4\n#####\n#S# #\n#  E#\n#####", BEND),
    "one number a line": ("5\n4\n#####\n#S# #\n#  E#\n#####", BEND),
    "a square's side": ("5\n#####\n#S  #\n### #\n#E  #\n#####", HOOK),
    "x and y": ("5 4\n1 1\n3 2\n#####\n#.#.#\n#...#\n#####", BEND),
    "ends below": ("4 5\n#####\n#.#.#\n#...#\n#####\n1 1\n2 3", BEND),
    "an exit alone": ("4 5\n2 3\n#####\n#S#.#\n#...#\n#####", BEND),
    "named ends": (
        "start: x=1, y=1\ngoal: x=3, y=2\n#####\n#.#.#\n#...#\n#####",
        BEND,
    ),
    "from one": ("2 3\n1 1\n2 3\n0 1 0\n0 0 0", "S* \n  D"),
    "a size and more": ("3x5# xy\n#####\n#S E#\n#####", "*****\n*S D*\n*****"),
    "one mark for both": ("#X###\n#   #\n###X#", "*S***\n*   *\n***D*"),
    "a stop": ("XXXXX\nXS.EX\nXXXXX\nZ", "*****\n*S D*\n*****"),
    "rules": ("Maze\n====\n#####\n#S# #\n#  E#\n#####\n#\n# the end", BEND),
    "a stray blank line": (
        "1,1,1,1,1\n1,2,1,0,1\n\n1,0,0,3,1\n1,1,1,1,1",
        BEND,
    ),
    "a spreadsheet's filler": (
        "sep=,\n,,,,\nW,W,W,W,W\nW,S,W,,W\nW,,,E,W\nW,W,W,W,W\n,,,,",
        BEND,
    ),
    "entrance and exit": ("#####\n#e# #\n#  x#\n#####", BEND),
    "rulers": (
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,2,1,0,1\n2,1,0,0,3,1\n3,1,1,1,1,1\n4,1,1,1,1,1\n5,1,1,1,1,1",
        BEND + "\n*****" * 2,
    ),
    "rows with keys": (
        '[{"row": ["S", "#", "."]}, {"row": [".", ".", "E"]}]',
        "S* \n  D",
    ),
    "cells as objects": (
        json.dumps(
            [
                [
                    {
                        "wall": cell == "*",
                        "start": cell == "S",
                        "isEnd": cell == "D",
                    }
                    for cell in row
                ]
                for row in BEND.split("\n")
            ]
        ),
        BEND,
    ),
    "code commented out": (
        "m = [\n[0,0,0],\n# [1,1,1],\n[1,1,0]]\n"
        "# end = (0, 1)\nstart, end = (0, 0), (1, 2)",
        "S  \n**D",
    ),
    "an open last column": ("S,,,\nW,W,W,\nE,,,", "S   \n*** \nD   "),
    "an open row": ("W,W,W\nS,W,E\n,,\nW,W,W", "***\nS*D\n   \n***"),
    "underscores as floor": ("S____\n_|||_\n____E", "S    \n *** \n    D"),
    "sentences": (
        f"{BEND}\n\nThis maze has just the one solution\n"
        "which every search should find at once\nwithout any trouble whatever",
        BEND,
    ),
    "one gap": ("## ##\n#  E#\n#####", "**S**\n*  D*\n*****"),
    "list": ("maze = [[0, 1], [0, 0]]", " *\n  "),
    "list with comments": (
        "m = [\n  [2, 1, 0],  # top\n  [0, 0, 3],  # bottom\n]",
        "S* \n  D",
    ),
    "java": (
        "char[][] m = {{'S','#','.'},\n{'.','.','E'}};",
        "S* \n  D",
    ),
    "in a string": ('m = """\n#####\n#S# #\n#  E#\n#####\n"""', BEND),
    "quoted rows": ('"#####",\n"#S# #",\n"#  E#",\n"#####"', BEND),
    "posts": (
        "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+",
        "*****\nS * *\n* * *\n*   D\n*****",
    ),
    "no posts": (
        " - -\n|S|F|\n -\n|. .|\n - -",
        "*****\n*S*D*\n*** *\n*   *\n*****",
    ),
    "close boxes": ("┌┬┐\n│╵│\n└─┘", "*****\n* * *\n* * *\n*   *\n*****"),
    "double spaced": ("*S*\n\n* *\n\n*D*", "*S*\n* *\n*D*"),
    "comments": (
        "Maze 1\nLevel one\n#####\n#S# #\n#  E#\n#####\n# done",
        BEND,
    ),
    "a trail": ("#####\n#S# #\n#**E#\n#####", BEND),
    "a stated wall": ("0 = wall\n2101\n0113", "S * \n*  D"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mess", MESSY)
@pytest.mark.parametrize("name", SURE)
def test_a_plain_file_opens_with_no_flag(name, mess):
    text, expected = SURE[name]
    assert repr(Maze.parse(MESSY[mess](text))) == expected


def test_doubled_carriage_returns_are_line_ends():
    assert repr(Maze.parse(f"4 5\n{BEND}\n".replace("\n", "\r\r\n"))) == BEND


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("WWWWWW\nWM-~CW\nWWWWWW", 3),
        ("5 3\n3 1\n# ###\n#   #\n#####", 3),
        ('{"m": [[1,1,1],[0,0,1],[1,1,1]], "start": [0,0], "goal": [2,2]}', 4),
        ("aaaaa\naQnZa\naaaaa", 2),
        ("#####\n#$.$#\n#####", 2),
        ("S,3,1\n1,W,10\n2,1,E", 4),
        ("5 5\n1 1\n3 1\nWWWWW\nW---W\nW---W\nW---W\nWWWWW", 2),
    ],
)
def test_a_doubt_gives_flags_that_solve_it(run, write, text, moves):
    path = write(text)
    asked = run("solve", path)
    assert (asked.status, asked.out, asked.err.count("\n")) == (2, "", 1)
    flags = shlex.split(asked.err.partition(" add ")[2])
    done = run("solve", path, "--json", "--solver=astar", *flags)
    assert (done.status, done.err, done.json["warnings"]) == (0, "", [])
    assert done.json["routes"][0]["moves"] == moves


@pytest.mark.parametrize("command", ["solve", "count"])
@pytest.mark.parametrize(
    ("text", "start", "ends"),
    [
        ("3 3\n0 1\n2 1\n...\n.*.\n...", [0, 1], [[2, 1]]),
        ("*****\n*S***\n***BB\n**BBB\n***BD", [1, 1], [[4, 4]]),
        ("0000000\n0210110\n0100010\n0110130\n0000000", [1, 1], [[3, 5]]),
        ("S..#\n....\n\n#..E", [0, 0], [[2, 3]]),
        ("#####\n#D.A#\n#####", [1, 3], [[1, 1]]),
        ("#####\n#S.E#\n####", [1, 1], [[1, 3]]),
        ("#####\n#SkE#\n#####", [1, 1], [[1, 3]]),
    ],
)
def test_a_doubt_is_never_solved_until_its_flags_are_given(
    run, write, command, text, start, ends
):
    asked = run(command, write(text), "--json")
    assert (asked.status, asked.out, asked.err.count("\n")) == (2, "", 1)
    flags = shlex.split(asked.err.partition(" add ")[2])
    done = run(command, write(text), "--json", *flags)
    assert (done.json["start"], done.json["destinations"]) == (start, ends)


def test_python_takes_the_legend_as_keywords():
    rat = "2100\n0110\n0013"
    assert Maze.parse(rat, wall=0).solve().moves == 5
    rows = [[1, 0, -1], [-1, 0, 2]]
    maze = Maze.parse(rows, wall=-1, start_mark=1, end_mark="2")
    assert repr(maze) == "S *\n* D"
    assert repr(Maze.parse(["S#", " D"])) == "S*\n D"


def test_the_users_own_start_settles_which_symbol_is_the_floor(run, write):
    path = write("1000\n1101\n0100\n1111")
    done = run("solve", path, "--start", "0,0", "--end", "3,3", "--json")
    assert (done.json["routes"][0]["moves"], done.err) == (6, "")


@pytest.mark.filterwarnings("error")
def test_the_rim_of_an_open_field_is_no_wall():
    field = ["0" * 9, "000010000", "002010300", "000010000", "0" * 9]
    assert Maze.parse("\n".join(field)).solve().moves == 8


def test_a_long_symbol_is_one_symbol(run, write):
    path = write("1 0 -1\n-1 0 2")
    flags = "--wall=-1", "--start-mark", "1", "--end-mark", "2"
    assert run("solve", path, *flags).out.endswith("So*\n*oD\n")


@pytest.mark.parametrize(
    ("text", "legend", "message"),
    [
        ("#S#\n# #\n#E#\n\n###\nS E\n###", {}, "line 5: a second maze"),
        ("a = [[0,1,0],[0,0,0]]\nb = [[1,1,0],[0,0,1]]", {}, "line 2: a sec"),
        ("[" * 9 + "0" + "]" * 9, {}, "nested"),
        ("5 5\n2 3\n1 2\n4 1", {}, "by their coordinates"),
        (
            "m = [[0,0,0],[1,1,0]]\nstart = (0, 0)\nend = (n, n)",
            {},
            "its ends",
        ),
        ("#####\n#S  #\n### #\n#E  # the goal\n#####", {}, "line 4: .* words"),
        ('{"walls": 3}', {}, "no list of rows"),
        ("[[0, 1, 0],\n [0, 0]]", {}, "line 2: this row is 2 cells wide"),
        ("9 9\n#S#\n#E#", {}, "line 1: .* a height of 9"),
        ("9553\nA9BA\nC6C6\nD557", {}, "neighbours disagree"),
        (
            "cell,E,W,N,S\n(1, 1),0,0,0,0\n(2, 2),0,0,0,0",
            {},
            "room is missing",
        ),
        ("S,251\nW,E", {"weights": True}, "line 1: a cost is .* to 250"),
        ("S.#\n*.E", {"wall": "W"}, "there is no 'W' to be the wall"),
        ([[[0]]], {}, "nested too deep"),
        (7, {}, "a string, or a list of rows"),
    ],
)
def test_a_refusal_names_the_true_cause(text, legend, message):
    with pytest.raises(SpamdeskError, match=message):
        Maze.parse(text, **legend)


def test_a_list_is_never_run(tmp_path):
    trap = tmp_path / "trap"
    text = f"open({str(trap)!r}, 'w')\nm = [[2,0,0], [1,1,0], [3,0,0]]"
    assert repr(Maze.parse(text, wall=1)) == "S  \n** \nD  "
    assert not trap.exists()


def test_large_costs_are_weighed_saved_and_reopened(run, write, tmp_path):
    saved = tmp_path / "saved.maze"
    flags = "--solver", "dijkstra", "--json"
    path = write("S,3,1\n250,W,10\n2,1,E")
    first = run("solve", path, "--weights", "--output", str(saved), *flags)
    assert first.json["routes"][0]["cost"] == 15
    assert saved.read_text().startswith("3 3 weights\n")
    assert run("solve", str(saved), *flags).json == first.json
    refused = run("solve", str(saved), "--output", str(tmp_path / "a.png"))
    assert "save this maze as text" in refused.err


UNFRAMED = ["    *     ", " S  *  E  ", "    *     "]


def test_blanks_around_a_maze_with_no_rim_are_not_dropped_in_silence():
    text = "\n".join(UNFRAMED)
    with pytest.raises(SpamdeskError, match="blanks around its rows"):
        Maze.parse(text)
    assert repr(Maze.parse(text, wall="*")) == text.replace("E", "D")


@pytest.mark.parametrize("around", ["  {}", "{}  "])
def test_blanks_on_one_side_of_a_rim_make_no_difference(around):
    text = "\n".join(map(around.format, BEND.split("\n")))
    assert repr(Maze.parse(text)) == BEND


@pytest.mark.parametrize(
    ("mark", "wanted"),
    [("S", ((0, 1), True)), ("E", ((2, 3), False))],
)
def test_a_header_that_repeats_one_mark_is_not_the_other_end(mark, wanted):
    text = f"3 5\n0 1\n#{mark}###\n#   #\n### #"
    maze = Maze.parse(text)
    assert (maze.start, maze.ends_at_edge) == wanted


def test_a_size_in_brackets_may_stand_above_listed_rows():
    text = "(3,3)\n[2, 0, 0]\n[1, 1, 0]\n[3, 0, 0]"
    assert repr(Maze.parse(text, wall=1)) == "S  \n** \nD  "


def test_blanks_around_separated_cells_are_no_cells():
    rows = [" , ,W, , ", " ,S,W,E, ", " , , , , "]
    assert (
        repr(Maze.parse("\n".join(rows), wall="W")).split("\n")[1] == " S*D "
    )
