"""The ways in which a solver may want to be called, likeliest first."""

import re
import sys
from collections.abc import Iterator
from itertools import product

from spamdesk.models.check.mazes.calling import (
    LIST,
    TUPLE,
    Convention,
)
from spamdesk.models.check.mazes.case import Moves
from spamdesk.models.check.mazes.clues import Clues
from spamdesk.models.check.mazes.forms import Form, Shape, likely_forms
from spamdesk.models.check.mazes.limits import Limits
from spamdesk.models.check.mazes.signatures import (
    Signature,
    likely_signatures,
)
from spamdesk.models.check.running import Code

MOST_WRAPPERS, MOST_SIZES = 3, 3
SMALLEST_FIXED, LARGEST_FIXED = 4, 30


class Conventions:
    """What the code's text suggests. None of it has been tried yet."""

    def __init__(self, code: Code, name: str) -> None:
        self._code, self._name = code, name
        self._names = code.load()
        self.signatures = likely_signatures(code.source, self._names, name)
        self.clues = clues = Clues.of(code, name)
        self._has_numpy = "numpy" in sys.modules and clues.has_arrays
        self._moves = list(Moves) if clues.has_diagonals else [Moves.FOUR]

    def likely(self, limits: Limits, wrapper: str) -> Iterator[Convention]:
        forms = likely_forms(
            Clues.of(self._code, self._name, wrapper), self._has_numpy
        )
        pairs = product(enumerate(self.signatures), enumerate(forms))
        for (_, signature), (_, form) in sorted(
            pairs, key=lambda each: (each[0][0] + 1) * (each[1][0] + 2)
        ):
            cells = (
                self._cell_kinds()
                if {"start", "goal"} & {role for _, role in signature.roles}
                else [TUPLE]
            )
            for narrowed in _implied(signature, form, limits):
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
            for name in source.classes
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
        sizes = [
            *(
                (len(rows), len(rows[0]))
                for rows in source.samples
                if has_samples
            ),
            *zip(sides, sides, strict=True),
        ]
        usable = (
            size
            for size in sizes
            if SMALLEST_FIXED <= max(size) <= LARGEST_FIXED
        )
        return list(dict.fromkeys(usable))[:MOST_SIZES]

    def _cell_kinds(self) -> list[str]:
        names = (
            name
            for name in self._names
            if re.fullmatch(
                r"(?i:point|node|cell|pos(ition)?|coord\w*|location)", name
            )
        )
        return [
            TUPLE,
            LIST,
            *(name for name in names if isinstance(self._names[name], type)),
        ]


def _implied(
    signature: Signature, form: Form, limits: Limits
) -> Iterator[Limits]:
    """What the way of calling leaves no choice about."""
    has_ends = (signature.gives("start") or form.start is not None) and (
        signature.gives("goal") or form.goal is not None
    )
    is_pyamaze = form.shape is Shape.PYAMAZE
    limits = limits._replace(
        square=limits.square or (signature.gives("size") and not limits.size),
        corners=limits.corners or is_pyamaze or not has_ends,
        solvable=is_pyamaze,
    )
    yield limits
    if not (has_ends or limits.walled or is_pyamaze):
        yield limits._replace(walled=True)
