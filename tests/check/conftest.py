import pytest

from spamdesk.check import explaining
from spamdesk.check.part import Assignment, read_parts
from spamdesk.check.result import Result
from spamdesk.check.rules import Requirements, read_assumptions
from spamdesk.check.run.guard import Guard
from spamdesk.check.run.loading import StudentCode
from spamdesk.check.run.submissions import read_source
from spamdesk.check.verdicts import guessed


@pytest.fixture
def check(write, tmp_path, monkeypatch):
    """Check a file in this process, which is quicker than in a worker."""

    def check(text, promise="", assume=""):
        monkeypatch.chdir(tmp_path)
        guard, source = Guard(), read_source(write(text, "mine.py"))
        task = Requirements(promise, read_assumptions(assume))
        with guard.standing():
            code = StudentCode(source, guard)
            every = guessed(code, "mine.py", task, "")
            [result] = (each for each in every if isinstance(each, Result))
            if not result.failure:
                return result
            [part] = read_parts(Assignment(result.part))
            return explaining.confirm(code, part, result).result

    return check
