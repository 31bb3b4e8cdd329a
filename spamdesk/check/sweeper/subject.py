"""Spamsweeper, as a subject for the engine."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

from spamdesk.check.result import GAME, Failure
from spamdesk.check.running import Code, Run, brief
from spamdesk.check.subject import Fault, Kind, Subject
from spamdesk.check.sweeper import generating, judging
from spamdesk.check.sweeper.case import HandedGame, Match
from spamdesk.check.tracing import Moment, Story, Variable, variables_in
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import plural

LEAST_STEPS, STEPS_A_CELL_AND_MOVE, SHOWN_CELLS = 20_000, 100, 20
BACK_AND_FORTH = (
    "Two cells that count 0 may expose each other for ever, unless a cell "
    "that is exposed already is left alone."
)


class SweeperSubject(Subject[Match]):
    kind, promise = GAME, "the rules of the game"

    def __init__(self, defuses: bool) -> None:
        super().__init__(())
        self._defuses = defuses
        self.families = [
            each
            for each in generating.FAMILIES
            if defuses or each != generating.DEFUSING
        ]
        self._game: HandedGame
        self._said: Any = None

    def cases(self) -> list[tuple[str, Match]]:
        return generating.matches(self._defuses)

    def play(
        self, code: Code, call: Callable[..., Any], case: Match
    ) -> Fault | None:
        self._game, self._said = HandedGame(case), None
        state = call(self._game)
        fault = judging.judge_state(case, state)
        self._said = state[judging.OUTCOME]
        self._game.watch(lambda: state[judging.EXPOSED])
        return fault

    def smaller(self, case: Match) -> Iterator[Match]:
        return generating.smaller_matches(case)

    def bulk(self, case: Match) -> int:
        return case.rows * case.cols

    def steps(self, case: Match) -> int:
        work = self.bulk(case) * len(case.moves)
        return LEAST_STEPS + STEPS_A_CELL_AND_MOVE * work

    def failure(self, cases: tuple[Match, ...], fault: Fault) -> Failure:
        match = cases[-1]
        moves = list(map(str, match.moves))
        detail = (
            f"The board is {match.layout.size}. Moves: {', '.join(moves)}."
        )
        rows = match.layout.text_rows()
        return Failure(fault.words, detail, rows, moves, fault.line)

    def example(self, wanted: Any) -> Match:
        return min(
            (it for family, it in self.cases() if family == generating.AREA),
            key=lambda it: abs(self.bulk(it) - SHOWN_CELLS),
        )

    def camera(
        self, code: Code, part_text: str, case: Match
    ) -> Callable[[FrameType], Moment]:
        def take(frame: FrameType) -> Moment:
            cells = tuple(sorted(self._exposed()))
            board = Variable(
                judging.EXPOSED, plural(len(cells), "cell"), cells
            )
            plain = (
                Variable(name, brief(value))
                for name, value in variables_in(frame, []).items()
                if isinstance(value, int | str | tuple)
            )
            return Moment(frame.f_lineno, (board, *plain))

        return take

    def story(
        self, case: Match, moments: list[Moment], fault: Fault | None
    ) -> Story:
        exposed = sorted(self._exposed())
        return Story(moments, case, exposed, said=self._said)

    def cause(
        self, code: Code, story: Story, fault: Fault, run: Run, calls: int
    ) -> str:
        if isinstance(run.error, RecursionError):
            return BACK_AND_FORTH
        if fault.kind is Kind.ITEM and not story.said:
            return next(judging.causes(story.case, set(story.route)), "")
        return ""

    def _exposed(self) -> set[Position]:
        with suppress(Exception):  # The board may be only half made.
            return set(self._game.look())
        return set()
