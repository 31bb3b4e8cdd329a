"""Shades the hidden cells that a hint speaks of, and names them by colour."""

from spamdesk.models.coach.hints.hint import Hint

COLOURS = "yellow", "purple", "pink"


def shaded(hint: Hint) -> tuple[Hint, dict[int, int]]:
    """Give the hint in those words, and the number of each cell's colour."""
    shades: dict[int, int] = {}
    lines = hint.reason.split("\n")
    for words, cells in hint.groups:
        number = len(set(shades.values()))
        if not cells or number == len(COLOURS) or cells & shades.keys():
            continue
        shades |= dict.fromkeys(cells, number)
        named = f"{words} ({COLOURS[number]})"
        if words.startswith("among"):
            noun = "cells" if len(cells) > 1 else "cell"
            named = f"in the {COLOURS[number]} {noun}"
        # The groups begin with those of the last line.
        for at in reversed(range(len(lines))):
            if words in lines[at] and f"{words} (" not in lines[at]:
                lines[at] = lines[at].replace(words, named, 1)
                break
    return hint._replace(reason="\n".join(lines)), shades
