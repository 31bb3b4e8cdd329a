"""Writes the lines of a part that call a solver in one way."""

from typing import NamedTuple

from spamdesk.check import rules
from spamdesk.check.guessing.demo import SCRIPT
from spamdesk.check.guessing.mazes import slots
from spamdesk.check.guessing.mazes.slots import Handover, Signature

PYAMAZE = "maze.pyamaze()"
SIZES = {
    "size": "maze.rows",
    "rows": "maze.rows",
    "cols": "maze.cols",
    "shape": "(maze.rows, maze.cols)",
}
WORKSPACES = {
    "zeros": "maze.lists(0, 0)",
    "[start]": "[maze.start]",
    "{start}": "{maze.start}",
    "plenty": "2 * maze.rows * maze.cols",
    "screen": "parts.SCREEN",
    "estimate": "lambda *cells: 0",
    "''": '""',
}
TAKEN = "grid", "maze", "found", "solver", "student", "parts"


class SolverCall(NamedTuple):
    """`cell` is how a cell is written, such as "list({})"."""

    name: str
    signature: Signature
    grid: str
    cell: str = "{}"
    is_xy: bool = False
    may_give_up: bool = False
    has_ends: bool = True

    @property
    def assume(self) -> rules.Words:
        """What follows from the call itself: it can be handed no more."""
        gives, is_fixed = self.signature.gives, self.grid == PYAMAZE
        is_square = gives("size") or gives("rows") != gives("cols")
        needed = {
            rules.SQUARE: is_square,
            rules.CORNERS: is_fixed or not self.has_ends,
            rules.SOLVABLE: is_fixed,
        }
        return tuple(word for word, applies in needed.items() if applies)

    def lines(self) -> list[str]:
        """These leave what it returns in `found`."""
        lines = ["import numpy"] if "numpy." in self.grid else []
        lines.append(f"grid = {self.grid}")
        for slot in self.signature.slots:
            if self._has_a_variable(slot):
                lines.append(f"{self._value(slot)} = {self._made(slot.role)}")
        given = self._given(slots.GLOBAL, is_named=True)
        if self.name == SCRIPT:
            words = [*self._given(slots.COMMAND_LINE), *given]
            if self._given(slots.TYPED):
                words.append("typed=grid")
            return [*lines, f"parts.run({', '.join(['student', *words])})"]
        if given:
            lines.append(f"parts.reset(student, {', '.join(given)})")
        if self._given(slots.TYPED):
            lines.append("parts.type_in(grid)")
        return lines + self._calling()

    def variables(self) -> list[str]:
        """The part's own, in which the solver may leave its answer."""
        return [
            self._value(it)
            for it in self.signature.slots
            if self._has_a_variable(it)
        ]

    def _calling(self) -> list[str]:
        owner, _, method = self.name.rpartition(".")
        function, lines = f"student.{method}", []
        if owner:
            function = f"solver.{method}"
            made = ", ".join(self._given(slots.NEW))
            lines = [f"solver = student.{owner}({made})"]
            lines += [
                f"solver.{each.replace('=', ' = ', 1)}"
                for each in self._given(slots.ATTRIBUTE, is_named=True)
            ]
        words = self._given(slots.ARGUMENT) + self._given(
            slots.KEYWORD, is_named=True
        )
        if self.may_give_up:
            function, words = "parts.attempt", [function, *words]
        call = f"found = {function}({', '.join(words)})"
        return lines if method == "__init__" else [*lines, call]

    def _given(self, place: int, is_named: bool = False) -> list[str]:
        return [
            (f"{each.name}=" if is_named else "") + self._value(each)
            for each in self.signature.slots
            if each.place == place
        ]

    def _has_a_variable(self, slot: Handover) -> bool:
        is_passed = slot.place in (slots.ARGUMENT, slots.NEW)
        return is_passed and slot.role in ("[]", "{}", "zeros", "[start]")

    def _value(self, slot: Handover) -> str:
        if not self._has_a_variable(slot):
            return self._made(slot.role)
        return f"{slot.name}_" if slot.name in TAKEN else slot.name

    def _made(self, role: str) -> str:
        end, _, axis = role.partition("_")
        if end in ("start", "goal"):
            if axis:
                return f"maze.{end}[{int((axis == 'col') != self.is_xy)}]"
            cell = f"maze.{end}[::-1]" if self.is_xy else f"maze.{end}"
            return self.cell.format(cell)
        return (SIZES | WORKSPACES).get(role) or role.removeprefix(
            slots.LITERAL
        )
