"""The can, the marks and the icons. Measures are shares of a square."""

from spamdesk.drawing.palette import Palette
from spamdesk.drawing.raster import Box, Polygon, Shape, Stroke, disc, paint

Art = tuple[Shape, ...]

TIN, LID, LABEL, MEAT = "#2a62c4", "#b9c2d0", "#f6c431", "#f2a296"
WOOD, LEAD = "#fbe9cf", "#1c2433"
CAN: Art = (
    Box(0.18, 0.26, 0.82, 0.80, 0.12, TIN),
    Box(0.15, 0.20, 0.85, 0.33, 0.06, LID),
    Box(0.28, 0.40, 0.72, 0.50, 0.04, LABEL),
    Box(0.33, 0.56, 0.67, 0.72, 0.08, MEAT),
)
PENCIL: Art = (
    Polygon((0.15 + 0.85j, 0.21 + 0.56j, 0.65 + 0.12j, 0.88 + 0.35j,
             0.44 + 0.79j), LEAD),
    Polygon((0.27 + 0.56j, 0.65 + 0.18j, 0.82 + 0.35j, 0.44 + 0.73j), LABEL),
    Polygon((0.56 + 0.27j, 0.65 + 0.18j, 0.82 + 0.35j, 0.73 + 0.44j), MEAT),
    Polygon((0.23 + 0.69j, 0.25 + 0.59j, 0.41 + 0.75j, 0.31 + 0.77j), WOOD),
)  # fmt: skip
LETTER_S = (
    0.61 + 0.32j, 0.5 + 0.29j, 0.41 + 0.32j, 0.38 + 0.39j, 0.42 + 0.46j,
    0.58 + 0.54j, 0.62 + 0.61j, 0.59 + 0.68j, 0.5 + 0.71j, 0.38 + 0.68j,
)  # fmt: skip
LETTER_D = (
    0.38 + 0.3j, 0.51 + 0.3j, 0.62 + 0.35j, 0.67 + 0.5j, 0.62 + 0.65j,
    0.51 + 0.7j, 0.38 + 0.7j, 0.38 + 0.3j,
)  # fmt: skip
WAVE = 0.12 + 0.04j, 0.31 - 0.06j, 0.5 + 0.04j, 0.69 - 0.06j, 0.88 + 0.04j


def cross(colour: str, reach: float = 0.3) -> Art:
    middle = 0.5 + 0.5j
    return tuple(
        Stroke((middle - arm, middle + arm), 0.055, colour)
        for arm in (reach * (1 + 1j), reach * (1 - 1j))
    )


def tick(colour: str) -> Stroke:
    return Stroke((0.31 + 0.52j, 0.44 + 0.65j, 0.69 + 0.37j), 0.055, colour)


def tick_box(palette: Palette, is_on: bool) -> Art:
    rim = palette.accent if is_on else palette.quiet
    inside = Box(0.15, 0.15, 0.85, 0.85, 0.12, palette.panel)
    return (
        Box(0.08, 0.08, 0.92, 0.92, 0.18, rim),
        tick(palette.on_accent) if is_on else inside,
    )


def marker(fill: str, rim: str) -> Art:
    return disc(0.5, rim), disc(0.45, fill)


def icons(palette: Palette, ink: str) -> dict[str, Art]:
    """By the names of their actions, or of the tones that they stand for."""
    light = palette.on_accent

    def triangle(base: float, tip: float) -> Polygon:
        corners = base + 0.22j, tip + 0.5j, base + 0.78j
        return Polygon(corners if tip > base else corners[::-1], ink)

    def bar(left: float) -> Box:
        return Box(left, 0.22, left + 0.12, 0.78, 0.03, ink)

    arrow = 0.24 + 0.1j, 0.8 + 0.6j, 0.24 + 0.84j
    square = Box(0.15, 0.15, 0.85, 0.85, 0.1, ink)
    exclamation = (
        Box(0.44, 0.24, 0.56, 0.58, 0.06, light),
        Box(0.43, 0.64, 0.57, 0.78, 0.07, light),
    )
    return {
        "chevron": (
            Stroke((0.4 + 0.42j, 0.63 + 0.65j, 0.86 + 0.42j), 0.06, ink),
        ),
        "first": (bar(0.16), triangle(0.82, 0.3)),
        "back": (triangle(0.72, 0.2),),
        "forward": (triangle(0.28, 0.8),),
        "last": (triangle(0.18, 0.7), bar(0.72)),
        "pointer": (
            Polygon(arrow, ink),
            Stroke((0.48 + 0.6j, 0.62 + 0.88j), 0.07, ink),
        ),
        "start": (disc(0.5, palette.accent), Stroke(LETTER_S, 0.05, light)),
        "destination": (
            disc(0.5, palette.route),
            Stroke(LETTER_D, 0.05, light),
        ),
        "draw": (square,),
        "erase": (square, Box(0.22, 0.22, 0.78, 0.78, 0.04, palette.panel)),
        "terrain": tuple(
            Stroke(tuple(point + 1j * down for point in WAVE), 0.05, ink)
            for down in (0.28, 0.5, 0.72)
        ),
        "Good": (disc(0.5, palette.good), tick(light)),
        "Bad": (disc(0.5, palette.route), *cross(light, 0.16)),
        "Plain": (disc(0.5, palette.accent), *exclamation),
    }


def icon(side: int) -> bytes:
    return paint(side, LABEL, CAN)
