"""What counts as a piece of work, wherever it is run."""

from collections.abc import Callable, Iterator
from types import GeneratorType


class Finished:
    """The message that follows the last result."""


def results_of(work: Callable[[], object]) -> Iterator[object]:
    """Yield all of a generator's results, or a function's unless None."""
    result = work()
    if isinstance(result, GeneratorType):
        yield from result
    elif result is not None:
        yield result
