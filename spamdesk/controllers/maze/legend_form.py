"""The legend as a form: a meaning for each symbol, and the maze it gives."""

from collections.abc import Mapping
from typing import NamedTuple

from spamdesk.files.legend.applying import apply
from spamdesk.files.legend.ends import Ends
from spamdesk.files.legend.guessing import Guess
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import cost_of
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.symbols.table import BLANK
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import plural, sentence
from spamdesk.models.grid.printing import NOT_SOLVABLE
from spamdesk.models.lessons.scene import Scene
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import BFS, DIJKSTRA

WALL, OPEN, START, END = "Wall", "Open", "Start", "Destination"
BOTH_ENDS, COSTS = "Both ends", "Costs"
# The rows that stand for no single symbol. No symbol can be spelled so.
NUMBERS, ENDS, SIZE, DIRECTION = " Numbers", " Ends", " Size", " Direction"
AS_MARKED, SWAPPED = "As read", "Ends swapped"
CHOSEN = "Nothing tells the ends apart, so Spamdesk chose the start."
MOST_SYMBOLS, MOST_SOLVED_CELLS = 10, 100_000
EXCERPT_LINES, EXCERPT_COLUMNS = 16, 24

Answers = Mapping[str, str]


class SymbolRow(NamedTuple):
    symbol: str
    times: str
    options: list[str]
    chosen: str

    @property
    def label(self) -> str:
        return self.symbol.strip() or "blank"


class Preview(NamedTuple):
    """The maze that some answers give, or None and the reason why."""

    scene: Scene | None
    words: str


class LegendForm:
    def __init__(self, name: str, sheet: Sheet, guess: Guess) -> None:
        self._sheet, self._guess = sheet, guess
        self._ends = {_ends_words(each): each for each in guess.ends}
        self._sheets = {each.size: each for each in (sheet, *sheet.rivals)}
        self.title = f"What do the symbols in {name} mean?"
        self.advice = "Change them until the picture is your maze."
        if guess.doubt:
            self.advice = f"{sentence(guess.doubt)} {self.advice}"
        self.heading = "The maze" if sheet.rivals else f"Read as {sheet.size}"
        self.rows = self._rows()

    @property
    def excerpt(self) -> list[str]:
        lines = self._sheet.excerpt.strip("\n").expandtabs(2).splitlines()
        shown = [_cut(line.rstrip()) for line in lines[:EXCERPT_LINES]]
        return [*shown, "…"] if len(lines) > EXCERPT_LINES else shown

    def legend(self, answers: Answers) -> Legend:
        """Turn answers into a legend. A symbol with no row keeps its guess."""
        meanings = {s: self._guessed(s) for s in self._sheet.table.counts}
        meanings |= answers

        def meaning(*wanted: str) -> Symbols:
            return tuple(s for s, each in meanings.items() if each in wanted)

        return Legend(
            meaning(WALL),
            meaning(START, BOTH_ENDS),
            meaning(END, BOTH_ENDS),
            answers.get(NUMBERS) == COSTS,
            *self._ends.get(answers.get(ENDS, ""), Ends()),
        )

    def maze(self, answers: Answers) -> Maze:
        sheet = self._sheets.get(answers.get(SIZE, ""), self._sheet)
        maze = Maze(*apply(sheet, self.legend(answers).within(sheet.table)))
        if answers.get(DIRECTION) != SWAPPED:
            return maze
        if not (maze.start and maze.grid.has_one_goal):
            raise SpamdeskError("only one start and one destination can swap")
        return maze.with_ends(maze.destinations[0], maze.start)

    def preview(self, answers: Answers) -> Preview:
        try:
            maze = self.maze(answers)
        except SpamdeskError as error:
            return Preview(None, sentence(error))
        scene = Scene(maze.grid, maze.start)
        if maze.start is None:
            return Preview(scene, "It has no start. You can place one later.")
        if maze.grid.cell_count > MOST_SOLVED_CELLS:
            return Preview(scene, "")
        route = maze.solve(DIJKSTRA if maze.grid.terrain else BFS)
        if route is None:
            return Preview(scene, NOT_SOLVABLE)
        words = f"Solvable in {plural(route.moves, 'move')}."
        if answers.get(DIRECTION) != SWAPPED and self._has_chosen(answers):
            words += f" {CHOSEN}"
        return Preview(scene._replace(route=route), words)

    def _has_chosen(self, answers: Answers) -> bool:
        """Say whether only their order, or a colour, tells the ends apart."""
        start, end = self.legend(answers)[1:3]
        is_named = any(self._sheet.header[:3])
        return not is_named and start in (end, ("blue",))

    def _rows(self) -> list[SymbolRow]:
        counts, legend = self._sheet.table.counts, self._guess.legend
        numbers = [s for s in counts if (cost_of(s) or 0) > 1]
        is_crowded = legend.weights or len(counts) > MOST_SYMBOLS
        rows = [
            SymbolRow(
                symbol, f"× {count:,}", _options(count), self._guessed(symbol)
            )
            for symbol, count in counts.items()
            if not (is_crowded and symbol in numbers)
            or self._guessed(symbol) != OPEN
        ]
        if len(rows) > MOST_SYMBOLS:
            rows.sort(
                key=lambda row: (row.chosen == OPEN, row.symbol != BLANK)
            )
            del rows[MOST_SYMBOLS:]
        if numbers:
            chosen = COSTS if legend.weights else OPEN
            rows.append(SymbolRow(NUMBERS, "", [OPEN, COSTS], chosen))
        if len(self._ends) > 1:
            chosen = _ends_words(Ends(legend.start, legend.end))
            options = list(self._ends)
            rows.append(SymbolRow(ENDS, "", options, chosen or options[0]))
        if len(sizes := list(self._sheets)) > 1:
            rows.append(SymbolRow(SIZE, "", sizes, sizes[0]))
        return rows

    def _guessed(self, symbol: str) -> str:
        wall, start, end = (each or () for each in self._guess.legend[:3])
        if symbol in start:
            return BOTH_ENDS if symbol in end else START
        return WALL if symbol in wall else END if symbol in end else OPEN


def _cut(line: str) -> str:
    return (
        line if len(line) <= EXCERPT_COLUMNS else f"{line[:EXCERPT_COLUMNS]}…"
    )


def _options(count: int) -> list[str]:
    return [WALL, OPEN, START, END, *([BOTH_ENDS] if count == 2 else [])]


def _ends_words(ends: Ends) -> str:
    parts = (
        f"{word} {cell}" for word, cell in zip("SD", ends, strict=True) if cell
    )
    return ", ".join(parts)
