"""Fills in what the user has not said, and knows when that is not sure."""

from typing import NamedTuple

from spamdesk.files.legend.ends import Ends, place_ends
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import Marks, guess_marks
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import ASCII_LINES, custom
from spamdesk.files.legend.walls import Wall, guess_wall
from spamdesk.files.symbols.table import name_of

NOT_SURE = "it is not sure {}"
UNKNOWN = "{} could mean several things"


class Guess(NamedTuple):
    """`doubt` is empty if it is sure. `ends` are the header's readings.

    `floor` would be the wall if it were read the other way round.
    """

    legend: Legend
    doubt: str
    ends: list[Ends]
    floor: Symbols = ()


def guess(sheet: Sheet, given: Legend) -> Guess:
    """Whoever names the wall has seen the file, and settles its symbols."""
    legend = given.found_in(sheet.table).over(sheet.legend)
    doubts, floor = (
        [NOT_SURE.format(sheet.doubt)] if sheet.doubt else [],
        Symbols(),
    )
    if not sheet.is_own:
        is_told = legend.wall is not None
        wall = (
            Wall(legend.wall or ()) if is_told else guess_wall(sheet, legend)
        )
        marks = guess_marks(sheet, legend._replace(wall=wall.symbols))
        legend, floor = marks.sure, wall.floor
        if given.wall is None:
            strays = (each for each in marks.strays if _is_a_wall(sheet, each))
            legend = marks.legend._replace(wall=(*wall.symbols, *strays))
            doubts += _doubts(sheet, given, wall, marks)
    placing = place_ends(sheet, legend)
    if placing.doubt and not (
        given.start or (given.end and sheet.header.lone)
    ):
        start, end = placing.choices[0]
        legend = legend._replace(start=start, end=given.end or end)
        doubts.append(NOT_SURE.format(placing.doubt))
    return Guess(legend, next(iter(doubts), ""), placing.choices, floor)


def _doubts(
    sheet: Sheet, given: Legend, wall: Wall, marks: Marks
) -> list[str]:
    has_both_ends = given.start and given.end
    symbols = marks.strays + ([] if has_both_ends else marks.guessed)
    unknown = [
        sheet.table.about(each, UNKNOWN.format(name_of(each)))
        for each in symbols[:1]
    ]
    costs, walls = (
        [NOT_SURE.format(it)] if it else [] for it in (marks.doubt, wall.doubt)
    )
    return costs + unknown + walls


def _is_a_wall(sheet: Sheet, stray: str) -> bool:
    return (
        stray not in ASCII_LINES
        and custom(stray) > 1
        and sheet.table.counts[stray] > 1
    )
