"""A moment of motion when a game ends: confetti, or a shock wave."""

import cmath
import time
from random import Random

from spamdesk.models.basics.position import Position
from spamdesk.views.widgets.grid_canvas import GridCanvas
from spamdesk.views.widgets.later import Later

SECONDS, FRAME_MILLISECONDS = 1.3, 16
PIECES, PIECE_SIZE, GRAVITY = 70, 6, 1.9j
WAVES, WAVE_REACH, WAVE_DELAY = 3, 4, 0.15
MOTION = "motion"


class Ending:
    """It draws over the board, and never stands in the way of a click."""

    def __init__(self, canvas: GridCanvas) -> None:
        self._canvas = canvas
        self._next_frame = Later(canvas, self._draw, FRAME_MILLISECONDS)
        self._began = 0.0
        self._fatal: Position | None = None

    def play(self, fatal: Position | None) -> None:
        self._began, self._fatal = time.monotonic(), fatal
        self._next_frame()

    def stop(self) -> None:
        self._next_frame.clear()
        self._canvas.delete(MOTION)

    def _draw(self) -> None:
        self.stop()
        done = (time.monotonic() - self._began) / SECONDS
        if done >= 1:
            return
        if self._fatal is None:
            self._draw_confetti(done)
        else:
            self._draw_waves(self._fatal, done)
        self._next_frame()

    def _draw_confetti(self, done: float) -> None:
        """Pieces are thrown up from the foot, the same on every frame."""
        canvas, random = self._canvas, Random(self._began)
        palette, height = canvas.look.palette, canvas.winfo_height()
        inks = palette.accent, palette.good, palette.frontier, palette.route
        foot = complex(canvas.winfo_width() / 2, height)
        for _ in range(PIECES):
            throw = complex(
                random.uniform(-0.8, 0.8), random.uniform(-2.7, -1.4)
            )
            middle = foot + height * done * (throw + GRAVITY * done)
            size = canvas.look.px(PIECE_SIZE) * min(1, 4 * (1 - done))
            arm = cmath.rect(size, random.uniform(-20, 20) * done)
            corners = [middle + arm * turn for turn in (1, 0.6j, -1, -0.6j)]
            points = [(corner.real, corner.imag) for corner in corners]
            canvas.create_polygon(
                points, fill=random.choice(inks), tags=MOTION
            )

    def _draw_waves(self, fatal: Position, done: float) -> None:
        canvas, viewport = self._canvas, self._canvas.viewport
        for wave in range(WAVES):
            if 0 < (share := 2 * (done - wave * WAVE_DELAY)) < 1:
                radius = viewport.cell * (0.5 + WAVE_REACH * share**0.5)
                canvas.create_oval(
                    viewport.square(fatal, radius),
                    outline=canvas.look.palette.route,
                    width=viewport.cell / 5 * (1 - share),
                    tags=MOTION,
                )
