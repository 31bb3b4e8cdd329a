"""The ways to read a solver's answer, each as a line of Python."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from numbers import Real
from typing import Any, NamedTuple

from spamdesk.check.guessing.proposal import literal
from spamdesk.check.mazes import answers, values
from spamdesk.check.mazes.case import Case

PRINTED, FOUND = "parts.printed()", "found"
MOST_SENTENCES = 6
OPPOSITES = (
    ("bool(VALUE)", "not VALUE"),
    ("VALUE == 1", "VALUE != 1"),
    ('" not in str', '" in str'),
    ('" in str', '" not in str'),
)
NO_ROUTE = re.compile(
    r"\bno\b|\bnot\b|n't|cannot|unreach|unsolv|imposs|fail|none|false",
    re.IGNORECASE,
)
OF_A_LENGTH = re.compile(r"len|dist|cost|moves|steps", re.IGNORECASE)
_SENTENCE = re.compile(r"[^\W\d_]+(?:(?: |'|, )[^\W\d_]+)*")
# It ends in a number, and not in a cell such as (3, 4) or 3,4.
_ENDS_IN_A_NUMBER = re.compile(r"(?<!\d)(?<!\d,)(?<!\d, )\d++(?![)\]])\D*$")
_OF_CELLS = re.compile(r"(\w\W+)*\w")
_OF_MOVES = re.compile(
    r"[UDLRNSEW ,']+|((up|down|left|right)\W*)+", re.IGNORECASE
)


class AnswerReading(NamedTuple):
    """In `how`, VALUE stands for what is in that place."""

    place: str
    how: str
    answer: str

    @property
    def text(self) -> str:
        text = self.how.replace("VALUE", self.place)
        return text.replace(f"str({PRINTED})", PRINTED)

    @property
    def opposite(self) -> str:
        """For a yes, the condition that it is a no."""
        yes, no = next(each for each in OPPOSITES if each[0] in self.how)
        return self._replace(how=self.how.replace(yes, no)).text

    @property
    def is_returned(self) -> bool:
        return bool(re.match(rf"([\w.]+\()*{FOUND}\b", self.place))


def readings(
    place: str, value: Any, if_blocked: Any, case: Case
) -> Iterator[AnswerReading]:
    """Propose by the shape of what a corridor gave, be it right or wrong."""
    for how, answer in (
        *_as_routes(value, case),
        *_as_grids(value, case),
        *_as_numbers(value, if_blocked),
        *_as_yes(value, if_blocked),
    ):
        yield AnswerReading(place, how, answer)


def shows_cells(text: str, case: Case) -> bool:
    """The two ends alone, as in "from (0, 0) to (4, 4)", are no route."""
    cells = {it for route in values.printed_routes(text) for it in route}
    ends = {case.start, *case.ends}
    return bool(cells - ends - {it[::-1] for it in ends})


def _as_routes(value: Any, case: Case) -> Iterator[tuple[str, str]]:
    is_text = isinstance(value, str)
    items = values.items_of(value) or []
    has_one = shows_cells(value, case) if is_text else values.cells_of(value)
    are_routes = items and all(map(values.cells_of, items))
    has_many = has_one if is_text else are_routes and isinstance(value, list)
    for lacks, backwards, xy in product(
        range(3), (False, True), (False, True)
    ):
        options = {"xy": xy, "backwards": backwards, "lacks": lacks}
        given = "".join(f", {key}={it}" for key, it in options.items() if it)
        if has_one:
            yield f"maze.route(VALUE{given})", answers.ROUTE
        if has_many:
            yield f"maze.routes(VALUE{given})", answers.ROUTES
    if values.steps_of(value):
        are_walks = any(len(values.steps_of(each) or ()) > 1 for each in items)
        if not are_walks:
            yield "maze.walk(VALUE)", answers.ROUTE
        if are_walks or is_text:
            yield "maze.routes(VALUE, maze.walk)", answers.ROUTES
    if isinstance(value, Mapping):
        yield "maze.follow(VALUE)", answers.ROUTE
        yield "maze.follow(VALUE, backwards=False)", answers.ROUTE


def _as_grids(value: Any, case: Case) -> Iterator[tuple[str, str]]:
    grids = values.grids_in(value, case.rows, case.cols)
    for grid in grids[-1:]:
        mark, *others = (grid[row][col] for row, col in case.shortest[1:-1])
        if type(mark) in (str, int, bool, float):
            # A diagonal step leaves the corners of a corridor unmarked.
            for each in dict.fromkeys([mark, others[0]]):
                yield f"maze.marks(VALUE, {literal(each)})", answers.MARKS
                if isinstance(value, str):
                    yield (
                        f"maze.drawings(VALUE, {literal(each)})",
                        answers.ROUTES,
                    )


def _as_numbers(value: Any, if_blocked: Any) -> Iterator[tuple[str, str]]:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (
        is_number
        or (isinstance(value, str) and _ENDS_IN_A_NUMBER.search(value))
    ):
        return
    if is_number and value == if_blocked:
        return  # It is a size or the like, and no answer.
    # Words of its own say "no route", and a number among them is any number.
    if isinstance(if_blocked, str) and not _only_in(if_blocked, value):
        if_blocked = values.last_number(if_blocked)
    is_odd = type(if_blocked) is int and if_blocked >= 0
    nones = ["", f", none={if_blocked}"] if is_odd else [""]
    for none, less in product(nones, ("", ", less=1")):
        yield f"parts.number(VALUE{less}{none})", answers.MOVES
    yield "parts.number(VALUE) or 0", answers.COUNT


def _as_yes(value: Any, if_blocked: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, bool) or (type(value) is int and value == 1):
        yield "VALUE == 1" if if_blocked == -1 else "bool(VALUE)", answers.YES
    elif isinstance(value, str):
        on_arrival = _only_in(value, if_blocked)
        if not any(map(NO_ROUTE.search, on_arrival)):
            for words in _only_in(if_blocked, value):
                yield f"{literal(words)} not in str(VALUE)", answers.YES
            for words in on_arrival:
                yield f"{literal(words)} in str(VALUE)", answers.YES


def _only_in(text: Any, other: Any) -> list[str]:
    """Give its sentences that the other lacks, the latest first."""
    said = _SENTENCE.findall(text) if isinstance(text, str) else []
    own = (
        words
        for words in dict.fromkeys(reversed(said))
        if words not in str(other)
        and (len(set(words)) > 2 or words.lower() in ("no", "ok", "si"))
        and not (_OF_MOVES.fullmatch(words) or _OF_CELLS.fullmatch(words))
    )
    return list(own)[:MOST_SENTENCES]
