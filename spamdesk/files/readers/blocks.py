"""Pictures of mazes with thin walls or large blocks, reduced to cells."""

from bisect import bisect
from collections.abc import Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.readers import grid_lines
from spamdesk.files.readers.colours import SYMBOLS, shaded
from spamdesk.files.readers.dots import Dot, dots
from spamdesk.files.readers.grid_lines import Band
from spamdesk.files.readers.pixels import Picture
from spamdesk.files.symbols.table import Table
from spamdesk.models.grid.cells import byte_table

SAMPLED_LINES = 250  # So that a count of them fits in a byte.
SMALLEST_SIDE, FEWEST_CELLS = 12, 3
# An edge is this share of the strongest, or else it is lettering or a mark.
FAINTEST_EDGES = 0, 0.06, 0.15
FAITHFUL, WALLED = 0.985, 0.7
OBLONG, FRINGE = 1.5, 2
LARGEST_DOT, SMALLEST_DOT = 2.5, 0.02  # Its side, and its area, in cells.
LETTERED_CELLS, LEAST_SHARE = 2, 0.03
WHERE_IT_ENDS = "where the maze ends and its margin begins"
IS_DARK, IS_LIGHT = map(SYMBOLS.index, (DARK, LIGHT))

_PLANES = byte_table({IS_DARK: 1}), byte_table({IS_LIGHT: 1})


class Ruling(NamedTuple):
    """`line` is the shade of thin walls, and None for blocks."""

    rows: list[Band]
    cols: list[Band]
    line: int | None = None
    doubt: str = ""

    @property
    def side(self) -> int:
        return max(band.width for band in self.rows)


def read(picture: Picture) -> Sheet | None:
    """Give None if the picture has no grid."""
    if min(picture.rows, picture.cols) < SMALLEST_SIDE:
        return None
    pixels = shaded(picture)
    if pixels is None:
        return None
    found, specks = dots(pixels)
    widest = max((each.side for each in found if each.is_round), default=0)
    for each in _rulings(pixels, _with_fringes(pixels, found)):
        if (
            min(len(each.rows), len(each.cols)) >= FEWEST_CELLS
            and (each.line is not None or widest <= LARGEST_DOT * each.side)
            and _is_faithful(pixels, each)
        ):
            ruled = _without_grid_lines(pixels, each)
            cells = _with_dots(pixels, ruled, found, specks)
            return _sheet(pixels, ruled, cells, picture.kind)
    return None


def _with_fringes(pixels: Table, found: list[Dot]) -> bytes:
    """Widen each dot, since JPEG leaves a dark edge around it."""
    cells, width = bytearray(pixels.cells), pixels.cols
    for code, _, (y, x), side, _ in filter(attrgetter("is_round"), found):
        reach = side // 2 + FRINGE
        left, right = max(x - reach, 0), min(x + reach + 1, width)
        for row in range(max(y - reach, 0), min(y + reach + 1, pixels.rows)):
            span = slice(row * width + left, row * width + right)
            cells[span] = bytes([code]) * (right - left)
    return bytes(cells)


def _rulings(pixels: Table, cells: bytes) -> Iterator[Ruling]:
    """Every way in which the picture might be ruled, the likeliest first."""
    width, height = pixels.cols, pixels.rows
    rows = [cells[y * width : (y + 1) * width] for y in _sampled(height)]
    cols = [cells[x::width] for x in _sampled(width)]
    strengths = _edge_strengths(cols), _edge_strengths(rows)
    wholes = []
    for faintest in FAINTEST_EDGES:
        edges = [_above(side, faintest * max(side)) for side in strengths]
        lines = list(map(grid_lines.around_lines, edges, (height, width)))
        for down, across in (
            edges,
            map(grid_lines.without_blur, edges),
            lines,
        ):
            wholes.append(
                Ruling(
                    grid_lines.bands_between(down, height),
                    grid_lines.bands_between(across, width),
                )
            )
    thin = [each for w in wholes for each in _with_thin_walls(pixels, w)]
    yield from sorted(thin, key=_is_oblong)
    for whole in wholes:
        yield from _with_blocks(pixels, whole)


def _is_oblong(ruled: Ruling) -> bool:
    """Such rooms are rare, but a letter taken for a line also makes them."""
    short, long = sorted(bands[1].width for bands in ruled[:2])
    return long > OBLONG * short


