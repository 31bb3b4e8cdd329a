"""PNG and GIF, through Tk's own codecs."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from spamdesk.drawing.ppm import CHANNELS
from spamdesk.files.readers.pixels import Picture
from spamdesk.models.basics.errors import NO_TK, SpamdeskError


def decode(data: bytes, header: Picture) -> bytes:
    """Give three bytes a pixel. Transparent pixels count as white."""
    kind, rows, cols = header
    with _photo(data=data, format=kind, width=cols, height=rows) as image:
        options = "-format", "ppm", "-background", "white"
        ppm: bytes = image.tk.call(image, "data", *options)
    return ppm[-rows * cols * CHANNELS :]


def encode(ppms: Iterable[bytes], kind: str) -> Iterator[bytes]:
    """Encode pictures that are all of one size."""
    with _photo() as image:
        for ppm in ppms:
            image.configure(data=ppm, format="ppm")
            yield bytes(image.tk.call(image, "data", "-format", kind))


@contextmanager
def _photo(**options: Any) -> Iterator[Any]:
    try:
        import tkinter as tk

        root = tk.Tk()
    except ImportError:
        raise SpamdeskError(f"pictures need Tk, but {NO_TK}") from None
    except tk.TclError:
        raise SpamdeskError(
            "pictures need a display, and there is none"
        ) from None
    try:
        root.withdraw()
        yield tk.PhotoImage(master=root, **options)
    except tk.TclError as error:
        raise SpamdeskError(f"the picture is damaged: {error}") from None
    finally:
        root.destroy()
