"""Fills in what the user has not said, and knows when that is not sure."""

from typing import NamedTuple

from spamdesk.files.legend.ends import Ends, place_ends
from spamdesk.files.legend.first_release import first_legend
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import Marks, guess_marks
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import ASCII_LINES, custom
from spamdesk.files.legend.walls import WHICH_WALL, guess_wall
from spamdesk.files.symbols.table import name_of

NOT_SURE = "it is not sure {}"
UNKNOWN = "{} could mean several things"


class Guess(NamedTuple):
    """`doubt` is empty if it is sure. `ends` are the header's readings."""

    legend: Legend
    doubt: str
    ends: list[Ends]


def guess(sheet: Sheet, given: Legend) -> Guess:
    legend, doubts = _symbols(sheet, given)
    placing = place_ends(sheet, legend)
    if placing.doubt and not (
        given.start or (given.end and sheet.header.lone)
    ):
        start, end = placing.choices[0]
        legend = legend._replace(start=start, end=given.end or end)
        doubts.append(NOT_SURE.format(placing.doubt))
    return Guess(legend, next(iter(doubts), ""), placing.choices)


def _symbols(sheet: Sheet, given: Legend) -> tuple[Legend, list[str]]:
    """Whoever names the wall has seen the file, and settles the rest."""
    told = given.found_in(sheet.table).over(sheet.legend)
    if sheet.is_own:
        return told, []
    wall, doubt = _wall(sheet, told)
    marks = guess_marks(sheet, told._replace(wall=wall))
    if given.wall is not None:
        return marks.sure, []
    wall += tuple(each for each in marks.strays if _is_a_wall(sheet, each))
    return marks.legend._replace(wall=wall), _doubts(
        sheet, given, doubt, marks
    )


def _doubts(sheet: Sheet, given: Legend, wall: str, marks: Marks) -> list[str]:
    has_both_ends = given.start and given.end
    symbols = marks.strays + ([] if has_both_ends else marks.guessed)
    unknown = [
        sheet.table.about(each, UNKNOWN.format(name_of(each)))
        for each in symbols[:1]
    ]
    doubts = [
        NOT_SURE.format(each) for each in (sheet.doubt, marks.doubt) if each
    ]
    return doubts + unknown + [NOT_SURE.format(wall)] * bool(wall)


def _wall(sheet: Sheet, told: Legend) -> tuple[Symbols, str]:
    if told.wall is not None:
        return told.wall, ""
    wall, rival = guess_wall(sheet, told)
    if rival is None:
        return wall, ""
    # The user's own start is on the floor, so it can settle a doubt.
    table, start = sheet.table, told.start
    floor = table.at(start) if start and table.is_open(start, ()) else None
    if floor in rival:
        return wall, ""
    usual = first_legend(sheet)
    if floor in wall and usual and usual.wall == rival:
        return rival, ""
    return wall, WHICH_WALL


def _is_a_wall(sheet: Sheet, stray: str) -> bool:
    return (
        stray not in ASCII_LINES
        and custom(stray) > 1
        and sheet.table.counts[stray] > 1
    )
