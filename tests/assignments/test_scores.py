"""Scores and the gradebook, from results that are written out here."""

import csv

import pytest

from spamdesk.check.grading.gradebook import NOT_GRADED, Gradebook, GradeRow
from spamdesk.check.grading.roster import Student
from spamdesk.check.result import Failure, Result, Tally, Verdict

SEARCH = Result("lab.py", "search", "solver", max_points=10, families=3)
QUEUE = Result("q.py", "queue", "queue", max_points=2.5, families=3)
WHOLE, PARTLY = Tally("a", 4, 4), Tally("b", 3, 4)


def passed(part):
    return part._replace(verdict=Verdict.PASSED, tallies=(WHOLE,) * 3)


def failed(part, *tallies, words="It takes 4 moves.", **more):
    return part._replace(tallies=tallies).failing(Failure(words, **more))


@pytest.mark.parametrize(
    ("result", "points"),
    [
        (passed(SEARCH), 10),
        (failed(SEARCH, WHOLE, PARTLY, WHOLE), 6.67),
        (failed(SEARCH, WHOLE, PARTLY), 3.33),
        (failed(SEARCH, PARTLY, WHOLE, WHOLE), 0),
        (failed(SEARCH), 0),
        (passed(SEARCH).in_doubt("Why."), None),
        (failed(SEARCH, WHOLE, PARTLY).in_doubt("Why."), None),
        (passed(SEARCH)._replace(max_points=None), None),
    ],
)
def test_points(result, points):
    assert result.points == points


@pytest.fixture
def book():
    students = [Student(name, str(n)) for n, name in enumerate("ABCDE")]
    students[0] = students[0]._replace(notes=("Late.", "Late."))
    book = Gradebook("Lab", [SEARCH, QUEUE], students, ["x.txt"])
    long = failed(SEARCH, WHOLE, PARTLY)
    for row, results in enumerate(
        [
            (passed(SEARCH)._replace(file="a/Lab.PY"), failed(QUEUE, PARTLY)),
            (long, failed(QUEUE, words="No file.", has_no_file=True)),
            (failed(SEARCH, PARTLY, words="It takes 6 moves."), passed(QUEUE)),
            (failed(SEARCH, PARTLY, words="It jumps."), QUEUE.in_doubt("Hm.")),
        ]
    ):
        book.rows[row] = GradeRow(students[row], results)
    return book


def test_a_doubt_has_no_total_and_nobody_is_dropped(book):
    assert (book.title, book.left_out, book.full_marks) == (
        "Lab",
        ["x.txt"],
        12.5,
    )
    assert (book.totals, book.median) == ([10, 3.33, 2.5], "3.33")
    assert (book.graded, book.in_doubt, len(book.rows)) == (4, 1, 5)


def test_failures_that_are_alike_are_grouped_and_the_commonest_lead(book):
    assert book.mistakes() == [
        ("search", "It takes 4 moves.", [1, 2]),
        ("queue", "It takes 4 moves.", [0]),
        ("search", "It jumps.", [3]),
    ]


def test_the_csv(book):
    text = book.to_csv()
    rows = list(csv.reader(text.removeprefix("\ufeff").splitlines()))
    assert text[0] == "\ufeff"
    assert [row[:-1] for row in rows] == [
        ["student", "id", "search", "queue", "total", "needs a look"],
        ["A", "0", "10", "0", "10", ""],
        ["B", "1", "3.33", "0", "3.33", ""],
        ["C", "2", "0", "2.5", "2.5", ""],
        ["D", "3", "0", "", "", "queue"],
        ["E", "4", "", "", "", "search, queue"],
    ]
    assert [row[-1] for row in rows] == [
        "notes",
        "Late. Lab.PY was taken for lab.py. queue: It takes 4 moves.",
        "search: It takes 4 moves. No file.",
        "search: It takes 6 moves.",
        "search: It jumps. Hm.",
        NOT_GRADED,
    ]
