"""What a solver's text gives away about the way to call it."""

import re
from itertools import chain
from typing import Any, NamedTuple

from spamdesk.models.check.running import Code

_DIAGONAL_STEPS = re.compile(
    r"[(\[]-1,-1[)\]].*[(\[]1,1[)\]]|[(\[]1,1[)\]].*[(\[]-1,-1[)\]]"
    r"|-1,0,1[)\]]|range\(-1,2\)|(-?[01],){7}|diag|-1\]\[\w+-1|-1,\w+-1"
)
_ARRAYS = re.compile(r"np\.|numpy|shape|\[\w+,\w+\]")


class Clues(NamedTuple):
    """Of all the code that it reaches, in the modules beside it too."""

    text: str
    constants: list[Any]
    samples: list[list[Any]]

    @classmethod
    def of(cls, code: Code, *names: str) -> "Clues":
        parts = [(code.source, name) for name in names]
        own = "".join(map(code.source.text, names))
        parts += [
            (module, name)
            for module in code.imported
            for name in module.used_by(own)
        ]
        return cls(
            "\n".join(source.text(name) for source, name in parts),
            [*chain(*(source.constants(name) for source, name in parts))],
            code.source.samples,
        )

    @property
    def has_diagonals(self) -> bool:
        return bool(_DIAGONAL_STEPS.search(self._packed))

    @property
    def has_arrays(self) -> bool:
        return bool(_ARRAYS.search(self._packed))

    @property
    def reads_a_file(self) -> bool:
        return bool(re.search(r"\b(open|read_text)\(", self.text))

    @property
    def _packed(self) -> str:
        return self.text.replace(" ", "")
