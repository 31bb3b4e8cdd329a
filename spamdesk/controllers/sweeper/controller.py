"""Turns the player's clicks and keys into moves."""

from functools import partial

from spamdesk.controllers.context import Context
from spamdesk.controllers.sweeper.screen import SweeperScreen, build_screen
from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.sweeper.teacher import Teacher
from spamdesk.controllers.tab import TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.board import Gameboard
from spamdesk.models.sweeper.dealing import TooDenseError
from spamdesk.models.sweeper.game import Game, Kind, Move
from spamdesk.models.sweeper.layout import Layout, Size
from spamdesk.models.sweeper.sight import HIDDEN, Sight

CLEAR_FIRST = "Clear a cell first"
ONLY_A_POSITION = "Make the move in your own game, and paste it again"
PLAIN_BOARD = "Play a plain board"
# A fair board within these is dealt sooner than a worker could start.
QUICK_CELLS, QUICK_DENSITY, QUICK_SIDE = 600, 0.25, 8
QUICK_PLAIN_CELLS = 10_000


def deal_game(size: Size, first: int, no_guess: bool) -> Game:
    board = Gameboard(*size, no_guess=no_guess)
    board.clear(*size.position_of(first))
    return Game(board, is_unaided=True)


class SweeperController(TabController[SweeperScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.session = Session(context, on_tick=self.refresh)
        self.teacher = Teacher(self, self.session)
        self.timeline = Timeline(
            context, self._follow_timeline, self._may_seek
        )
        self._deal_task = self.new_task()
        self._is_paused_for_dialog = False
        self._follow_game()

    def screen(self) -> SweeperScreen:
        settings = self.context.preferences.now
        return build_screen(
            self.session, self.teacher, settings, self.remark, self.busy
        )

    def new_game(self, size: Size | None = None) -> None:
        if self._may_abandon():
            if size is not None:
                self.context.preferences.change(board_size=size)
            self._start(None)

    def play_layout(self, layout: Layout, is_fair: bool = False) -> None:
        """Play a board that is known already, and so sets no record."""
        if self._may_abandon():
            self._start(Game(Gameboard.on(layout, is_fair), is_unaided=False))

    def take_up(self, opened: Layout | Sight) -> None:
        """Play a board, or give the hint that a position was brought for."""
        if isinstance(opened, Layout):
            self.play_layout(opened)
        elif self._may_abandon():
            self._start(None, opened)
            self.teacher.give_hint()
            self.refresh()

    def retry(self) -> None:
        if (game := self.session.game) and game.board.layout:
            self.play_layout(game.board.layout, game.board.no_guess)

    def clear(self, cell: int) -> None:
        """Clear a hidden cell, or clear around a number."""
        game = self.session.game
        if self.session.position:
            self.say(ONLY_A_POSITION)
        elif game is None:
            self._deal(cell, self.context.preferences.now.no_guess)
        elif game.board.faces[cell] == HIDDEN:
            self._play(Move(Kind.CLEAR, cell))
        else:
            self.clear_around(cell)

    def clear_around(self, cell: int) -> None:
        self._play(Move(Kind.CLEAR_AROUND, cell))

    def defuse(self, cell: int) -> None:
        self._play(Move(Kind.DEFUSE, cell))

    def mark(self, cell: int) -> None:
        self._play(Move(Kind.MARK, cell))

    def right_click(self, cell: int) -> None:
        marks = self.context.preferences.now.right_click_marks
        (self.mark if marks else self.defuse)(cell)

    def shift_click(self, cell: int) -> None:
        marks = self.context.preferences.now.right_click_marks
        (self.defuse if marks else self.mark)(cell)

    def pressed_cells(self, cell: int) -> list[int]:
        """The cells that should look pressed while a button is down."""
        game = self.session.game
        if game is None:
            return [] if self.session.position else [cell]
        is_closed = game.board.is_over or self.session.is_paused
        return [] if is_closed else game.targets(cell)

    def toggle_pause(self) -> None:
        self.session.pause(not self.session.is_paused)
        self.refresh()

    def make_way(self, is_dialog_open: bool) -> None:
        """The clock stops and the board hides, for as long as it is open."""
        if is_dialog_open:
            self._is_paused_for_dialog = not self.session.is_paused
        if self._is_paused_for_dialog:
            self.session.pause(is_dialog_open)
            self.refresh()

    def leave(self) -> None:
        super().leave()
        self.session.pause(True)
        self.refresh()

    def close(self) -> None:
        super().close()
        self.session.close()

    def _may_abandon(self) -> bool:
        text = "The game in progress is lost."
        return not self.session.is_unfinished or self.context.confirm(
            "Leave this game?", text, "Leave it"
        )

    def _may_seek(self) -> bool:
        return not self.session.is_paused and self.session.may_forfeit(
            "Go back"
        )

    def _follow_timeline(self) -> None:
        if game := self.session.game:
            game.go_to(self.timeline.step)
            self._after_move()

    def _start(self, game: Game | None, position: Sight | None = None) -> None:
        self._deal_task.cancel()
        self.session.replace(game, position)
        self.teacher.shows_odds = self.teacher.reveals = False
        self._after_move()

    def _deal(self, first: int, no_guess: bool) -> None:
        if self._deal_task.is_running:
            return
        size = self.session.size
        self._deal_task.run(
            "Dealing",
            partial(deal_game, size, first, no_guess),
            self._begin,
            partial(self._offer_plain_board, first),
            is_quick=_is_quick_deal(size, no_guess),
        )

    def _begin(self, game: Game) -> None:
        self.session.replace(game)
        self.session.has_begun = True
        self._after_move()
        if not self.is_in_front:
            self.session.pause(True)

    def _offer_plain_board(self, first: int, error: SpamdeskError) -> None:
        if not isinstance(error, TooDenseError):
            self.say(error)
            return
        question = f"Spamdesk {error}. A plain random board may need a guess."
        if self.context.confirm("Too many cans", question, PLAIN_BOARD):
            self._deal(first, no_guess=False)

    def _play(self, move: Move) -> None:
        game = self.session.game
        if game is None:
            self.say(ONLY_A_POSITION if self.session.position else CLEAR_FIRST)
        elif self.session.is_paused:
            self.toggle_pause()
        elif game.play(move):
            self.session.has_begun = True
            self._after_move()
        elif move.kind is Kind.CLEAR and not game.board.is_over:
            self.say(
                "That cell has a pencil mark. Remove the mark to clear it"
            )

    def _after_move(self) -> None:
        self.remark = ""
        self.session.changed()
        self._follow_game()
        self.refresh()

    def _follow_game(self) -> None:
        game = self.session.game
        self.timeline.load(
            *((len(game.moves), game.played) if game else (0, 0))
        )
        self.teacher.follow_move()


def _is_quick_deal(size: Size, no_guess: bool) -> bool:
    if not no_guess:
        return size.cell_count <= QUICK_PLAIN_CELLS
    return (
        size.cell_count <= QUICK_CELLS
        and size.cans <= QUICK_DENSITY * size.cell_count
        and min(size.rows, size.cols) >= QUICK_SIDE
    )