def _above(strengths: bytes, least: float) -> list[int]:
    return [place for place, each in enumerate(strengths) if each > least]


def _sampled(length: int) -> range:
    return range(0, length, length // SAMPLED_LINES + 1)


def _edge_strengths(lines: list[bytes]) -> bytes:
    """At each place, how many lines go from dark to light, or back."""
    total = 0
    for line in lines:
        dark, light = (
            int.from_bytes(line.translate(each)) for each in _PLANES
        )
        total += (dark ^ dark >> 8) & (light ^ light >> 8)
    return total.to_bytes(len(lines[0]))


def _with_thin_walls(pixels: Table, whole: Ruling) -> Iterator[Ruling]:
    for margin, line in ((IS_LIGHT, IS_DARK), (IS_DARK, IS_LIGHT)):
        rows, cols = _cropped(pixels, whole, margin)
        down, across = grid_lines.as_rooms(rows), grid_lines.as_rooms(cols)
        if down and across and _has_posts(pixels, Ruling(down, across, line)):
            yield Ruling(down, across, line)


def _with_blocks(pixels: Table, whole: Ruling) -> Iterator[Ruling]:
    if min(len(whole.rows), len(whole.cols)) < FEWEST_CELLS:
        return
    size = grid_lines.block_size(whole.rows[1:-1] + whole.cols[1:-1])
    if size < grid_lines.SMALLEST_BLOCK:
        return
    cropped = _as_blocks(*_cropped(pixels, whole, IS_LIGHT), size)
    inside_dark = _as_blocks(*_cropped(pixels, whole, IS_DARK), size)
    walled = (
        cropped if cropped and _rim_share(pixels, cropped) > WALLED else None
    )
    uncropped = _as_blocks(whole.rows, whole.cols, size)
    has_no_margin = all(grid_lines.is_whole(each, size) for each in whole[:2])
    yield from filter(None, [walled, uncropped if has_no_margin else None])
    for each in filter(None, [cropped, uncropped, inside_dark]):
        yield each._replace(doubt=WHERE_IT_ENDS)


def _as_blocks(
    rows: list[Band], cols: list[Band], size: float
) -> Ruling | None:
    down, across = (
        grid_lines.as_blocks(rows, size),
        grid_lines.as_blocks(cols, size),
    )
    return Ruling(down, across) if down and across else None


def _cropped(
    pixels: Table, whole: Ruling, margin: int
) -> tuple[list[Band], list[Band]]:
    """Leave out an outer band that holds nothing of the other shade."""
    cells, width = pixels.cells, pixels.cols
    ink = IS_DARK + IS_LIGHT - margin

    def inked(
        bands: list[Band], step: int, length: int, pitch: int
    ) -> list[Band]:
        def has_ink(band: Band) -> bool:
            first = band.middle * step
            line = cells[first : first + length * pitch : pitch]
            return line.count(ink) > length // 50

        first = 0 if has_ink(bands[0]) else 1
        return bands[first:] if has_ink(bands[-1]) else bands[first:-1]

    return inked(whole.rows, width, width, 1), inked(
        whole.cols, 1, pixels.rows, width
    )


def _sample(pixels: Table, rows: list[int], cols: list[int]) -> bytes:
    width, pick = pixels.cols, itemgetter(*cols, cols[0])
    lines = (pixels.cells[row * width : (row + 1) * width] for row in rows)
    return b"".join(bytes(pick(line)[:-1]) for line in lines)


def _middles(pixels: Table, rows: list[Band], cols: list[Band]) -> bytes:
    return _sample(pixels, [b.middle for b in rows], [b.middle for b in cols])


def _has_posts(pixels: Table, ruled: Ruling) -> bool:
    """Where two lines cross there is mostly wall."""
    posts = _middles(pixels, ruled.rows[::2], ruled.cols[::2])
    return posts.count(ruled.line or 0) > WALLED * len(posts)


def _rim_share(pixels: Table, ruled: Ruling) -> float:
    cells = _middles(pixels, ruled.rows, ruled.cols)
    rim = Table(cells, len(ruled.cols), SYMBOLS).rim
    return rim[DARK] / rim.total()


def _off_middles(pixels: Table, ruled: Ruling) -> Iterator[bytes]:
    for quarters in (1, 3):
        rows, cols = (
            [
                b.begin + b.width * quarters // 4 if b.width > 3 else b.middle
                for b in bands
            ]
            for bands in ruled[:2]
        )
        yield _sample(pixels, rows, cols)


def _is_faithful(pixels: Table, ruled: Ruling) -> bool:
    """Say whether points off the cells' middles have the same shades."""
    middles = _middles(pixels, ruled.rows, ruled.cols)
    if min(map(middles.count, (IS_DARK, IS_LIGHT))) < LEAST_SHARE * len(
        middles
    ):
        return False
    if ruled.line is not None:  # A line's end or a corner may be frayed.
        ruled = Ruling(
            grid_lines.thinned(ruled.rows), grid_lines.thinned(ruled.cols)
        )
    wrong = 0
    for sample in _off_middles(pixels, ruled):
        # Only dark against light adds up to 1, as marks have higher codes.
        both = int.from_bytes(middles) + int.from_bytes(sample)
        wrong += both.to_bytes(len(middles)).count(IS_DARK + IS_LIGHT)
    lettered = 0 if ruled.doubt else LETTERED_CELLS
    return wrong <= 2 * ((1 - FAITHFUL) * len(middles) + lettered)


def _without_grid_lines(pixels: Table, ruled: Ruling) -> Ruling:
    """Lines that run between all cells are no walls: the cells are blocks."""
    rows, cols, line, _ = ruled
    if line is None:
        return ruled
    between = _middles(pixels, rows[1::2], cols[2:-1:2])
    between += _middles(pixels, rows[2:-1:2], cols[1::2])
    rooms = _middles(pixels, rows[1::2], cols[1::2])
    has_blocks = min(map(rooms.count, (IS_DARK, IS_LIGHT))) > len(rooms) // 10
    is_full = between.count(line) > FAITHFUL * len(between)
    if is_full and has_blocks:
        return Ruling(
            grid_lines.without_lines(rows), grid_lines.without_lines(cols)
        )
    return ruled


def _sheet(pixels: Table, ruled: Ruling, cells: bytearray, kind: str) -> Sheet:
    rows, cols, line, _ = ruled
    if line is not None:
        _clear_lettering(pixels, ruled, cells)
        for row in range(0, len(rows), 2):
            posts = slice(row * len(cols), (row + 1) * len(cols), 2)
            cells[posts] = bytes([line]) * len(cells[posts])
    wall = None if line is None else (SYMBOLS[line],)
    table = Table(bytes(cells), len(cols), SYMBOLS)
    return Sheet(
        table,
        f"{kind} picture",
        Legend(wall),
        doubt=ruled.doubt,
        by_pixel=False,
    )


def _clear_lettering(pixels: Table, ruled: Ruling, cells: bytearray) -> None:
    """A room is wall only if it is filled, and not if it holds a letter."""
    width, floor = len(ruled.cols), IS_DARK + IS_LIGHT - (ruled.line or 0)
    for sample in _off_middles(pixels, ruled):
        for row in range(1, len(ruled.rows), 2):
            for room in range(row * width + 1, (row + 1) * width, 2):
                if cells[room] == ruled.line and sample[room] == floor:
                    cells[room] = floor


def _with_dots(
    pixels: Table, ruled: Ruling, found: list[Dot], specks: list[Dot]
) -> bytearray:
    """A dot marks one cell, though it may miss its middle or spill over."""
    cells, side = bytearray(_middles(pixels, *ruled[:2])), ruled.side
    floor = IS_DARK if ruled.line == IS_LIGHT else IS_LIGHT
    trails = {
        it.code
        for it in found
        if it.side > LARGEST_DOT * side and not it.is_round
    }
    for code in {each.code for each in found + specks} - trails:
        cells[:] = cells.replace(bytes([code]), bytes([floor]))
    for code, area, (y, x), *_ in found:
        if code not in trails and len(area) >= SMALLEST_DOT * side**2:
            row, col = _band_at(ruled.rows, y), _band_at(ruled.cols, x)
            cells[row * len(ruled.cols) + col] = code
    return cells


def _band_at(bands: list[Band], pixel: int) -> int:
    return max(bisect(bands, pixel, key=itemgetter(0)) - 1, 0)
