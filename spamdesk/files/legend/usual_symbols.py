"""What symbols usually mean. Letters are given in upper case."""

import unicodedata
from collections.abc import Collection, Iterable

from spamdesk.files.symbols.table import BLANK

DARK, LIGHT = "dark", "light"  # The symbols of a picture.
SOLID, LIKELY = 6, 3
# How strongly a symbol suggests a wall or, below zero, a floor.
WALL_CUSTOM = {
    **dict.fromkeys([*"█#▓▒■⬛🧱", "WALL"], SOLID),
    **dict.fromkeys([*"%@+XW|", "-1", "DARK"], LIKELY),
    "*": 2,
    **dict.fromkeys(["1", "TRUE"], 1),
    **dict.fromkeys([*"0-_O", "FALSE", "LIGHT"], -1),
    **dict.fromkeys([*".·□░⬜\xa0", "OPEN", "PATH", "EMPTY"], -5),
    BLANK: -8,
}
SURELY_FLOOR = -5

# In order of preference: the first that a file holds is taken.
STARTS = ["S", "START", "A", "2", "P", "M", "I", "@", *"^>V<", "GREEN", "BLUE"]
GOALS = [*"DEGBF3", "END", "GOAL", "EXIT", *"TCX$OZ", "RED", "BLUE"]
# These mean an end whatever else there is, and a destination may repeat.
PLAIN_STARTS, PLAIN_GOALS = set("SAP@") | {"START"}, set("DEGBF3")
# Begin and end, or entrance and exit.
ONLY_AS_A_PAIR = [("B", "E"), ("E", "X")]
EITHER_WAY = {"AD"}  # Départ and arrivée go the other way.
# What solvers leave on a route, and `.` also where they turned back.
TRAILS = set(".!O")
PACMAN_WALL, PACMAN_START, PACMAN_FOOD, PACMAN_GHOST = "%P.G"
DASHED_WALL, DASH = "@-"

ASCII_LINES = "+-|_"


def custom(symbol: str) -> int:
    usual = WALL_CUSTOM.get(symbol.upper(), 0)
    return SOLID if is_box_drawing(symbol) else usual


def is_numeric(symbols: Collection[str]) -> bool:
    return "0" in symbols or "1" in symbols


def group_custom(symbols: Iterable[str]) -> int:
    return max(map(custom, symbols))


def is_box_drawing(symbol: str) -> bool:
    is_one = len(symbol) == 1
    return is_one and unicodedata.name(symbol, "").startswith("BOX DRAWINGS")
