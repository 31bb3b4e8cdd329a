"""Lists pasted from code: JSON, Python, C, Java, or what NumPy prints.

They are taken a row at a time, so that size costs no more than memory for
the cells. Nothing is ever run.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spamdesk.files.symbols.lines import Line, number_pair
from spamdesk.files.symbols.table import Table, Topic
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import size_limit

DEEPEST, SPARE_ROWS = 4, 3
# A list smaller than this may well be a cell, or the four directions.
FEWEST_ROWS, FEWEST_COLS, SHORT_TEXT = 2, 3, 200

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_STRINGS = re.compile(_STRING)
_ROW = re.compile(rf"""[\[{{(]((?:[^\[\]{{}}()"']++|{_STRING})*+)[\]}})]""")
_BETWEEN_ROWS = re.compile(
    r"(?:[\s,\\]++|(?:#|//).*+|/\*.*?\*/|new \w+|list|vec!|\.toCharArray"
    r'|(?:\}\s*+,\s*+\{\s*+"\w++|"\w*?\d++)"\s*+:)*+'  # Rows that have a key.
)
_COMMENT_LINE = re.compile(r"(?m)^[ \t]*+(?:#|//).*+")
_VALUE = re.compile(r"[^\s,]+")
# A search is far quicker if its pattern begins with one set of rare symbols.
_TOO_DEEP = re.compile(rf"[\[{{(](?:\s*+[\[{{(]){{{DEEPEST}}}")
_NOT_VALUES = re.compile(r"[:=;+*/<>](?:(?<=[:=;])|(?<=\w.)\w)")


class Listed(NamedTuple):
    """`tables` are the lists that could be grids, and `rest` all else."""

    tables: list[Table]
    rest: str


class _Row(NamedTuple):
    line: Line
    begin: int
    end: int


def read_lists(text: str, subject: Topic) -> Listed | None:
    if not any(bracket in text for bracket in "[{("):
        return None
    text = _COMMENT_LINE.sub("", text)
    if _TOO_DEEP.search(text):
        raise SpamdeskError(
            f"its lists are nested past the limit of {DEEPEST} deep; "
            f"a {subject.noun} is one list of rows"
        )
    groups = [
        group
        for group in _groups(text, subject)
        if _is_grid(group, text, subject)
    ]
    if not groups:
        return None
    groups = [
        each for each in groups if not _is_small(each, subject)
    ] or groups[:1]
    edges = [edge for each in groups for edge in (each[0].begin, each[-1].end)]
    pieces = zip([0, *edges[1::2]], [*edges[::2], None], strict=True)
    rest = "\n…\n".join(text[begin:end] for begin, end in pieces)
    return Listed([_table(group, subject) for group in groups], rest)


def _groups(text: str, subject: Topic) -> Iterator[list[_Row]]:
    """Runs of innermost brackets, with only commas and comments between."""
    group: list[_Row] = []
    number, counted = 1, 0
    for found in _ROW.finditer(text):
        begin, end = found.span()
        number, counted = number + text.count("\n", counted, begin), begin
        if group and not _BETWEEN_ROWS.fullmatch(text, group[-1].end, begin):
            yield group
            group = []
        if found[1].strip():
            if len(group) == 1 and _is_a_size(group[0], text, text[begin]):
                group = []
            group.append(_Row(Line(number, found[1]), begin, end))
        elif group:  # As in `new int[] {...}`.
            group[-1] = group[-1]._replace(end=end)
        if len(group) > subject.side + SPARE_ROWS:
            cause = size_limit(subject.noun, subject.side)
            raise group[-1].line.error(f"too many rows: {cause}")
    if group:
        yield group


def _is_a_size(row: _Row, text: str, bracket: str) -> bool:
    """Such as `(5, 7)`, above rows that have another `bracket`."""
    return text[row.begin] != bracket and bool(number_pair(row.line.text))


def _is_grid(group: list[_Row], text: str, subject: Topic) -> bool:
    first = group[0]
    if _NOT_VALUES.search(_STRINGS.sub("", first.line.text)):
        return False
    values = _values(first.line, subject)
    if len(group) == 1 and _are_strings(first.line, values):
        widths = {len(row) for row in values}
        is_words = any(row.isalpha() and row.islower() for row in values)
        return len(values) > 1 and (len(widths) == 1 or not is_words)
    if not _is_small(group, subject):
        return True
    span = group[-1].end - first.begin
    before = text[max(first.begin - SHORT_TEXT, 0) : first.begin].rstrip()
    is_nested = before.endswith(("[", "{")) and text[first.begin] != "("
    return is_nested and len(text) - span <= SHORT_TEXT


def _is_small(group: list[_Row], subject: Topic) -> bool:
    values = _values(group[0].line, subject)
    is_strings = len(group) == 1 and _are_strings(group[0].line, values)
    return not is_strings and (
        len(group) < FEWEST_ROWS or len(values) < FEWEST_COLS
    )


def _values(line: Line, subject: Topic) -> Sequence[str]:
    text = line.text
    if '"' not in text and "'" not in text:
        values = text.replace(",", " ").split(maxsplit=subject.side)
        subject.check(line, 1, len(values) or 1)
        return values
    literals = []
    for found in re.finditer(f"{_STRING}|(?:#|//).*|{_VALUE.pattern}", text):
        if not found[0].startswith(("#", "//")):
            literals.append(found[0])
        if len(literals) > subject.side:
            subject.check(line, 1, len(literals))
    strings = {each: _unquoted(line, each) for each in set(literals)}
    values = [strings[each] for each in literals]
    return values[0] if len(values) == 1 and len(values[0]) > 1 else values


def _unquoted(line: Line, literal: str) -> str:
    if not _STRINGS.fullmatch(literal):
        return literal
    if "\\" not in literal:
        return literal[1:-1]
    try:
        return str(ast.literal_eval(literal)).rstrip("\n")
    except (SyntaxError, ValueError):
        raise line.error(f"{literal:.40} is not a string") from None


def _are_strings(line: Line, values: Sequence[str]) -> bool:
    """Say whether each value is a whole row."""
    return bool(_STRINGS.search(line.text)) and any(
        len(value) > 1 for value in values
    )


def _table(group: list[_Row], subject: Topic) -> Table:
    first = group[0].line
    values = _values(first, subject)
    if len(group) == 1 and _are_strings(first, values):
        width = max(map(len, values))
        subject.check(first, len(values), width)
        is_one_a_line = first.text.count("\n") >= len(values) - 1
        top = first.number + first.text.startswith("\n")
        rows = [
            Line(top + row if is_one_a_line else top, text)
            for row, text in enumerate(values)
        ]
        return Table.of_characters(rows, width)
    subject.check(first, len(group), len(values))
    return Table.of_cells(
        (row.line, _values(row.line, subject)) for row in group
    )
