import pytest

from spamdesk.check.explaining import explain
from spamdesk.check.mazes.limits import read_assumptions
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode, read_source
from spamdesk.check.subjects import (
    Requirements,
    check_subjects,
    subjects,
    worth_showing,
)


@pytest.fixture
def check(write, tmp_path):
    """Check a file in this process, which is quicker than in a worker."""

    def check(text, promise="", assume=""):
        guard, source = Guard(), read_source(write(text, "mine.py"))
        task = Requirements(promise, read_assumptions(assume))
        with guard.standing():
            code = StudentCode(source, guard)
            code.folder = tmp_path
            names = [name for name in subjects(code, "") if name != "search"]
            results = list(check_subjects(code, names, task, ""))
            [result] = worth_showing(source, results)
            return explain(code, result).result if result.failure else result

    return check
