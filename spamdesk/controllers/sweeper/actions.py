"""What can be done on the Sweeper tab."""

from functools import partial

from spamdesk.controllers.actions import Action, Actions, Choice, Menus
from spamdesk.controllers.sweeper.boards import Boards
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.exercises import Exercises
from spamdesk.controllers.sweeper.records_page import records_page
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.patterns import Pattern


def sweeper_menus(tab: SweeperController) -> Menus:
    boards, timeline = Boards(tab), tab.timeline
    on_a_board = partial(Action, enabled=lambda: tab.session.game)
    files: Actions = {
        "open": Action("Open board…", boards.open, "Ctrl+O Ctrl+Shift+O"),
        "save": on_a_board("Save board…", boards.save, "Ctrl+S Ctrl+Shift+S"),
    }
    history: Actions = {
        "undo": timeline.jump("Undo", lambda: timeline.step - 1, "Ctrl+Z"),
        "redo": timeline.jump(
            "Redo", lambda: timeline.step + 1, "Ctrl+Shift+Z Ctrl+Y"
        ),
    }
    clipboard: Actions = {
        "copy": on_a_board("Copy game ID", boards.copy_id, "Ctrl+C"),
        "paste": Action("Paste a board", boards.paste, "Ctrl+V"),
    }
    swap = tab.context.switch(
        "Right-click makes a pencil mark", "right_click_marks"
    )
    game = [
        _game(tab, boards),
        _exercises(tab),
        _help(tab),
        timeline.stepping(),
    ]
    return {
        "File": [files],
        "Edit": [history, clipboard],
        "Game": [*game, {"swap": swap}],
    }


def _game(tab: SweeperController, boards: Boards) -> Actions:
    session = tab.session

    def has_lost() -> object:
        lost = session.game and session.game.board.lost
        return session.is_over and (session.puzzle or lost)

    def show_records() -> None:
        page = records_page(session.results, session.today)
        tab.context.dialogs.show_page("Records", page)

    return {
        "new": Action(
            "New game", tab.new_game, "Ctrl+N F2", "Start on a new board"
        ),
        "retry": Action(
            "Retry this board",
            tab.retry,
            "Ctrl+Shift+N F5",
            enabled=lambda: session.game,
        ),
        "size": Choice(
            "Board size",
            boards.size_options,
            boards.choose_size,
            boards.chosen_size,
            "Start a new game of another size",
        ),
        "level": Choice(
            "Level",
            lambda: {level: level.title() for level in Level},
            lambda name: tab.new_game(level=Level(name)),
            lambda: session.level,
            "Start a new game that needs more logic, or less",
        ),
        "again": Action(
            "Take back the losing move", tab.try_again, "T", enabled=has_lost
        ),
        "pause": Action(
            "Pause",
            tab.toggle_pause,
            "P",
            "Stop the clock and hide the board",
            lambda: session.is_under_way,
            lambda: session.is_paused,
        ),
        "records": Action("Records…", show_records, "R"),
    }


def _exercises(tab: SweeperController) -> Actions:
    exercises = Exercises(tab)
    return {
        "daily": Action(
            "Daily", exercises.play_daily, "D", "Play today's board"
        ),
        "share": Action(
            "Copy today's result",
            exercises.share,
            enabled=exercises.todays_result,
        ),
        "practise": Choice(
            "Practise",
            lambda: {each: each.caption.capitalize() for each in Pattern},
            lambda name: exercises.practise(Pattern(name)),
            tip="Solve short puzzles that each need one pattern",
        ),
        "puzzle": Action("Next puzzle", exercises.next_puzzle, "N"),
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
            "V",
            enabled=lambda: session.game and not session.is_paused,
            checked=lambda: hints.reveals,
        ),
    }
