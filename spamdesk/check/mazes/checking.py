"""Checks one solver: probes it, tries it, and shrinks what goes wrong."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spamdesk.check.mazes import generating
from spamdesk.check.mazes.advice import advice, never_turns_back
from spamdesk.check.mazes.calling import call
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.judging import Fault, Kind
from spamdesk.check.mazes.limits import (
    ALL,
    Limits,
    names_all_routes,
    promise_of,
)
from spamdesk.check.mazes.probing import Fit, Prober
from spamdesk.check.mazes.reading import AnswerStyle, Reader
from spamdesk.check.mazes.trial import How, Trial
from spamdesk.check.result import SOLVER, Failure, Result, Verdict
from spamdesk.check.running import Code
from spamdesk.check.shrinking import shrink
from spamdesk.models.basics.wording import plural, sentence

# How many ways of calling are tried, by how likely it is to be a solver.
FULL_EFFORT, SCRIPT_EFFORT, SOME_EFFORT = 1_500, 500, 200
FEWEST_TRIED, MOST_TRIES_AFTER_A_HANG = 30, 4
SAME_ENDS = (
    "When the start is the destination, it does not find a route of no moves."
)
BACKWARDS = "Its route runs from the destination back to the start."
ADAPTER = """\
To have it checked, add this to the file and fill in the call:

