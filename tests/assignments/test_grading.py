"""`grade`: a class's download in, and a row and a page for each out."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from spamdesk.check.run import unpacking
from tests.support import SPAMDESK, launch, linux_only, wait_for

LAB = """\"\"\"Lab 1\"\"\"
from spamdesk import parts

@parts.queue("Line.py", points=4)
def line(student):
    own = student.Line()
    return {"put": own.put, "take": own.take}

@parts.stack("Pile.py", points=6)
def pile(student):
    own = student.Pile()
    return {"put": own.put, "take": own.take}
"""
LINE = """class Line(list):
    def put(self, item): self.append(item)
    def take(self): return self.pop(0)
"""
PILE = LINE.replace("Line", "Pile").replace("pop(0)", "pop()")
WRONG = LINE.replace("pop(0)", "pop()")
BOTH = {"Line.py": LINE, "Pile.py": PILE}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def within(folder, files):
    return {f"{folder}/{name}": each for name, each in files.items()}


def rows_in(folder):
    data = (folder / "grades.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    return {row["student"]: row for row in rows}


@pytest.fixture
def grade(run, write, tmp_path):
    def grade(files):
        given = write(LAB, "lab.py"), write(zipped(files), "class.zip")
        done = run("grade", *given, "--output", tmp_path / "out")
        assert done.status == 0, done.err
        return rows_in(tmp_path / "out")

    return grade


def totals(rows):
    return {name: (row["id"], row["total"]) for name, row in rows.items()}


def test_grading_again_keeps_the_marks_that_a_teacher_typed(grade, tmp_path):
    for _ in range(2):
        grade(within("ann", BOTH))
    grades = tmp_path / "out/grades.csv"
    assert list(grades.parent.glob("*.csv")) == [grades]
    typed = [grades.read_bytes() + each for each in (b"bob,,3", b"cy,,2")]
    for each in typed:
        grades.write_bytes(each)
        assert list(grade(within("ann", BOTH))) == ["ann"]
    kept = sorted(grades.parent.glob("earlier-grades-*.csv"))
    assert [each.read_bytes() for each in kept] == typed


def test_moodle_and_the_ways_in_which_students_hand_in(grade):
    rows = grade(
        within("Zoë Ü_1_assignsubmission_file_", BOTH)
        | within("B_2_assignsubmission_file", {"x.zip": zipped(BOTH)})
        | within("C_3_assignsubmission_file_", {"line.PY": LINE})
        | within("C_3_assignsubmission_file_/lab", {"Pile.py.txt": PILE})
        | within("D_4_assignsubmission_file_", {"essay.pdf": "words"})
        | within("=E_5_assignsubmission_file_", {"work.rar": "?"})
        | {"__MACOSX/B_2_assignsubmission_file/._x.zip": "junk"}
    )
    assert totals(rows) == {
        "Zoë Ü": ("1", "10"), "B": ("2", "10"), "C": ("3", "10"),
        "D": ("4", "0"), "'=E": ("5", ""),
    }  # fmt: skip
    assert list(rows["B"]) == [
        "student", "id", "line", "pile", "total", "needs a look", "notes",
    ]  # fmt: skip
    assert rows["D"]["notes"] == "There is no Line.py. There is no Pile.py."
    assert rows["'=E"]["needs a look"] == "line, pile"


def test_canvas_takes_the_last_upload_and_notes_a_late_one(grade):
    rows = grade(
        {
            "aa_11_900_Line.py": WRONG,
            "aa_11_901_Line-1.py": LINE,
            "aa_11_902_Pile.py": PILE,
            "bb_LATE_12_903_Pile.py": PILE,
        }
    )
    assert totals(rows) == {"aa": ("11", "10"), "bb": ("12", "6")}
    assert "late" in rows["bb"]["notes"]


def test_trouble_costs_only_its_own_row(grade):
    lines = {
        "hang": LINE.replace("return self.pop(0)", "\n        while 1: pass"),
        "flood": LINE.replace("self.append(item)", "\n        while 1: print(1)"),
        "crash": "import os\n" + LINE.replace("self.pop(0)", "os._exit(1)"),
        "lack": "import absent\n" + LINE.replace("pop(0)", "pop(absent.f())"),
        "right": LINE,
    }  # fmt: skip
    files = {}
    for name, code in lines.items():
        files |= within(f"term/lab/{name}", BOTH | {"Line.py": code})
    rows = grade(files)
    assert {name: row["line"] for name, row in rows.items()} == {
        "hang": "0", "flood": "0", "crash": "", "lack": "", "right": "4",
    }  # fmt: skip
    assert {row["pile"] for row in rows.values()} == {"6"}


def test_a_page_shows_the_failure_and_nothing_of_others(grade, tmp_path):
    wrong = WRONG.replace(
        "return self.pop()", "raise KeyError('<b>' + __file__)"
    )
    grade(within("ann", {"Line.py": wrong}) | within("<bob&co>", BOTH))
    pages = sorted((tmp_path / "out/feedback").iterdir())
    assert [each.name for each in pages] == ["_bob_co_.html", "ann.html"]
    bobs, anns = (each.read_text("utf-8") for each in pages)
    # Windows has no < or > in the name of a folder.
    assert re.search("<h1>(&lt;|_)bob&amp;co(&gt;|_)</h1>", bobs)
    assert "<svg" in anns
    assert "&lt;b&gt;Line.py" in anns
    assert not any(it in anns for it in ("bob", tmp_path.name, "spamdesk-"))


def test_a_zip_past_a_limit_needs_a_look_or_is_refused(
    grade, run, write, tmp_path, monkeypatch
):
    monkeypatch.setattr(unpacking, "MOST_UNPACKED", 10_000)
    large, deep = {"data": "0" * 10_001}, BOTH
    for _ in range(4):
        deep = {"in.zip": zipped(deep)}
    escaping = within("../../..", BOTH)
    rows = grade(
        {"a/x.zip": zipped(large), "c/x.zip": zipped(escaping)}
        | within("b", deep)
    )
    assert [row["total"] for row in rows.values()] == ["", "", "10"]
    whole = write(zipped(large), "large.zip")
    done = run("grade", "spam", whole, "--output", tmp_path / "new")
    assert (done.status, "a zip may hold" in done.err) == (2, True)


@linux_only
def test_a_name_that_is_not_utf_8_keeps_its_row(run, write, tmp_path):
    for name in (b"Jos\xe9", b"Li"):
        folder = tmp_path / "class" / os.fsdecode(name)
        folder.mkdir(parents=True)
        (folder / "Pile.py").write_text(PILE)
    run("grade", write(LAB, "lab.py"), folder.parent, "--output", tmp_path)
    assert totals(rows_in(tmp_path)) == {
        "Jos\ufffd": ("", "6"),
        "Li": ("", "6"),
    }


def test_only_earlier_grades_are_replaced(grade, run, tmp_path):
    files = within("a", BOTH) | within("b", BOTH)
    assert grade(files) == grade(files)
    mine = tmp_path / "out/grades.csv"
    mine.write_text("name,mark\nAnn,7\n")
    done = run(
        "grade", "spam", tmp_path / "class.zip", "--output", mine.parent
    )
    assert (done.status, mine.read_text()) == (2, "name,mark\nAnn,7\n")


@linux_only
def test_ctrl_c_keeps_the_rows_that_are_done(write, tmp_path):
    sign = tmp_path / "reached"
    slow = PILE.replace(
        "self.append(item)", f"open({str(sign)!r}, 'w'); Event().wait()"
    )
    files = {f"{name}/Pile.py": PILE for name in "abcdefghijklmnopqrstuvwx"}
    files["z/Pile.py"] = "from threading import Event\n" + slow
    given = write(LAB, "lab.py"), write(zipped(files), "class.zip")
    with subprocess.Popen(
        [*SPAMDESK, "grade", *given, "--output", tmp_path / "out"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for(sign.exists, seconds=200)
        process.send_signal(signal.SIGINT)
    rows = rows_in(tmp_path / "out")
    assert (process.returncode, len(rows), rows["a"]["total"]) == (
        130,
        25,
        "6",
    )
    assert (rows["z"]["total"], "stopped" in rows["z"]["notes"]) == ("", True)


@linux_only
@pytest.mark.parametrize(
    ("files", "score"),
    [
        (BOTH, 10),
        (BOTH | {"Line.py": WRONG}, 6),
        ({}, 0),
        ({"Pile.py": "def"}, 0),
    ],
)
def test_the_kit_always_writes_results(run, write, tmp_path, files, score):
    run("grade", write(LAB, "lab.py"), "--kit", tmp_path / "kit.zip")
    zipfile.ZipFile(tmp_path / "kit.zip").extractall(tmp_path / "source")
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(
        tmp_path / "submission"
    )
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    for name in ("setup.sh", "run_autograder"):
        script = (tmp_path / "source" / name).read_text()
        moved = script.replace("root=/autograder", f"root='{tmp_path}'")
        env = os.environ | {"PATH": path}
        assert launch("bash", "-c", moved, env=env, cwd="/").returncode == 0
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert (results["score"], len(results["tests"])) == (score, 2)
    assert "visibility" not in str(results)
