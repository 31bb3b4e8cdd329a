"""Turns the player's clicks and keys into moves."""

from spamdesk.controllers.context import Context
from spamdesk.controllers.sweeper.dealer import Dealer
from spamdesk.controllers.sweeper.hints_and_odds import HintsAndOdds
from spamdesk.controllers.sweeper.reviewer import Reviewer
from spamdesk.controllers.sweeper.screen import SweeperScreen, build_screen
from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import Status, TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.files.board_files import open_board_or_position
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Layout
from spamdesk.models.coach.patterns import Pattern
from spamdesk.models.coach.visible_board import HIDDEN, VisibleBoard
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play.game import Game, Move, MoveKind

CLEAR_FIRST = "Clear a cell first"
ONLY_A_REVIEW = "This is the review. To make a move, press Play from here"
ONLY_A_POSITION = "Make the move in your own game, and paste it again"


class SweeperController(TabController[SweeperScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.session = Session(context, on_tick=self.refresh)
        self.hints = HintsAndOdds(self, self.session)
        self.reviewer = Reviewer(self, self.session)
        self.dealer = Dealer(self, self.session, self.begin)
        self.timeline = Timeline(
            context, self._follow_timeline, self._may_seek
        )
        self._is_paused_for_dialog = self._is_behind_a_dialog = False
        self._follow_game()

    def screen(self) -> SweeperScreen:
        settings = self.context.preferences.now
        status = Status(self.remark, self.busy)
        parts = self.session, self.hints, self.reviewer
        screen = build_screen(*parts, settings, status)
        # A dialog would half cover the card that says "Paused".
        return screen._replace(
            is_paused=screen.is_paused and not self._is_behind_a_dialog
        )

    def new_game(self, **settings: object) -> None:
        if self.may_abandon():
            self.context.preferences.change(**settings)
            self.start(None)

    def play_layout(self, layout: Layout) -> None:
        """Play a board that is known already, and so sets no record."""
        if self.may_abandon():
            self.start(Game(Gameboard.on(layout), is_unaided=False))

    def take_up(self, opened: Layout | VisibleBoard) -> None:
        """Play a board, or give the hint that a position was brought for."""
        if isinstance(opened, Layout):
            self.play_layout(opened)
        elif self.may_abandon():
            self.start(None, position=opened)
            self.hints.give_hint()
            self.refresh()

    def retry(self) -> None:
        if self.session.puzzle:
            self.timeline.seek(0)
        elif layout := self.session.layout:
            self.play_layout(layout)

    def open_file(self, path: str) -> None:
        try:
            self.take_up(open_board_or_position(path))
        except SpamdeskError as error:
            self.complain("The board would not open", error)

    def can_undo(self) -> bool:
        return bool(self.timeline.step or self.session.can_go_back)

    def undo(self) -> None:
        """Before a game's first move, bring back the review that it ended."""
        if self.timeline.step:
            self.timeline.seek(self.timeline.step - 1)
        else:
            self.dealer.task.cancel()
            self.session.go_back()
            self._after_move()

    def is_looking_back(self) -> bool:
        """Say whether the review shows the board before the game's end."""
        session = self.session
        return session.is_in_review and not (session.is_over or session.puzzle)

    def take_back(self) -> None:
        self.timeline.seek(self.timeline.step - 1)
        self.play_from_here()

    def play_from_here(self) -> None:
        """The later moves can still be redone, until another is made."""
        self.hints.reveals = False
        self.session.leave_the_review()
        self._after_move()

    def clear(self, cell: int) -> None:
        """Clear a hidden cell, or clear around a number."""
        game = self.session.game
        if self.session.position:
            self.say(ONLY_A_POSITION)
        elif game is None:
            self.dealer.deal(cell)
        elif game.board.faces[cell] == HIDDEN:
            self._play(Move(MoveKind.CLEAR, cell))
        else:
            self.clear_around(cell)

    def clear_around(self, cell: int) -> None:
        self._play(Move(MoveKind.CLEAR_AROUND, cell))

    def defuse(self, cell: int) -> None:
        self._play(Move(MoveKind.DEFUSE, cell))

    def mark(self, cell: int) -> None:
        self._play(Move(MoveKind.MARK, cell))

    def right_click(self, cell: int) -> None:
        marks = self.context.preferences.now.right_click_marks
        is_marked = self.session.game and cell in self.session.game.marks
        (self.mark if marks or is_marked else self.defuse)(cell)

    def shift_click(self, cell: int) -> None:
        marks = self.context.preferences.now.right_click_marks
        (self.defuse if marks else self.mark)(cell)

    def pressed_cells(self, cell: int) -> list[int]:
        """The cells that should look pressed while a button is down."""
        game = self.session.game
        if game is None:
            return [] if self.session.position else [cell]
        session = self.session
        is_closed = (
            session.is_over or session.is_paused or self.is_looking_back()
        )
        return [] if is_closed else game.targets(cell)

    def toggle_pause(self) -> None:
        self.session.pause(not self.session.is_paused)
        self.refresh()

    def make_way(self, is_dialog_open: bool) -> None:
        """Pause the game for as long as a dialog is open."""
        self._is_behind_a_dialog = is_dialog_open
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

    def may_abandon(self) -> bool:
        text = "The game in progress is lost."
        return not self.session.is_unfinished or self.session.confirm(
            "Leave this game?", text, "Leave it"
        )

    def start(
        self,
        game: Game | None,
        position: VisibleBoard | None = None,
        puzzle: Pattern | None = None,
    ) -> None:
        """Put something on the board. The clock waits for a move."""
        self._replace(game)
        self.session.position, self.session.puzzle = position, puzzle
        self._after_move()

    def begin(self, game: Game, name: str = "") -> None:
        """Take a board that has just been dealt, and start its clock."""
        self._replace(game, name)
        self.session.has_begun = True
        self._after_move()
        if not self.is_in_front:
            self.session.pause(True)

    def _replace(self, game: Game | None, name: str = "") -> None:
        self.dealer.task.cancel()
        self.session.replace(game, name)
        self.hints.shows_odds = self.hints.reveals = False

    def _may_seek(self) -> bool:
        session = self.session
        return not session.is_paused and session.may_forfeit("Go back")

    def _follow_timeline(self) -> None:
        if game := self.session.game:
            game.go_to(self.timeline.step)
            self._after_move()

    def _play(self, move: Move) -> None:
        game = self.session.game
        if game is None:
            self.say(ONLY_A_POSITION if self.session.position else CLEAR_FIRST)
        elif self.session.is_paused:
            self.toggle_pause()
        elif self.session.is_over:
            return
        elif self.is_looking_back():
            self.say(ONLY_A_REVIEW)
        elif game.play(move):
            self.session.has_begun = True
            self._after_move()
        elif move.kind is MoveKind.CLEAR:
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
        moves, played = (len(game.moves), game.played) if game else (0, 0)
        self.timeline.load(moves, played)
        self.hints.follow_move()
        self.reviewer.follow_move()
