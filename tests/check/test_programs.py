"""The trial of a whole program, with a function in place of its process."""

import pytest

from spamdesk import Maze
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.mazes.printed import ProgramTrial
from spamdesk.check.mazes.trial import GAVE_UP
from spamdesk.check.result import PROGRAM, Result, Verdict
from spamdesk.check.running import Run, Stop


def answer(text):
    rows = [list(line) for line in text.splitlines()[1:]]
    route = Maze.parse(text).solve("bfs")
    for row, col in route.cells[1:-1] if route else ():
        rows[row][col] = "o"
    return "\n".join(map("".join, rows)) if route else "Maze not solvable!"


@pytest.mark.parametrize(
    ("most_cells", "verdict", "notes"),
    [
        (10**6, Verdict.PASSED, ()),
        (30, Verdict.PASSED, (GAVE_UP,)),
        (3, Verdict.FAILED, ()),
    ],
)
def test_the_verdict_says_when_large_mazes_were_left_out(
    most_cells, verdict, notes
):
    def launch(text):
        if text.count(" ") > most_cells:
            return Run(stop=Stop.TIME)
        return Run(printed=answer(text))

    trial = ProgramTrial(launch, "shortest")
    result = trial.check(Result("", "", PROGRAM), Limits())
    assert (result.verdict, result.notes) == (verdict, notes)
