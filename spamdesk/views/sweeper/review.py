"""The review's parts of the side panel: its counts, and what to practise."""

from collections.abc import Callable, Sequence

from spamdesk.controllers.tab import Notice
from spamdesk.drawing.review_strip import HEIGHT, grade_counts
from spamdesk.models.play.review import Graded
from spamdesk.views.widgets.buttons import plain_button
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import Section, SidePanel


class Tallies(Section[Sequence[Graded]]):
    """Counts each grade, and so is also the key to the strip of moves."""

    def __init__(self, panel: SidePanel) -> None:
        super().__init__(panel)
        self.add_heading("This game")
        self.counts = ShapeCanvas(self, self.look)
        self.counts.pack(fill="x")
        panel.scroll_with(self.counts)

    def draw(self, content: Sequence[Graded]) -> None:
        grades = {move.grade for move in content}
        self.counts["height"] = len(grades) * self.counts.paper.px(HEIGHT)
        self.counts.show(grade_counts, content)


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
