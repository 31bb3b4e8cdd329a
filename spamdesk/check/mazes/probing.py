"""Finds out how a solver wants to be called, by trying it on easy mazes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spamdesk.check.mazes import doors, generating
from spamdesk.check.mazes.calling import PRINTED, Convention, Seen, call
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.choosing import (
    FEWEST_RIGHT,
    ROUTES,
    Evidence,
    fitting_readers,
)
from spamdesk.check.mazes.conventions import Conventions
from spamdesk.check.mazes.forms import Form, Shape
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.mazes.props import Member, Symbol
from spamdesk.check.mazes.reading import AnswerStyle, Reader
from spamdesk.check.mazes.roles import state_role
from spamdesk.check.mazes.signatures import ATTRIBUTE, GLOBAL, HELD, Signature
from spamdesk.check.running import Code, MissingLibraryError, Run, Stop

SMALLEST_WALLED = 5
LINES_A_CELL, SECONDS = 1_000, 0.4
# These come of calling it wrongly, and never of the maze.
MISUNDERSTOOD = (
    TypeError,
    AttributeError,
    NameError,
    OSError,
    MissingLibraryError,
)
_NEVER_HANDED_OVER = re.compile(
    r"(deque|Queue)' object|builtin_function_or_method'? object"
)
MOST_FITS, MOST_HANGS, SIZED_SHARE, HALF = 12, 40, 10, 0.5


class Fit(NamedTuple):
    """A way to call the code, and the ways to read it that still stand."""

    convention: Convention
    readers: tuple[Reader, ...]
    share_right: float


class Prober:
    """`trouble` is the most telling thing that went wrong."""

    def __init__(
        self, code: Code, name: str, limits: Limits, effort: int
    ) -> None:
        self._code, self._limits = code, limits
        self._effort = effort
        self._hangs: Counter[Symbol] = Counter()  # By the symbol for a wall.
        self._walls: set[Symbol] = set()
        self.tried = 0
        self.trouble: Run | None = None
        self._broken: Fit | None = None
        self.conventions = Conventions(code, name)

    def fits(self) -> list[Fit]:
        """All that fit equally well. Code may be written for one size only."""
        found: list[Fit] = []
        for limits, effort in self._guesses():
            if not (found and found[0].share_right == 1):
                more = self._search(limits, effort)
                is_better = more and (not found or more[0].share_right == 1)
                found = more if is_better else found
        for wrapper in self.conventions.wrappers():
            found = found or self._search(
                self._limits, self._effort // 3, wrapper
            )
        return found or ([self._broken] if self._broken else [])

    def _guesses(self) -> Iterator[tuple[Limits, int]]:
        """The mazes that it may be written for, each with an effort."""
        limits, little = self._limits, self._effort // SIZED_SHARE
        gaps = [
            limits._replace(walled=True, corners=True, doors=step)
            for step in (doors.DOWNWARDS, doors.ACROSS)
            if _has_room_for_a_rim(limits.size)
        ]
        if self.conventions.clues.scans_the_top_row:
            yield from ((each, self._effort) for each in gaps[:1])
        yield limits, self._effort
        sizes = [] if limits.size else self.conventions.fixed_sizes()
        yield from ((limits._replace(size=size), little) for size in sizes)
        for size in [limits.size, *sizes[:1]]:
            if _has_room_for_a_rim(size):
                yield from (
                    (each._replace(size=size), little) for each in gaps
                )

    def is_convincing(self, fit: Fit) -> bool:
        """Only then is a wrong answer the code's fault, and not ours."""
        signature, form, limits, *_ = fit.convention
        has_route = any(each.style in ROUTES for each in fit.readers)
        # Without a route to look at, a start that is built in is a guess.
        is_start_guessed = (limits.walled and not self._limits.walled) or (
            form.goal is not None
            and form.start is None
            and not signature.gives("start")
        )
        # An object, or a script, may keep more that comes of its own maze.
        keeps_its_own = signature.replaces(ATTRIBUTE) or (
            not (limits.size or _replaces_size(signature))
            and any(map(_replaces_size, self.conventions.signatures))
        )
        # Nor may much else be, since a yes or a no is often right by chance.
        is_a_guess = (
            is_start_guessed
            or signature.is_far_fetched
            or signature.replaces(HELD)
            or (
                fit.share_right < 1
                and any(each.place == PRINTED for each in fit.readers)
            )
        )
        return (
            (has_route or not is_a_guess)
            and not (keeps_its_own or signature.guesses_a_global)
            and signature.score >= self.conventions.signatures[0].score - 1
        )

    def _search(
        self, limits: Limits, effort: int, wrapper: str = ""
    ) -> list[Fit]:
        """The best fits so far are kept as it goes."""
        found: list[Fit] = []
        self._hangs.clear()
        for convention in islice(
            self.conventions.likely(limits, wrapper), effort
        ):
            best = found[0] if found and self._is_settled(found[0]) else None
            if self._hangs.total() > MOST_HANGS:
                break
            if not self._may_be_the_wall(convention.form.wall):
                continue
            if best and not _is_worth_trying(
                convention.form, best, len(found)
            ):
                continue
            if fit := self._try(convention):
                found = _best([*found, fit])
                if fit.readers[0].style in ROUTES and fit.share_right > HALF:
                    self._walls.add(convention.form.wall)
        return found[:MOST_FITS]

    def _is_settled(self, fit: Fit) -> bool:
        """A flood from the wrong end fits too, but goes against the names."""
        best = self.conventions.signatures[0].score
        return fit.share_right == 1 and fit.convention.signature.score >= best

    def _may_be_the_wall(self, symbol: Symbol) -> bool:
        """A route that keeps to most corridors shows what a wall is."""
        is_ruled_out = bool(self._walls) and symbol not in self._walls
        return not is_ruled_out and self._hangs[symbol] <= MOST_HANGS // 2

    def _try(self, convention: Convention) -> Fit | None:
        self.tried += 1
        probes = _probes(convention.limits)
        runs: dict[Case, Seen] = {}
        readers: list[Reader] = []
        for number, probe in enumerate(probes):
            runs[probe] = seen = self._call(convention, probe)
            if not readers and not seen.run.is_broken:
                readers = fitting_readers(seen, probe, convention)
            if not number and isinstance(seen.run.error, MISUNDERSTOOD):
                self._note_slip(convention, seen.run)
                return None
            if number == FEWEST_RIGHT and not readers:
                self._note_breakage(convention, runs)
                return None
        shut = [generating.blocked(probe, probe.end) for probe in probes[1:4]]
        shut += [
            generating.blocked(probe, probe.start) for probe in probes[2:4]
        ]
        dead_ends = {case: self._call(convention, case) for case in shut}
        chosen, right = Evidence(convention, runs, dead_ends).choose(readers)
        return Fit(convention, chosen, right / len(probes)) if chosen else None

    def _call(self, convention: Convention, case: Case) -> Seen:
        lines = LINES_A_CELL * case.rows * case.cols
        seen = call(self._code, convention, case, seconds=SECONDS, lines=lines)
        self._hangs[convention.form.wall] += bool(
            seen.run.stop and case.shortest
        )
        if seen.run.is_broken and self.trouble is None:
            self.trouble = seen.run
        return seen

    def _note_slip(self, convention: Convention, run: Run) -> None:
        """No way of calling it can make up for some errors."""
        signature, error = convention.signature, run.error
        if type(error) is NameError:
            name = error.name or "*"
            is_own = self._code.source.never_sets(name) and not (
                self._code.imported or state_role(name)
            )
        else:
            is_own = not signature.needs_workspace and bool(
                _NEVER_HANDED_OVER.search(str(error))
            )
        if (
            is_own
            and run.line
            and not self._broken
            and signature.is_plain
            and signature == self.conventions.signatures[0]
        ):
            self._broken = Fit(convention, (), 0)

    def _note_breakage(
        self, convention: Convention, runs: dict[Case, Seen]
    ) -> None:
        """Plain code that goes astray in every corridor is at fault itself."""
        signature, form = convention.signature, convention.form
        clues = self.conventions.clues
        is_endless = all(seen.run.stop for seen in runs.values())
        is_plain = (
            signature.is_plain
            and signature.score == self.conventions.signatures[0].score
            and not (signature.needs_workspace or convention.limits.walled)
            and (is_endless or not convention.is_xy)
            and form.shape is Shape.LISTS
            and form.goal is None
            and {form.wall, form.floor} & set(clues.constants)
            and not any(isinstance(each, Member) for each in clues.symbols)
            and not any(
                each.is_prepared for each in self.conventions.signatures
            )
            and all(each.step >= 0 for each, _ in signature.roles)
        )
        if (
            is_plain
            and not self._broken
            and all(_is_astray(seen.run) for seen in runs.values())
        ):
            self._broken = Fit(convention, (), 0)


