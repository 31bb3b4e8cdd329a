"""Draws a student's board beside the right one."""

from collections.abc import Iterator, Set

from spamdesk.check.sweeper.case import Match
from spamdesk.drawing.shapes import (
    Box,
    Paper,
    Shape,
    Text,
    disc,
    inset,
    outline,
)
from spamdesk.models.basics.position import Position
from spamdesk.models.coach.layout import column_name

LARGEST_CELL, MARGIN, TITLE, NUMBERS_FROM = 64, 28, 26, 28


def boards(
    match: Match,
    exposed: Set[Position],
    said: str | None,
    has_failed: bool,
    is_at_end: bool,
    paper: Paper,
) -> Iterator[Shape]:
    """Hidden cans show too. A cell's small number is that of its move."""
    panes = [(_title("Yours", said, is_at_end), exposed)]
    if has_failed:
        panes.append((_title("Right", match.outcome, True), match.exposed))
    margin, title = paper.px(MARGIN), paper.px(TITLE)
    across = (paper.width / len(panes) - 2 * margin) / match.cols
    down = (paper.height - title - 1.5 * margin) / match.rows
    side = max(int(min(across, down, paper.px(LARGEST_CELL))), 2)
    width, height = match.cols * side, match.rows * side
    top = (paper.height - height + title + margin) // 2
    is_judged = has_failed and is_at_end and not said
    wrong = exposed ^ match.exposed if is_judged else set()
    for number, (words, cells) in enumerate(panes):
        middle = (
            paper.width / 2
            + (number - (len(panes) - 1) / 2) * (width + 2 * margin)
            + margin / 4
        )
        spot, ink = (middle, top - margin - title / 4), paper.palette.text
        yield Text(spot, words, ink, paper.text, is_bold=True)
        corner = int(middle - width / 2), top
        yield from _board(match, cells, wrong, corner, side, paper)
        wrong = set()


def _title(name: str, outcome: str | None, is_at_end: bool) -> str:
    if outcome:
        return f"{name}: you {outcome}"
    return f"{name}: plays on" if is_at_end else name


def _board(
    match: Match,
    exposed: Set[Position],
    wrong: Set[Position],
    corner: tuple[float, float],
    side: int,
    paper: Paper,
) -> Iterator[Shape]:
    (left, top), palette = corner, paper.palette
    small, gap = min(0.85 * paper.text, 0.7 * side), 0.8 * paper.text
    moves = {move[:2]: n for n, move in enumerate(match.moves, 1)}
    right, bottom = left + match.cols * side, top + match.rows * side
    yield Box((left - 1, top - 1, right + 1, bottom + 1), palette.rule)
    for cell in match.cells:
        x, y = left + cell[1] * side, top + cell[0] * side
        middle, area = (x + side / 2, y + side / 2), (x, y, x + side, y + side)
        is_open = cell in exposed
        yield Box(
            inset(area, 1), palette.exposed if is_open else palette.hidden
        )
        if cell in match.cans:
            yield disc(
                middle, side / 5, palette.accent if is_open else palette.wall
            )
        elif is_open and (count := match.count(cell)):
            ink = palette.counts[count - 1]
            yield Text(middle, str(count), ink, side / 2, is_bold=True)
        if cell in moves and side >= paper.px(NUMBERS_FROM):
            spot = x + side / 12, y + small * 0.8
            yield Text(spot, str(moves[cell]), palette.text, small * 0.9, "w")
        if cell in wrong:
            yield outline(inset(area, 2), palette.route, paper.px(2))
        if cell[0] == 0:
            spot = middle[0], top - gap
            yield Text(spot, column_name(cell[1]), palette.quiet, small)
        if cell[1] == 0:
            yield Text(
                (left - gap, middle[1]), str(cell[0]), palette.quiet, small
            )
