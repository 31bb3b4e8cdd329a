"""Of all that a solver returns, prints and leaves behind, picks its answer."""

import re

from spamdesk.check.mazes.calling import (
    ANSWER,
    GRID,
    PRINTED,
    Convention,
    Seen,
)
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.judging import Answer, Kind, judge
from spamdesk.check.mazes.limits import ANY, SHORTEST, names_all_routes
from spamdesk.check.mazes.possible_readers import possible_readers
from spamdesk.check.mazes.reading import AnswerStyle, Reader

FEWEST_RIGHT = 2
ROUTES = (
    AnswerStyle.CELLS,
    AnswerStyle.LETTERS,
    AnswerStyle.LINKS,
    AnswerStyle.MARKS,
)

_NAMES_A_ROUTE = re.compile(r"path|route|sol(?!ver)", re.IGNORECASE)
_NAMES_A_RESULT = re.compile(r"found|solved|steps|dist", re.IGNORECASE)
_NAMES_A_TRACE = re.compile(r"visit|seen|explor|closed", re.IGNORECASE)


def fitting_readers(
    seen: Seen, probe: Case, convention: Convention
) -> list[Reader]:
    readers = dict.fromkeys(possible_readers(seen, probe))
    return [
        each
        for each in readers
        if _may_be_the_answer(each, seen)
        and _misfit(each, seen, probe, convention) is None
    ]


