"""Finds where a solver leaves its answer, when it is called in one way."""

import re
from functools import cached_property
from typing import NamedTuple

from spamdesk.check.guessing.mazes import corridors
from spamdesk.check.guessing.mazes.corridors import Frame
from spamdesk.check.guessing.mazes.probing import (
    RIGHT,
    WRONG,
    Probe,
    Seen,
    mark,
    read,
)
from spamdesk.check.guessing.mazes.readings import (
    FOUND,
    NO_ROUTE,
    PRINTED,
    AnswerReading,
    readings,
)
from spamdesk.check.mazes import answers
from spamdesk.check.mazes.case import Case, Moves

STEPS_FOR_READING = 1_500
FEWEST_CORRIDORS, FULL_MARKS, FEWEST_STEPS = 2, RIGHT + 1, 3
# The richest answer comes first.
RICHNESS = [
    answers.ROUTE,
    answers.ROUTES,
    answers.MARKS,
    answers.MOVES,
    answers.COUNT,
]
_OF_AN_ANSWER = re.compile(
    r"path|route|sol(?!ver)|way|ans|res|camin|chemin", re.IGNORECASE
)
_OF_A_SEARCH = re.compile(
    r"vis|seen|explor|closed|open|queue|stack|front", re.IGNORECASE
)


class Pair(NamedTuple):
    """A corridor, and the same one blocked."""

    frame: Frame
    opened: Seen
    shut: Seen


class Scored(NamedTuple):
    """`frames` are the sizes on which the reading held."""

    reading: AnswerReading
    points: int
    frames: tuple[Frame, ...]
    knows_no: bool  # It reads a blocked corridor as no route.


