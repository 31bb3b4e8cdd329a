"""Finds cells, moves and grids in the values that students' code holds."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from operator import index
from typing import Any, TypeGuard

from spamdesk.check.running import attributes
from spamdesk.models.basics.position import Position

PAIRS = ("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j")
HOLDERS = (
    "position",
    "pos",
    "state",
    "cell",
    "point",
    "pt",
    "coords",
    "location",
)
PARENTS = "parent", "prev", "previous", "came_from"
LONGEST_CHAIN = 5_000
STEPS = {
    **dict.fromkeys(["u", "up", "n", "north", "^", "↑", "t", "top"], (-1, 0)),
    **dict.fromkeys(["d", "down", "s", "south", "v", "↓"], (1, 0)),
    **dict.fromkeys(["l", "left", "w", "west", "<", "←"], (0, -1)),
    **dict.fromkeys(["r", "right", "e", "east", ">", "→"], (0, 1)),
}

_PRINTED_CELL = re.compile(
    r"[(\[]\s*(-?\d+)\s*[, ]\s*(-?\d+)\s*[)\]]|^(\d+)[, ]+(\d+)\s*$",
    re.MULTILINE,
)
_MOVE_WORD = re.compile(
    r"\b(?:[UDLR]+|[NSEW]+|(?i:up|down|left|right|north|south|east|west))\b(?!')|\b(?:[UDLR]+|[NSEW]+)(?=')"
)
COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_TOKEN = re.compile(r"[^\s,\[\]'\"]+")


def items_of(value: Any) -> list[Any] | None:
    """The items of anything that is like a list."""
    if type(value).__module__ == "numpy":
        value = value.tolist()
    return list(value) if isinstance(value, list | tuple | deque) else None


def is_plain_cell(value: Any) -> TypeGuard[Position]:
    """Say whether it is two whole numbers in a tuple, as most cells are."""
    is_a_pair = type(value) is tuple and len(value) == 2
    return is_a_pair and type(value[0]) is type(value[1]) is int


def cell_of(value: Any) -> Position | None:
    """(1, 2), [1, 2, 'R'], ((1, 2), cost), or an object with x and y."""
    if is_plain_cell(value):
        return value
    if (items := items_of(value)) is None:
        held = {
            name.strip("_"): each for name, each in attributes(value).items()
        }
        items = next(
            ([held[a], held[b]] for a, b in PAIRS if a in held and b in held),
            [],
        )
        items = (
            items
            or [held[name] for name in HOLDERS if items_of(held.get(name))][:1]
        )
    with suppress(TypeError, ValueError):
        if len(items) <= 3:
            row, col = map(index, items[:2])
            return row, col
    is_wrapped = (
        0 < len(items) <= 3
        and items_of(items[0])
        and not any(map(items_of, items[1:]))
    )
    return cell_of(items[0]) if is_wrapped else None


def cells_of(value: Any) -> list[Position] | None:
    """A list of cells, or a node with its chain of parents."""
    items = items_of(value)
    cells = [
        cell_of(each) for each in (_chain(value) if items is None else items)
    ]
    is_route = None not in cells and (cells or items is not None)
    return [cell for cell in cells if cell] if is_route else None


def printed_routes(text: str) -> list[list[Position]]:
    """A route is a line of cells, or a run of lines with a cell each."""
    routes: list[list[Position]] = []
    is_running = False
    for line in text.splitlines():
        pairs = (filter(None, each) for each in _PRINTED_CELL.findall(line))
        cells = [(int(row), int(col)) for row, col in pairs]
        if is_running and len(cells) == 1:
            routes[-1] += cells
        elif cells:
            routes.append(cells)
        is_running = len(cells) == 1
    return routes


def last_number(text: str) -> int:
    """Give -1 if it has none, since that is a usual sign for no route."""
    return int((re.findall(r"-?\d{1,18}", text) or [-1])[-1])


def steps_of(value: Any) -> list[Position] | None:
    """Moves such as "DDR", or ["down", "right"]."""
    items = (
        _MOVE_WORD.findall(value)
        if isinstance(value, str)
        else items_of(value)
    )
    if isinstance(value, str) and set(value.lower()) <= STEPS.keys():
        items = [value]
    if not items or not all(isinstance(each, str) for each in items):
        return None
    words = [
        word
        for each in map(str.lower, items)
        for word in ([each] if each in STEPS else each)
    ]
    return (
        [STEPS[word] for word in words] if set(words) <= STEPS.keys() else None
    )


def linked(links: Any, first: Position) -> list[Position] | None:
    """Follow a dictionary of cells from one of them."""
    if not isinstance(links, Mapping):
        return None
    route = [first]
    while len(route) <= len(links) + 1 and (
        cell := cell_of(links.get(route[-1]))
    ):
        if cell == route[-1]:
            break
        route.append(cell)
    return route


def grids_in(value: Any, rows: int, cols: int) -> list[list[list[Any]]]:
    """Each rectangle of this size, in lists or in printed text."""
    if isinstance(value, str):
        return _printed_grids(COLOUR.sub("", value), rows, cols)
    lines = [
        list(each) if isinstance(each, str) else items_of(each)
        for each in items_of(value) or []
    ]
    is_whole = len(lines) == rows and all(
        line and len(line) == cols for line in lines
    )
    return [[line for line in lines if line]] if is_whole else []


def _printed_grids(text: str, rows: int, cols: int) -> list[list[list[Any]]]:
    grids: list[list[list[Any]]] = []
    block: list[list[Any]] = []
    for line in filter(None, text.splitlines()):
        found = _printed_rows(line, rows, cols)
        block = block + found if found else []
        if len(block) == rows:
            grids.append(block)
            block = []
    return grids


def _printed_rows(line: str, rows: int, cols: int) -> list[list[Any]]:
    """One row, or all of them if the grid is printed on one line."""
    quoted = re.findall(r"'(.)'", line)
    spaced = (
        line[::2]
        if len(line) in (2 * cols - 1, 2 * cols) and not line[1::2].strip()
        else ""
    )
    for cells in (quoted, list(spaced), _TOKEN.findall(line), list(line)):
        if len(cells) in (cols, rows * cols) and not re.search(
            "[a-z]{3}(?<!ooo|xxx|ccc|www|ppp)",
            line.replace("True", "").replace("False", ""),
        ):
            return [
                cells[left : left + cols]
                for left in range(0, len(cells), cols)
            ]
    return []


def _chain(node: Any) -> Iterator[Any]:
    for _ in range(LONGEST_CHAIN):
        if not (held := attributes(node)):
            return
        yield node
        node = next((held[name] for name in PARENTS if name in held), None)
