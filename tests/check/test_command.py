"""The command and the assertion, with real workers."""

import csv
import json
import os
import sys

import psutil
import pytest

from spamdesk import DequeQ, RawQ, assert_correct
from tests.check.students import (
    CONVENTIONS,
    LINKED,
    LISTED,
    MISTAKES,
    PROGRAM,
    SEARCH,
    SIZE_IN_GLOBALS,
    changed,
)
from tests.check.test_containers import STALE_BACK
from tests.support import ROOT, is_gone, launch, wait_for, workers_of

RIGHT = SEARCH + CONVENTIONS["numbers"]
POP = MISTAKES["pop() for pop(0)"]
FORK = "*****\n*S  *\n* * *\n*D  *\n*****\n"


def verdicts(done):
    return [(each["name"], each["verdict"]) for each in done.json["results"]]


@pytest.mark.usefixtures("verdicts_only")
def test_a_folder_gives_json_grades_and_gradescope(run, write, tmp_path):
    write(changed(RIGHT, POP) + LISTED, "=ann.py")
    write("def broken(:\n", "bo.py")
    write(
        "import node\nimport queue\n"
        + LINKED.replace("Node(item)", "node_of(item)")
        + "node_of = node.Node",
        "queue.py",
    )
    write(
        "name = input()\nimport pygame\n" + LINKED.partition("class Queue")[0],
        "node.py",
    )
    grades, scope = tmp_path / "grades.csv", tmp_path / "results.json"
    done = run(
        "check", tmp_path, "--json", "--output", grades, "--gradescope", scope
    )
    assert (done.status, done.err.count("not a sandbox")) == (1, 1)
    assert verdicts(done) == [
        ("bfs", "failed"), ("Stack", "passed"), ("bo.py", "failed"),
        ("node.py", "not understood"), ("Queue", "passed"),
    ]  # fmt: skip
    first, _, broken, *_ = done.json["results"]
    assert set("".join(first["failure"]["maze"])) <= set("*.SD")
    assert (first["promise"], broken["failure"]["line"]) == ("shortest", 1)
    with grades.open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    assert [row["verdict"] for row in rows] == [
        each for _, each in verdicts(done)
    ]
    assert "When it is empty" in rows[1]["notes"]
    assert json.loads(scope.read_text())["score"] == 0
    run("check", tmp_path / "queue.py", "--gradescope", scope)
    assert json.loads(scope.read_text())["score"] == 1
    assert run("check", tmp_path / "node.py")[::2] == (2, "")


@pytest.mark.parametrize(
    ("trouble", "verdict", "words"),
    [
        ("while True: pass", "failed", "never ends"),
        ("while True: print('x' * 50)", "failed", "prints without end"),
        (
            "while True: explored.append(bytes(range(256)) * 2**26)",
            "failed",
            "memory",
        ),
        ("exit()", "failed", "SystemExit"),
        ("import os; os._exit(3)", "not understood", "Python itself"),
        (
            "import ctypes; ctypes.pythonapi.Py_FatalError(b'')",
            "not understood",
            "Python itself",
        ),
    ],
    ids=["hang", "flood", "memory", "exit", "sudden end", "crash"],
)
@pytest.mark.usefixtures("verdicts_only")
def test_wild_code_gets_a_plain_verdict_and_the_rest_is_checked(
    run, write, trouble, verdict, words
):
    if "2**26" in trouble and sys.platform != "linux":
        trouble = trouble.replace("2**26", "2**50")  # Wine sets no limit.
    code = changed(
        RIGHT,
        (
            "    explored = []\n",
            f"    explored = []\n    if rows == 2:\n        {trouble}\n",
        ),
    )
    path = write(code + LISTED, "wild.py")
    done = run("check", f"{path}:bfs", f"{path}:Stack", "--json")
    assert verdicts(done) == [("bfs", verdict), ("Stack", "passed")]
    assert words in done.out
    wait_for(lambda: all(map(is_gone, workers_of(os.getpid()))))


def program(write, code):
    return f'"{sys.executable}" -S "{write(code, "my maze.py")}" {{}}'


def test_a_whole_program_is_checked_and_its_failure_shrunk(run, write):
    assert run("check", "--program", program(write, PROGRAM)).status == 0
    done = run(
        "check", "--program", program(write, changed(PROGRAM, POP)), "--json"
    )
    assert len("".join(done.json["results"][0]["failure"]["maze"])) <= 12
    assert run("check", "--program", "no-such-program {}").status == 2


def test_what_a_program_starts_ends_with_it(run, write, tmp_path):
    code = (
        "import subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; "
        "time.sleep(99)'])\n"
        f"open({str(tmp_path / 'pid')!r}, 'w').write(str(child.pid))"
    )
    assert run("check", "--program", program(write, code)).status == 2
    pid = int((tmp_path / "pid").read_text())
    wait_for(
        lambda: not psutil.pid_exists(pid) or is_gone(psutil.Process(pid)),
        seconds=10,
    )


@pytest.mark.parametrize(
    ("answer", "promise", "status"),
    [
        ("Solved!\n*****\n*S  *\n*o* *\n*D  *\n*****", "shortest", 0),
        ("*****\n*S!!*\n*.*!*\n*D!!*\n*****", "any", 0),
        ("*****\n*Soo*\n* *o*\n*Doo*\n*****", "shortest", 1),
        ("*****\n*So *\n* o *\n*Do *\n*****", "any", 1),
        ("*****\n*So *\n*o* *\n*D  *\n*****", "any", 1),
        ("*****\n*S  *\n*!* *\n*D  *\n*****", "all", 1),
        ("Maze not solvable!", "any", 1),
        ("Hello", "any", 2),
    ],
)
def test_judging_one_answer(run, write, answer, promise, status):
    assert (
        run(
            "judge", write(FORK), "-", "--promise", promise, typed=answer
        ).status
        == status
    )


@pytest.mark.parametrize(
    ("right", "mistake"),
    [
        (RIGHT, POP),
        (RIGHT, MISTAKES["no visited set"]),
        (
            SEARCH + CONVENTIONS["a script on globals"],
            MISTAKES["> 0 for >= 0"],
        ),
        (SEARCH + SIZE_IN_GLOBALS, MISTAKES["a mutable default"]),
        (LINKED, STALE_BACK),
    ],
    ids=["long", "endless", "globals", "earlier call", "queue"],
)
def test_a_copied_test_fails_until_the_code_is_mended(
    check, write, tmp_path, right, mistake
):
    test = write(check(changed(right, mistake)).failure.test, "test_mine.py")
    command = sys.executable, "-m", "pytest", test
    quick = {
        "cwd": tmp_path,
        "env": os.environ
        | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)},
    }
    assert "1 failed" in launch(*command, **quick).stdout
    write(right, "mine.py")
    assert "1 passed" in launch(*command, **quick).stdout


def test_the_assertion_takes_files_classes_and_local_functions(write):
    with pytest.raises(AssertionError, match="went in"):
        assert_correct(write(changed(LINKED, STALE_BACK), "mine.py"))
    assert_correct(RawQ)
    assert_correct(DequeQ)
    for code, is_right in ((RIGHT, True), (changed(RIGHT, POP), False)):
        exec(code, names := {})
        try:
            assert_correct(
                lambda grid, start, goal, bfs=names["bfs"]: bfs(
                    grid, start, goal
                ),
                "shortest",
                ["square"],
            )
        except AssertionError as error:
            assert (is_right, "are enough" in str(error)) == (False, True)
        else:
            assert is_right
