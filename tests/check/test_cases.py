"""Each file in cases/ once got a wrong verdict."""

import shutil
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"
PASSED, FAILED, UNSURE = {"passed"}, {"failed"}, {"not understood"}
VERDICTS = {
    **dict.fromkeys(
        [
            "todo_comment.py", "raises_must.py", "bound_is_five.py",
            "bound_is_the_directions.py", "prints_found_returns_none.py",
            "prints_found_route_jumps.py", "stack_with_a_pause.py",
            "wrong_count.py", "course_floods/Maze.py", "course_stack/Maze.py",
            "stops_short.py", "dequeue_returns_nothing.py",
            "course_no_bounds/Maze.py",
            "course_no_bounds/Maze.py --assume square",
            "stops_after_1000.py", "deque_with_maxlen.py",
            "infinity_is_999.py",
            "compares_with_is.py", "queue_flattens_lists.py",
            "stacks_share_a_default.py", "endless_with_bare_except.py",
        ],
        FAILED,
    ),
    **dict.fromkeys(
        [
            "four_ways_taken_for_eight.py --assume square,corners",
            "ring_keeps_a_slot_free.py",
            "stack_leaves_its_marks.py --promise any",
            "french_queue.py", "changes_folder/lab.py", "data_file/lab.py",
            "writes_bytes.py", "numpy_right.py", "spanish_queue_wrong_peek.py",
        ],
        PASSED,
    ),
    "against_its_own_demo.py": UNSURE,
    "numpy_wrong.py": UNSURE,
    "second_solver_left_out.py": UNSURE,
    "newer_syntax.py": PASSED if sys.version_info >= (3, 12) else UNSURE,
}  # fmt: skip


def contents(folder):
    return {it: it.read_bytes() for it in folder.rglob("*") if it.is_file()}


@pytest.fixture
def cases(tmp_path):
    return shutil.copytree(CASES, tmp_path / "cases")


def test_every_case_has_its_verdict_here():
    named = {each.split()[0].split("/")[0] for each in VERDICTS}
    assert named == {each.name for each in CASES.iterdir()}


@pytest.mark.parametrize("case", VERDICTS)
@pytest.mark.usefixtures("verdicts_only")
def test_the_verdict_is_right_and_no_file_changes(run, cases, case):
    name, *flags = case.split()
    if name == "numpy_right.py":
        pytest.importorskip("numpy")
    before = contents(cases)
    results = run("check", cases / name, *flags, "--json").json["results"]
    assert {each["verdict"] for each in results} == VERDICTS[case]
    assert contents(cases) == before


@pytest.mark.parametrize(
    "name",
    ["stops_short.py", "course_stack/Maze.py", "ring_keeps_a_slot_free.py"],
)
def test_a_saved_part_gives_the_same_verdict(run, cases, tmp_path, name):
    saved = tmp_path / "saved.py"
    [guessed] = run(
        "check", cases / name, "--save-parts", saved, "--json"
    ).json["results"]
    assert saved.read_text() == guessed["part"]
    [again] = run("check", cases / name, "--assignment", saved, "--json").json[
        "results"
    ]
    for key in ("verdict", "promise", "tried", "failure", "part"):
        assert again[key] == guessed[key]


def test_methods_that_were_not_tried_are_named_first_and_in_the_notes(run):
    path = CASES / "spanish_queue_wrong_peek.py"
    first = run("check", path).out.splitlines()[1].partition(". ")[0]
    notes = " ".join(run("check", path, "--json").json["results"][0]["notes"])
    for text in (first, notes):
        assert "esta_vacia and ver_primero" in text
    assert "taken for a queue" in notes


@pytest.mark.usefixtures("verdicts_only")
def test_no_cause_is_read_from_a_record_that_was_cut_short(run):
    done = run("check", CASES / "compares_with_is.py", "--json")
    assert done.json["results"][0]["failure"]["cause"] == ""


@pytest.mark.usefixtures("verdicts_only")
def test_advice_is_only_what_passes_every_case(run):
    done = run("check", CASES / "course_no_bounds/Maze.py")
    assert "It would pass with a rim of wall, but" in done.out
    assert "square" not in done.out
