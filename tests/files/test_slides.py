"""Pictures for slides, and worksheets, read by other programs."""

import re
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence

from spamdesk.drawing.palette import LIGHT, channels
from spamdesk.drawing.shapes import Text
from spamdesk.drawing.svg import as_svg
from spamdesk.files.painter import as_png
from spamdesk.files.worksheet import exercises
from spamdesk.models.solvers.table import SOLVERS
from tests.support import ROOT, launch

FORK = "*******\n*S    *\n* *** *\n*    D*\n*******"


def colour(picture, row, col, scale=20, share=0.5):
    return bytes(
        picture.convert("RGB").getpixel(
            (int((col + share) * scale), int((row + share) * scale))
        )
    )


def test_scale_sets_the_pixels_a_cell(run, write, tmp_path):
    run("solve", write(FORK), "--scale", 20, "--output", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (140, 100)
        assert [colour(picture, row, 3) for row in range(4)] == [
            channels(each)
            for each in (LIGHT.wall, LIGHT.route, LIGHT.wall, LIGHT.floor)
        ]


def test_a_gif_has_a_frame_for_each_step(run, write, tmp_path):
    run("solve", write(FORK), "--scale", 20, "--output", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        seen = [
            colour(frame, 2, 1, share=0.15)
            for frame in ImageSequence.Iterator(film)
        ]
        assert (len(seen), film.info["loop"]) == (13, 0)
        assert seen[:3] == [
            channels(each)
            for each in (LIGHT.floor, LIGHT.frontier, LIGHT.frontier)
        ]
        assert seen[-1] not in seen[:3]
        assert colour(film, 1, 3, share=0.97) != colour(film, 1, 3)


def test_a_scaled_svg_is_well_formed(run, write, tmp_path):
    run("solve", write(FORK), "--scale", 30, "--output", tmp_path / "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("210", "150")
    assert "".join(root.itertext()).split() == ["D", "S"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--scale", 9], "--output"),
        (["--scale", 9999, "--output", "a.png"], "at most"),
        (["--scale", 9, "--output", "a.txt"], "must end in"),
    ],
)
def test_a_scale_that_cannot_be_used_is_refused(
    run, write, tmp_path, monkeypatch, flags, cause
):
    monkeypatch.chdir(tmp_path)
    done = run("solve", write(FORK), *flags)
    assert (done.status, cause in done.err, list(tmp_path.glob("a.*"))) == (
        2,
        True,
        [],
    )


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_worksheet_has_its_pages_and_then_their_keys(run, solver):
    arguments = "worksheet", "--solver", solver, "--count", 3, "--seed", 5
    page = run(*arguments).out
    titles = re.findall("<h1>(.*?)</h1>", page)
    assert [("Key" in title, title[-1]) for title in titles] == [
        (is_key, number) for is_key in (False, True) for number in "123"
    ]
    assert not re.search("src=|href=|url\\(", page)
    assert all(
        len({each[:2], each[2:4], each[4:]}) == 1
        for each in re.findall('"#(\\w{6})"', page)
    )
    assert run(*arguments).out == page


def test_on_each_maze_of_a_worksheet_a_queue_and_a_stack_disagree():
    mazes = [
        each.maze
        for each, _ in zip(
            exercises("bfs", 1, "NESW"), range(40), strict=False
        )
    ]
    assert len(set(map(repr, mazes))) == len(mazes)
    for maze in mazes:
        assert (
            maze.solve(order="NESW").moves
            < maze.solve("stack", order="NESW").moves
        )


def test_lettering_has_accents():
    def painted(words):
        return as_png([Text((20, 20), words, "#000000", 24)], (40, 40))

    assert len(set(map(painted, ["e", "é", "è", "µ", "ñ", "\uffff"]))) == 6


def test_a_name_in_a_chart_stays_text():
    svg = as_svg([Text((0, 0), "<b>\x1b&", "#000000", 9)], (9, 9))
    assert "".join(ElementTree.fromstring(svg).itertext()).strip() == "<b>&"


def test_without_pillow_only_pictures_are_refused(tmp_path, write):
    def bare(*arguments):
        script = (
            "import sys; sys.modules['PIL'] = None\n"
            "import spamdesk.app, spamdesk.tabs\n"
            "for tab in spamdesk.tabs.TABS.values(): tab()\n"
            "from spamdesk.cli.main import main; sys.exit(main())"
        )
        return launch(sys.executable, "-c", script, *arguments, cwd=ROOT)

    maze, picture = write(FORK), tmp_path / "a.png"
    assert bare("solve", maze, "--output", tmp_path / "a.svg").returncode == 0
    refusals = [bare("solve", maze, "--output", picture)]
    Image.new("L", (3, 3)).save(picture)
    for done in [*refusals, bare("solve", picture)]:
        assert (done.returncode, done.stdout) == (2, "")
        assert done.stderr.endswith("pip install pillow\n")
        assert done.stderr.count("\n") == 1