def solve_for_check(grid, start, goal):
    # grid[row][col] is 1 for a wall and 0 for open. Cells are (row, col).
    # Return the list of cells from start to goal, or None.
    return {name}(...)"""


class Counterexample(NamedTuple):
    """The mazes to solve in turn. The answer to the last one is wrong."""

    cases: tuple[Case, ...]
    fault: Fault


def check_solver(
    code: Code,
    name: str,
    promise: str,
    limits: Limits,
    is_likely: bool,
    effort: int,
) -> Result:
    """Code is right if it is right under any convention that fits it."""
    result = Result(
        code.source.path,
        name,
        SOLVER,
        promise=promise or promise_of(name, False),
    )
    prober = Prober(code, name, limits, effort)
    failed: list[Trial] = []
    for fit in (fits := prober.fits()):
        if fit.share_right < 1 and not is_likely:
            break  # A helper can be right in a corridor or two by chance.
        trial = Trial(code, _how(code, fit, name, promise))
        if failed and _fails_too(code, trial.how, failed[0].history[-1]):
            continue
        if (fault := trial.sweep()) is None:
            return (
                _passed(result, trial, code)
                if fit.readers
                else _not_understood(result, prober)
            )
        failed += [trial] if prober.is_convincing(fit) else []
        fits += _with_diagonals(fit, fault, fits)
        if prober.conventions.clues.says_forward and never_turns_back(
            code, trial.how
        ):
            forward = trial.how.narrowed(forward=True).convention
            fits.append(fit._replace(convention=forward))
        if trial.has_hung:
            del fits[MOST_TRIES_AFTER_A_HANG:]
    if not failed:
        return _not_understood(result, prober)
    # The likeliest convention is blamed, unless another lasted far longer.
    longest = max(len(each.history) for each in failed)
    trial = next(
        each for each in failed if len(each.history) >= longest - FEWEST_TRIED
    )
    if trial.doubt:
        return _described(result, trial).in_doubt(trial.doubt)
    return _failed(result, trial, code, prober)


def _fails_too(code: Code, how: How, case: Case) -> bool:
    """One maze rules out most conventions, which saves their sweeps."""
    case = replace(case, moves=how.limits.moves)
    return how.limits.admits(case) and bool(Trial(code, how).replay((case,)))


def _with_diagonals(fit: Fit, fault: Fault, known: list[Fit]) -> list[Fit]:
    """Its text need not give away that it moves in eight directions."""
    convention = fit.convention
    has_marks = any(each.style is AnswerStyle.MARKS for each in fit.readers)
    ways = (
        convention._replace(limits=convention.limits._replace(moves=moves))
        for moves in Moves
        # A stray mark beside the route would pass for a diagonal step.
        if (moves is Moves.EIGHT_CUTTING or not has_marks)
        and fault.kind in (Kind.PHANTOM, Kind.JUMP)
        and fit is known[0]
    )
    fits = (fit._replace(convention=each) for each in ways)
    return [each for each in fits if each not in known]


def _how(code: Code, fit: Fit, name: str, promise: str) -> How:
    if totals := _totals(code, fit, name):
        return How(fit.convention, totals, ALL)
    lists = tuple(each for each in fit.readers if each.is_list)
    if (
        lists
        and len(lists) < len(fit.readers)
        and not _finds_both(code, fit, name)
    ):
        lists = ()
    readers = lists or tuple(each for each in fit.readers if not each.is_list)
    return How(
        fit.convention, readers, promise or promise_of(name, bool(lists))
    )


def _ring(fit: Fit) -> Case | None:
    """The smallest maze with two routes."""
    every = generating.cases(fit.convention.limits._replace(most_loops=1))
    return next((case for case in every if case.maze.count_paths() == 2), None)


def _totals(code: Code, fit: Fit, name: str) -> tuple[Reader, ...]:
    """In a corridor, a count of one route looks like a yes."""
    readers = [each for each in fit.readers if each.style is AnswerStyle.TRUTH]
    is_named = names_all_routes(name) or re.search("count|ways", name.lower())
    is_plain = fit.convention.limits.moves is Moves.FOUR
    if not (readers and is_named and is_plain and (ring := _ring(fit))):
        return ()
    seen = call(code, fit.convention, ring)
    return tuple(
        each._replace(style=AnswerStyle.TOTAL)
        for each in readers
        if type(total := each.value(seen)) is int and total > 1
    )


def _finds_both(code: Code, fit: Fit, name: str) -> bool:
    """In a corridor, one printed route and a list of them look alike."""
    if names_all_routes(name):
        return True
    if (ring := _ring(fit)) is None:
        return False
    seen = call(code, fit.convention, ring)
    trial = Trial(
        code,
        How(
            fit.convention,
            tuple(each for each in fit.readers if each.is_list),
            ALL,
        ),
    )
    return trial.judge(ring, seen) is None


def _described(result: Result, trial: Trial) -> Result:
    how = trial.how
    return result._replace(
        promise=how.promise,
        convention="; ".join(map(str, [how.convention, *how.readers[:1]])),
        tallies=trial.tallies,
        notes=tuple(trial.notes),
        how=how,
    )


def _passed(result: Result, trial: Trial, code: Code) -> Result:
    result = _described(result, trial)
    # Of a tiny size there are only a few.
    enough = min(FEWEST_TRIED, len(generating.cases(trial.how.limits)) // 2)
    if result.tried < max(enough, 1):
        return result.in_doubt("Too few mazes could be tried.", *result.notes)
    case = trial.history[0]
    is_free = (
        not trial.how.limits.corners and trial.how.convention.form.goal is None
    )
    if is_free and Trial(code, trial.how).replay(
        (replace(case, ends=(case.start,)),)
    ):
        result = result._replace(notes=(*result.notes, SAME_ENDS))
    if all(
        each.is_backwards and each.style is not AnswerStyle.LINKS
        for each in trial.how.readers
    ):
        result = result._replace(notes=(*result.notes, BACKWARDS))
    return result._replace(verdict=Verdict.PASSED)


def _not_understood(result: Result, prober: Prober) -> Result:
    if prober.tried:
        what = (
            "It solved no easy maze in any of the "
            f"{plural(prober.tried, 'way')} of calling it that were tried."
        )
    else:
        what = "No way was found to hand it a maze."
    trouble = (
        [sentence(f"at first, {prober.trouble.trouble}")]
        if prober.trouble
        else []
    )
    return result.in_doubt(what, *trouble, ADAPTER.format(name=result.name))


def _failed(
    result: Result, trial: Trial, code: Code, prober: Prober
) -> Result:
    how = trial.how

    def fails(cases: tuple[Case, ...]) -> Fault | None:
        return Trial(code, how).replay(cases)

    *earlier, last = trial.history
    histories = [
        (last,),
        (last, last),
        (*earlier[-1:], last),
        (*earlier, last),
    ]
    if (cases := next(filter(fails, histories), None)) is None:
        return _described(result, trial).in_doubt(
            "It went wrong once, but not when that was tried again."
        )
    cases = shrink(cases, partial(_smaller, how.limits), fails)
    fault = fails(cases)
    if fault is None:
        return _described(result, trial).in_doubt(
            "Its answers differ from run to run."
        )
    if len(cases) > 1:
        headline = "Its answer depends on an earlier call."
        before = (
            "the same maze"
            if cases[-2] == cases[-1]
            else " / ".join(cases[-2].drawn())
        )
        detail = (
            "It is right on this maze at first, but not after solving "
            f"{before}. {fault.words}"
        )
    else:
        headline = fault.words
        detail = advice(code, how, cases[0], prober.conventions)
        if fault.kind is not Kind.ENDLESS:
            trial = Trial(code, how)
            trial.sweep(stops_at_fault=False)
    evidence = Counterexample(cases, fault)
    failure = Failure(
        headline, detail, cases[-1].drawn(), None, fault.line, evidence
    )
    return (
        _described(result, trial)._replace(notes=(), how=how).failing(failure)
    )


def _smaller(
    limits: Limits, cases: tuple[Case, ...]
) -> Iterator[tuple[Case, ...]]:
    for count in (len(cases) // 2, 1):
        for first in range(0, len(cases) - count, count or 1):
            yield cases[:first] + cases[first + count :]
    for case in dict.fromkeys(cases):
        for small in generating.smaller_cases(case, limits):
            yield tuple(small if each == case else each for each in cases)
