"""Choosing, opening, saving and sharing boards."""

from functools import partial

from spamdesk.controllers.context import Field, number_in
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.files.board_files import save_board
from spamdesk.files.boards import game_id, read_either
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import PRESET_NAMES, PRESETS, Size

CUSTOM = "Custom…"
SIZE_FIELDS = ("Rows", "Columns", "Cans")
BOARD_TYPES = {"Text layout": "*.txt", "MBF board": "*.mbf"}


class Boards:
    def __init__(self, tab: SweeperController) -> None:
        self._tab = tab
        self._session = tab.session
        self._dialogs = tab.context.dialogs

    def size_options(self) -> dict[str, str]:
        options = {
            name: f"{name} {n} × {m}" for name, (n, m, _) in PRESETS.items()
        }
        rows, cols, _ = self._session.size
        is_custom = self.chosen_size() == CUSTOM
        custom = f"Custom {rows} × {cols}…" if is_custom else CUSTOM
        return options | {CUSTOM: custom}

    def chosen_size(self) -> str:
        return PRESET_NAMES.get(self._session.size, CUSTOM)

    def choose_size(self, name: str) -> None:
        if size := PRESETS.get(name) or self._ask_for_size():
            self._tab.new_game(board_size=size)

    def save(self) -> None:
        layout = self._session.layout
        # The file shows every can.
        if layout and self._session.may_forfeit("Save the board"):
            write = partial(save_board, layout=layout)
            self._tab.save_file("Save the board", BOARD_TYPES, "board", write)

    def copy_id(self) -> None:
        if layout := self._session.layout:
            self._tab.copy("the game ID", game_id.write(layout))

    def paste(self) -> None:
        try:
            self._tab.take_up(read_either(self._dialogs.paste()))
        except SpamdeskError as error:
            self._tab.complain("The clipboard holds no board", error)

    def _ask_for_size(self) -> Size | None:
        return self._dialogs.ask_form(
            "Custom board",
            list(map(Field, SIZE_FIELDS, self._session.size)),
            lambda answers: Size(
                *(number_in(answers, label) for label in SIZE_FIELDS)
            ).checked(),
        )
