"""Mazes, as a subject for the engine."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import Any

from spamdesk.check import rules
from spamdesk.check.mazes import answers, causes, generating
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.handed import HandedMaze
from spamdesk.check.mazes.judging import Answer
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.mazes.watching import MazeCamera
from spamdesk.check.result import SOLVER, Failure
from spamdesk.check.rules import Words
from spamdesk.check.running import Code, Run
from spamdesk.check.subject import DoubtError, Fault, Subject
from spamdesk.check.tracing import Moment, Story
from spamdesk.models.basics.errors import SpamdeskError

# Right code can take exponential time, but not on so few open cells.
EASY_CELLS, EASY_WITH_DIAGONALS, FEWEST_SLOW_LOOPS = 16, 10, 4
# Up to this many open cells, there is time to look at every pair of them.
MODEST_CELLS = 200
LEAST_STEPS, STEPS_A_CELL, MOST_STEPS = 20_000, 800, 1_500_000
SHOWN_CELLS, MOST_SHOWN_CELLS, MOST_SIZES = 20, 150, 3
ALL_CASES = sum(batch.mazes for batch in generating.BATCHES)
EXCUSES = (
    rules.WALLED,
    rules.SQUARE,
    rules.CORNERS,
    rules.FORWARD,
    rules.SOLVABLE,
)

NOT_SHORTEST = (
    "Its route is not always a shortest one, which it does not promise."
)
NONE_SOLVABLE = "No maze with a route was found that fits these assumptions."
RETRACES = "Its route sometimes comes to the same cell twice."
UNENDED = (
    "It did not end on a {} × {} maze that has few routes or none. "
    "It may have an endless loop, or only be very slow."
)
EARLIER_CALL = "Its answer depends on an earlier call."


class MazeSubject(Subject[Case]):
    kind, keeps_state = SOLVER, True

    def __init__(
        self,
        promise: str,
        assume: Words,
        answer: str,
        has_terrain: bool = False,
        most_cases: int | None = None,
    ) -> None:
        super().__init__(assume)
        self.promise, self._answer, self._most = promise, answer, most_cases
        lists_all = promise == rules.ALL or answer in (
            answers.ROUTES,
            answers.COUNT,
        )
        self.limits = Limits(frozenset(assume), lists_all, has_terrain)
        self.families = generating.families(self.limits)
        self._given = Answer()

    @property
    def rules(self) -> list[str]:
        if self.limits.moves is Moves.FOUR and not self.limits.has(
            rules.FORWARD
        ):
            return ["four directions", *super().rules]
        return super().rules

    def cases(self) -> Iterator[tuple[str, Case]]:
        stride = max(ALL_CASES // self._most, 1) if self._most else 1
        has_a_route = len(self.families) == 1
        for number, (family, case) in enumerate(
            generating.cases(self.limits, self.families)
        ):
            if number % stride == 0 or family == generating.LARGE:
                has_a_route = has_a_route or bool(case.shortest)
                yield family, case
        if not has_a_route:
            raise DoubtError(NONE_SOLVABLE)

    def play(
        self, code: Code, call: Callable[..., Any], case: Case
    ) -> Fault | None:
        self._given = Answer()
        self._given, fault = answers.judge_value(
            case, call(HandedMaze(case, code.save)), self._answer, self.promise
        )
        for route in () if self._given.are_marks else self._given.routes[:1]:
            if len(set(route)) < len(route):
                self.notes[RETRACES] = None
            if self.promise == rules.ANY and len(route) > len(case.shortest):
                self.notes[NOT_SHORTEST] = None
        if (
            self.promise == rules.ANY
            and (self._given.moves or 0) >= len(case.shortest) > 0
        ):
            self.notes[NOT_SHORTEST] = None
        return fault

    def smaller(self, case: Case) -> Iterator[Case]:
        return generating.smaller_cases(case, self.limits)

    def bulk(self, case: Case) -> int:
        return case.rows * case.cols

    def steps(self, case: Case) -> int:
        for_the_search = min(STEPS_A_CELL * len(case.floor), MOST_STEPS)
        return LEAST_STEPS + for_the_search + 10 * self.bulk(case)

    def is_easy(self, case: Case) -> bool:
        is_plain = case.moves is Moves.FOUR
        return len(case.floor) <= (
            EASY_CELLS if is_plain else EASY_WITH_DIAGONALS
        )

    def may_overflow(self, case: Case) -> bool:
        return not self.is_timed and len(case.floor) > generating.ROOMY**2

    def doubt_if_stopped(self, case: Case) -> str:
        is_usual = self.limits.size and case.loops < FEWEST_SLOW_LOOPS
        if is_usual or self._is_modest(case):
            return UNENDED.format(case.rows, case.cols)
        return ""

    def _is_modest(self, case: Case) -> bool:
        """Say whether only very slow code, or endless code, is stopped on it.

        If there is always a route, a search need not note where it has been,
        and then even a corridor takes exponential time.
        """
        return (
            len(case.floor) <= MODEST_CELLS
            and not self.limits.has(rules.SOLVABLE)
            and bool(case.shortest)
            and case.loops < FEWEST_SLOW_LOOPS
        )

    def is_as_hard(self, case: Case, hard: Case) -> bool:
        if self.is_easy(case):
            return False
        if hard.loops < FEWEST_SLOW_LOOPS:
            is_alike = bool(case.shortest) == bool(hard.shortest)
            return is_alike and len(case.floor) >= len(hard.floor)
        return case.loops >= hard.loops

    def narrowed(
        self, failing: list[Case], family: str, code: Code
    ) -> Iterator[Words]:
        is_fixed = self.is_timed or self._answer == answers.NOTHING
        if (
            is_fixed
            or self.limits.has(rules.EDGE)
            or family == generating.LARGE
        ):
            return
        sizes = [] if self.limits.size else code.source.sizes[:MOST_SIZES]
        words = [each for each in EXCUSES if not self.limits.has(each)]
        if self.limits.size:
            words = [each for each in words if each != rules.SQUARE]
        choices = [
            *((each,) for each in words),
            *((f"size={size}",) for size in sizes),
            *((it,) for it in (rules.CUT_CORNERS, rules.DIAGONAL)),
            *combinations(words, 2),
            *((f"size={size}", rules.WALLED) for size in sizes),
            *combinations(words, 3),
        ]
        for choice in choices:
            limits = self.assuming(choice).limits
            alike = (it for it in failing if it.moves is limits.moves)
            if not any(map(limits.admits, alike)):
                yield choice

    def assuming(self, words: Words) -> "MazeSubject":
        replaced = rules.DIAGONALS if rules.DIAGONALS & set(words) else ()
        kept = (each for each in self.assume if each not in replaced)
        return MazeSubject(
            self.promise,
            (*kept, *words),
            self._answer,
            self.limits.has_terrain,
            self._most,
        )

    def failure(self, cases: tuple[Case, ...], fault: Fault) -> Failure:
        failure = Failure(fault.words, "", cases[-1].drawn(), line=fault.line)
        if len(cases) == 1:
            return failure
        is_the_same = cases[-2] == cases[-1]
        before = "it once" if is_the_same else " / ".join(cases[-2].drawn())
        return failure._replace(
            headline=EARLIER_CALL,
            detail="It is right on this maze at first, but not after "
            f"solving {before}. {fault.words}",
        )

    def example(self, wanted: Any) -> Case:
        if wanted and wanted.ends:
            case = replace(
                wanted, ends=wanted.ends[:1], moves=self.limits.moves
            )
            if self.limits.admits(case):
                return case  # type: ignore[no-any-return]
            raise SpamdeskError("this code is not meant for such a maze")
        return min(
            (case for _, case in islice(self.cases(), ALL_CASES // 2)),
            key=lambda it: (
                not it.shortest,
                abs(self.bulk(it) - SHOWN_CELLS),
                -len(it.shortest),
            ),
        )

    def camera(self, code: Code, part_text: str, case: Case) -> MazeCamera:
        is_xy = bool(re.search(r"start\[::-1\]|xy=True", part_text))
        source = code.source
        used = [
            it for name in source.functions for it in source.globals_read(name)
        ]
        return MazeCamera(case, used or source.variables, is_xy)

    def story(
        self, case: Case, moments: list[Moment], fault: Fault | None
    ) -> Story:
        given = self._given.routes[0] if self._given.routes else ()
        return Story(moments, case, fault.route if fault else given)

    def cause(
        self, code: Code, story: Story, fault: Fault, run: Run, calls: int
    ) -> str:
        return causes.likely_cause(code.source, story, fault, run, calls)
