"""A maze is read as it was written, or the reader asks. Never another."""

import shlex
from itertools import product
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from spamdesk import Maze, SpamdeskError
from spamdesk.files.maze_files import open_maze, save_maze
from spamdesk.files.readers.rows import read_plain
from spamdesk.models.generators.recipes import Recipe, generate
from tests.files import layouts
from tests.files.test_drawn_pictures import STYLES
from tests.support import content

CASES = Path(__file__).parent / "cases"
SEEDS = range(12)
SYMBOLS = ["# SE", "#.SG", "* SD", "X.AB", "10SE", "01SE", "1023", "0123"]
FORMS = {
    "characters": lambda rows: list(map("".join, rows)),
    "blanks": lambda rows: list(map(" ".join, rows)),
    "commas": lambda rows: [",".join(map(str.strip, row)) for row in rows],
    "list": lambda rows: [f"maze = {rows}"],
}


def corridors(random):
    return layouts.random_plan(random)


def rooms(random):
    """An open field with some obstacles, which has a route."""
    rows, cols = random.randint(5, 12), random.randint(5, 12)
    cells = [random.choices("# ", [1, 3], k=cols) for _ in range(rows)]
    places = random.sample(list(product(range(rows), range(cols))), 2)
    for mark, (row, col) in zip("SD", places, strict=True):
        cells[row][col] = mark
    rim = "#" * (cols + 2)
    plan = [rim, *(f"#{''.join(row)}#" for row in cells), rim]
    return plan if Maze.parse(plan, wall="#").solve() else rooms(random)


