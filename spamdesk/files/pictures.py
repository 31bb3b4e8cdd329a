"""Reads and writes picture files, through Pillow.

Only this file and `painter.py` import Pillow, and they are imported only when
a picture is opened or written. Everything else runs without it.
"""

import io
from collections.abc import Iterable, Sequence
from typing import Any

from spamdesk.files.makers import MAKER
from spamdesk.models.basics.errors import NO_PILLOW, SpamdeskError
from spamdesk.models.grid.cells import check_size

try:
    from PIL import Image, ImageChops, ImageOps, PngImagePlugin
except ImportError:
    raise SpamdeskError(NO_PILLOW) from None

Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and says what it is.


def decode(data: bytes, kind: str) -> Image.Image:
    """Give a picture's red, green and blue. What is transparent is white."""
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=[kind])
        check_size(image.height, image.width)
        image.load()
        ImageOps.exif_transpose(image, in_place=True)  # A photo may be turned.
    except SpamdeskError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise SpamdeskError("the picture is damaged or cut short") from None
    if image.mode == "I;16":  # Pillow would clip these greys, not scale them.
        image = image.point(lambda level: level / 257)
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image.convert("RGB")


def from_codes(
    layers: Sequence[bytes | bytearray], width: int, colours: Iterable[bytes]
) -> Image.Image:
    """Make a picture in which the sum of a pixel's bytes picks its colour."""
    size = width, len(layers[0]) // width
    image, *others = (Image.frombytes("L", size, each) for each in layers)
    for other in others:
        image = ImageChops.add(image, other)
    image.putpalette(b"".join(colours))
    return image


def encode(
    image: Image.Image, kind: str, maker: str = MAKER, **options: Any
) -> bytes:
    """Sign it, so that a later command knows that it may be replaced."""
    file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Software", maker)
    options |= {"pnginfo": notes, "comment": maker, "optimize": False}
    image.save(file, kind, **options)
    return file.getvalue()
