"""The errors whose messages are written for the user."""

import operator
from typing import Any

OUT_OF_MEMORY = "there is not enough memory for that"
NOT_A_SANDBOX = (
    "Spamdesk runs the code with your own rights: it is not a sandbox. "
    "Go on only with files that you trust."
)
NO_TK = "Python's tkinter is missing (on Debian, install python3-tk)"
NO_PILLOW = "pictures need Pillow; install it with: pip install pillow"
WITHOUT_A_WINDOW = (
    "the text commands still work: play, mouse, solve, count, generate, "
    "worksheet, deal, hint, bench, check, judge, start and grade"
)


class SpamdeskError(ValueError):
    """Bad input, or a limit passed. The message is one plain line."""


class WrongTypeError(SpamdeskError, TypeError):
    """An error that names the argument whose type is wrong."""

    @classmethod
    def about(cls, name: str, wanted: str, value: object) -> "WrongTypeError":
        return cls(f"{name} must be {wanted}, not {value!r:.60}")


def check_type(value: object, kind: Any, name: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise WrongTypeError.about(name, wanted, value)


def whole_number(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise WrongTypeError.about(name, "a whole number", value) from None


class OverBudgetError(SpamdeskError):
    """An exact answer would take more work than its stated budget."""


class Budget:
    """Counts work, so that a search that explodes stops and says so."""

    def __init__(self, steps: int, task: str) -> None:
        self._steps = steps
        self._spent = 0
        self._task = task

    def spend(self, steps: int) -> None:
        """Use up some steps, and give up if that passes the budget."""
        self._spent += steps
        if self._spent > self._steps:
            raise OverBudgetError(
                f"{self._task} would pass the work budget of "
                f"{self._steps:,} steps"
            )
