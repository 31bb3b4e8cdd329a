import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image

from spamdesk import Maze, SpamdeskError
from spamdesk.files.maze_files import open_maze, save_maze
from tests.files.messy import MESSY
from tests.models.solvers.brute_force import puzzles
from tests.support import ROOT, content

HOOK = "*****\n*S  *\n*** *\n*D  *\n*****"
GAPS = "*S***\n*   *\n***D*"
DIALECTS = {
    "native": ("5 5\n" + HOOK, HOOK),
    "no header": (HOOK, HOOK),
    "hashes, A and B": ("#####\n#A  #\n### #\n#B  #\n#####", HOOK),
    "blocks and dots": ("█████\n█S..█\n███.█\n█E..█\n█████", HOOK),
    "ends in the header": (
        "3 5\n1 1\n1 3\n*****\n*...*\n*****",
        "*****\n*S D*\n*****",
    ),
    "pacman": ("%%%%%\n%P G%\n%%%o%\n%.  %\n%%%%%", HOOK),
    "solved": ("*****\n*Soo*\n***o*\n*D!.*\n*****", HOOK),
    "pluses": ("+++\n+S\n+++", "***\n*S \n***"),
    "dashes": ("-@-\n---\n@@-", "S* \n   \n**D"),
    "two gaps": ("* ***\n*   *\n*** *", GAPS),
    "commas": ("1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n1,3,0,0,1\n1,1,1,1,1", HOOK),
    "semicolons": ("1;S;1;1;1;\n1;0;0;0;1;\n1;1;1;F;1;", GAPS),
    "tabs": ("1\t0\t1\t1\t1\n1\t0\t0\t0\t1\n1\t1\t1\t0\t1", GAPS),
    "numbers with a size": ("3 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1", GAPS),
    "digits": ("10111\n10001\n11101", GAPS),
    "micromouse": (
        "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o",
        HOOK,
    ),
    "moving ai": (
        "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTW..",
        "   *\n**  ",
    ),
}


@pytest.mark.parametrize("mess", MESSY)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_format_reads_alike_however_it_was_saved(dialect, mess, write):
    text, expected = DIALECTS[dialect]
    assert repr(open_maze(write(MESSY[mess](text)))) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello there\nno maze", "line 1: this is not a maze"),
        ("***\n*S?\n***", r"line 2: '\?'"),
        ("****\n*S\t*\n****", "line 2: a tab"),
        ("*S*\n* *\n*S*", r"line 3: .*\(2, 1\).*\(0, 1\)"),
        ("3 3\n***\n*S*", "line 1: .*height of 3"),
        ("2 3\n***\n*S* *", "line 3: .*width of 3"),
        ("0,1,0\n0,1\n0,0,0", "line 2: .*2 cells wide"),
        ("0,#N/A,0,1\n0,0,0,1\n0,0,0,1", "line 1: "),
        (b"***\r*S*\r*\xe9*", "line 3: .*UTF-8"),
        ("0,about 1,0,1\n0,0,0,1\n0,0,0,1", "line 1: "),
        ("0,1,0\n0,7,0\n0,1,0", "line 2: '7'"),
        ("height 2\nwidth 2\nmap\n..", "line .*height of 2"),
        ("*S*\n*é*".encode("cp1252"), "line 2: .*UTF-8"),
        (b"\x89PNG\r\n", "cut short"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "cut short"),
        (b"RIFF\0\0\0\0WEBP", "WebP .*save it as PNG"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(text, message, write):
    with pytest.raises(SpamdeskError, match=rf"file\.txt: .*{message}"):
        open_maze(write(text))


def test_a_title_may_hold_as_many_words_as_a_row_has_cells():
    assert Maze.parse("Maze 2 x 4\n2,0,0,1\n1,1,0,3").solve().moves == 4


def reopened(puzzle, extension, with_route=False):
    maze = puzzle.maze
    route = maze.solve() if with_route else None
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / f"maze{extension}")
        save_maze(path, maze, [route] if route else [])
        return open_maze(path)


@settings(max_examples=400)
@given(puzzles())
def test_saving_as_text_keeps_the_maze(puzzle):
    assert content(reopened(puzzle, ".maze")) == content(puzzle.maze)


@given(puzzles())
def test_a_maze_saved_with_its_route_opens_and_solves_again(puzzle):
    before, after = (
        puzzle.maze,
        reopened(puzzle, ".maze", with_route=True),
    )
    assert after.start == before.start
    assert getattr(after.solve(), "moves", None) == getattr(
        before.solve(), "moves", None
    )


