"""The bare window, which is shown before anything is in it."""

import tkinter as tk

from spamdesk.drawing.palette import LIGHT, THEMES
from spamdesk.views.platform import density

SMALLEST, USUAL = (900, 600), (1100, 720)
# The rest of the screen is for title bars and task bars.
SHARE_OF_SCREEN = (0.98, 0.85)


def open_frame(root: tk.Tk, theme: str, size: tuple[int, int] | None) -> None:
    screen = root.winfo_screenwidth(), root.winfo_screenheight()
    scale = density(root)

    def fitted(sides: tuple[int, int], factor: float) -> list[int]:
        return [
            round(min(min(max(side, 1), room) * factor, room * share))
            for side, room, share in zip(
                sides, screen, SHARE_OF_SCREEN, strict=True
            )
        ]

    smallest = fitted(SMALLEST, scale)
    width, height = map(
        max, fitted(size, 1) if size else fitted(USUAL, scale), smallest
    )
    root.title("Spamdesk")
    root.configure(background=THEMES.get(theme, LIGHT).window)
    root.minsize(*smallest)
    root.geometry(f"{width}x{height}")
    root.update_idletasks()
