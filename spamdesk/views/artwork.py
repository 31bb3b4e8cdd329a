"""The can, the pencil mark, the cross and the icon."""

from spamdesk.views.raster import Box, Shape, Stroke, paint

TIN, LID, LABEL, MEAT = "#2a62c4", "#b9c2d0", "#f6c431", "#f2a296"
CAN: list[Shape] = [
    Box(0.18, 0.26, 0.82, 0.80, 0.12, TIN),
    Box(0.15, 0.20, 0.85, 0.33, 0.06, LID),
    Box(0.28, 0.40, 0.72, 0.50, 0.04, LABEL),
    Box(0.33, 0.56, 0.67, 0.72, 0.08, MEAT),
]


def pencil(colour: str) -> list[Shape]:
    return [
        Stroke(0.66 + 0.33j, 0.42 + 0.57j, 0.11, colour),
        Stroke(0.42 + 0.57j, 0.26 + 0.73j, 0.04, colour),
        Stroke(0.62 + 0.37j, 0.43 + 0.56j, 0.06, LABEL),
    ]


def cross(colour: str) -> list[Shape]:
    return [
        Stroke(0.2 + 0.2j, 0.8 + 0.8j, 0.055, colour),
        Stroke(0.8 + 0.2j, 0.2 + 0.8j, 0.055, colour),
    ]


def icon(side: int) -> bytes:
    return paint(side, LABEL, CAN)
