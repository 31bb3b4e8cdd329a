"""Chooses the richest answer that a solver gives, and writes its part."""

import ast
import re
from collections.abc import Iterator
from types import FrameType

from spamdesk.check import rules
from spamdesk.check.guessing import corridors, lengths
from spamdesk.check.guessing.demo import Values, watching_calls
from spamdesk.check.guessing.fitting import Fit, Scored, names_an_answer
from spamdesk.check.guessing.probing import Probe, evaluated
from spamdesk.check.guessing.proposal import Proposal, part_text
from spamdesk.check.guessing.readings import FOUND, PRINTED, AnswerReading
from spamdesk.check.guessing.signatures import SCRIPT
from spamdesk.check.mazes import answers, values
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.handed import HandedMaze
from spamdesk.check.mazes.values import cell_of
from spamdesk.check.result import SOLVER
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code
from spamdesk.check.source import names_in, returned_by

NO_ANSWER = "It solves an easy maze, but its answer could not be read."
ONE_SIZE = (
    "It works on one size of maze only, perhaps for want of a value that "
    "the part does not give it."
)
LEFTOVERS = (
    "Its marks hold a route, with others left over. If the task allows "
    "that, check with --promise any."
)
OWN_START = "It went wrong, but it may start elsewhere than the part says."
ONE_ITEM = "It returns several things, and only one of them was judged."
BACKWARDS = "Its route runs from the destination back to the start."
PHANTOM = '"It says that there is a route, but there is none."'
STEPS = 200_000
# In "greedy_bfs" and "gbfs", it is best first and not breadth first.
_PROMISES_SHORTEST = re.compile(r"bfs|breadth|short|dijkstra|star(?!t)")
_PROMISES_LESS = re.compile(r"greedy|gbfs|best.?first|dfs|depth.?first")
_NAMES_ALL = re.compile(r"(?<![a-z])all|All|[pP]aths|[rR]outes|[wW]ays|count")


def promise_of(names: list[str]) -> str:
    """Go by the entry's name or, if that is silent, by all that ran."""
    entry = names[0].rpartition(".")[2]
    for words in (entry.lower(), " ".join(names).lower()):
        if _PROMISES_LESS.search(words) and "short" not in entry.lower():
            return rules.ANY
        if _PROMISES_SHORTEST.search(words):
            return rules.SHORTEST
    return rules.ANY


class PartWriter:
    """Chooses the richest answer of a fit, and writes the part."""

    def __init__(
        self, code: Code, file: str, task: Requirements, fit: Fit
    ) -> None:
        self._code, self._file, self._task, self._fit = code, file, task, fit
        self._call, self._name = fit.probe.call, fit.probe.call.name
        self._function = code.source.functions.get(self._name)
        self._is_told_diagonal = bool(rules.DIAGONALS & set(task.assume))
        self._ran = self._names_that_run()
        said = re.findall("(?i)shortest", fit.sample.run.printed)
        self._promise = task.promise or promise_of([*self._ran, *said])
        if self._call.may_give_up and not self._gives_up():
            self._call = self._call._replace(may_give_up=False)

    def proposal(self, known: Values) -> Proposal:
        ran = frozenset(self._ran)
        if (chosen := self._choose()) is None:
            unread = AnswerReading(FOUND, "maze.route(VALUE)", answers.ROUTE)
            return Proposal(
                self._name, SOLVER, self._text(unread, True), (NO_ANSWER,)
            )
        reading, knows_no = chosen.reading, chosen.knows_no
        has_leftovers = (
            reading.answer == answers.MARKS and self._is_in_the_maze(reading)
        )
        trail = reading._replace(answer=answers.TRAIL)
        if has_leftovers and self._task.promise == rules.ANY:
            reading = trail
        text = self._text(reading, knows_no)
        notes = (BACKWARDS,) * ("backwards=True" in reading.how)
        notes += (ONE_ITEM,) * ("parts.item(found, " in reading.place)
        proposal = Proposal(self._name, SOLVER, text, notes=notes, ran=ran)
        if self._may_lack_a_value(known):
            return proposal._replace(doubt=ONE_SIZE)
        is_bare = reading.answer in (answers.YES, answers.MOVES, answers.COUNT)
        if is_bare and not (
            self._call.signature.gives("start")
            or self._fit.heeds_the_start(reading)
        ):
            return proposal._replace(doubt=OWN_START)
        if has_leftovers and self._promise == rules.ANY and reading != trail:
            return proposal._replace(
                doubt=LEFTOVERS, lenient=self._text(trail, knows_no)
            )
        if length := self._length_beside(reading):
            return proposal._replace(
                text=self._text(reading, knows_no, length),
                doubt=lengths.WRONG_LENGTH,
                lenient=text,
                notes=tuple(it for it in notes if it != ONE_ITEM),
            )
        return proposal

    def _length_beside(self, route: AnswerReading) -> AnswerReading | None:
        """A diagonal move has no one length, so it is not held to any."""
        if route.answer != answers.ROUTE or self._is_told_diagonal:
            return None
        length = lengths.length_in(self._fit, self._function)
        if length and self._fit.moves(route) == Moves.FOUR:
            return length
        return None

    def _choose(self) -> Scored | None:
        """A yes never stands in for a richer answer that could not be read."""
        fit = self._fit
        rich = [each for each in fit.rich() if self._is_as_many(each.reading)]
        for each in filter(fit.is_meant, rich):
            return None if self._holds_back(each.reading) else each
        gate = fit.gate
        if gate is None or any(
            it.knows_no
            and (
                it.reading.answer == answers.MOVES
                or it.reading.place == PRINTED
            )
            for it in rich
        ):
            return None
        if gate.is_returned or fit.sample.places.get(FOUND) is None:
            is_owed = not gate.is_returned and self._returns_a_value()
            if not (is_owed or gate.is_returned) and self._builds_a_route():
                return None
            owed = AnswerReading(FOUND, "maze.route(VALUE)", answers.ROUTE)
            return (
                None
                if self._holds_back(gate)
                else Scored(owed if is_owed else gate, 0, (), True)
            )
        return None

    def _holds_back(self, reading: AnswerReading) -> bool:
        """Say whether it also gives something richer that is not read."""
        if reading.answer in (answers.ROUTE, answers.ROUTES, answers.MARKS):
            return False
        case, run, places = self._fit.sample
        blocked = self._fit.probe.see(corridors.blocked(case))
        unread = {
            key: it for key, it in places.items() if key != reading.place
        }
        returned = (
            it
            for key, it in unread.items()
            if key.startswith("parts.item(found, ")
        )
        if any(each is None or isinstance(each, list) for each in returned):
            return True
        only_then = _shows_cells(run.printed, case) > _shows_cells(
            blocked.run.printed, case
        )
        return reading.answer == answers.YES and (
            only_then
            or any(
                _symbols(it, case) - _symbols(blocked.places.get(key), case)
                for key, it in unread.items()
                if key.lower().endswith(("grid", "maze", "board"))
            )
            or any(
                isinstance(it, list)
                and names_an_answer(key)
                and (
                    key in self._call.variables()
                    or it != blocked.places.get(key)
                )
                for key, it in unread.items()
            )
        )

    def _is_as_many(self, reading: AnswerReading) -> bool:
        """Printed on a corridor, one route and all of them look alike."""
        fit, is_named = self._fit, bool(_NAMES_ALL.search(self._name))
        if reading.answer == answers.COUNT:
            return is_named or fit.on_the_ring(reading) > 1
        lists = [
            each.reading
            for each in fit.scored
            if each.reading.answer == answers.ROUTES
            and each.reading.place == reading.place
        ]
        is_text = isinstance(fit.sample.places.get(reading.place), str)
        if not (lists and is_text) or reading.answer == answers.MOVES:
            return True
        is_asked = self._task.promise == rules.ALL or (
            is_named and not self._task.promise
        )
        gives_two = fit.on_combs(lists[0]) and fit.on_the_ring(lists[0]) > 1
        return (is_asked or gives_two) == (reading.answer == answers.ROUTES)

    def _is_in_the_maze(self, reading: AnswerReading) -> bool:
        """Say whether the marks are among its walls, and not on a new grid."""
        case, _, places = self._fit.sample
        grids = values.grids_in(
            places.get(reading.place), case.rows, case.cols
        )
        return any(
            len({str(it) for row in grid for it in row}) > 2
            for grid in grids[-1:]
        )

    def _text(
        self,
        reading: AnswerReading,
        knows_no: bool,
        length: AnswerReading | None = None,
    ) -> str:
        fit, call, answer = self._fit, self._call, reading.answer
        gate = None if knows_no and reading.is_returned else fit.gate
        is_inner = rules.CORNERS in call.assume and all(
            it.rim for it in fit.frames
        )
        is_drawn = reading.place == PRINTED and re.search(
            "marks|drawings", reading.how
        )
        assume = [
            *call.assume,
            *[rules.WALLED] * is_inner,
            *[rules.WIDE] * bool(is_drawn),
        ]
        if not self._is_told_diagonal:
            assume += filter(None, [fit.moves(reading).value])
        options = {
            "promise": self._promise_for(answer),
            "answer": answer if answer != answers.ROUTE else "",
            "assume": list(dict.fromkeys([*assume, *self._task.assume])),
        }
        end = (
            lengths.comparing(reading, length)
            if length
            else [f"return {reading.text}"]
        )
        body = [*call.lines(), *_gating(gate, reading), *end]
        return part_text("maze", self._file, self._name, options, body)

    def _promise_for(self, answer: str) -> str:
        if self._task.promise:
            return self._task.promise
        if (
            answer in (answers.YES, answers.TRAIL)
            and "short" not in self._name.lower()
        ):
            return rules.ANY
        is_a_list = (
            answer == answers.ROUTES and "short" not in self._name.lower()
        )
        return (
            rules.ALL
            if is_a_list or answer == answers.COUNT
            else self._promise
        )

    def _names_that_run(self) -> list[str]:
        ran = {self._name: None}

        def note(frame: FrameType) -> None:
            ran[frame.f_code.co_qualname] = None

        def work() -> None:
            student = self._code.load()
            with watching_calls(self._code, note):
                call(
                    student,
                    HandedMaze(corridors.corridor(self._fit.frame, 0, False)),
                )

        call = evaluated(
            f"def probe(student, maze): {'; '.join(self._call.lines())}"
        )
        self._code.run(work, STEPS)
        return list(ran)

    def _gives_up(self) -> bool:
        """Say whether a `raise` or an exit is part of how it answers."""
        probe = Probe(
            self._code, self._call._replace(may_give_up=False), STEPS
        )
        case = corridors.corridor(self._fit.frame, 0, False)
        return any(
            probe.see(it).run.error for it in (case, corridors.blocked(case))
        )

    def _returns_a_value(self) -> bool:
        """Say whether a `return` is meant to give more than yes or no."""
        passed_on = "print", self._name.rpartition(".")[2]
        return any(
            isinstance(each, ast.Name | ast.Subscript | ast.Attribute)
            or (
                isinstance(each, ast.Call)
                and not ast.unparse(each.func).endswith(passed_on)
            )
            for each in returned_by(self._function)
        )

    def _builds_a_route(self) -> bool:
        """Say whether a function that prints also returns a `path`."""
        functions = self._code.source.functions
        ran = (functions[each] for each in self._ran if each in functions)
        ran = (each for each in ran if "print" in names_in(each))
        return any(
            any(map(names_an_answer, names_in(value) - functions.keys()))
            for each in ran
            for value in returned_by(each)
        )

    def _may_lack_a_value(self, known: Values) -> bool:
        """Say whether a size that it keeps to may be in another variable."""
        sides = {each.rows for each in self._fit.frames}
        if len(sides) > 1 or rules.size_in(self._task.assume):
            return False
        given = {each.name for each in self._call.signature.slots}
        left = [
            it
            for name, it in known.items()
            if name.rpartition(".")[2] not in given
        ]
        numbers = {
            n for it in left for n in (cell_of(it) or [it]) if type(n) is int
        }
        return self._name == SCRIPT or any(
            side - less in numbers for side in sides for less in range(3)
        )


def _symbols(value: object, case: Case) -> set[str]:
    """Give the letters in a grid. Numbers there may be mere distances."""
    grids = values.grids_in(value, case.rows, case.cols)
    return {
        it for grid in grids for row in grid for it in row if type(it) is str
    }


def _shows_cells(printed: str, case: Case) -> bool:
    """Say whether it has a maze in it, or more cells than the two ends."""
    cells = sum(map(len, values.printed_routes(printed)))
    return cells > len(case.ends) + 1 or bool(
        values.grids_in(printed, case.rows, case.cols)
    )


def _gating(
    gate: AnswerReading | None, reading: AnswerReading
) -> Iterator[str]:
    """Where it says no, what it leaves is no answer. Its yes must be true."""
    if gate and gate != reading:
        yield f"if {gate.opposite}:"
        yield "    return None"
        yield f"assert maze.has_route, {PHANTOM}"
