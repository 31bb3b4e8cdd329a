"""What a solver's text gives away about the way to call it."""

import ast
import re
from collections.abc import Iterator, Mapping
from enum import Enum, EnumType
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from spamdesk.check.mazes.props import Member, Symbol
from spamdesk.check.running import Code

DEEPEST_IMPORT, LONGEST_RUN = 2, 4

_DIAGONAL_STEPS = re.compile(
    r"[(\[]-1,-1[)\]].*[(\[]1,1[)\]]|[(\[]1,1[)\]].*[(\[]-1,-1[)\]]"
    r"|-1,0,1[)\]]|range\(-1,2\)|(-?[01],){7}|diag|-1\]\[\w+-1|-1,\w+-1"
    r"|(\w+)-1,\2,\2\+1|range\((\w+)-1,\3\+2\)"
)
_MEASURES_A_ROW = re.compile(r"len\([\w.]+\[|len\((row|line)\)|shape")
_SCANS_THE_TOP = re.compile(
    r"enumerate\([\w.]+\[0\]\)|\[0\]\.(index|find)\(|if[\w.]+\[0\]\[[a-z]\w*\]=="
)
_SAYS_SQUARE = re.compile(r"(?i)\bn ?[x×*] ?n\b|square (maze|grid|matri)")
_SAYS_FORWARD = re.compile(
    r"(?i)\b(only|just|two|2)\b.*"
    r"((right|forward)\w*\W+(and|or)\W+down|down\w*\W+(and|or)\W+(right|for))"
)
_ARRAYS = re.compile(r"np\.|numpy|shape|tolist|\[\w+,\w+\]")


class Clues(NamedTuple):
    """Of all the code that it reaches, in the modules beside it too."""

    text: str
    constants: list[Any]
    samples: list[list[Any]]
    symbols: list[Symbol]  # What it holds cells against.
    says_square: bool
    says_forward: bool  # Its task allows only steps right and down.
    named: dict[str, Symbol]  # Its constants, such as WALL.

    @classmethod
    def of(cls, code: Code, *names: str) -> "Clues":
        parts = [(code.source, name) for name in names]
        text = "".join(map(code.source.text, names))
        for _ in range(DEEPEST_IMPORT):
            parts += [
                (module, name)
                for module in code.imported
                for name in module.used_by(text)
                if (module, name) not in parts
            ]
            text = "\n".join(source.text(name) for source, name in parts)
        samples = code.source.samples
        return cls(
            text,
            [*chain(*(source.constants(name) for source, name in parts))],
            samples,
            _symbols(
                code,
                [*chain(*(source.compared(name) for source, name in parts))],
            ),
            all(len(rows) == len(rows[0]) for rows in samples)
            if samples
            else any(map(_SAYS_SQUARE.search, code.source.lines)),
            any(map(_SAYS_FORWARD.search, code.source.lines)),
            _named(code, text),
        )

    @property
    def is_for_squares(self) -> bool:
        """It knows only one size, and its own mazes or words are square."""
        return self.says_square and not _MEASURES_A_ROW.search(self._packed)

    @property
    def has_diagonals(self) -> bool:
        return bool(_DIAGONAL_STEPS.search(self._packed))

    @property
    def scans_the_top_row(self) -> bool:
        return bool(_SCANS_THE_TOP.search(self._packed))

    @property
    def has_arrays(self) -> bool:
        return bool(_ARRAYS.search(self._packed))

    @property
    def wants_truth_values(self) -> bool:
        """To `is`, 1 is not True."""
        return bool(re.search(r"\] is (not )?(True|False)", self.text))

    @property
    def reads_a_file(self) -> bool:
        return bool(re.search(r"\b(open|read_text)\(", self.text))

    @property
    def _packed(self) -> str:
        return self.text.replace(" ", "")


def _symbols(code: Code, expressions: list[ast.expr]) -> list[Symbol]:
    """A symbol may be imported, or put together from colour codes."""
    names = code.load()
    found: list[Symbol] = []
    for text in dict.fromkeys(map(ast.unparse, expressions)):
        value = code.run(partial(eval, text, names)).value
        found += _plain(value)
    # As in `cell in "#X"`.
    short = (
        each
        for each in found
        if isinstance(each, str) and len(each) <= LONGEST_RUN
    )
    return list(dict.fromkeys([*chain(*short), *found]))


def _named(code: Code, text: str) -> dict[str, Symbol]:
    names, used = code.load(), set(re.findall(r"\w+", text))
    classes = (each for each in names.values() if isinstance(each, type))
    enums: Iterator[Mapping[str, Any]] = (
        each.__members__
        for name, each in names.items()
        if isinstance(each, EnumType) and name in used
    )
    known = (
        {name: value for name, value in scope.items() if name in used}
        for scope in (*map(vars, classes), names)
    )
    return {
        name: each
        for scope in (*enums, *known)
        for name, value in scope.items()
        for each in _plain(value)
    }


def _plain(value: Any) -> list[Symbol]:
    """The value as a symbol, if it can be one."""
    if isinstance(value, Enum):
        return [value.value if isinstance(value, str | int) else Member(value)]
    return [value] if type(value) in (str, int) else []
