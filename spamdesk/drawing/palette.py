"""Every colour, in a light and a dark theme."""

from typing import NamedTuple


class Palette(NamedTuple):
    window: str
    panel: str
    rule: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    good: str
    bad: str
    edge: str  # Around a button.
    track: str  # Behind a row of segments, or a slider.
    tint: str  # Behind what is chosen.
    good_tint: str
    bad_tint: str
    highlight: str  # Behind a warning, or the current line.
    on_frontier: str
    hidden: str
    exposed: str
    counts: tuple[str, ...]  # For the digits 1 to 8.
    wall: str
    floor: str
    early: str
    late: str
    frontier: str
    route: str
    rough: str  # The dots that terrain is stippled with.


LIGHT = Palette(
    window="#f4f5f7",
    panel="#ffffff",
    rule="#dde1e7",
    text="#1c2433",
    quiet="#5d6778",
    accent="#1f4e9e",
    on_accent="#ffffff",
    good="#17703b",
    bad="#b8223c",
    edge="#c3cad6",
    track="#e6e9ee",
    tint="#e8eefa",
    good_tint="#e0f3e7",
    bad_tint="#fcebee",
    highlight="#fdf1cc",
    on_frontier="#1c2433",
    hidden="#aebbd0",
    exposed="#ffffff",
    counts=(
        "#1a5bc4",
        "#17703b",
        "#b8223c",
        "#5b35a8",
        "#8a4513",
        "#0b6c78",
        "#1c2433",
        "#5d6778",
    ),
    wall="#273248",
    floor="#ffffff",
    early="#deebfb",
    late="#7eb0e8",
    frontier="#f6c431",
    route="#d1344f",
    rough="#bf9a5e",
)
DARK = Palette(
    window="#151a23",
    panel="#1e2531",
    rule="#384254",
    text="#e8ecf3",
    quiet="#a3aec0",
    accent="#84b1f9",
    on_accent="#0f1726",
    good="#6fd596",
    bad="#ff8c9d",
    edge="#4a566d",
    track="#10141c",
    tint="#263754",
    good_tint="#1b3a2c",
    bad_tint="#43222b",
    highlight="#443a1e",
    on_frontier="#1c2433",
    hidden="#4d5d7a",
    exposed="#232c3b",
    counts=(
        "#84b1f9",
        "#6fd596",
        "#ff8c9d",
        "#c3a6ff",
        "#ffab61",
        "#5fd3e0",
        "#e8ecf3",
        "#a3aec0",
    ),
    wall="#06080c",
    floor="#49505e",
    early="#39557f",
    late="#2660b8",
    frontier="#f6c431",
    route="#ff7088",
    rough="#b08d52",
)
THEMES = {"light": LIGHT, "dark": DARK}


def channels(colour: str) -> bytes:
    """The red, green and blue of a colour such as "#1f4e9e"."""
    return bytes.fromhex(colour[1:])


def blend(colour: str, other: str, share: float) -> str:
    """Mix a share of the other colour in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