class TestPictures:
    @pytest.mark.parametrize("extension", [".png", ".GIF"])
    @settings(max_examples=15)
    @given(puzzle=puzzles())
    def test_saving_keeps_the_maze(self, puzzle, extension):
        assert content(reopened(puzzle, extension)) == content(puzzle.maze)

    @pytest.mark.parametrize(
        ("mode", "kind"),
        [
            ("1", "PNG"),
            ("L", "PNG"),
            ("P", "PNG"),
            ("LA", "PNG"),
            ("RGB", "PNG"),
            ("RGBA", "PNG"),
            ("P", "GIF"),
        ],
    )
    def test_pictures_from_pillow_open_whatever_their_name(
        self, mode, kind, tmp_path
    ):
        greys = bytes(
            0 if symbol == "*" else 255 for symbol in GAPS.replace("\n", "")
        )
        Image.frombytes("L", (5, 3), greys).convert(mode).save(
            tmp_path / "maze.txt", kind
        )
        maze = open_maze(str(tmp_path / "maze.txt"))
        assert (repr(maze), maze.origin) == (GAPS, f"{kind} picture")
        assert maze.solve(start=(1, 3), end=(1, 1)).moves == 2

    def test_brightness_decides_whatever_the_hue(self, tmp_path):
        picture = Image.new("RGBA", (5, 1))  # The last pixel is transparent.
        for col, colour in enumerate(["red", "cyan", "blue", "yellow"]):
            picture.paste(colour, (col, 0, col + 1, 1))
        picture.save(tmp_path / "maze.png")
        assert repr(open_maze(str(tmp_path / "maze.png"))) == "* *  "

    def test_sixteen_bit_greys_are_scaled_and_not_clipped(self, tmp_path):
        picture = Image.new("I;16", (3, 1), 60_000)
        picture.putpixel((1, 0), 9_000)
        picture.save(tmp_path / "maze.png")
        assert repr(open_maze(str(tmp_path / "maze.png"))) == "S*D"

    @pytest.mark.parametrize("name", ["v2.png", "v2.gif"])
    def test_what_an_earlier_release_saved_reads_back(self, name):
        saved = open_maze(str(ROOT / "tests/files/storage/pictures" / name))
        text = open_maze(str(ROOT / "tests/files/storage/pictures/v2.maze"))
        assert content(saved) == content(text)
        assert saved.grid.terrain

    def test_pillow_sees_our_walls(self, tmp_path):
        save_maze(
            str(tmp_path / "maze.png"),
            Maze.parse(HOOK),
            [Maze.parse(HOOK).solve()],
        )
        with Image.open(tmp_path / "maze.png") as picture:
            dark = [grey < 128 for grey in picture.convert("L").tobytes()]
        assert dark == [symbol == "*" for symbol in HOOK.replace("\n", "")]

    def test_a_damaged_picture_is_refused(self, tmp_path, write):
        Image.new("L", (50, 50)).save(tmp_path / "whole.png")
        with pytest.raises(SpamdeskError, match="damaged"):
            open_maze(write((tmp_path / "whole.png").read_bytes()[:50]))


def test_svg_holds_the_route_only_when_asked(tmp_path):
    maze, path = Maze.parse(HOOK), tmp_path / "maze.svg"

    def lines(*routes):
        save_maze(str(path), maze, routes)
        return ElementTree.parse(path).findall(".//{*}polyline")

    assert lines() == []
    assert len(lines(maze.solve())[0].get("points").split()) == 4


def test_no_filled_shape_of_an_svg_leaves_its_outline_to_chance(tmp_path):
    maze, path = Maze.parse(HOOK), tmp_path / "maze.svg"
    save_maze(str(path), maze, [maze.solve()])
    shapes = ElementTree.parse(path).findall(".//*[@fill]")
    assert len(shapes) > 4
    assert all(shape.get("stroke") for shape in shapes)


@pytest.mark.parametrize("title", ["Go", "Q1", "#1", "A3.", "Ex"])
@pytest.mark.parametrize("dialect", ["no header", "hashes, A and B", "commas"])
def test_a_short_title_is_no_row(title, dialect):
    text, expected = DIALECTS[dialect]
    assert repr(Maze.parse(f"{title}\n{text}")) == expected
