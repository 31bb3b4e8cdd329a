"""Tables for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

# A spreadsheet would run a cell that begins with one of these.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_csv(
    columns: Sequence[str],
    rows: Iterable[Mapping[str, object]],
    between: str = ",",
) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, delimiter=between)
    writer.writerow({name: _as_text(name) for name in columns})
    for row in rows:
        writer.writerow({name: _as_text(cell) for name, cell in row.items()})
    return text.getvalue()


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
