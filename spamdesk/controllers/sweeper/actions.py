"""What can be done on the Sweeper tab."""

from collections.abc import Callable

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.sweeper.boards import Boards
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.records_page import records_page


def sweeper_actions(controller: SweeperController) -> Actions:
    return {
        **_game_actions(controller),
        **_board_actions(controller),
        **_history_actions(controller),
        **_help_actions(controller),
        **_setting_actions(controller),
    }


def _game_actions(controller: SweeperController) -> Actions:
    session, dialogs = controller.session, controller.context.dialogs
    return {
        "new": Action(
            "New game",
            controller.new_game,
            "Ctrl+N",
            "Start again on a new board",
        ),
        "retry": Action(
            "Retry this board",
            controller.retry,
            "Ctrl+Shift+N",
            enabled=lambda: bool(session.game),
        ),
        "pause": Action(
            "Pause",
            controller.toggle_pause,
            "P",
            "Stop the clock and hide the board",
            enabled=lambda: session.is_under_way,
            checked=lambda: session.is_paused,
        ),
        "records": Action(
            "Records…",
            lambda: dialogs.show_page(
                "Records", records_page(session.records.results())
            ),
            "R",
        ),
    }


def _board_actions(controller: SweeperController) -> Actions:
    boards = Boards(controller)

    def has_board() -> bool:
        return controller.session.game is not None

    return {
        "size": Choice(
            "Board size",
            boards.size_options,
            boards.choose_size,
            boards.chosen_size,
            "Start a new game of another size",
        ),
        "open": Action("Open board…", boards.open, "Ctrl+Shift+O"),
        "save": Action(
            "Save board…", boards.save, "Ctrl+Shift+S", enabled=has_board
        ),
        "copy": Action("Copy game ID", boards.copy_id, enabled=has_board),
        "paste": Action("Paste game ID or layout", boards.paste),
    }


def _history_actions(controller: SweeperController) -> Actions:
    session = controller.session

    def played() -> int:
        return session.game.played if session.game else 0

    def total() -> int:
        return len(session.game.moves) if session.game else 0

    def step(
        label: str, target: Callable[[], int], tip: str, shortcut: str = ""
    ) -> Action:
        return Action(
            label,
            lambda: controller.go_to_move(target()),
            shortcut,
            tip,
            lambda: (
                not session.is_paused
                and 0 <= target() <= total()
                and target() != played()
            ),
        )

    return {
        "first": step(
            "Go to the first move",
            lambda: 0,
            "Go back to the first move",
            "Home",
        ),
        "undo": step(
            "Undo",
            lambda: played() - 1,
            "Take back a move; the game then sets no record",
        ),
        "redo": step("Redo", lambda: played() + 1, "Play the next move again"),
        "last": step(
            "Go to the last move", total, "Go on to the last move", "End"
        ),
    }


def _help_actions(controller: SweeperController) -> Actions:
    session, teacher = controller.session, controller.teacher

    def is_playing() -> bool:
        return not (
            session.game is None or session.game.is_over or session.is_paused
        )

    return {
        "hint": Action(
            "Hint",
            teacher.give_hint,
            "H",
            "Explain the simplest certain move",
            is_playing,
        ),
        "odds": Action(
            "Odds",
            teacher.toggle_odds,
            "O",
            "Show the chance of a can on each hidden cell, in percent",
            is_playing,
            lambda: teacher.shows_odds,
        ),
        "reveal": Action(
            "Reveal all",
            teacher.toggle_reveal,
            "V",
            enabled=is_playing,
            checked=lambda: teacher.reveals,
        ),
    }


def _setting_actions(controller: SweeperController) -> Actions:
    preferences = controller.context.preferences

    def switch(label: str, name: str) -> Action:
        def is_on() -> bool:
            return bool(getattr(preferences.now, name))

        return Action(
            label,
            lambda: preferences.change(**{name: not is_on()}),
            checked=is_on,
        )

    return {
        "no_guess": switch("Deal boards that need no guess", "no_guess"),
        "swap": switch("Right-click makes a pencil mark", "right_click_marks"),
    }
