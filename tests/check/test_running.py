"""Where and how a student's code is run."""

import json
import os
import sys
import zipfile

import pytest

from spamdesk.check.run import confinement
from spamdesk.check.run.guard import Guard, StoppedError
from spamdesk.check.run.loading import StudentCode
from spamdesk.check.run.programs import split_command
from spamdesk.check.run.steps import STEP
from spamdesk.check.run.submissions import read_source
from spamdesk.check.running import Stop
from tests.check.students import CONVENTIONS, LISTED, PROGRAM, SEARCH, changed
from tests.support import SPAMDESK, launch

RIGHT = SEARCH + CONVENTIONS["numbers"]


def doing(statement, code=RIGHT):
    return changed(
        code, ("    explored = []\n", f"    explored = []\n    {statement}\n")
    )


def only(done):
    [result] = done.json["results"]
    return result


@pytest.fixture
def call(write):
    """Run a file's function f under a guard, for so many steps."""

    def call(text, steps=10_000):
        guard = Guard()
        with guard.standing():
            code = StudentCode(read_source(write(text, "mine.py")), guard)
            return code.run(code.load().f, steps)

    return call


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        try:\n            while True: pass\n"
        "        except: pass",
        "try:\n        while True: pass\n    except: return 1",
        "return [n for n in __import__('itertools').count() if n < 0]",
        "try: f()\n    finally: f()",
    ],
    ids=["bare except", "swallowed", "comprehension", "recursion"],
)
def test_endless_code_is_stopped_by_its_own_steps(call, body):
    assert call(f"def f():\n    {body}").stop is Stop.STEPS


def test_steps_are_turns_of_loops_and_calls(call):
    text = "def f():\n    for _ in range(7): [n for n in range(3)]"
    assert call(text).steps == 1 + 7 + 7 * 3


def test_standard_streams_are_real_text_streams(call):
    text = (
        "import sys\ndef f():\n    sys.stdout.reconfigure(encoding='utf-8')\n"
        "    sys.stdout.buffer.write(b'a')\n"
        "    print('é', sys.stdin.buffer.read())"
    )
    assert call(text).printed == "aé b''\n"


def test_what_is_printed_after_a_prompt_begins_a_line(call):
    assert (
        call("def f(): input('File? '); print('S.D')").printed
        == "File? \nS.D\n"
    )


def test_a_comprehension_adds_no_moment_in_any_python(write):
    text = (
        "def f():\n    a = [n for n in range(5)]\n"
        "    for n in a[:2]:\n        a.pop()"
    )
    guard, lines = Guard(), []
    with guard.standing():
        code = StudentCode(read_source(write(text, "mine.py")), guard)
        code.run(code.load(lambda frame: lines.append(frame.f_lineno)).f, 999)
    assert lines == [2, 3, 4, 3, 4, 3]


def test_no_file_changes_by_a_relative_path_or_beside_the_code(
    run, write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    write("mine", "notes.txt")
    spoil = "rows == 7 and [open(it, 'w') for it in ('notes.txt', __file__)]"
    path = write(doing(spoil), "mine.py")
    assert run("check", path).status == 0
    script = write("open('notes.txt', 'w').close()\n" + PROGRAM, "maze.py")
    assert (
        run("check", "--program", f'"{sys.executable}" -S "{script}"').status
        == 0
    )
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "mine.py").read_text()


def test_standard_names_in_the_current_folder_change_nothing(write, tmp_path):
    for name in ("select", "signal", "pickle"):
        write("raise SystemError", f"{name}.py")
    write(RIGHT, "mine.py")
    assert launch(*SPAMDESK, "check", "mine.py", cwd=tmp_path).returncode == 0


def test_an_import_is_not_found_in_the_folders_above(run, write, tmp_path):
    write(SEARCH, "searching.py")
    (tmp_path / "ann").mkdir()
    path = write(
        "from searching import search" + CONVENTIONS["numbers"], "ann/mine.py"
    )
    result = only(run("check", path, "--json"))
    assert result["verdict"] == "not understood"
    assert "It needs searching" in result["notes"][0]


