"""Holds a length that comes beside a route to that route."""

import ast
import re

from spamdesk.check.guessing.mazes.fitting import Fit
from spamdesk.check.guessing.mazes.readings import (
    OF_A_LENGTH,
    PRINTED,
    AnswerReading,
)
from spamdesk.check.mazes import answers
from spamdesk.check.source import returned_by

WRONG_LENGTH = (
    "Its routes are right. If the number beside them is not meant as their "
    "length, delete the part's last assert."
)
MISMATCH = '"The number beside its route is not its length."'
# On a corridor, a count of the cells that were searched is the length too.
_OF_EFFORT = re.compile(
    r"vis|seen|explor|expan|closed|nodes|iter|states", re.IGNORECASE
)


def length_in(fit: Fit, function: ast.AST | None) -> AnswerReading | None:
    """Find a returned or printed number that was each corridor's length."""
    for each in sorted(fit.scored, key=lambda it: -it.points):
        reading = each.reading
        if reading.answer != answers.MOVES:
            continue
        if reading.is_returned:
            label = _label(reading, function)
        else:
            label = fit.sample.run.printed.strip().rpartition("\n")[2]
            if reading.place != PRINTED or not OF_A_LENGTH.search(label):
                continue
        if not _OF_EFFORT.search(label):
            return reading
    return None


def comparing(route: AnswerReading, length: AnswerReading) -> list[str]:
    """Give the lines that end a part which checks the length."""
    return [
        f"route = {route.text}",
        f"moves = {length.text}",
        f"assert not route or moves == len(route) - 1, {MISMATCH}",
        "return route",
    ]


def _label(reading: AnswerReading, function: ast.AST | None) -> str:
    """Give the code's own words for a returned number, as in `len(path)`."""
    at = re.fullmatch(r".*, (\d)\)", reading.place)
    given = returned_by(function)
    if at:
        lists = (
            it.elts for it in given if isinstance(it, ast.Tuple | ast.List)
        )
        given = [it[int(at[1])] for it in lists if len(it) > int(at[1])]
    return " ".join([reading.place, *map(ast.unparse, given)])
