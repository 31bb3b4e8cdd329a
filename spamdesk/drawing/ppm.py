"""PPM, the plainest picture format that Tk loads: three bytes a pixel."""

CHANNELS = 3


def channel_tables(palette: list[bytes]) -> list[bytes]:
    """Split 256 colours into a red, a green and a blue table."""
    colours = b"".join(palette)
    return [colours[channel::CHANNELS] for channel in range(CHANNELS)]


def to_ppm(codes: bytes | bytearray, width: int, tables: list[bytes]) -> bytes:
    """Colour one byte a pixel."""
    pixels = bytearray(len(codes) * CHANNELS)
    for channel, table in enumerate(tables):
        pixels[channel::CHANNELS] = codes.translate(table)
    return ppm_header(width, len(codes) // width) + pixels


def ppm_header(width: int, height: int) -> bytes:
    return b"P6 %d %d 255\n" % (width, height)
