"""The blanks around rows, which in a maze with no outer wall are cells."""

from spamdesk.files.legend.first_release import first_legend
from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.symbols.lines import Line, dedented
from spamdesk.files.symbols.table import BLANK, Table

ARE_CELLS = "whether the blanks around its rows are cells"


def with_margins(sheet: Sheet, text: str) -> Sheet:
    """Rows that are filled out to one width on both sides may mean it."""
    table = sheet.table
    is_open = (
        BLANK in table.counts and 2 * table.rim[BLANK] > table.rim.total()
    )
    if not is_open or sheet.doubt or sheet.has_size_line:
        return sheet
    lines = text.split("\n", max(table.line_numbers, default=0))
    rows = [Line(number, lines[number - 1]) for number in table.line_numbers]
    frames = {(row.text[:1], len(row.text), row.text[-1:]) for row in rows}
    width = len(rows[0].text) if rows else 0
    if frames != {(BLANK, width, BLANK)} or width > MAZE.side:
        return sheet
    if max(len(row.text.rstrip()) for row in dedented(rows)) != table.cols:
        return sheet  # Its cells are not one character each.
    legend = first_legend(sheet)
    return sheet._replace(
        table=Table.of_characters(rows, width),
        doubt=ARE_CELLS,
        was_read=False,
        as_before=legend and sheet._replace(legend=legend),
    )
