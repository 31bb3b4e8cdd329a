"""Tries one part on every case, and shrinks the first that goes wrong.

It knows nothing of mazes or queues, nor of who wrote the part.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from spamdesk.check.blame import fault_of
from spamdesk.check.part import Part
from spamdesk.check.result import Result, Tally, Verdict
from spamdesk.check.rules import Words, in_words
from spamdesk.check.running import (
    USUAL_SECONDS,
    Code,
    Run,
    Stop,
)
from spamdesk.check.subject import DoubtError, Fault, Kind
from spamdesk.models.basics.wording import listing

# Before code is said never to end, it is given this many steps.
PATIENT_STEPS = 1_000_000
# Shrinking may cost about as much as a sweep. A cell costs this many steps.
SHRINKING_STEPS, STEPS_FOR_A_CELL, MOST_HANGS = 1_000_000, 10, 4
TIMED_STEPS, LONG_SECONDS = 3_000_000, 5
HASTY_SECONDS, LEAST_SHARE_TRIED = 0.2, 0.5

ADVICE = "If the task allows it, check with --assume {}, and it passes."
NOT_PROMISED = "It would pass with {}, but the task does not promise that."
TOO_SLOW = "It was too slow on some large cases, so their like were left out."
TOO_DEEP = "Its recursion goes too deep for Python on some large cases."
TOO_FEW = "Too few cases could be tried."
NOT_AGAIN = "It went wrong once, but not when that was tried again."

Cases = tuple[Any, ...]


class Trial:
    """One part, on one student's code."""

    def __init__(
        self,
        code: Code,
        part: Part,
        is_guess: bool = False,
        most_steps: int = sys.maxsize,
    ) -> None:
        self._is_guess, self._most_steps = is_guess, most_steps
        self._code, self._part, self._subject = code, part, part.subject
        self._overhead = 0  # Steps that it takes even on the easiest case.
        self.spent, self._patience = 0, PATIENT_STEPS  # Both are in steps.
        self.failed: Cases = ()
        self._passed: Counter[str] = Counter()
        self._tried: Counter[str] = Counter()
        self._left_out = 0
        self.last_run = Run()

    def check(self, blank: Result) -> Result:
        """Give the verdict. A failure has yet to be seen in a new process."""
        try:
            history = self._sweep(self._subject.cases(), goes_on=True)
            families = len(self._subject.families)
            result = blank._replace(tallies=self._tallies(), families=families)
            return (
                self._failed(result, history)
                if history
                else self._pass(result)
            )
        except DoubtError as doubt:
            return blank.in_doubt(*doubt.args)

    @property
    def tried(self) -> int:
        return self._tried.total()

    def passes(self, cases: Iterable[tuple[str, Any]] = ()) -> bool:
        """Say whether every case passes, with no patience for a hang."""
        self._patience = 0
        with suppress(DoubtError):
            self.failed = self._sweep(cases or self._subject.cases(), False)
            return not self.failed and self._has_enough()
        return False

    def replay(
        self, cases: Cases, student: Any = None, is_hasty: bool = False
    ) -> Fault | None:
        """Judge the last of these, on a new load of the code."""
        student = student or self._code.load()
        for case in cases:
            run = self._run(student, case, is_hasty)
        if self._is_excused(cases[-1], run, is_hasty):
            return None
        return fault_of(run, cases[-1], self._code, self._part)

    def _sweep(self, cases: Iterable[tuple[str, Any]], goes_on: bool) -> Cases:
        """Give the cases up to the first that fails, or none if all pass.

        If it goes on, each further family is tried until that fails too.
        """
        subject, student = self._subject, None
        history: list[Any] = []
        failed: Cases = ()
        too_hard: list[Any] = []
        for family, case in cases:
            if self._passed[family] < self._tried[family]:
                continue
            if any(subject.is_as_hard(case, each) for each in too_hard):
                self._left_out += 1
                continue
            if student is None or not subject.keeps_state:
                student, history = self._code.load(), []
            run = self._run(student, case)
            if run.stop and self._needs_longer(case, run):
                student, history = self._code.load(), []
                run = self._run_within(
                    student, case, PATIENT_STEPS, LONG_SECONDS
                )
            if self._is_excused(case, run):
                self._excuse(case, run, bool(failed), too_hard)
                student = None  # It was stopped half way.
                continue
            history.append(case)
            fault = fault_of(run, case, self._code, self._part)
            self._tried[family] += 1
            self._passed[family] += fault is None
            if fault:
                failed, student = failed or tuple(history), None
                # A hang is costly, and a guess has no points at stake.
                is_enough = not goes_on or (run.stop and self._is_guess)
                if is_enough or len(self._tried) == 1:
                    break
        return failed

    def _needs_longer(self, case: Any, run: Run) -> bool:
        """Before code is doubted for being slow, it gets a second chance."""
        is_excused = self._is_excused(case, run)
        return is_excused and bool(self._subject.doubt_if_stopped(case))

    def _excuse(
        self, case: Any, run: Run, has_failed: bool, too_hard: list[Any]
    ) -> None:
        """Leave out a case that right code, too, may be unable to finish."""
        doubt = run.stop and self._subject.doubt_if_stopped(case)
        if doubt and not has_failed:
            raise DoubtError(doubt)
        self._subject.notes[TOO_SLOW if run.stop else TOO_DEEP] = None
        self._left_out += 1
        if run.stop:
            too_hard.append(case)

    def _run(self, student: Any, case: Any, is_hasty: bool = False) -> Run:
        subject = self._subject
        steps, seconds = subject.steps(case) + self._overhead, USUAL_SECONDS
        if is_hasty:
            seconds = HASTY_SECONDS
        elif subject.is_easy(case):
            steps += self._patience
        elif subject.is_timed:
            steps, seconds = TIMED_STEPS, LONG_SECONDS
        return self._run_within(student, case, steps, seconds)

    def _run_within(
        self, student: Any, case: Any, steps: int, seconds: float
    ) -> Run:
        subject, call = self._subject, partial(self._part.call, student)
        run = self.last_run = self._code.run(
            partial(subject.play, self._code, call, case),
            min(steps, self._most_steps),
            seconds,
        )
        if not (self._overhead or run.stop):
            self._overhead = 2 * run.steps + 1
        is_timed_out = run.stop in (Stop.TIME, Stop.MEMORY)
        self.spent += (
            SHRINKING_STEPS // MOST_HANGS
            if is_timed_out
            else run.steps + STEPS_FOR_A_CELL * subject.bulk(case)
        )
        return run

    def _is_excused(self, case: Any, run: Run, is_hasty: bool = False) -> bool:
        """Right code may be slow on a large case, or recurse too deep."""
        if isinstance(run.error, RecursionError):
            return self._subject.may_overflow(case)
        must_end = self._subject.is_timed and not is_hasty
        return bool(run.stop) and not (must_end or self._subject.is_easy(case))

    def _tallies(self) -> tuple[Tally, ...]:
        return tuple(
            Tally(title, self._passed[title], tried)
            for title, tried in self._tried.items()
        )

    def _has_enough(self) -> bool:
        return self.tried > LEAST_SHARE_TRIED * self._left_out

    def _pass(self, result: Result) -> Result:
        notes = tuple(self._subject.notes)
        if not self._has_enough():
            return result.in_doubt(TOO_FEW, *notes)
        return result._replace(verdict=Verdict.PASSED, notes=notes)

    def _failed(self, result: Result, history: Cases) -> Result:
        *earlier, last = history
        fails = partial(self.replay, is_hasty=True)
        tries = (last,), (last, last), (*earlier[-1:], last), history
        cases = next(filter(fails, tries), ())
        # What is only too slow does not show in haste, so it is not shrunk.
        cases = self._shrunk(cases) if cases else (last,)
        if (fault := fails(cases) or self.replay(cases)) is None:
            raise DoubtError(NOT_AGAIN)
        failure = self._subject.failure(cases, fault)
        advice = self._advice(cases[-1]) if len(cases) == 1 else ""
        detail = f"{failure.detail} {advice}".strip()
        is_a_rule = fault.kind is Kind.RULE
        return result.failing(
            failure._replace(detail=detail, cases=cases, is_a_rule=is_a_rule)
        )

    def _shrunk(self, cases: Cases) -> Cases:
        """Go on from the first smaller one that fails, until none does."""
        self.spent, tried = 0, set()
        while True:
            for smaller in self._smaller(cases):
                if self.spent > SHRINKING_STEPS:
                    return cases
                if (key := repr(smaller)) not in tried:
                    tried.add(key)
                    if self._still_fails(smaller):
                        cases = smaller
                        break
            else:
                return cases

    def _still_fails(self, cases: Cases) -> bool:
        with suppress(DoubtError):
            return bool(self.replay(cases, is_hasty=True))
        return False

    def _smaller(self, cases: Cases) -> Iterator[Cases]:
        for count in (len(cases) // 2, 1):
            for first in range(0, len(cases) - count, count or 1):
                yield cases[:first] + cases[first + count :]
        for case in cases:
            for small in self._subject.smaller(case):
                yield tuple(small if it == case else it for it in cases)

    def _advice(self, case: Any) -> str:
        """Name the least to assume, if every case then passes."""
        family = next(
            it.title for it in self._tallies() if it.passed < it.tried
        )
        failing = [case]
        for words in self._subject.narrowed(failing, family, self._code):
            if words[1:] and not self._is_guess:
                break  # A teacher set the task, so this is worth little time.
            if not self._passes_under(words, family, failing):
                continue
            if self._is_guess:
                return ADVICE.format(",".join(words))
            return NOT_PROMISED.format(listing([*map(in_words, words)]))
        return ""

    def _passes_under(
        self, words: Words, family: str, failing: list[Any]
    ) -> bool:
        """Try every case that these words allow, and note one that fails.

        The family that failed before goes first, since it is likely to again.
        """
        alone, whole = (self._subject.assuming(words) for _ in range(2))
        alone.families = [family]
        for subject in (alone, whole) if family in whole.families else [whole]:
            trial = Trial(self._code, self._part._replace(subject=subject))
            if not trial.passes():
                failing += trial.failed[-1:]
                return False
        return True
