"""What the tab's drawings are made of. The window, SVG and PNG draw these."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from spamdesk.models.benchmark.report import Point

Spot = tuple[float, float]
# A shape's ink is a colour of the palette, or the index of a series.
Ink = (
    Literal[
        "text", "quiet", "rule", "edge", "panel", "tint", "frontier",
        "on_frontier",
    ]
    | int
)  # fmt: skip

# Okabe and Ito's colours, which colour-blind readers can tell apart, and more.
SERIES_COLOURS = [
    "#d55e00",
    "#009e73",
    "#0072b2",
    "#cc79a7",
    "#8a6d00",
    "#7b5cd6",
    "#6b7686",
]
LONGEST_LABEL = 22


class Paper(NamedTuple):
    """The room to draw in, and the size of its text."""

    width: float
    height: float
    line: float
    text_width: Callable[[str], float]


class Polyline(NamedTuple):
    spots: list[Spot]
    ink: Ink
    width: float


class Block(NamedTuple):
    box: tuple[float, float, float, float]
    ink: Ink
    outline: Ink | None = None


class Dot(NamedTuple):
    """A measurement. An unstable one is drawn hollow."""

    spot: Spot
    radius: float
    ink: int
    point: Point


class Text(NamedTuple):
    spot: Spot
    text: str
    ink: Ink
    anchor: Literal["w", "center", "e"]
    is_bold: bool = False


Shape = Polyline | Block | Dot | Text


def series_colour(series: int) -> str:
    return SERIES_COLOURS[series % len(SERIES_COLOURS)]


def label(name: str) -> str:
    return (
        name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"
    )


def title(text: str, paper: Paper) -> Text:
    return Text((paper.line, 1.3 * paper.line), text, "text", "w", True)
