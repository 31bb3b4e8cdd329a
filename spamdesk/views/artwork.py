"""The can, the marks and the icons. Measures are shares of a square."""

from spamdesk.drawing.palette import Palette
from spamdesk.drawing.shapes import Box, Polygon, Stroke, disc
from spamdesk.views.sprites import Art, tile

TIN, LID, LABEL, MEAT = "#b5561a", "#b9c2d0", "#f6c431", "#f2a296"
WOOD, LEAD = "#fbe9cf", "#1c2433"
CAN: Art = (
    Box((0.18, 0.26, 0.82, 0.80), TIN, 0.12),
    Box((0.15, 0.20, 0.85, 0.33), LID, 0.06),
    Box((0.28, 0.40, 0.72, 0.50), LABEL, 0.04),
    Box((0.33, 0.56, 0.67, 0.72), MEAT, 0.08),
)
PENCIL: Art = (
    Polygon(((0.15, 0.85), (0.21, 0.56), (0.65, 0.12), (0.88, 0.35),
             (0.44, 0.79)), LEAD),
    Polygon(((0.27, 0.56), (0.65, 0.18), (0.82, 0.35), (0.44, 0.73)), LABEL),
    Polygon(((0.56, 0.27), (0.65, 0.18), (0.82, 0.35), (0.73, 0.44)), MEAT),
    Polygon(((0.23, 0.69), (0.25, 0.59), (0.41, 0.75), (0.31, 0.77)), WOOD),
)  # fmt: skip
LETTER_S = (
    (0.61, 0.32), (0.5, 0.29), (0.41, 0.32), (0.38, 0.39), (0.42, 0.46),
    (0.58, 0.54), (0.62, 0.61), (0.59, 0.68), (0.5, 0.71), (0.38, 0.68),
)  # fmt: skip
LETTER_D = (
    (0.38, 0.3), (0.51, 0.3), (0.62, 0.35), (0.67, 0.5), (0.62, 0.65),
    (0.51, 0.7), (0.38, 0.7), (0.38, 0.3),
)  # fmt: skip
WAVE = (0.12, 0.04), (0.31, -0.06), (0.5, 0.04), (0.69, -0.06), (0.88, 0.04)


def circle(radius: float, colour: str) -> Box:
    return disc((0.5, 0.5), radius, colour)


def cross(colour: str, reach: float = 0.3) -> Art:
    near, far = 0.5 - reach, 0.5 + reach
    arms = ((near, near), (far, far)), ((near, far), (far, near))
    return tuple(Stroke(arm, colour, 0.11) for arm in arms)


def tick(colour: str) -> Stroke:
    return Stroke(((0.31, 0.52), (0.44, 0.65), (0.69, 0.37)), colour, 0.11)


def tick_box(palette: Palette, is_on: bool) -> Art:
    rim = palette.accent if is_on else palette.quiet
    inside = Box((0.15, 0.15, 0.85, 0.85), palette.panel, 0.12)
    outside = Box((0.08, 0.08, 0.92, 0.92), rim, 0.18)
    return outside, tick(palette.on_accent) if is_on else inside


def icons(palette: Palette, ink: str) -> dict[str, Art]:
    """Give each icon by the name of its action, or of the tone it shows."""
    light = palette.on_accent

    def triangle(base: float, tip: float) -> Polygon:
        corners = (base, 0.22), (tip, 0.5), (base, 0.78)
        return Polygon(corners if tip > base else corners[::-1], ink)

    def bar(left: float) -> Box:
        return Box((left, 0.22, left + 0.12, 0.78), ink, 0.03)

    arrow = Polygon(((0.24, 0.1), (0.8, 0.6), (0.24, 0.84)), ink)
    square = Box((0.15, 0.15, 0.85, 0.85), ink, 0.1)
    exclamation = (
        Box((0.44, 0.24, 0.56, 0.58), light, 0.06),
        Box((0.43, 0.64, 0.57, 0.78), light, 0.07),
    )
    blue, red = circle(0.5, palette.accent), circle(0.5, palette.route)
    return {
        "chevron": (
            Stroke(((0.4, 0.42), (0.63, 0.65), (0.86, 0.42)), ink, 0.12),
        ),
        "first": (bar(0.16), triangle(0.82, 0.3)),
        "back": (triangle(0.72, 0.2),),
        "forward": (triangle(0.28, 0.8),),
        "last": (triangle(0.18, 0.7), bar(0.72)),
        "pointer": (arrow, Stroke(((0.48, 0.6), (0.62, 0.88)), ink, 0.14)),
        "start": (blue, Stroke(LETTER_S, light, 0.1)),
        "destination": (red, Stroke(LETTER_D, light, 0.1)),
        "draw": (square,),
        "erase": (square, Box((0.22, 0.22, 0.78, 0.78), palette.panel, 0.04)),
        "terrain": tuple(
            Stroke(tuple((x, y + down) for x, y in WAVE), ink, 0.1)
            for down in (0.28, 0.5, 0.72)
        ),
        "Good": (circle(0.5, palette.good), tick(light)),
        "Bad": (red, *cross(light, 0.16)),
        "Plain": (blue, *exclamation),
    }


def icon(side: int) -> bytes:
    return tile(side, LABEL, CAN)
