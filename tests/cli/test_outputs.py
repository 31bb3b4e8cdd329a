"""No command replaces a user's file, and each says so before any work."""

import os
import shlex
from pathlib import Path

import pytest

from tests.check.students import LINKED
from tests.support import SPAMDESK, launch, linux_only

FILES = {
    "a.py": LINKED,
    "b.py": LINKED,
    "tiny.py": "x=1\n",
    "empty.py": "",
    "lab.ipynb": '{"cells": [], "score": 1}',
    "m.csv": "1,2,1\n1,0,1\n1,3,1\n",
    "m.maze": "1 3\nS D\n",
    "n.maze": "1 3\nS2D\ncost 0,0 = 2\n",
    "photo.png": "\x89PNG\r\n",
    "film.gif": "GIF89a",
    "essay.txt": "My essay\n",
    "scores.txt": "12 15\n3 4\nGrace\n",
    "roster.csv": "name,id\nAda,1\n",
    "config.json": '{"theme": "dark"}',
    "index.html": "<!doctype html><title>Home</title>",
    "notes.png": "My notes\n",
    "notes.svg": "My notes\n",
    "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"></svg>',
    "work.docx": "PK\3\4\0\0",
    "marks.csv": "1001,90\n1002,80\n",
    "lesson.json": '{"name": "x", "tests": []}',
    "todo": "hi\n",
    "Makefile": "all:\n\tcc maze.c\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "course"
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode("latin-1"))
    monkeypatch.chdir(folder)
    return folder


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("check --gradescope a.py b.py", "source code"),
        ("check --output a.py b.py", "source code"),
        ("check a.py --output a.py", "also uses"),
        ("check a.py:Queue --output a.py", "source code"),
        ("solve --output n.maze m.maze", "not a maze with a route"),
        ("solve m.maze --output photo.png", "not a picture that Spamdesk"),
        ("solve m.maze --output film.gif", "not a picture that Spamdesk"),
        ("check . --output b.py", "source code"),
        ("check a.py --gradescope lab.ipynb", "source code"),
        ("check a.py --output roster.csv", "not a table of grades"),
        ("check a.py --output m.csv", "not a table of grades"),
        ("check a.py --gradescope config.json", "not Gradescope's"),
        ("check a.py --output new --gradescope ./new", "also uses"),
        ("check a.py --output no/folder.csv", "folder.csv"),
        ("check a.py --gradescope .", "a folder"),
        ("solve m.csv --output m.csv", "also uses"),
        ("solve m.maze --output ../course/m.maze", "also uses"),
        ("solve m.maze --output tiny.py", "source code"),
        ("solve m.maze --output essay.txt", "not a maze"),
        ("solve m.maze --output notes.png", "not a picture"),
        ("solve m.maze --scale 9 --output notes.svg", "not a picture"),
        ("solve m.maze --output logo.svg", "not a picture that Spamdesk"),
        ("bench --output logo.svg", "not a picture that Spamdesk"),
        ("generate 5 5 --output empty.py", "source code"),
        ("generate 5 5 --output scores.txt", "not a maze"),
        ("generate 5 5 --output work.docx", "not a maze"),
        ("generate 5 5 --output todo", "not a maze"),
        ("generate 5 5 --output Makefile", "not a maze"),
        ("generate 5 5 --output m.maze/inside.txt", "inside.txt"),
        ("solve m.maze --output marks.csv", "not a maze"),
        ("solve m.maze --output m.csv", "not a maze that Spamdesk saved"),
        ("solve m.maze --output new/", "a folder"),
        ("check a.py --output new.py", "source code"),
        ("check a.py --gradescope lesson.json", "not Gradescope's"),
        ("check a.py --save-parts b.py", "source code"),
        ("worksheet --output index.html", "not a worksheet"),
        ("bench --output roster.csv", "not a table of timings"),
        ("bench --output config.json", "not a list of timings"),
        ("bench --output no/folder.png", "folder.png"),
    ],
)
def test_it_is_refused_before_any_work(run, folder, command, cause):
    before = contents(folder)
    done = run(*shlex.split(command))
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err
    assert contents(folder) == before


@linux_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_another_name_for_the_input_is_the_input(run, link):
    link("m.maze", "other.maze")
    assert run("solve", "m.maze", "--output", "other.maze").status == 2


@linux_only
def test_a_file_on_standard_input_is_an_input():
    with Path("m.maze").open() as maze:
        done = launch(
            *SPAMDESK, "solve", "-", "--output", "m.maze", stdin=maze
        )
    assert (done.returncode, "also uses" in done.stderr) == (2, True)


@pytest.mark.usefixtures("brief_benchmark")
@pytest.mark.parametrize(
    "command",
    [
        "check a.py --output out.csv",
        "check a.py --gradescope out.json",
        "solve m.maze --output out.txt",
        "solve m.maze --solver turns --output out.txt",
        "solve m.maze --diagonal --solver all --output out.txt",
        "solve m.maze --output out.png",
        "solve m.maze --output out.svg",
        "solve m.maze --scale 9 --output out.gif",
        "solve m.maze --solver all --scale 9 --output out.gif",
        "generate 300 300 --terrain --output out.maze",
        "worksheet --count 1 --output out.html",
        "bench --output out.csv",
        "bench --output out.json",
    ],
)
def test_an_empty_file_and_an_earlier_result_are_replaced(run, command):
    file = Path(command.split()[-1])
    file.touch()
    assert run(*command.split()).status == 0
    os.utime(file, (0, 0))
    assert run(*command.split()).status == 0
    assert file.stat().st_mtime > 0 < file.stat().st_size


@pytest.mark.parametrize(
    "maze", ["S 2\n59 \n  D", "3 1 weights\nS\n70\nD", "S  \n * \n  D"]
)
def test_a_maze_with_words_below_it_is_an_earlier_result(run, maze):
    command = "solve - --weights --solver all --output out.txt"
    for _ in range(2):
        assert run(*command.split(), typed=maze).status == 0


@pytest.mark.parametrize("ending", ["png", "gif"])
def test_a_picture_that_was_to_be_solved_is_no_earlier_result(run, ending):
    first, second, solved = (f"{name}.{ending}" for name in "abc")
    for name in (first, second, first):
        assert run("generate", 9, 9, "--output", name).status == 0
    before = Path(first).read_bytes()
    assert "with a route" in run("solve", "--output", first, second).err
    assert Path(first).read_bytes() == before
    for _ in range(2):
        assert run("solve", second, "--output", solved).status == 0


def test_grades_that_a_spreadsheet_saved_again_are_replaced(run):
    Path("out.csv").write_text('"file";"name";"kind";x\n', "utf-8-sig")
    assert run("check", "a.py", "--output", "out.csv").status == 0
