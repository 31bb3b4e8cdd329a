"""A moment of motion when a game ends: confetti, or a shock wave."""

import math
import time
from collections.abc import Iterator
from random import Random

from spamdesk.drawing.shapes import Shape, Spot, Stroke, arrowhead
from spamdesk.models.basics.position import Position
from spamdesk.views.widgets.grid_canvas import GridCanvas
from spamdesk.views.widgets.later import Later
from spamdesk.views.widgets.painter import Painter

SECONDS, FRAME_MILLISECONDS = 1.3, 16
PIECES, PIECE_SIZE, GRAVITY = 70, 10, 1.9
WAVES, WAVE_REACH, WAVE_DELAY, WAVE_CORNERS = 3, 4, 0.15, 48


class Ending:
    """Draws over the board, and never stands in the way of a click."""

    def __init__(self, canvas: GridCanvas) -> None:
        self._canvas = canvas
        self._painter = Painter(canvas, canvas.look, "motion")
        self._next_frame = Later(canvas, self._draw, FRAME_MILLISECONDS)
        self._began = 0.0
        self._fatal: Position | None = None

    def play(self, fatal: Position | None) -> None:
        self._began, self._fatal = time.monotonic(), fatal
        self._next_frame()

    def stop(self) -> None:
        self._next_frame.clear()
        self._painter.show([])

    def _draw(self) -> None:
        self.stop()
        if (done := (time.monotonic() - self._began) / SECONDS) < 1:
            fatal, show = self._fatal, self._painter.show
            show(self._waves(fatal, done) if fatal else self._confetti(done))
            self._next_frame()

    def _confetti(self, done: float) -> Iterator[Shape]:
        """Throw pieces up from the foot. The seed keeps each on its path."""
        paper, random = self._canvas.paper, Random(self._began)
        palette, flown = paper.palette, paper.height * done
        inks = palette.accent, palette.good, palette.frontier, palette.route
        size = paper.px(PIECE_SIZE) * min(1, 4 * (1 - done))
        for _ in range(PIECES):
            right, up = random.uniform(-0.8, 0.8), random.uniform(1.4, 2.7)
            x = paper.width / 2 + flown * right
            y = paper.height + flown * (GRAVITY * done - up)
            way = _way(random.uniform(-3, 3) * done)
            yield arrowhead((x, y), way, size, random.choice(inks))

    def _waves(self, fatal: Position, done: float) -> Iterator[Shape]:
        view, ink = self._canvas.viewport, self._canvas.look.palette.route
        x, y = view.centre(fatal)
        ways = [_way(each / WAVE_CORNERS) for each in range(WAVE_CORNERS + 1)]
        for wave in range(WAVES):
            if 0 < (share := 2 * (done - wave * WAVE_DELAY)) < 1:
                radius = view.cell * (0.5 + WAVE_REACH * share**0.5)
                ring = tuple((x + a * radius, y + b * radius) for a, b in ways)
                yield Stroke(ring, ink, view.cell / 5 * (1 - share))


def _way(turns: float) -> Spot:
    return math.cos(turns * math.tau), math.sin(turns * math.tau)
