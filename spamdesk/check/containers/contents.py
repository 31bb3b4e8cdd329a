"""Sees which items a container holds, where a take does not say."""

import re
from array import array
from collections import deque
from typing import Any

from spamdesk.check.running import Run, attributes, brief

LONGEST_SHOWN = 100_000


def numbers_shown(run: Run) -> list[int]:
    """Those that a call printed or gave."""
    is_plain = isinstance(run.value, str | list | tuple | deque)
    given = brief(run.value, str, LONGEST_SHOWN) if is_plain else ""
    return list(map(int, re.findall(r"\d+", f"{run.printed} {given}")))


def items_inside(container: Any) -> list[Any]:
    """All in its lists and nodes, but not its own counters."""
    waiting = [
        each
        for each in attributes(container).values()
        if not isinstance(each, int)
    ]
    seen, items = {id(container)}, []
    for each in waiting:
        if isinstance(each, int | str):
            items.append(each)
        elif id(each) not in seen:
            seen.add(id(each))
            is_list = isinstance(each, list | deque | array)
            waiting += each if is_list else attributes(each).values()
    return items
