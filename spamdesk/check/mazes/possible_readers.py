"""Every way in which an answer might be meant, before any is chosen."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from spamdesk.check.mazes import values
from spamdesk.check.mazes.calling import PRINTED, Seen
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.reading import (
    CHANGED,
    LAST_LINE,
    LINES,
    LONE_CELLS,
    AnswerStyle,
    Reader,
    parts_of,
    says_yes,
)

LARGEST_BUNDLE, DEEPEST_BUNDLE, MOST_SENTENCES = 6, 2, 4


def possible_readers(seen: Seen, case: Case) -> Iterator[Reader]:
    """Every way to read a route, a length or a yes from what was seen."""
    for place, whole in seen.places.items():
        for path, value in _inside(whole, ()):
            for style, options in _styles(value, case):
                yield Reader(place, path, style)._replace(**options)
    # One of its sentences may be printed only on arrival.
    for said in values.sentences_in(seen.run.printed)[:MOST_SENTENCES]:
        if says_yes(said):
            yield Reader(PRINTED, (), AnswerStyle.TRUTH, detail=said)


def _styles(
    value: Any, case: Case
) -> Iterator[tuple[AnswerStyle, dict[str, Any]]]:
    if value is None:
        return
    yield AnswerStyle.TRUTH, {}
    for offset in (0, 1, -1):
        yield AnswerStyle.LENGTH, {"detail": offset}
    yield from _mark_styles(value, case)
    first = (
        next(iter(value), None)
        if isinstance(value, list | set | tuple)
        else None
    )
    lists: list[dict[str, Any]] = (
        [{"is_list": True}, {"is_list": True, "detail": LINES}]
        if isinstance(value, str)
        else [{"is_list": True}]
    )
    for example, options in (
        (value, [{}]),
        (value if isinstance(value, str) else first, lists),
    ):
        for each, backwards in product(options, (False, True)):
            if values.steps_of(example):
                yield AnswerStyle.LETTERS, {**each, "is_backwards": backwards}
            if values.cells_of(example) or isinstance(example, Mapping):
                yield from _cell_styles(
                    example, {**each, "is_backwards": backwards}
                )


def _cell_styles(
    value: Any, options: dict[str, Any]
) -> Iterator[tuple[AnswerStyle, dict[str, Any]]]:
    style = (
        AnswerStyle.LINKS if isinstance(value, Mapping) else AnswerStyle.CELLS
    )
    cells = values.cells_of(value) or []
    for is_xy, base, has_start, has_end in product(
        (False, True), (0, 1), (True, False), (True, False)
    ):
        if cells or (has_start and has_end):
            way = {
                "is_xy": is_xy,
                "base": base,
                "has_start": has_start,
                "has_end": has_end,
            }
            yield style, options | way


def _mark_styles(
    value: Any, case: Case
) -> Iterator[tuple[AnswerStyle, dict[str, Any]]]:
    if isinstance(value, set | frozenset):
        yield from (
            (AnswerStyle.MARKS, {"is_xy": is_xy}) for is_xy in (False, True)
        )
    first = (values.items_of(value) or [value])[0]
    row, col = case.shortest[len(case.shortest) // 2]
    for is_list, holder in ((False, value), (True, first)):
        for grid in values.grids_in(holder, case.rows, case.cols)[-1:]:
            for mark in (str(grid[row][col]), CHANGED):
                yield AnswerStyle.MARKS, {"is_list": is_list, "detail": mark}


def _inside(
    value: Any, path: tuple[Any, ...]
) -> Iterator[tuple[tuple[Any, ...], Any]]:
    yield path, value
    is_a_line = path[-1:] in ((LAST_LINE,), (LONE_CELLS,))
    parts = {} if is_a_line else parts_of(value)
    if len(path) < DEEPEST_BUNDLE and len(parts) <= LARGEST_BUNDLE:
        for key, part in parts.items():
            yield from _inside(part, (*path, key))
