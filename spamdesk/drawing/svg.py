"""What every SVG picture needs."""


def filled(colour: str) -> str:
    """Some programs draw a black outline unless they are told not to."""
    return f'fill="{colour}" stroke="none"'