class Fit:
    """The readings that hold on the corridors, for one way of calling."""

    def __init__(self, probe: Probe, frames: list[Frame]) -> None:
        self.probe, self.scored = probe, []
        self.most = FEWEST_CORRIDORS * FULL_MARKS * len(frames)
        found: dict[AnswerReading, None] = {}
        for frame in frames:
            if pair := self._pair(frame, 0):
                found |= self._readings(pair)
                probe.cost += STEPS_FOR_READING
        if found:
            every = (
                self._pair(it, n)
                for it in frames
                for n in range(FEWEST_CORRIDORS)
            )
            self.pairs = list(filter(None, every))
            self.scored = self._kept(list(map(self._score, found)))

    @property
    def points(self) -> int:
        return max((each.points for each in self.scored), default=0)

    @cached_property
    def frame(self) -> Frame:
        """A size on which it works, for further probes."""
        frames = max(self.scored, key=lambda each: each.points).frames
        return max(
            frames, key=lambda it: (frames.count(it), it.rows == it.cols)
        )

    @cached_property
    def sample(self) -> Seen:
        """What it gave on a corridor of that size."""
        return next(it.opened for it in self.pairs if it.frame == self.frame)

    @cached_property
    def frames(self) -> set[Frame]:
        """Those on which its best readings hold."""
        best = (each for each in self.scored if each.points == self.points)
        return {frame for each in best for frame in each.frames}

    @cached_property
    def gate(self) -> AnswerReading | None:
        """How it says, beside any answer, whether there is a route."""
        said = (it for it in self.scored if it.reading.answer == answers.YES)
        ranked = sorted(
            said,
            key=lambda it: (
                not it.reading.is_returned,
                -it.points,
                not NO_ROUTE.search(it.reading.how),
            ),
        )
        trusted = (
            it.reading
            for it in ranked
            if it.reading.is_returned or self.on_combs(it.reading)
        )
        return next(trusted, None)

    def rich(self) -> list[Scored]:
        """Give the answers that say more than yes, the richest first."""
        every = (it for it in self.scored if it.reading.answer != answers.YES)
        return sorted(
            (
                it
                for it in every
                if it.knows_no or self.gate or it.reading.is_returned
            ),
            key=lambda it: (
                max(RICHNESS.index(it.reading.answer), 1),
                not it.reading.is_returned,
                -it.points,
                not self.on_combs(it.reading),
            ),
        )

    def is_meant(self, scored: Scored) -> bool:
        """Tell an answer from a mere trace of the search."""
        reading = scored.reading
        is_whole = reading.place == FOUND
        if is_whole or (
            self.on_combs(reading) and reading.answer != answers.COUNT
        ):
            return True
        if reading.answer in (answers.MOVES, answers.COUNT):
            return reading.answer == answers.COUNT and reading.place == PRINTED
        if _OF_A_SEARCH.search(reading.place):
            return False
        is_named = names_an_answer(reading.place)
        return scored.knows_no or is_named or self._is_drawn_once(reading)

    def on_combs(self, reading: AnswerReading) -> bool:
        combs = map(self.probe.see, self._combs)
        return all(_either_way(reading, each) == RIGHT for each in combs)

    def moves(self, reading: AnswerReading) -> Moves:
        """It is held to diagonal moves only if it was seen to make one."""
        for moves, make in (
            (Moves.EIGHT_CUTTING, corridors.stairs),
            (Moves.EIGHT, corridors.room),
        ):
            seen = self.probe.see(make(self.frame))
            if self.gate and not read(self.gate, seen):
                continue  # It says no, so whatever else it gives is no route.
            if mark(reading, seen, moves) == RIGHT != mark(reading, seen):
                return moves
        return Moves.FOUR

    def heeds_the_start(self, reading: AnswerReading) -> bool:
        """Code with a start of its own may get through corridors by luck."""
        seen = self.probe.see(corridors.shut_in(self.frame))
        held = max(each.frames.count(self.frame) for each in self.scored)
        return held == FEWEST_CORRIDORS and (
            seen.run.is_broken or mark(reading, seen) == RIGHT
        )

    def on_the_ring(self, reading: AnswerReading) -> int:
        """Say how many routes it gives where there are two."""
        seen = self.probe.see(corridors.ring(self.frame))
        value = None if seen.run.is_broken else read(reading, seen)
        if isinstance(value, list):
            return len(set(map(frozenset, value)))
        return value if isinstance(value, int) else 0

    @cached_property
    def _combs(self) -> list[Case]:
        return corridors.combs(self.frame)

    def _is_drawn_once(self, reading: AnswerReading) -> bool:
        """One marked maze is an answer. Many are the search, step by step."""
        every = reading._replace(
            how=reading.how.replace(".marks", ".drawings")
        )
        seen = self.probe.see(self._combs[0])
        is_drawn = reading.place == PRINTED and ".drawings" in every.how
        return is_drawn and sum(map(bool, read(every, seen))) == 1

    def _pair(self, frame: Frame, number: int) -> Pair | None:
        case = corridors.corridor(
            frame,
            number,
            self.probe.call.has_ends and "pyamaze" not in self.probe.call.grid,
        )
        opened = self.probe.see(case)
        if opened.run.is_broken or opened.run.steps < FEWEST_STEPS:
            return None
        return Pair(frame, opened, self.probe.see(corridors.blocked(case)))

    def _readings(self, pair: Pair) -> dict[AnswerReading, None]:
        """Keep those that tell this corridor from the blocked one."""
        opened, shut = pair.opened, pair.shut
        every = (
            reading
            for place, value in opened.places.items()
            for reading in readings(
                place, value, shut.places.get(place), opened.case
            )
        )
        return {
            each: None for each in every if _either_way(each, opened) != WRONG
        }

    def _score(self, reading: AnswerReading) -> Scored:
        marks = [
            (
                it,
                _either_way(reading, it.opened),
                mark(reading, it.shut) == RIGHT,
            )
            for it in self.pairs
        ]
        is_bare = reading.answer in (answers.YES, answers.COUNT)
        held = [each for each in marks if each[1] and (each[2] or not is_bare)]
        lengths = {len(pair.opened.case.shortest) for pair, _, _ in held}
        if reading.answer == answers.MOVES and reading.place not in (
            FOUND,
            PRINTED,
        ):
            held = held if len(lengths) > 1 else []  # Once may be by luck.
        points = sum(opened + shut for _, opened, shut in held)
        frames = tuple(pair.frame for pair, _, _ in held)
        answered = [
            shut for pair, _, shut in held if not pair.shut.run.is_broken
        ]
        return Scored(
            reading, points, frames, 2 * sum(answered) > len(answered)
        )

    def _kept(self, every: list[Scored]) -> list[Scored]:
        """A fit needs a sign that the code tells open from blocked."""
        held = [each for each in every if len(each.frames) >= FEWEST_CORRIDORS]
        telling = [
            each
            for each in held
            if each.knows_no
            or (
                each.reading.answer == answers.ROUTE
                and each.points >= RIGHT * len(each.frames)
                and all(
                    it.shut.run.is_broken
                    for it in self.pairs
                    if it.frame in each.frames
                )
            )
        ]
        best = max((each.points for each in telling), default=0)
        return [each for each in held if telling and 3 * each.points >= best]


def names_an_answer(place: str) -> bool:
    return bool(_OF_AN_ANSWER.search(place) and not _OF_A_SEARCH.search(place))


def _either_way(reading: AnswerReading, seen: Seen) -> int:
    straight = mark(reading, seen)
    return (
        straight
        if straight == RIGHT
        else max(straight, mark(reading, seen, Moves.EIGHT_CUTTING))
    )
