"""PPM, the plainest picture format that Tk loads: three bytes a pixel."""

from functools import lru_cache

from spamdesk.drawing.palette import channels

CHANNELS = 3


@lru_cache(maxsize=8)
def channel_tables(colours: tuple[str, ...]) -> list[bytes]:
    """Split 256 colours into a red, a green and a blue table."""
    levels = b"".join(map(channels, colours))
    return [levels[channel::CHANNELS] for channel in range(CHANNELS)]


def to_ppm(codes: bytes | bytearray, width: int, tables: list[bytes]) -> bytes:
    """Make a picture of one byte a pixel, which the tables colour."""
    pixels = bytearray(len(codes) * CHANNELS)
    for channel, table in enumerate(tables):
        pixels[channel::CHANNELS] = codes.translate(table)
    return ppm_header(width, len(codes) // width) + pixels


def ppm_header(width: int, height: int) -> bytes:
    return b"P6 %d %d 255\n" % (width, height)
