"""Sets text on a canvas apart from what lies under it."""

import tkinter as tk


def put_on_card(
    canvas: tk.Canvas, text: int, margin: int, fill: str, outline: str
) -> None:
    left, top, right, bottom = canvas.bbox(text)
    box = left - margin, top - margin, right + margin, bottom + margin
    tags = canvas.gettags(text)
    canvas.create_rectangle(box, fill=fill, outline=outline, tags=tags)
    canvas.tag_raise(text)
