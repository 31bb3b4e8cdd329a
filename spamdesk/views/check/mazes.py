"""Small mazes side by side: the student's answer, and a right one."""

import tkinter as tk
from typing import Any

from spamdesk.controllers.check.pictures import Picture
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.views import artwork
from spamdesk.views.look import Look
from spamdesk.views.widgets.later import Later

LARGEST_CELL, NUMBERED_FROM = 80, 14


class MazePictures(tk.Canvas):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent,
            background=look.palette.window,
            highlightthickness=0,
            width=1,
            height=1,
        )
        self._look = look
        self._pictures: tuple[Picture, ...] = ()
        self._redraw_soon = Later(self, self._redraw)
        self.bind("<Configure>", self._redraw_soon)

    def show(self, pictures: tuple[Picture, ...]) -> None:
        self._pictures = pictures
        self._redraw_soon()

    def _redraw(self) -> None:
        self.delete("all")
        look = self._look
        width = self.winfo_width() // max(len(self._pictures), 1)
        top = look.bold.metrics("linespace") + look.gap
        for number, picture in enumerate(self._pictures):
            view = Viewport(
                (look.px(20), look.px(4)), 1, look.px(LARGEST_CELL)
            )
            view.load(picture.case.rows, picture.case.cols)
            view.resize(width, self.winfo_height() - top)
            view.across.origin += number * width
            view.down.origin += top
            title_at = (
                view.across.edge(picture.case.cols / 2),
                view.down.origin - look.px(24),
            )
            self.create_text(
                title_at,
                text=picture.title,
                font=look.bold,
                fill=look.palette.text,
                anchor="s",
            )
            self._draw_cells(view, picture)
            self._draw_route(view, picture)
            if view.cell >= NUMBERED_FROM:
                self._draw_rulers(view)

    def _draw_cells(self, view: Viewport, picture: Picture) -> None:
        palette, case = self._look.palette, picture.case
        for row in range(case.rows):
            for col in range(case.cols):
                role = (
                    picture.paints.get((row, col), "floor")
                    if (row, col) in case.floor
                    else "wall"
                )
                fill = getattr(palette, role)
                outline = fill if role == "wall" else palette.rule
                self.create_rectangle(
                    view.square((row, col), view.cell / 2),
                    fill=fill,
                    outline=outline,
                )

    def _draw_route(self, view: Viewport, picture: Picture) -> None:
        look, case = self._look, picture.case
        ink = getattr(look.palette, picture.ink)
        for here, there in zip(picture.route, picture.route[1:], strict=False):
            is_step = there in case.neighbours(here)
            self.create_line(
                [view.centre(here), view.centre(there)],
                fill=ink,
                width=max(view.cell / 13, 2),
                capstyle="round",
                dash=() if is_step else (2, 6),
            )
        for cell in filter(case.holds, picture.current):
            box = view.square(cell, view.cell / 2 - 1)
            self.create_rectangle(
                box, outline=look.palette.text, width=look.px(2)
            )
        self._draw_marker(view, case.start, "S", look.palette.accent)
        self._draw_marker(view, case.end, "D", look.palette.route)

    def _draw_marker(
        self, view: Viewport, cell: Position, letter: str, fill: str
    ) -> None:
        look, side = self._look, min(view.cell * 0.85, self._look.px(38))
        ink = look.palette.on_accent
        self.create_image(
            view.centre(cell),
            image=look.sprite(side, artwork.marker(fill, ink)),
        )
        self.create_text(
            view.centre(cell),
            text=letter,
            fill=ink,
            font=look.pixel_font(side * 0.5),
        )

    def _draw_rulers(self, view: Viewport) -> None:
        look, gap = self._look, self._look.px(6)
        style: dict[str, Any] = {
            "fill": look.palette.quiet,
            "font": look.pixel_font(look.px(10), "normal"),
        }
        for col in range(view.across.count):
            self.create_text(
                view.across.edge(col + 0.5),
                view.down.origin - gap // 2,
                text=col,
                anchor="s",
                **style,
            )
        for row in range(view.down.count):
            self.create_text(
                view.across.origin - gap,
                view.down.edge(row + 0.5),
                text=row,
                anchor="e",
                **style,
            )
