"""A guessed part, as text that the user can read, save and edit."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from spamdesk.check.part import HEADER
from spamdesk.check.running import ASSIGNMENT_FILE


class Proposal(NamedTuple):
    """`trouble` is set if nothing fitted. The text is then a best attempt.

    If `doubt` is set, a failure may be the guess's fault, and this says why.
    If there is a `lenient` part too, that is so only if that one passes.
    """

    name: str
    kind: str
    text: str
    trouble: tuple[str, ...] = ()
    doubt: str = ""
    lenient: str = ""
    notes: tuple[str, ...] = ()
    untried: tuple[str, ...] = ()
    ran: frozenset[str] = frozenset()


def part_text(
    maker: str,
    file: str,
    name: str,
    options: dict[str, Any],
    body: Iterable[str],
) -> str:
    """Write an assignment with one part. Empty options are left out."""
    given = [f"{key}={literal(each)}" for key, each in options.items() if each]
    wanted = "student, maze" if maker == "maze" else "student"
    own = re.sub(r"\W+", "_", name.removesuffix(".__init__"))
    return HEADER + "\n".join(
        [
            f"@parts.{maker}({', '.join([literal(file), *given])})",
            f"def {'parts_' if own == 'parts' else own}({wanted}):",
            *(f"    {line}" for line in body),
            "",
        ]
    )


@cache
def evaluated(definition: str) -> Any:
    """Give the function that this line defines, as it would be in a part."""
    names: dict[str, Any] = {}
    exec(compile(HEADER + definition, ASSIGNMENT_FILE, "exec"), names)
    return names["probe"]


def literal(value: Any) -> str:
    """Write a value as Python, with the double quotes of the manual."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    is_plain = isinstance(value, str) and value.isprintable()
    return json.dumps(value, ensure_ascii=False) if is_plain else repr(value)
