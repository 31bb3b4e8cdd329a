"""Small helpers that make messages read like English."""

from collections.abc import Sequence
from decimal import Decimal

MOST_DIGITS = 21


def plural(count: int, noun: str) -> str:
    """Give "1 cell" or "1,200 cells"."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def large_number(number: int) -> str:
    """Give every digit while that is readable, and else the magnitude."""
    if number < 10**MOST_DIGITS:
        return f"{number:,}"
    digits, _, power = f"{Decimal(number):.2e}".partition("e+")
    return f"about {digits} × 10^{power}"


def rounded(value: float, figures: int) -> str:
    """Give so many significant figures, and never an exponent."""
    return f"{Decimal(f'{value:.{figures}g}'):,f}"


def listing(words: Sequence[str], last: str = "and") -> str:
    """Give "a", "a and b" or "a, b and c"."""
    if len(words) == 1:
        return words[0]
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def sentence(message: object, capital: bool = True) -> str:
    """Turn an error's message into a sentence."""
    text = str(message)
    text = text[:1].upper() + text[1:] if capital else text
    return text if text.endswith((".", "?")) else f"{text}."


def duration(nanoseconds: float) -> str:
    """Give a time to three figures, in the unit that suits it."""
    value = nanoseconds
    for unit in ("ns", "µs", "ms"):
        if round(value) < 1000:
            return f"{rounded(value, 3)} {unit}"
        value /= 1000
    return f"{rounded(value, 3)} s"


def percent(chance: float) -> str:
    """Round a chance, but never to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def amount(value: float) -> str:
    """Give "12", or "12.4" where diagonal moves leave a fraction."""
    return f"{value:,.1f}".removesuffix(".0")
