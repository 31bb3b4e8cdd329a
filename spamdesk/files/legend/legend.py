"""A legend, and how it is written as flags and as keywords."""

from __future__ import annotations

import re
import shlex
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from spamdesk.files.symbols.table import Table, name_of, plain_symbol
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position, whole_position
from spamdesk.models.basics.wording import listing

Symbols = tuple[str, ...]
MOST_LISTED = 12

# Inside double quotes, which every shell knows, these are not plain.
_SPECIAL = re.compile(r'["$`!\\]')


class Legend(NamedTuple):
    """None leaves a part to the guess. A symbol that is not named is open.

    `start` and `end` are cells, which go before any mark.
    """

    wall: Symbols | None = None
    start_mark: Symbols | None = None
    end_mark: Symbols | None = None
    weights: bool | None = None
    start: Position | None = None
    end: Position | None = None

    @property
    def parts(self) -> dict[str, Any]:
        """Those that are not left to the guess."""
        parts = self._asdict().items()
        return {name: part for name, part in parts if part is not None}

    def over(self, other: Legend) -> Legend:
        return other._replace(**self.parts)

    def as_flags(self) -> str:
        flags = []
        for name, part in self._spelled().items():
            flag = "--" + name.replace("_", "-")
            flags.append(flag if part is True else f"{flag}={_quoted(part)}")
        return " ".join(flags)

    def as_keywords(self) -> str:
        cells = {"start": self.start, "end": self.end}
        return ", ".join(
            f"{name}={cells.get(name) or part!r}"
            for name, part in self._spelled().items()
        )

    def words(self) -> str:
        """Such as "W is wall, M the start"."""
        meanings = {
            "wall": self.wall,
            "the start": self.start_mark,
            "the destination": self.end_mark,
        }
        said = [
            f"{' '.join(symbols[:MOST_LISTED])} for {meaning}"
            for meaning, symbols in meanings.items()
            if symbols
        ]
        if self.weights:
            said.append("numbers for costs")
        return ", ".join(said)

    def within(self, table: Table) -> Legend:
        """Leave out the symbols that this table does not have."""
        wall, start, end = (
            each and tuple(filter(table.counts.__contains__, each))
            for each in self[:3]
        )
        return self._replace(wall=wall, start_mark=start, end_mark=end)

    def found_in(self, table: Table) -> Legend:
        """Turn what the user typed into this file's own symbols."""
        return self._replace(
            wall=_found(self.wall, table, "wall"),
            start_mark=_found(self.start_mark, table, "start"),
            end_mark=_found(self.end_mark, table, "destination"),
        )

    def _spelled(self) -> dict[str, Any]:
        return {
            name: part if part is True else _joined(list(map(str, part)), name)
            for name, part in self.parts.items()
            if part or name == "wall"
        }


NOTHING_GIVEN = Legend()


def typed_legend(
    wall: object,
    start_mark: object,
    end_mark: object,
    weights: bool,
    start: object,
    end: object,
) -> Legend:
    """From flags or keywords. A symbol may be a number, or a list of them."""

    def symbols(typed: object) -> Symbols | None:
        if isinstance(typed, list | tuple | set | frozenset):
            return tuple(map(str, typed))
        return None if typed is None else (str(typed),)

    return Legend(
        symbols(wall),
        symbols(start_mark),
        symbols(end_mark),
        weights or None,
        None if start is None else whole_position(start, "the start"),
        None if end is None else whole_position(end, "the destination"),
    )


def _joined(words: list[str], name: str) -> str:
    is_long = name in ("start", "end") or any(len(each) > 1 for each in words)
    return ("," if is_long else "").join(words)


def _quoted(text: str) -> str:
    if text.isalnum():
        return text
    return shlex.quote(text) if _SPECIAL.search(text) else f'"{text}"'


def _found(
    typed: Symbols | None, table: Table, meaning: str
) -> Symbols | None:
    if not typed:
        return typed
    present = table.counts
    found = tuple(each for text in typed for each in _meant(text, present))
    # A maze with no wall at all may be one of many under the same flags.
    could_lack_it = meaning == "wall" and len(present) <= len("S.D")
    if any(typed) and not (found or could_lack_it):
        symbols = listing(list(map(name_of, present))[:MOST_LISTED])
        raise SpamdeskError(
            f"there is no {typed[0]!r} to be the {meaning}; "
            f"the symbols are {symbols}"
        )
    return found


def _meant(text: str, present: Collection[str]) -> Iterable[str]:
    """One whole symbol, or several between commas, or one a character."""
    if not text:
        return []
    has_long = any(len(symbol) > 1 for symbol in present)
    pieces = text.split(",") if has_long else list(text)
    for symbols in ([plain_symbol(text)], pieces, list(text.swapcase())):
        if found := [symbol for symbol in symbols if symbol in present]:
            return found
    return []
