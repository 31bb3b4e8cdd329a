"""A game's graded moves: as a strip under the board, and counted."""

import tkinter as tk
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from spamdesk.controllers.tab import Notice
from spamdesk.drawing.palette import Palette
from spamdesk.models.play.review import Grade, Graded
from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT
from spamdesk.views.widgets.buttons import plain_button
from spamdesk.views.widgets.card import Card, draw_card
from spamdesk.views.widgets.side_panel import Section, SidePanel

HEIGHT, WIDEST, READABLE, CORNER = 24, 34, 15, 4
SHARE_FOR_NOTABLE = 0.7


class Chip(NamedTuple):
    sign: str
    fill: str
    ink: str
    counted_as: str


def chips(palette: Palette) -> dict[Grade, Chip]:
    text, strong = palette.text, (palette.accent, palette.on_accent)
    return {
        Grade.ONE_NUMBER: Chip("1", palette.early, text, "From one number"),
        Grade.TWO_NUMBERS: Chip("2", palette.late, text, "From two numbers"),
        Grade.CANS_LEFT: Chip("#", *strong, "From the cans left"),
        Grade.CASES: Chip("3", *strong, "From three or more"),
        Grade.FORCED_GUESS: Chip("%", palette.edge, text, "Forced guesses"),
        Grade.NEEDLESS_GUESS: Chip(
            "?", palette.frontier, palette.on_frontier, "Needless guesses"
        ),
        Grade.MISTAKE: Chip("×", palette.bad, palette.on_accent, "Mistakes"),
    }


def draw_chip(
    canvas: tk.Canvas, look: Look, chip: Chip, box: tuple[int, int, int, int]
) -> None:
    left, top, right, bottom = box
    if right - left < look.controls.px(READABLE) - 2:
        canvas.create_rectangle(box, fill=chip.fill, width=0)
        return
    draw_card(canvas, box, look.controls.px(CORNER), fill=chip.fill)
    middle = (left + right) // 2, (top + bottom) // 2
    canvas.create_text(
        middle, text=chip.sign, fill=chip.ink, font=look.controls.heading
    )


class MoveStrip(tk.Canvas):
    """It keeps its place while it is empty, so that the board keeps still."""

    def __init__(
        self, parent: tk.Misc, look: Look, go_to: Callable[[int], object]
    ) -> None:
        self._mark = look.controls.px(3)
        super().__init__(
            parent,
            background=look.palette.window,
            highlightthickness=0,
            width=1,
            height=look.controls.px(HEIGHT) + 2 * self._mark,
        )
        self._look, self._go_to = look, go_to
        self._moves: Sequence[Graded] = ()
        self._current: Graded | None = None
        self.edges: list[int] = []
        self.bind("<Configure>", lambda _: self._draw())
        self.bind(f"<Button-{LEFT}>", self._on_pointer)
        self.bind(f"<B{LEFT}-Motion>", self._on_pointer)

    def show(self, moves: Sequence[Graded], current: Graded | None) -> None:
        if (moves, current) != (self._moves, self._current):
            self._moves, self._current = moves, current
            self["cursor"] = "hand2" if moves else ""
            self._draw()

    def _draw(self) -> None:
        self.delete("all")
        if not self._moves:
            return
        look, foot = self._look, self._look.controls.px(HEIGHT)
        title = self.create_text(
            (0, foot // 2),
            text="YOUR MOVES",
            anchor="w",
            fill=look.palette.quiet,
            font=look.controls.heading,
        )
        start = self.bbox(title)[2] + look.controls.gap
        widths = self._widths(self.winfo_width() - start)
        self.edges = list(map(round, accumulate(widths, initial=start)))
        looks, spans = chips(look.palette), pairwise(self.edges)
        for move, (left, right) in zip(self._moves, spans, strict=True):
            if right > left:
                gap = min((right - left) // 4, 2)
                box = left, 0, right - gap, foot
                draw_chip(self, look, looks[move.grade], box)
            if move == self._current:
                end = max(right - 1, left + self._mark)
                under = left, foot + self._mark, end, foot * 2
                self.create_rectangle(under, fill=look.palette.text, width=0)

    def _widths(self, room: int) -> list[float]:
        """In a long game the plainest moves give way to the others."""
        px = self._look.controls.px
        is_plain = [move.grade is Grade.ONE_NUMBER for move in self._moves]
        plain, notable = sum(is_plain), is_plain.count(False)
        even = min(room / len(is_plain), px(WIDEST))
        if even >= px(READABLE) or not (plain and notable):
            return [even] * len(is_plain)
        wide = max(even, min(px(READABLE), SHARE_FOR_NOTABLE * room / notable))
        narrow = (room - wide * notable) / plain
        return [narrow if each else wide for each in is_plain]

    def _on_pointer(self, event: "tk.Event[tk.Misc]") -> None:
        index = bisect(self.edges, event.x) - 1
        if 0 <= index < len(self._moves):
            self._go_to(self._moves[index].number)


class Tallies(Section[Sequence[Graded]]):
    """It is also the key to the strip."""

    def draw(self, content: Sequence[Graded]) -> None:
        for child in self.winfo_children():
            child.destroy()
        self.add_heading("This game")
        counts = Counter(move.grade for move in content)
        for grade, chip in chips(self.look.palette).items():
            if counts[grade]:
                self._add_row(chip, counts[grade])

    def _add_row(self, chip: Chip, count: int) -> None:
        look, paper = self.look, self.look.palette.panel
        width, height = look.controls.px(26), look.controls.px(20)
        row = tk.Frame(self, background=paper, pady=look.px(2))
        row.pack(fill="x")
        key = tk.Canvas(row, width=width, height=height, background=paper)
        key["highlightthickness"] = 0
        draw_chip(key, look, chip, (0, 0, width, height))
        key.pack(side="left", padx=(0, look.gap))
        look.label(row, f"{count:,}", font=look.bold).pack(side="right")
        look.paragraph(row, text=chip.counted_as).pack(fill="x", expand=True)
        self.panel.scroll_with(*row.winfo_children())


class Offer(Section[Notice]):
    def __init__(
        self, panel: SidePanel, perform: Callable[[str], object]
    ) -> None:
        super().__init__(panel)
        self._perform = perform

    def draw(self, content: Notice) -> None:
        for child in self.winfo_children():
            child.destroy()
        if not content.headline:
            return
        look, (action, caption) = self.look, content.next_step
        card = Card(self, look, "tint", 12)
        card.pack(fill="x")
        for text, font in (
            (content.headline, look.bold),
            (content.text, look.body),
        ):
            look.paragraph(card.body, text=text, font=font).pack(fill="x")
        self.button = plain_button(
            card.body, look, caption, lambda: self._perform(action)
        )
        self.button.pack(anchor="w", pady=(look.gap, 0))
        self.panel.scroll_with(*card.body.winfo_children())
