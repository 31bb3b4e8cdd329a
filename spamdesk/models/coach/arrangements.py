"""Count the ways in which cans can satisfy a set of linked clues."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from spamdesk.models.basics.errors import Budget
from spamdesk.models.coach.visible_board import Clue, clues_by_cell

# The cans that each clue still needs, one hex digit a clue, and cans used.
State = tuple[int, int]
DIGIT_BITS, DIGIT_MASK = 4, 0xF


class Group(NamedTuple):
    """Hidden cells that touch the same clues, and so are interchangeable."""

    cells: list[int]
    clues: tuple[Clue, ...]


def independent_parts(clues: Sequence[Clue]) -> Iterator[list[Group]]:
    """Split the cells beside numbers into parts that share no clue.

    Each part lists its groups along its edge, from one end.
    """
    groups: dict[tuple[Clue, ...], Group] = {}
    groups_of: dict[int, list[Group]] = defaultdict(list)
    for cell, its_clues in clues_by_cell(clues).items():
        if (key := tuple(its_clues)) not in groups:
            groups[key] = Group([], key)
            for clue in key:
                groups_of[clue.cell].append(groups[key])
        groups[key].cells.append(cell)
    placed: set[int] = set()
    for group in groups.values():
        if group.cells[0] not in placed:
            far_end = _spread(group, groups_of)[-1]
            part = _spread(far_end, groups_of)
            placed.update(member.cells[0] for member in part)
            yield part


def _spread(first: Group, groups_of: dict[int, list[Group]]) -> list[Group]:
    """List the linked groups, always finishing the clue nearest its end."""
    order = {first.cells[0]: first}
    unplaced = {
        clue.cell: len(groups_of[clue.cell]) - 1 for clue in first.clues
    }
    while unplaced:
        nearest = min(unplaced, key=unplaced.__getitem__)
        for group in groups_of[nearest]:
            if group.cells[0] not in order:
                order[group.cells[0]] = group
                for clue in group.clues:
                    left = unplaced.get(clue.cell, len(groups_of[clue.cell]))
                    unplaced[clue.cell] = left - 1
        del unplaced[nearest]
    return list(order.values())


class Arrangements:
    """Every way to satisfy one part, counted and never listed.

    Groups are given their cans one after another. Two beginnings that leave
    every clue with the same need, and used as many cans, go on as one.
    """

    def __init__(self, groups: list[Group], budget: Budget) -> None:
        self.groups = groups
        self._ways: list[dict[State, int]] = [{(0, 0): 1}]
        self._choices: list[dict[int, list[tuple[int, int, int]]]] = []
        clues = _OpenClues()
        for group in groups:
            budget.spend(len(self._ways[-1]) * (len(group.cells) + 1))
            choices = clues.choices(
                group, {needs for needs, _ in self._ways[-1]}
            )
            after: dict[State, int] = defaultdict(int)
            for (needs, used), ways in self._ways[-1].items():
                for cans, picks, next_needs in choices[needs]:
                    after[next_needs, used + cans] += ways * picks
            self._choices.append(choices)
            self._ways.append(after)
        # The number of arrangements for each total of cans.
        self.by_total = {
            used: ways for (_, used), ways in self._ways[-1].items()
        }

    @property
    def clues(self) -> set[Clue]:
        return {clue for group in self.groups for clue in group.clues}

    def weighted_cans(self, weights: dict[int, int]) -> list[int]:
        """For each group, add up its cans over all arrangements.

        An arrangement with n cans in all counts `weights[n]` times.
        """
        onward = {(0, used): weights[used] for used in self.by_total}
        sums = []
        for index in reversed(range(len(self.groups))):
            choices, before, total = self._choices[index], {}, 0
            for (needs, used), ways in self._ways[index].items():
                endings = 0
                for cans, picks, next_needs in choices[needs]:
                    weight = picks * onward[next_needs, used + cans]
                    endings += weight
                    total += ways * weight * cans
                before[needs, used] = endings
            sums.append(total)
            onward = before
        return sums[::-1]


class _OpenClues:
    """Lends a digit of the state to each clue that is begun but not done."""

    def __init__(self) -> None:
        self._shift: dict[int, int] = {}
        self._room: dict[int, int] = {}  # Its cells that are still to come.
        self._spare_shifts: list[int] = []

    def choices(
        self, group: Group, all_needs: set[int]
    ) -> dict[int, list[tuple[int, int, int]]]:
        """For each state: (cans, ways to pick their cells, next state)."""
        size = len(group.cells)
        new_needs = sum(self._begin(clue) for clue in group.clues)
        limits = [self._advance(clue, size) for clue in group.clues]
        one_can = sum(1 << shift for shift, _ in limits)
        choices = {}
        for needs_before in all_needs:
            needs = needs_before + new_needs
            fewest, most = 0, size
            for shift, room in limits:
                need = needs >> shift & DIGIT_MASK
                fewest, most = max(fewest, need - room), min(most, need)
            choices[needs_before] = [
                (cans, comb(size, cans), needs - cans * one_can)
                for cans in range(fewest, most + 1)
            ]
        return choices

    def _begin(self, clue: Clue) -> int:
        """Give a new clue its digit, and return its need in that digit."""
        if clue.cell in self._shift:
            return 0
        spare = self._spare_shifts
        shift = spare.pop() if spare else len(self._shift) * DIGIT_BITS
        self._shift[clue.cell], self._room[clue.cell] = shift, len(clue.hidden)
        return clue.need << shift

    def _advance(self, clue: Clue, cells: int) -> tuple[int, int]:
        shift = self._shift[clue.cell]
        self._room[clue.cell] -= cells
        if not self._room[clue.cell]:
            self._spare_shifts.append(self._shift.pop(clue.cell))
        return shift, self._room[clue.cell]
