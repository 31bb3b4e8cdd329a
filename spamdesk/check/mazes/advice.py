"""Finds the assumption under which failed code would pass."""

from itertools import combinations, islice
from typing import Any

from spamdesk.check.mazes import generating
from spamdesk.check.mazes.case import Case, turns_back
from spamdesk.check.mazes.conventions import Conventions
from spamdesk.check.mazes.judging import Kind
from spamdesk.check.mazes.limits import FORWARD, SHAPES
from spamdesk.check.mazes.trial import How, Trial
from spamdesk.check.running import Code

ADVICE = "If the task allows it, check with --assume {}, and it passes."
ONLY_BLOCKED = "It is right on every maze that has a route."
BLOCKED_TOO = "With --assume {}, it is right on every maze that has a route."
WINDING_MAZES = 40


def advice(code: Code, how: How, case: Case, conventions: Conventions) -> str:
    """Name the least that must be assumed for the code to pass."""
    if not how.readers:
        return ""
    if flags := _least_flags(code, how, case, conventions):
        return ADVICE.format(flags)
    solvable = how.narrowed(solvable=True)
    if not case.shortest and _passes(code, solvable):
        return ONLY_BLOCKED
    flags = _least_flags(code, solvable, case, conventions)
    return BLOCKED_TOO.format(flags) if flags else ""


def _least_flags(
    code: Code, how: How, case: Case, conventions: Conventions
) -> str:
    choices = _flag_choices(code, how)
    if not how.limits.size:
        choices |= {
            f"size={size[0]}": {"size": size}
            for size in conventions.fixed_sizes(has_samples=False)
            if size[0] == size[1]
        }
    for flag, changes in choices.items():
        narrowed = how.narrowed(**changes)
        if not narrowed.limits.admits(case) and _passes(code, narrowed):
            return flag
    return ""


def _passes(code: Code, how: How) -> bool:
    """Assumptions that rule out every maze excuse nothing."""
    trial = Trial(code, how)
    return trial.sweep() is None and bool(trial.history)


def never_turns_back(code: Code, how: How) -> bool:
    """A slip in the bounds would still find some route that does."""
    every = generating.cases(how.limits)
    winding = (case for case in every if turns_back(case.shortest))
    tried = list(islice(winding, WINDING_MAZES))
    faults = (Trial(code, how).replay((case,)) for case in tried)
    return bool(tried) and all(
        fault and fault.kind is Kind.NO_ROUTE for fault in faults
    )


def _flag_choices(code: Code, how: How) -> dict[str, dict[str, Any]]:
    # A rim would move the corners that the code has built in.
    possible = SHAPES[how.limits.corners :]
    flags = [flag for flag in possible if not getattr(how.limits, flag)]
    if never_turns_back(code, how.narrowed(**dict.fromkeys(flags, True))):
        flags += [FORWARD]
    if Trial(code, how.narrowed(**dict.fromkeys(flags, True))).sweep():
        return {}  # It fails with all of them, so none will help.
    return {
        ",".join(chosen): dict.fromkeys(chosen, True)
        for count in range(1, len(flags) + 1)
        for chosen in combinations(flags, count)
    }
