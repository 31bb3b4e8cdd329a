"""The steps in which a generator makes its maze, noted as it runs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, product
from random import Random
from typing import Any, NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.generators.lattice import (
    JOIN,
    LOOP,
    PASS,
    Site,
    knock_through,
)
from spamdesk.models.generators.recipes import GENERATORS, Recipe
from spamdesk.models.generators.scatter import (
    scatter,
    scattered_walls,
    staircase,
)
from spamdesk.models.grid.cells import OPEN, WALL, Grid, byte_table
from spamdesk.models.lessons.layers import WAITING_BIT, Layer, wall_layer
from spamdesk.models.lessons.steps import MOST_ENTRIES, Step, Steps

LOOP_WORDS = "Opened the door between {room} and {other}, which makes a loop."
_WAITING = byte_table({True: WAITING_BIT})


class Change(NamedTuple):
    """One step of a generator, with the first cells in its container."""

    event: str
    sentence: str
    cell: Position | None
    codes: dict[int, int]
    waiting: Sequence[int] = ()
    size: int = 0


class BuildSteps(Steps):
    has_own_walls = True

    def __init__(self, recipe: Recipe, finished: Grid) -> None:
        generator, random = GENERATORS[recipe.algorithm], Random(recipe.seed)
        super().__init__(finished, generator.lesson)
        self._grid, self._generator = finished, generator
        self._loops = recipe.loops / 100
        make = self._carve if generator.carve else self._scatter
        self._changes = list(make(random))
        self.function: Callable[..., object] = generator.carve or scatter
        self.count = len(self._changes) - 1

    def layers(self, step: int) -> list[Layer]:
        if step == self.count:
            return [wall_layer(self._grid)]
        cells = bytearray([WALL]) * len(self._grid.cells)
        for change in self._changes[: step + 1]:
            for cell, code in change.codes.items():
                cells[cell] = code
        waiting = bytearray(len(cells))
        for cell in self._changes[step].waiting:
            waiting[cell] = cells[cell] != WALL
        return [
            wall_layer(self._grid._replace(cells=bytes(cells))),
            Layer(waiting, _WAITING),
        ]

    def frontier_size(self, step: int) -> int:
        return self._changes[step].size

    def frontier(self, step: int, most: int) -> list[int]:
        return list(self._changes[step].waiting[:most])

    def current(self, step: int) -> Position | None:
        return self._changes[step].cell

    def tell(self, step: int) -> Step:
        event, sentence, *_ = self._changes[step]
        container = self.container(step)
        before, now = self._changes[max(step - 1, 0)], self._changes[step]
        container.entries[:] = (
            entry._replace(
                is_new=now.size > before.size and cell not in before.waiting
            )
            for entry, cell in zip(container.entries, now.waiting, strict=True)
        )
        if step == self.count:
            sentence += " The maze is done."
        figures = {"Waiting": f"{container.size:,}"}
        return Step(sentence, self.lesson.line_of(event), [container], figures)

    def _scatter(self, random: Random) -> Iterator[Change]:
        rows, cols, lesson = self._grid.rows, self._grid.cols, self.lesson
        grid = scattered_walls(rows, cols, self._loops, random)
        lines = [
            [grid.cell_at((row, col)) for col in range(cols)]
            for row in range(rows)
        ]
        ground = dict.fromkeys(chain(*lines), OPEN)
        yield Change("begin", "It begins with open ground.", None, ground)
        for row, cells in enumerate(lines):
            codes = {cell: grid.cells[cell] for cell in cells}
            yield Change(PASS, lesson.leaving.format(row=row), None, codes)
        way = staircase(grid, random)
        for done, cell in enumerate(way, 1):
            room = grid.position_of(cell)
            words, left = lesson.entering.format(room=room), len(way) - done
            next_ones = way[done : done + MOST_ENTRIES]
            yield Change(JOIN, words, room, {cell: OPEN}, next_ones, left)

    def _carve(self, random: Random) -> Iterator[Change]:
        generator, lesson = self._generator, self.lesson
        assert generator.carve
        site = Site(self._grid.rows, self._grid.cols, random)
        plan, lattice = _Plan(site, self._grid), site.lattice
        whole = range(lattice.room_rows), range(lattice.room_cols)
        opened = plan.area(*whole) if generator.builds_walls else []
        words = (
            f"It begins with {'one open area' if opened else 'solid rock'}."
        )
        yield Change("begin", words, None, dict.fromkeys(opened, OPEN))
        sentences = {
            JOIN: lesson.entering,
            PASS: lesson.leaving,
            LOOP: LOOP_WORDS,
        }
        steps = chain(
            generator.carve(lattice, random),
            knock_through(lattice, self._loops, random),
        )
        for event, room, other, held in steps:
            codes = {}
            if generator.builds_walls and event == JOIN:
                codes = dict.fromkeys(plan.wall_between(*held[-2:]), WALL)
            if event != PASS:
                codes |= dict.fromkeys(
                    plan.cells(room, (room + other) // 2, other), OPEN
                )
            here, there = (
                self.position_of(plan.cells(each)[0]) for each in (room, other)
            )
            waiting = [
                plan.cell_of(item) for item in held[-MOST_ENTRIES:][::-1]
            ]
            words = sentences[event].format(room=here, other=there)
            yield Change(event, words, there, codes, waiting, len(held))


class _Plan:
    """Finds the cells of the finished maze that show a cell of the lattice."""

    def __init__(self, site: Site, grid: Grid) -> None:
        self._lattice = site.lattice
        self._cells: dict[int, list[int]] = {}
        for (row, down), (col, across) in product(
            enumerate(site.row_lines), enumerate(site.col_lines)
        ):
            shown = self._cells.setdefault(
                down * site.lattice.width + across, []
            )
            shown.append(grid.cell_at((row, col)))

    def cells(self, *places: int) -> list[int]:
        return [cell for place in places for cell in self._cells[place]]

    def cell_of(self, item: Any) -> int:
        """Give the cell that shows a room, a door, two rooms or an area."""
        if isinstance(item, int):
            return self.cells(item)[0]
        first, second = item
        if isinstance(first, range):
            return self.cells(self._lattice.room_at(first[0], second[0]))[0]
        return self.cells((first + second) // 2)[0]

    def area(self, rows: range, cols: range) -> list[int]:
        places = product(
            range(2 * rows.start + 1, 2 * rows.stop),
            range(2 * cols.start + 1, 2 * cols.stop),
        )
        return self.cells(
            *(down * self._lattice.width + across for down, across in places)
        )

    def wall_between(
        self, one: tuple[range, range], other: tuple[range, range]
    ) -> set[int]:
        rows, cols = (
            range(a.start, b.stop) for a, b in zip(one, other, strict=True)
        )
        return set(self.area(rows, cols)).difference(
            self.area(*one), self.area(*other)
        )
