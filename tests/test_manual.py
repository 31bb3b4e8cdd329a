"""The manual's examples must do what they show."""

import doctest
import re
import shlex
from itertools import pairwise

import pytest

from tests.check.students import CONVENTIONS, LINKED, SEARCH, changed
from tests.support import ROOT, SPAMDESK, launch

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PARTS = ROOT / "docs" / "assignments.md"
LAB = (
    SEARCH
    + CONVENTIONS["numbers"].replace("bfs", "shortest_path")
    + changed(
        LINKED,
        ("Queue", "Line"),
        ("enqueue", "add"),
        ("dequeue", "remove"),
        ("@property", ""),
    )
)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if ">>>" in text_of(page)],
    ids=lambda page: page.name,
)
def test_python_examples(page):
    failed, attempted = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8"
    )
    assert attempted > failed == 0


@pytest.mark.parametrize(
    ("command", "output"),
    [
        found
        for page in PAGES
        for found in re.findall(
            r"```console\n\$ .*?spamdesk\S* (.*?)\n(.*?)```",
            text_of(page),
            re.DOTALL,
        )
    ],
)
def test_command_examples(command, output, run, monkeypatch):
    monkeypatch.chdir(ROOT)
    done = run(*shlex.split(command))
    assert (done.status, done.out.replace("\\", "/")) == (
        int("FAILED" in output),
        output,
    )


@pytest.fixture
def course(tmp_path):
    """A folder with the files that the manual's commands name."""
    (tmp_path / "submissions").mkdir()
    for name, text in {
        "week3.maze": "S **\n*  D\n",
        "answer.txt": "So**\n*ooD\n",
        "Maze.py": SEARCH + CONVENTIONS["numbers"],
        "submissions/one.py": LINKED,
        "submissions/two.py": LAB,
        "lab4.py": LAB,
        "week4.py": re.search(r"(?s)```python\n(.*?)```", text_of(PARTS))[1],
    }.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    "block",
    [
        block
        for page in PAGES
        for block in re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)
    ],
)
def test_commands_that_are_shown_without_output(block, course):
    for command in block.splitlines():
        assert_works(command, course)


def assert_works(command, course):
    program, *words = shlex.split(command)
    done = launch(*SPAMDESK, *words, cwd=course)
    assert (program, done.returncode) == ("spamdesk", 0), done.stderr
    for flag, name in pairwise(words):
        if flag in ("--output", "--gradescope", "--kit"):
            path = course / name
            assert any(path.iterdir()) if path.is_dir() else path.read_bytes()


def test_links_lead_somewhere():
    targets = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]+)", text_of(page))
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []
