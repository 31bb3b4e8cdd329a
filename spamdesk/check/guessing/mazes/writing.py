"""Writes a solver's part, and says what may be wrong with the guess."""

import re
from collections.abc import Iterator
from types import FrameType

from spamdesk.check import rules
from spamdesk.check.guessing.demo import SCRIPT, Values, watching_calls
from spamdesk.check.guessing.mazes import corridors, lengths
from spamdesk.check.guessing.mazes.choosing import Chooser, unread
from spamdesk.check.guessing.mazes.fitting import Fit
from spamdesk.check.guessing.mazes.probing import Probe, read
from spamdesk.check.guessing.mazes.readings import PRINTED, AnswerReading
from spamdesk.check.guessing.proposal import Proposal, evaluated, part_text
from spamdesk.check.mazes import answers, values
from spamdesk.check.mazes.case import Moves
from spamdesk.check.mazes.handed import HandedMaze
from spamdesk.check.mazes.values import cell_of
from spamdesk.check.result import SOLVER
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code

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
HAS_ITS_GOAL = (
    "assert not marks or maze.goal in marks, "
    '"It marks its start, but not its goal."'
)
STEPS = 200_000
# In "greedy_bfs" and "gbfs", it is best first and not breadth first.
_PROMISES_SHORTEST = re.compile(r"bfs|breadth|short|dijkstra|star(?!t)")
_PROMISES_LESS = re.compile(r"greedy|gbfs|best.?first|dfs|depth.?first")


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
        chooser = Chooser(self._code.source, self._fit, self._task, self._ran)
        if (chosen := chooser.choose()) is None:
            text = self._text(unread(self._name), True)
            return Proposal(self._name, SOLVER, text, (NO_ANSWER,))
        reading, knows_no = chosen.reading, chosen.knows_no
        has_leftovers = (
            reading.answer == answers.MARKS and self._is_in_the_maze(reading)
        )
        trail = reading._replace(answer=answers.TRAIL)
        if has_leftovers and self._task.promise == rules.ANY:
            reading = trail
        text = self._text(reading, knows_no)
        signs = {BACKWARDS: "backwards=True", ONE_ITEM: "parts.item(found, "}
        notes = tuple(note for note in signs if signs[note] in reading.text)
        ran = frozenset(self._ran)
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
        assume = list(call.assume)
        if rules.CORNERS in assume and all(it.rim for it in fit.frames):
            assume.append(rules.WALLED)
        if reading.place == PRINTED and re.search(
            "marks|drawings", reading.how
        ):
            assume.append(rules.WIDE)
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
            else self._ending(reading)
        )
        body = [*call.lines(), *_gating(gate, reading), *end]
        return part_text("maze", self._file, self._name, options, body)

    def _ending(self, reading: AnswerReading) -> list[str]:
        if self._leaves_out_its_goal(reading):
            return [f"marks = {reading.text}", HAS_ITS_GOAL, "return marks"]
        return [f"return {reading.text}"]

    def _leaves_out_its_goal(self, reading: AnswerReading) -> bool:
        """On a grid of its own, marks that hold the start need the goal."""
        if reading.answer != answers.MARKS or self._is_in_the_maze(reading):
            return False
        sample = self._fit.sample
        marks = read(reading, sample) or ()
        return sample.case.start in marks and sample.case.end not in marks

    def _promise_for(self, answer: str) -> str:
        if self._task.promise:
            return self._task.promise
        if answer == answers.COUNT:
            return rules.ALL
        if "short" in self._name.lower():
            return self._promise
        if answer in (answers.YES, answers.TRAIL):
            return rules.ANY
        return rules.ALL if answer == answers.ROUTES else self._promise

    def _names_that_run(self) -> list[str]:
        ran = {self._name: None}

        def note(frame: FrameType) -> None:
            ran[frame.f_code.co_qualname] = None

        def work() -> None:
            student = self._code.load()
            case = corridors.corridor(self._fit.frame, 0, False)
            with watching_calls(self._code, note):
                call(student, HandedMaze(case))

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


def _gating(
    gate: AnswerReading | None, reading: AnswerReading
) -> Iterator[str]:
    """Where it says no, what it leaves is no answer. Its yes must be true."""
    if gate and gate != reading:
        yield f"if {gate.opposite}:"
        yield "    return None"
        yield f"assert maze.has_route, {PHANTOM}"
