"""What can be done on the Sweeper tab."""

from functools import partial

from spamdesk.controllers.actions import (
    BUTTONS,
    Action,
    Actions,
    Choice,
    Menus,
)
from spamdesk.controllers.sweeper.boards import Boards
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.exercises import Exercises
from spamdesk.controllers.sweeper.notices import (
    NEXT_PUZZLE,
    PLAY_FROM_HERE,
    SHARE,
    TAKE_BACK,
)
from spamdesk.controllers.sweeper.records_page import records_page
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.patterns import Pattern


def sweeper_menus(tab: SweeperController) -> Menus:
    boards, timeline, switch = Boards(tab), tab.timeline, tab.context.switch
    on_a_board = partial(Action, enabled=lambda: tab.session.game)
    save = on_a_board("Save board…", boards.save, "Ctrl+S")
    history: Actions = {
        "undo": Action("Undo", tab.undo, "Ctrl+Z", enabled=tab.can_undo),
        "redo": timeline.jump(
            "Redo", lambda: timeline.step + 1, "Ctrl+Shift+Z Ctrl+Y"
        ),
    }
    clipboard: Actions = {
        "copy": on_a_board("Copy game ID", boards.copy_id, "Ctrl+C"),
        "paste": Action("Paste a board", boards.paste, "Ctrl+V"),
    }
    settings: Actions = {
        "swap": switch("Right-click makes a pencil mark", "right_click_marks"),
        "animations": switch("Animations", "animations"),
    }
    return {
        "File": [{"save": save}],
        "Edit": [history, clipboard],
        "Game": [_game(tab, boards), _help(tab), settings],
        BUTTONS: [_buttons(tab), _reviewing(tab), timeline.stepping()],
    }


def _game(tab: SweeperController, boards: Boards) -> Actions:
    session, exercises = tab.session, Exercises(tab)

    def show_records() -> None:
        page = records_page(session.results, session.today)
        tab.context.dialogs.show_page("Records", page)

    return {
        "new": Action(
            "New game", tab.new_game, "Ctrl+N F2", "Start on a new board"
        ),
        "retry": Action(
            "Retry this board", tab.retry, "F5", enabled=lambda: session.game
        ),
        "size": Choice(
            "Board size",
            boards.size_options,
            boards.choose_size,
            boards.chosen_size,
            "Start a new game of another size",
        ),
        "practise": Choice(
            "Practise",
            lambda: {each: each.caption.capitalize() for each in Pattern},
            lambda name: exercises.practise(Pattern(name)),
            tip="Solve short puzzles that each need one pattern",
        ),
        "records": Action("Records…", show_records),
    }


def _buttons(tab: SweeperController) -> Actions:
    session, exercises = tab.session, Exercises(tab)
    return {
        "level": Choice(
            "Level",
            lambda: {level: level.title() for level in Level},
            lambda name: tab.new_game(level=Level(name)),
            lambda: session.level,
            "Start a new game that needs more logic, or less",
        ),
        "daily": Action(
            "Daily…", exercises.play_daily, tip="Play today's board"
        ),
        "pause": Action(
            "Pause",
            tab.toggle_pause,
            "P",
            "Stop the clock and hide the board",
            lambda: session.is_under_way,
            lambda: session.is_paused,
        ),
        "share": Action(SHARE[1], exercises.share),
        "puzzle": Action(NEXT_PUZZLE[1], exercises.next_puzzle),
    }


def _reviewing(tab: SweeperController) -> Actions:
    return {
        "again": Action(TAKE_BACK[1], tab.take_back),
        "resume": Action(
            PLAY_FROM_HERE[1], tab.play_from_here, enabled=tab.is_looking_back
        ),
        "mistake": Action(
            "Next mistake",
            lambda: tab.timeline.seek(tab.reviewer.next_mistake() or 0),
            enabled=lambda: tab.reviewer.next_mistake() is not None,
        ),
    }


def _help(tab: SweeperController) -> Actions:
    session, hints = tab.session, tab.hints

    def is_playing() -> bool:
        game = session.game
        is_open = game and not (session.is_over or session.is_paused)
        return bool(is_open or session.position)

    def has_odds() -> bool:
        position = session.position
        return position.has_count if position else is_playing()

    return {
        "hint": Action(
            "Hint",
            hints.give_hint,
            "H",
            "Say where to look, then why, then the move",
            is_playing,
        ),
        "odds": Action(
            "Odds",
            hints.toggle_odds,
            "O",
            "Show the chance of a can on each hidden cell, in percent",
            has_odds,
            lambda: hints.shows_odds,
        ),
        "reveal": Action(
            "Reveal all",
            hints.toggle_reveal,
            enabled=lambda: session.game and not session.is_paused,
            checked=lambda: hints.reveals,
        ),
    }
