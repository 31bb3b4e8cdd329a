"""Chooses between one pixel a cell, and cells of many pixels."""

from itertools import chain

from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.readers import blocks, pixels
from spamdesk.files.readers.colours import shaded
from spamdesk.files.readers.dots import dots
from spamdesk.files.readers.pixels import Picture
from spamdesk.files.symbols.table import Table

MOST_COLOURED = 0.25


def read_picture(picture: Picture, by_pixel: bool | None) -> Sheet:
    """Unless told, a picture is reduced if its pixels give no ends."""
    is_grey = pixels.is_grey(picture.colours)
    is_ours = not is_grey and pixels.has_our_colours(picture.colours)
    if is_ours and (scale := pixels.enlargement(picture)) > 1:
        shrunk = picture.shrunk(scale)
        picture, is_ours = shrunk or picture, bool(shrunk)
    if by_pixel is None:
        by_pixel = is_ours or pixels.count_gaps(picture) == 2
    if not by_pixel and (reduced := blocks.read(picture)):
        return reduced
    plain = pixels.read(picture)
    return plain if is_grey or is_ours else _with_marks(plain, picture)


def _with_marks(plain: Sheet, picture: Picture) -> Sheet:
    """A red end or route is dark, but it is no wall."""
    table = shaded(picture)
    if table is None:
        return plain
    shades = table.counts.get(DARK, 0) + table.counts.get(LIGHT, 0)
    coloured = 1 - shades / len(picture.greys)
    if not 0 < coloured <= MOST_COLOURED:
        return plain
    return Sheet(_with_dots_as_marks(table), plain.layout, by_pixel=True)


def _with_dots_as_marks(table: Table) -> Table:
    """A dot is open, and only the pixel in its middle is a mark."""
    cells, (found, specks) = bytearray(table.cells), dots(table)
    marks = [each for each in found if each.is_round]
    for pixel in chain.from_iterable(each.pixels for each in marks + specks):
        cells[pixel] = table.symbols.index(LIGHT)
    for code, _, (row, col), *_ in marks:
        cells[row * table.cols + col] = code
    return Table(bytes(cells), table.cols, table.symbols)
