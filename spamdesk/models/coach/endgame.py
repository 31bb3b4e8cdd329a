"""The cell that wins most often, by trying every way to play on.

The layouts that fit the numbers are listed, and a set of them is one large
number with a bit for each. Clearing a cell splits a set by what it shows.
"""

from collections.abc import Iterator
from itertools import combinations

from spamdesk.models.basics.errors import Budget
from spamdesk.models.coach.arrangements import Group
from spamdesk.models.coach.odds import Odds
from spamdesk.models.coach.visible_board import VisibleBoard


class Endgame:
    def __init__(
        self, visible: VisibleBoard, odds: Odds, budget: Budget
    ) -> None:
        self._budget = budget
        self._known: dict[int, int] = {}
        layouts = list(_layouts(visible, odds, budget))
        self.count = len(layouts)
        # For each cell, the layouts in which it shows each number.
        self._shows: dict[int, list[int]] = {}
        for cell in sorted(odds.chances.keys() - odds.cans):
            around = sum(1 << other for other in visible.size.neighbours[cell])
            shows: dict[int, int] = {}
            for index, cans in enumerate(layouts):
                if not cans >> cell & 1:
                    number = (cans & around).bit_count()
                    shows[number] = shows.get(number, 0) | 1 << index
            self._shows[cell] = list(shows.values())
        self._free = {cell: sum(each) for cell, each in self._shows.items()}

    def best(self) -> tuple[int, float]:
        """A cell to clear, and the chance of winning the game with it."""
        cell, wins = self._best_guess((1 << self.count) - 1)
        return cell, wins / self.count

    def _wins(self, layouts: int) -> int:
        """In how many of these layouts the best play wins."""
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._known:
            if parts := self._told_apart_safely(layouts):
                self._known[layouts] = sum(map(self._wins, parts))
            else:
                _, self._known[layouts] = self._best_guess(layouts)
        return self._known[layouts]

    def _told_apart_safely(self, layouts: int) -> list[int]:
        self._budget.spend(len(self._free))
        for cell, free in self._free.items():
            if free & layouts == layouts:
                parts = self._split(cell, layouts)
                if len(parts) > 1:
                    return parts
        return []

    def _best_guess(self, layouts: int) -> tuple[int, int]:
        """Find the cell that wins most often, and in how many layouts."""
        # No cell wins more often than it is free, so the safest go first.
        count = layouts.bit_count()
        survivals = [
            (-survives, cell)
            for cell, free in self._free.items()
            if 0 < (survives := (free & layouts).bit_count()) < count
        ]
        best = 0, 0
        for fewest, cell in sorted(survivals):
            if (hoped := -fewest) <= best[1]:
                break
            parts = sorted(self._split(cell, layouts), key=int.bit_count)
            for part in reversed(parts):
                hoped -= part.bit_count() - self._wins(part)
                if hoped <= best[1]:
                    break
            else:
                best = cell, hoped
        return best

    def _split(self, cell: int, layouts: int) -> list[int]:
        return [part for each in self._shows[cell] if (part := each & layouts)]


def _layouts(
    visible: VisibleBoard, odds: Odds, budget: Budget
) -> Iterator[int]:
    """Each layout as a number with a bit for every can."""
    groups = [group for part in odds.parts for group in part.groups]
    groups.append(Group(odds.untouched, ()))
    needs = {clue.cell: clue.need for group in groups for clue in group.clues}
    rooms = {c.cell: len(c.hidden) for group in groups for c in group.clues}

    def fill(index: int, cans: int, left: int) -> Iterator[int]:
        cells, clues = groups[index]
        budget.spend(1)
        if index == len(groups) - 1:
            yield from (cans | each for each in _picks(cells, left))
            return
        fewest = max(needs[c.cell] - rooms[c.cell] + len(cells) for c in clues)
        most = min(left, len(cells), *(needs[clue.cell] for clue in clues))
        for count in range(max(fewest, 0), most + 1):
            for clue in clues:
                needs[clue.cell] -= count
                rooms[clue.cell] -= len(cells)
            for picked in _picks(cells, count):
                yield from fill(index + 1, cans | picked, left - count)
            for clue in clues:
                needs[clue.cell] += count
                rooms[clue.cell] += len(cells)

    return fill(0, 0, visible.cans_left)


def _picks(cells: list[int], count: int) -> Iterator[int]:
    return map(sum, combinations([1 << cell for cell in cells], count))