def _replaces_size(signature: Signature) -> bool:
    return bool({"size", "rows"} & set(signature.replaces(GLOBAL).values()))


def _has_room_for_a_rim(size: tuple[int, int] | None) -> bool:
    return size is None or min(size) >= SMALLEST_WALLED


def _probes(limits: Limits) -> list[Case]:
    """Inside a rim, a mistake with the bounds does not show yet."""
    plain = generating.probes(limits)
    if limits.walled or limits.corners or not _has_room_for_a_rim(limits.size):
        return plain
    walled = generating.probes(limits._replace(walled=True))
    return [walled[0], plain[0], walled[1], *plain[1:], *walled[2:]]


def _is_astray(run: Run) -> bool:
    is_lost = (
        isinstance(run.error, RecursionError | IndexError)
        and run.line is not None
    )
    return (is_lost and not run.is_deliberate) or run.stop in (
        Stop.LINES,
        Stop.OUTPUT,
    )


def _is_worth_trying(form: Form, best: Fit, ties: int) -> bool:
    """Marks can be hidden by a floor of the same symbol, so try others."""
    known = best.convention.form
    if form.floor == known.floor:
        return form.wall == known.wall and ties < MOST_FITS
    return form.wall == known.wall and best.readers[0].style not in ROUTES


def _best(fits: list[Fit]) -> list[Fit]:
    def merit(fit: Fit) -> tuple[float, int]:
        style = fit.readers[0].style
        return fit.share_right, (style is not AnswerStyle.TRUTH) + (
            style in ROUTES
        )

    most = max(map(merit, fits))
    best = [fit for fit in fits if merit(fit) == most]
    # A flood from the wrong end can look like a route, so names count too.
    score = max(fit.convention.signature.score for fit in best)
    better_named = [
        fit
        for fit in fits
        if fit.convention.signature.score > score and fit.share_right == 1
    ]
    return [*_best(better_named), *best] if better_named else best