def test_a_package_beside_it_is_imported(run, write, tmp_path):
    (tmp_path / "kit").mkdir()
    write(SEARCH, "kit/searching.py")
    write("from .searching import search", "kit/tools.py")
    path = write(
        "from kit import tools\nsearch = tools.search"
        + CONVENTIONS["numbers"],
        "mine.py",
    )
    assert run("check", path).status == 0


def test_a_file_that_hides_a_standard_module_is_named(run, write):
    write("", "collections.py")
    done = run("check", write(RIGHT, "mine.py"))
    assert done.status == 2
    assert "collections.py beside it hides Python's own" in done.out


def test_without_numpy_it_says_how_to_get_it(check, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    result = check("import numpy as np\n" + doing("np.zeros(rows)"))
    assert (result.failure, "pip install numpy" in result.summary) == (
        None,
        True,
    )


def test_a_message_has_no_path_of_ours_and_no_escape_code(run, write):
    path = write(doing("rows == 2 and int('\\x1b[31m' + __file__)"), "mine.py")
    failure = only(run("check", path, "--json"))["failure"]
    assert "base 10: 'mine.py'." in failure["message"]
    assert f"\n{path}:{failure['line']}: " in run("check", path).out


def test_a_wrong_route_also_has_a_line_for_editors(run, write):
    path = write(changed(RIGHT, ("popleft", "pop")), "mine.py")
    line = RIGHT.splitlines().index("            return route[::-1]") + 1
    assert f"\n{path}:{line}: The route takes" in run("check", path).out


def test_a_zip_is_opened(run, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "work.zip", "w") as archive:
        archive.writestr("lab/stack.py", LISTED)
        archive.writestr("__MACOSX/lab/stack.py", b"\0")
    result = only(run("check", path, "--json"))
    assert (result["file"], result["verdict"]) == (
        str(path / "lab" / "stack.py"),
        "passed",
    )


def test_a_notebooks_code_cells_are_checked(run, write):
    cells = [
        {"cell_type": "markdown", "source": ["# My stack"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!ls"]},
        {"cell_type": "code", "source": LISTED},
    ]
    assert (
        run("check", write(json.dumps({"cells": cells}), "lab.ipynb")).status
        == 0
    )


def test_an_apostrophe_in_a_windows_path_is_no_quote():
    command = r"""python C:\Users\O'Brien\Maze.py "a b" {}"""
    assert split_command(command) == [
        "python",
        r"C:\Users\O'Brien\Maze.py",
        "a b",
        "{}",
    ]


def test_a_program_gets_none_of_the_executables_environment(monkeypatch):
    given = {
        "TCL_LIBRARY": "/inside/tcl",
        "PATH": os.pathsep.join(["/inside", "/bin"]),
        "_PYI_PARENT_PROCESS_LEVEL": "1",
        "HOME": "/home",
    }
    monkeypatch.setattr(confinement, "_USERS_ENVIRONMENT", given)
    monkeypatch.setattr(sys, "_MEIPASS", "/inside", raising=False)
    assert confinement.own_environment() == {"PATH": "/bin", "HOME": "/home"}


def test_a_containers_quota_bounds_the_cores(write, monkeypatch):
    monkeypatch.setattr(confinement, "CPU_QUOTA", write("50000 100000"))
    assert confinement.usable_cores() == 1


def test_numerical_libraries_get_one_thread(run, write):
    check = "assert __import__('os').environ['OPENBLAS_NUM_THREADS'] == '1'"
    assert run("check", write(doing(check), "mine.py")).status == 0


def test_a_slow_machine_does_not_change_why_code_was_stopped():
    guard = Guard()

    def work():
        guard.builtins[STEP]()
        with pytest.raises(StoppedError):
            guard.stop(Stop.OUTPUT)
        while guard.builtins[STEP]():
            pass

    with guard.standing():
        run = guard.run(work, 10_000, seconds=-1)
    assert run.stop is Stop.OUTPUT
