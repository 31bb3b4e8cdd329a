"""Says which value a solver is handed, and in which place."""

from typing import NamedTuple

# Where a value goes.
ARGUMENT, KEYWORD, NEW, ATTRIBUTE, GLOBAL = range(5)
MEASURED, COMMAND_LINE, TYPED, NAMED_FILE = range(5, 9)
LITERAL = "="  # A role that begins so is the Python that follows.


class Handover(NamedTuple):
    place: int
    name: str
    role: str


class Signature(NamedTuple):
    """The higher its score, the likelier it is."""

    slots: tuple[Handover, ...] = ()
    score: float = 0

    def gives(self, thing: str) -> bool:
        return any(each.role.startswith(thing) for each in self.slots)

    def slot_of(self, role: str) -> Handover | None:
        return next((each for each in self.slots if each.role == role), None)

    def plus(self, score: float, *slots: Handover) -> "Signature":
        return Signature((*self.slots, *slots), self.score + score)
