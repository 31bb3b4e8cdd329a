"""What the notes around the rows say: the size, the ends, perhaps the wall."""

import re
from collections.abc import Sequence

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import MAZE, Pair, Sheet
from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.sizes import stated_size, wrong_size
from spamdesk.files.symbols.table import BLANK
from spamdesk.files.symbols.typical_row import numbers_on
from spamdesk.models.basics.errors import SpamdeskError

LONGEST_NOTES = 200_000
WHICH_CELLS = "which of the cells that it names are its ends"

_START = r"start(?:ing)?|source|src|entry|entrance|begin|origin|initial"
_END = r"goal|end(?:ing)?|exit|finish|dest(?:ination)?|target"
_FILLER = (
    r"(?:[\W_]|pos(?:ition)?|point|cell|coord(?:inate)?s?|location|node|"
    rf"square|at|is|new|int|row|col(?:umn)?|[xyrcij]|{_START}|{_END}){{0,80}}+"
)
_WHOLE = r"(\d{1,9}+)(?:\.0++)?+"
_NAMED = [
    re.compile(
        rf"(?i)(?<![a-z])(?:{names})s?({_FILLER}){_WHOLE}{_FILLER}{_WHOLE}"
        rf"(?![.\d]\d)(?:\s*[\])]\s*,\s*[\[(]\s*{_WHOLE}\s*,\s*{_WHOLE})?"
    )
    for names in (_START, _END)
]
_CELL_WITH_A_NAME = re.compile(
    r"(?i)(?<!size)(?<!shape)(?<!dims)\b[\"']?\s*+[=:]\s*+[(\[][^,()\[\]…]++,[^,()\[\]]++[)\]]"
)
_AXIS = re.compile(
    r"(?i)(x|col|column|(?<![a-z])c)(?![a-z])|(?:y|row|\br)(?![a-z])"
)
_WALL_IS = re.compile(
    r"(?i)(?<![\w=])['\"]?(-?\w|[^\w\s])['\"]? *(?:=|is|for)(?: +an?)? *wall"
)


def with_notes(sheet: Sheet, notes: Sequence[Line]) -> Sheet:
    """Rooms are counted as the file counts them, if the header says so."""
    numbered = [(line, found) for line in notes if (found := numbers_on(line))]
    words = "\n".join(line.text for line in notes if not numbers_on(line))
    sheet = with_words(sheet, words)
    if not numbered:
        return sheet
    size = stated_size(_sides(sheet), [each for _, each in numbered])
    numbers = size.rest if size else [n for _, each in numbered for n in each]
    if size is None:
        _check_it_is_no_size(sheet, numbered)
    header = sheet.header
    if header.is_xy is None and size:
        header = header._replace(is_xy=size.is_xy)
    last = numbered[-1][0]
    sheet = sheet._replace(
        header=header._replace(line_number=last.number),
        has_size_line=size is not None,
    )
    return _with_ends(sheet, numbers, last)


def with_words(sheet: Sheet, words: str) -> Sheet:
    """Such as `start = (0, 1)`, `"goal": {"x": 2, "y": 3}` or `0 = wall`."""
    half = LONGEST_NOTES // 2
    if len(words) > LONGEST_NOTES:
        words = words[:half] + words[-half:]
    sheet = _with_named_ends(sheet, words)
    found = _WALL_IS.search(words)
    if found and found[1] in sheet.table.counts and not sheet.legend.wall:
        return sheet._replace(legend=Legend(wall=(found[1],)))
    return sheet


def _with_named_ends(sheet: Sheet, words: str) -> Sheet:
    start, end = (pattern.search(words) for pattern in _NAMED)
    pairs = [each and (int(each[2]), int(each[3])) for each in (start, end)]
    more = [each for each in (start, end) if each and each[4]]
    if start and end and start.end() == end.end():  # As `start, end = …, …`.
        pairs[1], more = (int(end[4]), int(end[5])) if end[4] else None, []
    if found := start or end:
        header = sheet.header._replace(
            start=pairs[0], end=pairs[1], is_xy=_order(found[1])
        )
        sheet = sheet._replace(header=header)
    is_unread = None in pairs and _CELL_WITH_A_NAME.search(
        _NAMED[0].sub("", _NAMED[1].sub("", words))
    )
    return sheet._replace(doubt=WHICH_CELLS) if more or is_unread else sheet


def check_height(header: Line, rows: Sequence[Line], height: int) -> None:
    """Refuse rows that are more or fewer than their header promised."""
    if len(rows) != height:
        culprit = rows[height] if len(rows) > height else header
        raise culprit.error(
            f"the header gives a height of {height}, "
            f"but the rows below it number {len(rows)}"
        )


def _order(label: str) -> bool | None:
    """Say whether x comes first, as in `start_x, start_y = 3, 1`."""
    first = _AXIS.search(label)
    return bool(first[1]) if first else None


def _sides(sheet: Sheet) -> list[Pair]:
    """A maze of corridors is often measured in rooms."""
    rows, cols = sheet.table.rows, sheet.table.cols
    rooms = [(rows // 2, cols // 2)] if rows % 2 and cols % 2 else []
    is_drawn = sheet.header.counts_rooms
    return [*rooms, (rows, cols)] if is_drawn else [(rows, cols), *rooms]


def _check_it_is_no_size(
    sheet: Sheet, numbered: list[tuple[Line, list[int]]]
) -> None:
    """A first pair is a size, unless it is one of just two ends."""
    table = sheet.table
    line, numbers = numbered[0]
    is_above = bool(table.line_numbers) and line.number < table.line_numbers[0]
    is_on_two_lines = [len(each) for _, each in numbered[:2]] == [1, 1]
    if is_on_two_lines:
        numbers = numbers + numbered[1][1]
    if len(numbers) != 2 or not is_above:
        return
    first, second = numbers
    could_be_an_end = min(numbers) < min(table.rows, table.cols) and (
        max(numbers) < max(table.rows, table.cols)
    )
    if could_be_an_end and len(numbered) == 2 and not is_on_two_lines:
        return
    MAZE.check(line, first or 1, second or 1)
    if first == table.rows and second < table.cols:
        inked = table.cut(table.recoded({BLANK: False}, True))
        row = next(
            (n for n, each in enumerate(inked) if any(each[second:])), 0
        )
        cause = f"this row is too wide: the header gives a width of {second}"
        raise SpamdeskError(table.blaming(row, cause))
    raise wrong_size(line, first, second, table)


def _with_ends(sheet: Sheet, numbers: list[int], line: Line) -> Sheet:
    header = sheet.header
    longest = max(sheet.table.rows, sheet.table.cols)
    could_be_cells = sheet.has_size_line or max(numbers, default=0) <= longest
    match numbers:
        case [] | [0] | [1]:  # It may count the mazes, or what lies in them.
            return sheet
        case [first, second] if could_be_cells:
            header = header._replace(lone=(first, second))
        case [first, second, third, fourth] if could_be_cells:
            header = header._replace(
                start=(first, second), end=(third, fourth)
            )
        case _:
            doubt = f"what the numbers up to line {line.number} mean"
            return sheet._replace(doubt=doubt)
    return sheet._replace(header=header)
