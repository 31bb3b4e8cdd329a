"""Turns presses and releases on the board into moves."""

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


class Pointer:
    """A press chooses the move, and the first release after it plays it.

    A second button turns any move into clearing around a number. So a press
    of both can never defuse, whichever comes down or goes up first.
    """

    def __init__(self, board: Board, controller: SweeperController) -> None:
        self._board, self._controller = board, controller
        self._move: Callable[[int], None] | None = None
        for button in HELD:
            board.bind(f"<ButtonPress-{button}>", self._on_press)
            board.bind(f"<ButtonRelease-{button}>", self._on_release)
        board.bind("<Motion>", self._show_pressed, add=True)

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        controller, state = self._controller, modifiers(event)
        moves = {
            LEFT: controller.shift_click
            if state & SHIFT
            else controller.clear,
            MIDDLE: controller.clear_around,
            RIGHT: controller.right_click,
        }
        is_second = any(state & held for held in HELD.values())
        self._move = moves[MIDDLE if is_second else button_of(event)]
        self._board.focus_set()
        self._show_pressed(event)

    def _show_pressed(self, event: "tk.Event[tk.Misc]") -> None:
        if self._move is not None:
            cell = self._board.cell_under(event.x, event.y)
            self._board.press(
                [] if cell is None else self._controller.pressed_cells(cell)
            )

    def _on_release(self, event: "tk.Event[tk.Misc]") -> None:
        move, self._move = self._move, None
        self._board.press([])
        cell = self._board.cell_under(event.x, event.y)
        if move is not None and cell is not None:
            self._board.point_at(
                self._controller.session.size.position_of(cell), by_key=False
            )
            move(cell)
