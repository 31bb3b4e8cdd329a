"""PNG and GIF, through Tk's own codecs."""

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.readers.pixels import Header
from spamdesk.models.ppm import CHANNELS


def decode(data: bytes, header: Header) -> bytes:
    """Give three bytes a pixel. Transparent pixels count as white."""
    pixels = header.rows * header.cols
    with _hidden_root() as root:
        image = tk.PhotoImage(
            master=root, width=header.cols, height=header.rows
        )
        image.configure(data=data, format=header.kind)
        ppm: bytes = root.tk.call(
            image, "data", "-format", "ppm", "-background", "white"
        )
    return ppm[-pixels * CHANNELS :]


def encode(ppm: bytes, kind: str) -> bytes:
    with _hidden_root() as root:
        image = tk.PhotoImage(master=root, data=ppm, format="ppm")
        return bytes(root.tk.call(image, "data", "-format", kind))


@contextmanager
def _hidden_root() -> Iterator[tk.Tk]:
    try:
        root = tk.Tk()
    except tk.TclError:
        raise SpamdeskError(
            "pictures need a display, and there is none"
        ) from None
    try:
        root.withdraw()
        yield root
    except tk.TclError as error:
        raise SpamdeskError(f"the picture is damaged: {error}") from None
    finally:
        root.destroy()
