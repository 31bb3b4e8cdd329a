"""Tries each edit on the cases that failed, and then on every case."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from spamdesk.check.engine import Cases, Trial
from spamdesk.check.mending.edits import Edit, edits
from spamdesk.check.mending.sightings import Sightings
from spamdesk.check.part import Part
from spamdesk.check.running import Code
from spamdesk.check.subject import AssignmentError, DoubtError

MOST_LINES, MOST_EDITS = 3, 2_000
# The whole search may take so many steps: about four sweeps of right code.
MOST_STEPS = 12_000_000
# On a case that failed, an edit gets few steps: most that need more never end.
FEW_STEPS, TIMES_AS_MANY = 2_000, 5
# Whatever goes wrong with edited code only rules that edit out.
_RULED_OUT = DoubtError, AssignmentError, SyntaxError, TypeError, ValueError


class Mend(NamedTuple):
    """An edit with which the code passed all of so many cases."""

    edit: Edit
    cases: int


class Mender:
    """`forget` is told of each line that changes, to compile it again."""

    def __init__(
        self, code: Code, part: Part, forget: Callable[[int], None]
    ) -> None:
        self._code, self._part, self._forget = code, part, forget
        self._steps_left = MOST_STEPS
        self._hurdles: list[tuple[Cases, int]] = []  # Each with its steps.
        self._cases: list[tuple[str, Any]] = []

    def mends(self, failed: Cases) -> Iterator[Mend]:
        """Give one edit for each of up to three lines."""
        tree, lines = self._code.source.tree, set[int]()
        seen, trial = Sightings(tree), Trial(self._code, self._part)
        with suppress(*_RULED_OUT):
            trial.replay(failed, self._code.load(seen.watch), is_hasty=True)
        self._add_hurdle(failed, trial)
        for edit in islice(list(edits(tree, seen)), MOST_EDITS):
            if len(lines) == MOST_LINES or self._steps_left < 0:
                return
            if edit.line not in lines and (cases := self._passed_with(edit)):
                lines.add(edit.line)
                yield Mend(edit, cases)

    def _passed_with(self, edit: Edit) -> int:
        """Count the cases if it passes them all, or else give 0."""
        try:
            with edit.applied(), suppress(*_RULED_OUT):
                self._forget(edit.line)
                if all(self._clears(*each) for each in self._hurdles):
                    return self._sweep()
            return 0
        finally:
            self._forget(edit.line)

    def _clears(self, cases: Cases, steps: int) -> bool:
        trial = Trial(self._code, self._part, most_steps=steps)
        try:
            fault = trial.replay(cases, is_hasty=True)
            return not (fault or trial.last_run.is_broken)
        finally:
            self._steps_left -= trial.spent

    def _sweep(self) -> int:
        self._cases = self._cases or list(self._part.subject.cases())
        trial = Trial(self._code, self._part)
        has_passed = trial.passes(self._cases)
        self._steps_left -= trial.spent
        if trial.failed:
            self._add_hurdle(trial.failed[-1:], trial)
        return trial.tried if has_passed else 0

    def _add_hurdle(self, cases: Cases, trial: Trial) -> None:
        """A case that one edit fails soon rules out the many like it."""
        run, bulk = trial.last_run, self._part.subject.bulk(cases[-1])
        usual = TIMES_AS_MANY * bulk + (0 if run.stop else run.steps)
        self._hurdles.append((cases, FEW_STEPS + TIMES_AS_MANY * usual))
