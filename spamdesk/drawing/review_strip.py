"""Draws a game's moves as a strip, a chip for each run of one grade."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from spamdesk.drawing.shapes import (
    Bounds,
    Box,
    Hotspot,
    Paper,
    Shape,
    Text,
    text_width,
)
from spamdesk.models.play.review import Grade, Graded

HEIGHT, MARK, WIDEST, READABLE, CORNER = 24, 3, 34, 15, 4
WIDEST_RUN = 50
TITLE = "YOUR MOVES"


class Chip(NamedTuple):
    """A grade's sign, its colours by their roles, and its name in the key."""

    sign: str
    fill: str
    ink: str
    counted_as: str


CHIPS = {
    Grade.ONE_NUMBER: Chip("1", "early", "text", "From one number"),
    Grade.TWO_NUMBERS: Chip("2", "late", "text", "From two numbers"),
    Grade.CANS_LEFT: Chip("#", "accent", "on_accent", "From the cans left"),
    Grade.CASES: Chip("3", "accent", "on_accent", "From three or more"),
    Grade.FORCED_GUESS: Chip("%", "edge", "text", "Forced guesses"),
    Grade.NEEDLESS_GUESS: Chip(
        "?", "frontier", "on_frontier", "Needless guesses"
    ),
    Grade.MISTAKE: Chip("×", "bad", "on_accent", "Mistakes"),
}


def move_strip(
    moves: Sequence[Graded], current: Graded | None, paper: Paper
) -> Iterator[Shape]:
    if not moves:
        return
    foot, mark, size = paper.px(HEIGHT), paper.px(MARK), 0.82 * paper.text
    yield Text((0, foot / 2), TITLE, paper.palette.quiet, size, "w", True)
    start = text_width(TITLE, size) + 1.5 * size
    runs = [list(run) for _, run in groupby(moves, lambda it: it.grade)]
    pitch = min((paper.width - start) / len(runs), paper.px(WIDEST_RUN))
    edges = (round(start + pitch * number) for number in range(len(runs) + 1))
    for run, (left, right) in zip(runs, pairwise(edges), strict=True):
        bounds = left, 0, right - min((right - left) // 4, 2), foot
        has_room = right - left >= paper.px(WIDEST) and len(run) > 1
        yield from _chip(
            run[0].grade, bounds, paper, f"×{len(run)}" if has_room else ""
        )
        yield Hotspot((left, 0, right, paper.height), key=run[0].number)
        if current in run:
            under = (
                left,
                foot + mark,
                max(right - 1, left + mark),
                paper.height,
            )
            yield Box(under, paper.palette.text)


def grade_counts(moves: Sequence[Graded], paper: Paper) -> Iterator[Shape]:
    """Draw a line for each grade that was given, with how often it was."""
    counts, ink = Counter(move.grade for move in moves), paper.palette.text
    pitch, left = paper.px(HEIGHT), paper.px(WIDEST)
    for row, grade in enumerate(each for each in CHIPS if each in counts):
        top, y = row * pitch, (row + 0.42) * pitch
        bounds = 0, top, 0.75 * left, top + 0.84 * pitch
        yield from _chip(grade, bounds, paper)
        yield Text((left, y), CHIPS[grade].counted_as, ink, paper.text, "w")
        count = f"{counts[grade]:,}"
        yield Text((paper.width, y), count, ink, paper.text, "e", is_bold=True)


def _chip(
    grade: Grade, bounds: Bounds, paper: Paper, times: str = ""
) -> Iterator[Shape]:
    (left, top, right, bottom), chip = bounds, CHIPS[grade]
    fill, ink = (
        getattr(paper.palette, each) for each in (chip.fill, chip.ink)
    )
    is_readable = right - left >= paper.px(READABLE) - 2
    yield Box(bounds, fill, paper.px(CORNER) if is_readable else 0)
    if is_readable:
        middle = (left + right) // 2, (top + bottom) // 2
        yield Text(
            middle,
            f"{chip.sign} {times}".strip(),
            ink,
            0.82 * paper.text,
            is_bold=True,
        )
