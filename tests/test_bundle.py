"""The built executable and the wheel, used from outside on X11."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from tests.assignments.test_grading import rows_in
from tests.assignments.test_two_courses import SOLUTIONS
from tests.check.students import CONVENTIONS, LINKED, SEARCH, changed
from tests.support import (
    ROOT,
    is_gone,
    launch,
    linux_only,
    pictures_work,
    wait_for,
    workers_of,
)

pytestmark = [pytest.mark.bundle, linux_only]
BUILT = ROOT / "dist" / "spamdesk"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return shutil.copy(BUILT, tmp_path_factory.mktemp("données de l'élève"))


def xdotool(*arguments):
    return launch("xdotool", *arguments).stdout.split()


def windows(title):
    return xdotool("search", "--onlyvisible", "--name", title)


def focus(title):
    xdotool("windowactivate", "--sync", wait_for(lambda: windows(title))[0])


def copied_maze():
    xdotool("key", "ctrl+c")
    time.sleep(0.2)
    return launch("xclip", "-out", "-selection", "clipboard").stdout


@pytest.fixture
def running(program, home, tmp_path):
    """Started elsewhere, with nothing in its environment to lean on."""
    bare = {
        name: os.environ[name]
        for name in ("DISPLAY", "XAUTHORITY", "SPAMDESK_HOME")
        if name in os.environ
    }
    process = psutil.Popen(
        [program], cwd=tmp_path, env=bare | {"TMPDIR": str(tmp_path)}
    )
    try:
        focus("^Spamdesk.*Sweeper")
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                member.kill()
        wait_for(lambda: not windows("^Spamdesk"))
    assert not (home / "errors.log").exists()


def test_it_is_one_small_file():
    assert BUILT.stat().st_size <= 20_000_000


def test_it_carries_its_own_python_and_tk(running):
    app = running.children()[0]
    libraries = [
        each.path
        for each in app.memory_maps()
        if any(name in each.path for name in ("libpython", "libtk", "libtcl"))
    ]
    assert len(libraries) == 3
    assert all("_MEI" in path for path in libraries)


def test_the_samples_are_inside_and_a_file_opens_through_the_dialog(
    running, write
):
    xdotool("key", "ctrl+2")
    first_sample = min((ROOT / "mazes").iterdir()).read_text()
    wait_for(lambda: copied_maze() == first_sample)
    xdotool("key", "y")
    focus("^breadth_first.py")
    xdotool("key", "Escape")
    wait_for(lambda: not windows("^breadth_first.py"))
    focus("^Spamdesk")
    path = write("#####\n#A B#\n#####\n", "my maze.txt")
    xdotool("key", "ctrl+o")
    focus("^Open$")
    xdotool("type", path)
    xdotool("key", "Return")
    wait_for(lambda: not windows("^Open$"))
    focus("^Spamdesk")
    wait_for(lambda: copied_maze() == "3 5\n*****\n*S D*\n*****\n")
    xdotool("key", "ctrl+q")
    assert running.wait(30) == 0


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_benchmark_opens_no_second_window_and_leaves_no_worker(
    running, ending
):
    app = running.children()[0]
    xdotool("key", "ctrl+3", "F5")
    worker = wait_for(lambda: workers_of(running.pid))[0]
    wait_for(lambda: worker.cpu_times().user > 1.5)
    assert len(windows("^Spamdesk")) == 1
    helpers = app.children(recursive=True)
    if ending == "quit":
        xdotool("key", "ctrl+q")
    else:
        app.kill()
    # Left alone, the benchmark would go on for longer than this.
    wait_for(lambda: all(map(is_gone, helpers)), seconds=5)


def test_a_game_survives_a_kill(running, home):
    def clear_a_cell():
        xdotool("key", "f", "f")
        time.sleep(1)

    # The title comes just before the board, which takes no key until shown.
    wait_for((home / "game.json").exists, meanwhile=clear_a_cell)
    running.children()[0].kill()
    assert json.loads((home / "game.json").read_text())["board"].startswith(
        "12x12:"
    )


def test_the_text_commands_need_no_display(program):
    maze = launch(program, "generate", 9, 9, env={}).stdout
    assert (
        json.loads(
            launch(program, "count", "-", "--json", input=maze, env={}).stdout
        )["paths"]
        == 1
    )
    assert (
        "Cans remaining: 10"
        in launch(
            program,
            "play",
            "--board",
            "9x9:4,4,mb071b49fbd1cb6a0d5868",
            input="",
            env={},
        ).stdout
    )
    refusal = launch(program, env={})
    assert (refusal.returncode, refusal.stderr.count("\n")) == (2, 1)
    assert all(words in refusal.stderr for words in ("no display", "solve"))


def test_a_students_file_is_checked_with_no_python_about(program, write, home):
    header = "import unittest, statistics, queue, doctest, heapq, bisect\n"
    uses = "LIMIT = statistics.mean([bisect.bisect([1], 2)])\n"
    wrong = changed(SEARCH, ("popleft()", "pop() if LIMIT else None"))
    path = write(
        header + uses + wrong + CONVENTIONS["numbers"] + LINKED, "my lab.py"
    )
    done = launch(
        program, "check", path, "--json", env={"SPAMDESK_HOME": str(home)}
    )
    results = json.loads(done.stdout)["results"]
    assert [each["verdict"] for each in results] == ["failed", "passed"]
    assert "are enough" in results[0]["failure"]["message"]


def it_grades_a_class(program, folder):
    """One student hands in the starter files, and one a right solution."""
    assert (
        launch(program, "start", "mouse", folder / "class/a").returncode == 0
    )
    shutil.copytree(SOLUTIONS / "mouse/a", folder / "class/b")
    launch(
        program, "grade", "mouse", folder / "class", "--output", folder / "g"
    )
    totals = [row["total"] for row in rows_in(folder / "g").values()]
    assert totals == ["0", "100"]


def test_an_assignment_is_started_and_graded(program, tmp_path):
    it_grades_a_class(program, tmp_path)


def test_the_check_tab_arrives_on_an_example(running):
    def copied_test():
        return "def test_shortest_path" in copied_maze()

    xdotool("key", "ctrl+4")
    wait_for(copied_test)


def test_pictures_work_in_the_bundle_with_no_display(program, tmp_path):
    pictures_work(partial(launch, program, env={}), tmp_path)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_works_when_installed_elsewhere(origin, tmp_path, home):
    def must(*command):
        return subprocess.run(
            command,
            cwd=tmp_path,
            check=True,
            stdout=subprocess.PIPE,
            text=True,
        ).stdout

    if origin == "wheel":
        must(sys.executable, "-m", "build", "-w", "--outdir", tmp_path, ROOT)
        package = list(tmp_path.glob("*.whl"))
    else:
        # A repository of its own holds the files as they are now.
        git = "git", "-c", "user.name=Test", "-c", "user.email=test@invalid"
        tree = "--git-dir=copy.git", f"--work-tree={ROOT}"
        must(*git, "init", "-q", "--bare", "copy.git")
        must(*git, *tree, "add", "--all")
        must(*git, *tree, "commit", "-qm", "Copy")
        package = [f"git+{(tmp_path / 'copy.git').as_uri()}"]
    must(sys.executable, "-m", "venv", "env")
    must("env/bin/pip", "install", *package)
    [installed] = tmp_path.glob("env/lib/*/site-packages/spamdesk")
    mazes = sorted((installed / "mazes").iterdir())
    assert len(mazes) == len(list((ROOT / "mazes").iterdir()))
    command = tmp_path / "env/bin/spamdesk"
    assert "16 moves" in must(command, "solve", mazes[0])
    pictures_work(partial(launch, command), tmp_path)
    it_grades_a_class(command, tmp_path)
    checked = launch(command, "check", min(installed.glob("examples/*.py")))
    assert "but 2 are enough" in checked.stdout
    with subprocess.Popen([command], cwd=tmp_path) as window:
        try:
            focus("^Spamdesk.*Sweeper")
            xdotool("key", "ctrl+2")
            wait_for(lambda: "S" in copied_maze())  # The first sample.
        finally:
            window.kill()
    wait_for(lambda: not windows("^Spamdesk"))
    assert not (home / "errors.log").exists()
