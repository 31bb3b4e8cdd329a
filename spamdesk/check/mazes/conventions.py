"""The ways in which a solver may want to be called, likeliest first."""

import re
import sys
from collections.abc import Iterator
from itertools import product

from spamdesk.check.mazes.calling import LIST, TUPLE, Convention
from spamdesk.check.mazes.case import Moves
from spamdesk.check.mazes.clues import Clues
from spamdesk.check.mazes.forms import FILES, Form, Shape, likely_forms
from spamdesk.check.mazes.holders import own_classes
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.mazes.props import NUMPY
from spamdesk.check.mazes.signatures import Signature, likely_signatures
from spamdesk.check.running import Code

MOST_WRAPPERS, MOST_SIZES = 3, 3
SMALLEST_FIXED, LARGEST_FIXED = 4, 30

_NAMES_A_CELL = re.compile(
    r"(?i)(\w+\.)?(grid|maze)?_?(point|node|cell|pos(ition)?|coord\w*|location)"
)


class Conventions:
    """What the code's text suggests. None of it has been tried yet."""

    def __init__(self, code: Code, name: str) -> None:
        self._code, self._name = code, name
        self._names = code.load()
        self.clues = clues = Clues.of(code, name)
        self.signatures = likely_signatures(
            code, self._names, name, clues.reads_a_file
        )
        self._classes = list(own_classes(code, self._names))
        self._moves = list(Moves) if clues.has_diagonals else [Moves.FOUR]

    def likely(self, limits: Limits, wrapper: str) -> Iterator[Convention]:
        clues = Clues.of(self._code, self._name, wrapper)
        has_numpy = NUMPY in sys.modules or NUMPY in self._code.missing
        forms = likely_forms(clues, has_numpy and clues.has_arrays)
        pairs = (
            (each, other)
            for each in enumerate(self.signatures)
            for other in enumerate(
                form for form in forms if _suits(each[1], form, wrapper)
            )
        )
        kinds = self._cell_kinds()
        for (_, signature), (_, form) in sorted(
            pairs, key=lambda each: (each[0][0] + 1) * (each[1][0] + 2)
        ):
            cells = (
                kinds
                if {"start", "goal"} & {role for _, role in signature.roles}
                else [TUPLE]
            )
            for narrowed in _implied(signature, form, limits, self.clues):
                ways = (
                    [False]
                    if narrowed.corners and not signature.gives("goal")
                    else [False, True]
                )
                for is_xy, cell, moves in product(ways, cells, self._moves):
                    yield Convention(
                        signature,
                        form,
                        narrowed._replace(moves=moves),
                        is_xy,
                        cell,
                        wrapper,
                    )

    def wrappers(self) -> list[str]:
        """The file's own classes and functions that a grid may go through."""
        source = self._code.source
        makers = [
            name
            for name in self._classes
            if re.search("maze|grid|board|graph|map", name.lower())
        ]
        makers += [
            name
            for name in source.functions
            if re.fullmatch(r"\w*(graph|parse|load|read)\w*", name)
        ]
        return [
            name for name in makers if name != self._name.partition(".")[0]
        ][:MOST_WRAPPERS]

    def fixed_sizes(self, has_samples: bool = True) -> list[tuple[int, int]]:
        source = self._code.source
        numbers = [
            each for each in source.constants(self._name) if type(each) is int
        ]
        sides = [side for each in numbers for side in (each, each + 1)]
        drawn = [(len(rows), len(rows[0])) for rows in source.samples]
        sizes = [
            *drawn * has_samples,
            *((side, side) for side in sides if side >= SMALLEST_FIXED),
        ]
        usable = (size for size in sizes if max(size) <= LARGEST_FIXED)
        return list(dict.fromkeys(usable))[:MOST_SIZES]

    def _cell_kinds(self) -> list[str]:
        own = (
            name
            for name in dict.fromkeys([*self._classes, *self._names])
            if _NAMES_A_CELL.fullmatch(name)
            and (name in self._classes or isinstance(self._names[name], type))
        )
        return [TUPLE, LIST, *own]


def _suits(signature: Signature, form: Form, wrapper: str) -> bool:
    if form.shape is Shape.WALLS:
        return signature.wants_walls and not wrapper
    if signature.opens_a_file:
        return form.shape in FILES
    is_set = any(
        role == "grid" and each.step < 0 for each, role in signature.roles
    )
    return not (is_set and (wrapper or form.shape in FILES))


def _implied(
    signature: Signature, form: Form, limits: Limits, clues: Clues
) -> Iterator[Limits]:
    """What the way of calling leaves no choice about."""
    is_headed = form.shape is Shape.HEADED_FILE
    has_goal = is_headed or signature.gives("goal") or form.goal is not None
    has_ends = has_goal and (
        is_headed or signature.gives("start") or form.start is not None
    )
    # Of an oblong, such code has no corner to take for its goal.
    has_one_size = signature.gives("size") or (
        clues.is_for_squares and not (has_goal or signature.gives("cols"))
    )
    is_pyamaze = form.shape is Shape.PYAMAZE
    limits = limits._replace(
        square=limits.square
        or (has_one_size and not (limits.size or is_pyamaze)),
        corners=limits.corners or is_pyamaze or not has_ends,
        solvable=is_pyamaze,
    )
    if limits.doors and (signature.gives("start") and has_goal):
        return  # It is told where its ends are, so it must take any.
    yield limits
    if not (has_ends or limits.walled or is_pyamaze):
        yield limits._replace(walled=True)
