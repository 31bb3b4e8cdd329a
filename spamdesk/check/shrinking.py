"""Makes a failing case smaller, for as long as it still fails."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Thing = TypeVar("Thing", bound=Hashable)


def shrink(
    failing: Thing,
    smaller: Callable[[Thing], Iterable[Thing]],
    fails: Callable[[Thing], object],
) -> Thing:
    """Go on from the first smaller one that fails, until none does."""
    tried = {failing}
    while True:
        for candidate in smaller(failing):
            is_new = candidate not in tried
            tried.add(candidate)
            if is_new and fails(candidate):
                failing = candidate
                break
        else:
            return failing
