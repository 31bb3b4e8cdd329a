"""Sorts a picture's pixels into dark, light, and the colours of its marks."""

import colorsys
from collections import Counter
from itertools import product

from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.readers.pixels import BRIGHTNESS, CHANNELS, Picture
from spamdesk.files.symbols.table import MOST_SYMBOLS, Table

LEVELS = 6  # Of each channel, so that a colour fits in one byte.
SAMPLED_PIXELS = 50_021
LEAST_CONTRAST, LEAST_SHARE = 0.15, 0.004
LEAST_CHROMA, NEAREST_MARK = 0.3, 0.35
# Each name holds up to this point of the colour wheel.
HUES = {
    0.04: "red",
    0.12: "orange",
    0.19: "yellow",
    0.46: "green",
    0.72: "blue",
    0.92: "purple",
    1: "red",
}
SYMBOLS = (DARK, LIGHT, *dict.fromkeys(HUES.values()))

Colour = tuple[float, ...]
COLOURS: list[Colour] = [
    tuple(level / (LEVELS - 1) for level in levels)
    for levels in product(range(LEVELS), repeat=CHANNELS)
]


def shaded(picture: Picture) -> Table | None:
    """Give None for a picture that has no two main shades."""
    codes = _rounded(picture)
    sample = Counter(codes[:: len(codes) // SAMPLED_PIXELS * 2 + 1])
    first = COLOURS[sample.most_common(1)[0][0]]
    shares = {
        COLOURS[code]: count / sample.total() for code, count in sample.items()
    }
    others = [
        colour
        for colour, share in shares.items()
        if share >= LEAST_SHARE and _contrast(colour, first) >= LEAST_CONTRAST
    ]
    if not others:
        return None
    # Pale lines and large marks may cover more than thin walls do.
    second = max(
        others,
        key=lambda each: (
            shares[each] ** 0.25
            * _contrast(each, first)
            * (1.2 - _chroma(each))
        ),
    )
    dark, light = sorted([first, second], key=_brightness)
    names = bytes(SYMBOLS.index(_name(each, dark, light)) for each in COLOURS)
    return Table(
        codes.translate(names.ljust(MOST_SYMBOLS, b"\0")),
        picture.cols,
        SYMBOLS,
    )


def _rounded(picture: Picture) -> bytes:
    """Give each pixel the number of its nearest colour in `COLOURS`."""
    levels = picture.image.point(lambda each: round(each * (LEVELS - 1) / 255))
    return levels.convert("L", (LEVELS**2, LEVELS, 1, 0)).tobytes()


def _name(colour: Colour, dark: Colour, light: Colour) -> str:
    """A blend of the two main shades is the nearer of them."""
    span = _brightness(light) - _brightness(dark)
    share = min(max((_brightness(colour) - _brightness(dark)) / span, 0), 1)
    blend = [a + (b - a) * share for a, b in zip(dark, light, strict=True)]
    apart = max(abs(a - b) for a, b in zip(colour, blend, strict=True))
    hues = (_hue(it) for it in (dark, light) if _chroma(it) >= LEAST_CHROMA)
    is_a_shade = _chroma(colour) < LEAST_CHROMA or _hue(colour) in hues
    if is_a_shade or apart < NEAREST_MARK / 2:
        return LIGHT if share > 0.5 else DARK
    return _hue(colour)


def _hue(colour: Colour) -> str:
    hue = colorsys.rgb_to_hsv(*colour)[0]
    return next(name for end, name in HUES.items() if hue <= end)


def _brightness(colour: Colour) -> float:
    return sum(a * b for a, b in zip(colour, BRIGHTNESS, strict=True))


def _contrast(first: Colour, second: Colour) -> float:
    return abs(_brightness(first) - _brightness(second))


def _chroma(colour: Colour) -> float:
    return max(colour) - min(colour)
