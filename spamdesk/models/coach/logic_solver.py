"""The dealer plays its own board by logic alone, to see where it sticks."""

from collections.abc import Iterable

from spamdesk.models.coach.layout import Size, neighbour_counts
from spamdesk.models.coach.visible_board import (
    HIDDEN,
    KNOWN_CAN,
    KNOWN_FREE,
    VisibleBoard,
)

UNKNOWN, OPENED, FLAGGED = 0, 1, 2
# A number that touches nothing unknown need not be worked out.
_FACES = bytes([HIDDEN, KNOWN_FREE, KNOWN_CAN]).ljust(256)


class LogicSolver:
    """A fast solver that goes on from where it was after cans are moved.

    It looks only at numbers that it has opened. It uses one number, two
    overlapping numbers and the count of cans, so hints can always follow.
    """

    def __init__(self, size: Size, cans: set[int]) -> None:
        self._size, self.cans = size, cans
        self.neighbours = neighbours = size.neighbours
        self.state = [UNKNOWN] * size.cell_count
        self.unknown = set(range(size.cell_count))
        self.cans_unknown = len(cans)
        # For every cell: its unknown neighbours, and the cans among them.
        self._open_ends = [
            len(neighbours[cell]) for cell in range(size.cell_count)
        ]
        self._need = neighbour_counts(size, cans)
        self._opened: list[int] = []
        self._to_check: list[int] = []
        self._to_pair: set[int] = set()

    def solve(self, with_pairs: bool = True) -> bool:
        """Deduce all that can be deduced. Say whether that was everything."""
        self._use_single_numbers()
        while with_pairs and self._to_pair:
            self._use_pairs(self._to_pair.pop())
            self._use_single_numbers()
        return self.cans_unknown in (0, len(self.unknown))

    def visible(self) -> VisibleBoard:
        """What a player would see now, who had defused each known can."""
        faces = bytearray(self.state).translate(_FACES)
        for cell in self.open_numbers():
            around = map(self.state.__getitem__, self.neighbours[cell])
            faces[cell] = self._need[cell] + list(around).count(FLAGGED)
        return VisibleBoard(self._size, bytes(faces))

    def settle(self, cells: Iterable[int]) -> None:
        """Open or flag cells whose content has been deduced."""
        state, open_ends, need = self.state, self._open_ends, self._need
        for cell in cells:
            self.unknown.remove(cell)
            is_can = cell in self.cans
            if is_can:
                state[cell] = FLAGGED
                self.cans_unknown -= 1
            else:
                self._open(cell)
            for other in self.neighbours[cell]:
                open_ends[other] -= 1
                need[other] -= is_can
                if state[other] == OPENED and open_ends[other]:
                    self._to_check.append(other)

    def open_numbers(self) -> list[int]:
        """The opened numbers that still touch an unknown cell."""
        self._opened = [
            cell
            for cell in self._opened
            if self._open_ends[cell] and self.state[cell] == OPENED
        ]
        return self._opened

    def unknown_around(self, cell: int) -> list[int]:
        state = self.state
        return [other for other in self.neighbours[cell] if not state[other]]

    def toggle_can(self, cell: int) -> None:
        """Add or remove a can, as though the board had always been so."""
        change = -1 if cell in self.cans else 1
        self.cans ^= {cell}
        if self.state[cell] == UNKNOWN:
            self.cans_unknown += change
            for other in self.neighbours[cell]:
                self._need[other] += change
                if self.state[other] == OPENED:
                    self._to_check.append(other)
        elif change > 0:
            self.state[cell] = FLAGGED
        else:
            self._open(cell)

    def _open(self, cell: int) -> None:
        self.state[cell] = OPENED
        self._opened.append(cell)
        self._to_check.append(cell)

    def _use_single_numbers(self) -> None:
        to_check, open_ends, need = self._to_check, self._open_ends, self._need
        while to_check:
            cell = to_check.pop()
            if not open_ends[cell] or self.state[cell] != OPENED:
                continue
            if need[cell] in (0, open_ends[cell]):
                self.settle(self.unknown_around(cell))
            else:
                self._to_pair.add(cell)

    def _use_pairs(self, cell: int) -> None:
        """Compare a number with each number that shares a cell with it."""
        state, need, open_ends = self.state, self._need, self._open_ends
        if not open_ends[cell] or state[cell] != OPENED:
            return
        shared: dict[int, int] = {}
        for unknown in self.unknown_around(cell):
            for other in self.neighbours[unknown]:
                if state[other] == OPENED:
                    shared[other] = shared.get(other, 0) + 1
        for other, overlap in shared.items():
            only_here = open_ends[cell] - overlap
            only_there = open_ends[other] - overlap
            surplus = need[cell] - need[other]
            # One's surplus just fills the cells that it alone touches.
            fills = surplus in (only_here, -only_there)
            if fills and (only_here or only_there):
                self.settle(
                    set(self.unknown_around(cell))
                    ^ set(self.unknown_around(other))
                )
                self._to_pair.add(cell)
                return
