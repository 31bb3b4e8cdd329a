"""Chooses between one pixel a cell, and cells of many pixels."""

from spamdesk.drawing.ppm import CHANNELS
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.readers import blocks, pixels
from spamdesk.files.readers.colours import shaded
from spamdesk.files.readers.pixels import Picture

MOST_COLOURED = 0.25


def read_picture(
    header: Picture, colours: bytes, by_pixel: bool | None
) -> Sheet:
    """Unless told, a picture is reduced if its pixels give no ends."""
    is_grey = pixels.is_grey(colours)
    is_ours = not is_grey and pixels.has_our_colours(colours)
    if by_pixel is None:
        by_pixel = is_ours or pixels.count_gaps(header, colours) == 2
    if not by_pixel and (reduced := blocks.read(header, colours)):
        return reduced
    plain = pixels.read(header, colours)
    return plain if is_grey or is_ours else _with_marks(plain, colours)


def _with_marks(plain: Sheet, colours: bytes) -> Sheet:
    """A red end or route is dark, but it is no wall."""
    table = shaded(colours, plain.table.cols)
    if table is None:
        return plain
    shades = table.counts.get(DARK, 0) + table.counts.get(LIGHT, 0)
    coloured = 1 - shades * CHANNELS / len(colours)
    if not 0 < coloured <= MOST_COLOURED:
        return plain
    return Sheet(table, plain.layout, by_pixel=True, as_before=plain)
