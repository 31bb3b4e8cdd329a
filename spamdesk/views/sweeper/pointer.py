"""Turns presses and releases on the board into moves."""

import math
import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.views.platform import (
    HELD,
    LEFT,
    MIDDLE,
    RIGHT,
    SHIFT,
    button_of,
    modifiers,
)
from spamdesk.views.sweeper.board import Board

DRIFT_PIXELS = 10  # A hand moves this far without meaning to.


class Pointer:
    """A press chooses a move. A release on that same cell plays it.

    A second button turns any move into clearing around a number. So a press
    of both on one cell can never defuse, whichever comes down first.
    """

    def __init__(self, board: Board, controller: SweeperController) -> None:
        self._board, self._controller = board, controller
        self._move: Callable[[int], None] | None = None
        self._cell: int | None = None
        self._from: tuple[int, int] | None = None  # Where a pan would begin.
        self._has_resumed = False
        for button in HELD:
            board.bind(f"<ButtonPress-{button}>", self._on_press)
            board.bind(f"<Double-ButtonPress-{button}>", self._on_double)
            board.bind(f"<ButtonRelease-{button}>", self._on_release)
        board.bind("<Motion>", self._on_motion, add=True)

    def _on_double(self, event: "tk.Event[tk.Misc]") -> None:
        """The second click was aimed before the board could be seen."""
        if not self._has_resumed:
            self._on_press(event)

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        controller, state = self._controller, modifiers(event)
        left = controller.shift_click if state & SHIFT else controller.clear
        moves = {
            LEFT: left,
            MIDDLE: controller.clear_around,
            RIGHT: controller.right_click,
        }
        is_second = any(state & held for held in HELD.values())
        cell = self._board.cell_under(event.x, event.y)
        if is_second and self._move == controller.right_click:
            self._finish_the_first(cell)
        self._has_resumed = controller.session.is_paused
        self._move = moves[MIDDLE if is_second else button_of(event)]
        self._cell, may_pan = cell, button_of(event) != RIGHT and not is_second
        self._from = (event.x, event.y) if may_pan else None
        self._board.focus_set()
        self._on_motion(event)

    def _finish_the_first(self, number: int | None) -> None:
        """Players defuse a can and clear around its number in one sweep."""
        first, controller = self._cell, self._controller
        if first is None or number is None or first == number:
            return
        if first in controller.pressed_cells(number):
            controller.right_click(first)

    def _on_motion(self, event: "tk.Event[tk.Misc]") -> None:
        board, spot = self._board, (event.x, event.y)
        cell = board.cell_under(*spot)
        if self._from and self._is_a_pan(self._from, spot, cell):
            board.viewport.pan(
                spot[0] - self._from[0], spot[1] - self._from[1]
            )
            self._move, self._from = None, spot
            board.press([])
        elif self._move and cell is not None:
            is_aimed = cell == self._cell
            board.press(
                self._controller.pressed_cells(cell) if is_aimed else []
            )

    def _is_a_pan(
        self, before: tuple[int, int], now: tuple[int, int], cell: int | None
    ) -> bool:
        view = self._board.viewport
        is_large = any(it.length > it.room for it in (view.down, view.across))
        is_far = math.dist(before, now) > self._board.look.px(DRIFT_PIXELS)
        return is_large and (not self._move or (is_far and cell != self._cell))

    def _on_release(self, event: "tk.Event[tk.Misc]") -> None:
        move, self._move, self._from = self._move, None, None
        self._board.press([])
        cell = self._board.cell_under(event.x, event.y)
        if move and cell is not None and cell == self._cell:
            position = self._controller.session.size.position_of(cell)
            self._board.point_at(position, by_key=False)
            move(cell)
