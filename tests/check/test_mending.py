"""Finding the line: a tested fact, and never the edit itself."""

import ast
import json
from contextlib import contextmanager

import pytest

from spamdesk.check.engine import Trial
from spamdesk.check.mending.search import Mender
from spamdesk.check.part import Assignment, read_parts
from spamdesk.check.run.catalogue import open_assignment
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode
from spamdesk.check.run.submissions import read_source
from spamdesk.check.verdicts import blank_for
from tests.check.slips import RIGHT, SLIPS, slipped
from tests.check.students import MISTAKES, changed

PARTS = """
from spamdesk import parts

@parts.maze("mine.py", promise="shortest")
def bfs(student, maze):
    search = parts.either(student, "bfs", "a_star")
    return search(maze.lists(1, 0), maze.start, maze.goal)

@parts.maze("mine.py", assume=["corners"])
def backtracking(student, maze):
    path = []
    return path if student.solve(maze.lists(1, 0), 0, 0, path, set()) else None

@parts.queue("mine.py")
def linked(student):
    own = student.Queue()
    return {"put": own.enqueue, "take": own.dequeue, "empty": lambda: own.is_empty}

@parts.queue("mine.py", holds=4)
def ring(student):
    own = student.CircularQueue(5)
    return {"put": own.enqueue, "take": own.dequeue}

@parts.stack("mine.py")
def stack(student):
    own = student.Stack()
    return {"put": own.push, "take": own.pop, "peek": own.top}
"""
# By their numbers: these lack something that no small edit supplies.
NOT_FOUND = {6, 7, 13, 17, 20, 25, 26, 31, 37}
# Its estimate is wrong, but no step changes it by more than 1, so it is right.
HARMLESS = 14


def part_for(program):
    assignment = (
        open_assignment("spam") if program == "game" else Assignment(PARTS)
    )
    name = program.replace("a_star", "bfs")
    return next(each for each in read_parts(assignment) if each.name == name)


@pytest.fixture
def loaded(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    @contextmanager
    def loaded(text):
        guard = Guard()
        with guard.standing():
            yield StudentCode(read_source(write(text, "mine.py")), guard)

    return loaded


@pytest.fixture
def mended(loaded):
    """Give the whole file with its hidden edit, by each line that is named."""

    def mended(program, text):
        texts = {}
        with loaded(text) as code:
            part, before = part_for(program), ast.dump(code.source.tree)
            failure = Trial(code, part).check(blank_for(part)).failure
            for edit, _ in Mender(code, part, code.forget).mends(
                failure.cases
            ):
                with edit.applied():
                    texts[edit.line] = ast.unparse(code.source.tree)
            assert ast.dump(code.source.tree) == before
        for each in texts.values():
            with loaded(each) as code:
                assert Trial(code, part_for(program)).passes()
        return texts

    return mended


@pytest.mark.parametrize("number", sorted({*range(len(SLIPS))} - {HARMLESS}))
def test_a_slip_gets_its_line_and_each_line_named_has_an_edit(mended, number):
    text, line = slipped(*SLIPS[number])
    lines = mended(SLIPS[number][0], text)
    assert (line in lines) == (number not in NOT_FOUND)
    assert len(lines) <= 3


def test_a_default_is_made_fresh(mended):
    text = changed(RIGHT["bfs"], MISTAKES["a mutable default"])
    assert 4 in mended("bfs", text)


def test_two_mistakes_get_no_line(mended):
    assert (
        mended("bfs", changed(RIGHT["bfs"], SLIPS[0][1:], SLIPS[1][1:])) == {}
    )


def test_the_line_follows_the_verdict_and_no_edit_is_shown(
    run, write, tmp_path
):
    text, line = slipped(
        "linked", "self.back.next = node", "self.front.next = node"
    )
    mine, parts = (
        write(text, "mine.py"),
        write(part_for("linked").text, "a.py"),
    )
    terminal = run("check", mine).out
    as_json = run("check", mine, "--json").out
    run(
        "grade",
        parts,
        write_class(tmp_path, text),
        "--output",
        tmp_path / "out",
    )
    page = (tmp_path / "out/feedback/ann.html").read_text("utf-8")
    words = f"A change to line {line} alone makes it pass all"
    assert terminal.index("FAILED") < terminal.index(f"{mine}:{line}: {words}")
    assert json.loads(as_json)["results"][0]["failure"]["mend_lines"] == [line]
    assert words in page
    assert f"<mark>{line:4}" in page
    assert "back.next" not in terminal + as_json + page


def write_class(folder, text):
    (folder / "class/ann").mkdir(parents=True)
    (folder / "class/ann/mine.py").write_text(text)
    return folder / "class"
