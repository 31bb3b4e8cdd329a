"""Every public call names the argument that it cannot use."""

import ast
import inspect
import sys
from collections import Counter

import pytest

import spamdesk
from spamdesk import Maze, SpamdeskError
from spamdesk.models.basics.wording import duration, large_number, rounded
from tests.support import ROOT, launch

MAZE = Maze.parse("*****\n*S D*\n*****")


@pytest.mark.parametrize(
    ("call", "name"),
    [
        ("Gameboard(9, 9, 12.15)", "cans"),
        ("Gameboard('9')", "rows"),
        ("Gameboard(seed=[1])", "seed"),
        ("Gameboard.parse(b'*.')", "text"),
        ("Gameboard().clear('3', 'b')", "cell"),
        ("Gameboard().defuse(1.0, 2)", "cell"),
        ("Gameboard().cell(None, 2)", "cell"),
        ("Maze('S D')", "Maze.parse"),
        ("Maze.parse(b'S D*')", "text"),
        ("maze.solve(start='1,1')", "start"),
        ("maze.solve(end=(1, 2, 3))", "destination"),
        ("maze.solve(end='D')", "destination"),
        ("maze.solve(['bfs'])", "solver"),
        ("maze.all_paths(start=1)", "start"),
        ("maze.count_paths(end=(1.5, 1))", "destination"),
        ("maze.findMazeCell(5)", "char"),
        ("maze.BFS((1, 1), maze.findMazeCell('D'))", "start"),
        ("maze.BFS(maze.findMazeCell('S'), None)", "destination"),
        ("Mouse('S D')", "maze"),
        ("assert_correct(5)", "thing"),
        ("assert_correct(len, 'best')", "promise"),
        ("assert_correct(len, assume=['round'])", "round"),
        ("Mouse(maze).find_path('a')", "start"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(SpamdeskError, match=name):
        eval(call, dict(inspect.getmembers(spamdesk)) | {"maze": MAZE})


def test_no_released_name_is_gone():
    released = (
        "Boardcell DequeQ Gameboard ListQ Maze MazeCell Mouse QCell RawQ "
        "Route SpamdeskError Stack"
    )
    assert set(released.split()) <= set(spamdesk.__all__)


def test_large_numbers_read_as_people_write_them():
    assert rounded(100.4, 2) == "100"
    assert large_number(9_999 * 10**22) == "about 1.00 × 10^26"
    assert (duration(999.7), duration(2e12)) == ("1 µs", "2,000 s")


@pytest.mark.parametrize(
    "start",
    ["runpy.run_path('spamdesk.py')", "runpy.run_module('spamdesk')"],
)
def test_an_old_python_is_told_in_one_line_which_is_needed(start):
    older = "import runpy, sys; sys.version_info = (3, 10, 13)"
    done = launch(sys.executable, "-c", f"{older}; {start}", cwd=ROOT)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Python 3.11 or newer" in done.stderr


def test_no_class_name_stands_twice():
    names = Counter(
        node.name
        for path in (ROOT / "spamdesk").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert names["Maze"] == max(names.values()) == 1, names.most_common(9)
