"""Checks on what programs pass to the public interface."""

import operator
from typing import Any

from spamdesk.models.basics.errors import SpamdeskError


class WrongTypeError(SpamdeskError, TypeError):
    """Names the argument, where Python would fail somewhere deep inside."""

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