def cut_in_two(random):
    """Corridors, which then mostly have no route."""
    plan = corridors(random)
    if len(cells := Maze.parse(plan).solve().cells[1:-1]) < 3:
        return cut_in_two(random)
    row, col = cells[len(cells) // 2]
    plan[row] = f"{plan[row][:col]}#{plan[row][col + 1 :]}"
    return plan


def plain(plan):
    return plan


def rimless(plan):
    return [row[1:-1] for row in plan[1:-1]]


def open_on_one_side(plan):
    """With its first or last row or column all open."""
    inside, blank = rimless(plan), " " * (len(plan[0]) - 2)
    return [
        [blank, *inside],
        [*inside, blank],
        [f" {row}" for row in inside],
        [f"{row} " for row in inside],
    ][(len(plan) + len(plan[0]) // 2) % 4]


def with_slip(lines, slip, random):
    at = random.randint(1, max(len(lines) - 1, 1))
    return {
        "none": lines,
        "blank line": [*lines[:at], "", *lines[at:]],
        "title": [random.choice(["Do", "A1", "Go", "SE", "Map"]), *lines],
    }[slip]


def reading(text):
    """Give the maze, and whether it took the flags of a question."""
    try:
        return Maze.parse(text), False
    except SpamdeskError as error:
        described, has_flags, keywords = str(error).partition(", add ")
    if not has_flags:
        return None, True
    maze = Maze.parse(text, **eval(f"dict({keywords})"))
    assert f"read it as {maze.rows} × {maze.cols} with" in described
    return maze, True


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("shape", [plain, rimless, open_on_one_side])
@pytest.mark.parametrize("form", FORMS)
def test_a_random_maze_reads_back_or_asks(form, shape):
    asked = tried = 0
    slips = "none", "blank line", "title"
    for seed, make, symbols, slip in product(
        SEEDS, (corridors, rooms, cut_in_two), SYMBOLS, slips
    ):
        if make is cut_in_two and shape is not plain:
            continue  # Nothing would speak for the digit that was meant.
        if form == "blanks" and " " in symbols:
            continue  # Its cells could not be told from what parts them.
        random = Random(f"{seed} {symbols} {slip}")
        plan = shape(make(random))
        sides = "".join([plan[0], plan[-1], *(it[0] + it[-1] for it in plan)])
        if "#" not in sides and symbols.startswith("01"):
            continue  # Its rim is all 1, so it is a walled maze as well.
        rows = layouts.spelled(plan, dict(zip("# SD", symbols, strict=True)))
        text = "\n".join(with_slip(FORMS[form](rows), slip, random)) + "\n"
        maze, has_asked = reading(text)
        assert has_asked or repr(maze) == "\n".join(plan).replace("#", "*"), (
            text
        )
        asked, tried = asked + has_asked, tried + 1
    assert asked <= (0.15 if shape is plain else 0.6) * tried


def test_the_quick_way_reads_a_plain_grid_as_the_slow_way_does():
    for seed in SEEDS:
        text = "\n".join(rooms(Random(seed)))
        assert read_plain(text) and not read_plain(f"\n{text}")
        assert content(Maze.parse(text)) == content(Maze.parse(f"\n{text}"))


# The flags, words of the question or the refusal, and the moves in the end.
ANSWERS = {
    "corridor-of-ones.txt": ("", "which symbol is the wall", 16),
    "one-is-path.txt": ("", "", 17),
    "empty-last-column.csv": ("", "", 4),
    "stray-blank-line.txt": ("", "", None),
    "open-last-row.txt": ("", "blanks around its rows", 4),
    "named-x-and-y.txt": ("", "", 3),
    "short-title.txt": ("", "", 5),
    "one-mark-one-gap.txt": ("", "'y' could mean", 10),
    "start-in-guessed-wall.txt": ("--start 0,1 --end 2,5", "in a wall", 6),
    "pale-walls-dark-floor.png": (
        "--start 20,20 --end 140,180", "in a wall", 280,
    ),
    "red-and-orange-dots.png": ("", "could mean", 144),
    "red-dot-two-green-dots.png": ("", "could mean", 92),
}  # fmt: skip


@pytest.mark.parametrize("name", ANSWERS)
def test_a_hard_file_is_solved_after_one_question_at_most(run, name):
    given, question, moves = ANSWERS[name]
    done = run("solve", CASES / name, "--json", *given.split())
    assert (done.status == 2) == bool(question)
    if question:
        assert question in done.err
        flags = shlex.split(done.err.partition(" add ")[2])
        done = run("solve", CASES / name, "--json", *given.split(), *flags)
    assert next((it["moves"] for it in done.json["routes"]), None) == moves


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("huge-size.txt", "at most 4,096"),
        ("size-two-lines-off-by-one.txt", "the size disagrees with the rows"),
    ],
)
def test_a_wrong_size_is_refused_as_that(name, words):
    with pytest.raises(SpamdeskError, match=words):
        open_maze(str(CASES / name))


def test_x_is_the_column_and_a_title_is_no_row():
    named = open_maze(str(CASES / "named-x-and-y.txt"))
    assert (named.start, named.destinations) == ((1, 3), [(2, 1)])
    assert len(open_maze(str(CASES / "short-title.txt")).destinations) == 1


def test_a_row_that_juts_out_is_asked_about():
    with pytest.raises(SpamdeskError, match="line 3 is meant to be longer"):
        Maze.parse("#####\n#S  #\n#### #\n#E  #\n#####")


def test_a_size_as_wide_as_the_rows_is_no_row():
    assert Maze.parse("2x7* o1\n*S***E*\n*     *").rows == 2


def test_a_row_that_holds_only_the_start_is_no_title():
    maze = Maze.parse("S  \n * \n  D")
    assert (maze.rows, maze.start, maze.solve().moves) == (3, (0, 0), 4)


def test_warnings_list_what_was_passed_over():
    with pytest.warns(UserWarning, match="solution below"):
        Maze.parse("#####\n#S E#\n#####\n\n#####\n#SoE#\n#####")


@pytest.mark.parametrize("scale", [2, 12])
def test_our_own_picture_reads_the_same_when_enlarged(tmp_path, scale):
    maze, path = generate(Recipe(9, 13, has_terrain=True)), tmp_path / "a.png"
    save_maze(str(path), maze, [maze.solve()])
    with Image.open(path) as small:
        small.resize((13 * scale, 9 * scale), Image.Resampling.NEAREST).save(
            path
        )
    assert content(open_maze(str(path))) == content(maze)


@pytest.mark.parametrize("kind", ["jpg", "bmp"])
@pytest.mark.parametrize("style", STYLES)
def test_a_jpeg_or_a_bmp_is_read_as_a_png_is(tmp_path, style, kind):
    for seed in range(4):
        plan = layouts.random_plan(Random(seed))
        STYLES[style](plan).save(path := tmp_path / f"maze.{kind}")
        assert repr(open_maze(str(path))) == "\n".join(plan).replace("#", "*")