class Evidence:
    """What the code did in corridors, and in the same with their ends shut."""

    def __init__(
        self,
        convention: Convention,
        corridors: dict[Case, Seen],
        dead_ends: dict[Case, Seen],
    ) -> None:
        self._convention, self._corridors = convention, corridors
        # A `raise` of the code's own can be its way to say "no route".
        self._dead_ends = {
            case: seen
            for case, seen in dead_ends.items()
            if not seen.run.is_broken or seen.run.is_deliberate
        }

    def choose(self, readers: list[Reader]) -> tuple[tuple[Reader, ...], int]:
        """Give the best readers, and how many corridors they get right."""
        right = {each: self._count_right(each) for each in readers}
        credible = [
            each for each in readers if right[each] >= self._needed(each)
        ]
        gate = next((each for each in credible if self._is_gate(each)), None)
        chosen = self._most_telling(credible, gate is not None)
        best = max((right[each] for each in chosen), default=0)
        return tuple(
            each._replace(gate=gate) if each.style in ROUTES else each
            for each in chosen
            if right[each] == best
        ), best

    def _most_telling(
        self, readers: list[Reader], has_gate: bool
    ) -> list[Reader]:
        """A route tells more than a length, and that more than a yes.

        What holds cells even where there is no route is the cells explored,
        unless it is called a route or is all that the code gives.
        """
        honest = [each for each in readers if self._can_say_no(each)]
        if self._floods_the_grid(readers, honest):
            honest = [
                each
                for each in honest
                if each.place != PRINTED or each.style not in ROUTES
            ]
        routes = [each for each in honest if each.style in ROUTES]
        others = [each for each in readers if each.style in ROUTES]
        return (
            [each for each in routes if each.place == ANSWER]
            or [
                each
                for each in honest
                if each.style is AnswerStyle.LENGTH
                and each.place == ANSWER
                and not each.path
            ]
            or routes
            or [
                each
                for each in others
                if has_gate and _NAMES_A_ROUTE.search(each.place)
            ]
            or [
                each
                for each in honest
                if each.style is AnswerStyle.LENGTH and each.place == ANSWER
            ]
            or honest
            or [
                each
                for each in others
                if _is_meant_as_a_route(each) and self._heeds_walls(each)
            ]
        )

    def _floods_the_grid(
        self, readers: list[Reader], honest: list[Reader]
    ) -> bool:
        """Then a grid that it prints on arrival is not meant as a route."""
        return not names_all_routes(
            self._convention.signature.calls[-1]
        ) and any(
            each.place == GRID and each not in honest for each in readers
        )

    def _needed(self, reader: Reader) -> int:
        """A number or a yes is easily right by chance."""
        if self._may_be_the_floor(reader):
            return len(self._corridors) + 1
        if reader.style in ROUTES:
            return FEWEST_RIGHT
        return max(len(self._corridors) // 2, FEWEST_RIGHT + 1)

    def _may_be_the_floor(self, reader: Reader) -> bool:
        """In a tiny corridor, every open cell is on the route."""
        return reader.detail == str(self._convention.form.floor) and all(
            len(case.floor) == len(case.parents) for case in self._corridors
        )

    def _count_right(self, reader: Reader) -> int:
        """A route to some other place means that we mistook the ends."""
        misfits = [
            _misfit(reader, seen, case, self._convention)
            for case, seen in self._corridors.items()
        ]
        return (
            0 if {Kind.END, Kind.WALL} & set(misfits) else misfits.count(None)
        )

    def _claims(self, reader: Reader) -> dict[Case, Answer]:
        return {
            case: Answer()
            if seen.run.error
            else reader.read(seen, case, self._convention)
            for case, seen in self._dead_ends.items()
        }

    def _can_say_no(self, reader: Reader) -> bool:
        claims = [answer.found for answer in self._claims(reader).values()]
        if reader.style is AnswerStyle.TRUTH:
            return claims.count(False) > len(claims) / 2
        return not claims or claims.count(False) > len(claims) / 2

    def _is_gate(self, reader: Reader) -> bool:
        is_returned = (
            reader.style is AnswerStyle.TRUTH and reader.place == ANSWER
        )
        seen = next(iter(self._corridors.values()))
        return (
            is_returned
            and isinstance(reader.value(seen), bool)
            and self._can_say_no(reader)
        )

    def _heeds_walls(self, reader: Reader) -> bool:
        """To code for weighted grids, a wall is only a costly cell."""
        faults = (
            judge(case, answer, ANY)
            for case, answer in self._claims(reader).items()
        )
        return not any(each and each.kind is Kind.WALL for each in faults)


def _is_meant_as_a_route(reader: Reader) -> bool:
    """Nobody lists the cells explored as moves."""
    is_returned = reader.place == ANSWER and reader.style is AnswerStyle.CELLS
    is_moves = reader.style is AnswerStyle.LETTERS and reader.place != PRINTED
    return not reader.path and (is_returned or is_moves)


def _may_be_the_answer(reader: Reader, seen: Seen) -> bool:
    """The numbers inside a cell or a route are no results."""
    if _NAMES_A_TRACE.search(f"{reader.place}{reader.path}"):
        # The table of visits often doubles as a table of distances.
        is_table = isinstance(reader.value(seen), list) and not reader.path
        return is_table and reader.style is AnswerStyle.LENGTH
    if reader.style in ROUTES:
        return True
    if reader.place in (ANSWER, PRINTED):
        return len(reader.path) <= 1
    return bool(_NAMES_A_RESULT.search(reader.place))


def _misfit(
    reader: Reader, seen: Seen, probe: Case, convention: Convention
) -> Kind | None:
    """A cell that is listed twice is a fault for later, and no misfit."""
    if seen.run.is_broken:
        return Kind.RAISED
    if seen.run.value is False and reader.place != PRINTED:
        return Kind.NO_ROUTE  # Whatever it has left behind.
    answer = reader.read(seen, probe, convention)
    if answer.are_marks and any(
        cell not in probe.parents for cells in answer.routes for cell in cells
    ):
        return Kind.WALL  # These are the maze's own symbols, and no marks.
    routes = [list(dict.fromkeys(route)) for route in answer.routes]
    promise = SHORTEST if reader.style is AnswerStyle.LENGTH else ANY
    if fault := judge(probe, answer._replace(routes=routes), promise):
        return fault.kind
    if reader.style is AnswerStyle.CELLS:
        as_given = reader._replace(has_start=True, has_end=True)
        cells = next(iter(as_given.read(seen, probe, convention).routes), ())
        if (probe.start in cells, probe.end in cells) != (
            reader.has_start,
            reader.has_end,
        ):
            return Kind.END
    return None
