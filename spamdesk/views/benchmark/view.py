"""Lays out the Benchmark tab."""

import tkinter as tk
from functools import partial

from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.benchmark.controller import BenchmarkController
from spamdesk.controllers.benchmark.screen import (
    BenchmarkScreen,
    Drawing,
    Show,
)
from spamdesk.views.benchmark.table import ResultTable
from spamdesk.views.look import Look
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import NoticeSection


class BenchmarkView(TabView[BenchmarkScreen]):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        app: AppController,
        _tab: BenchmarkController,
    ) -> None:
        super().__init__(parent, look, app)
        self.toolbar.button("run")
        self.toolbar.button("workload")
        self.toolbar.segments("effort")
        self.toolbar.go_right()
        self.toolbar.menu("Queues", "RingQ TwoStackQ add remove")
        self.toolbar.menu("Export", "export markdown spreadsheet findings")
        margin = look.controls.px(10)
        row = tk.Frame(self.stage, background=look.palette.window)
        row.pack(fill="x", padx=margin, pady=(margin, 0))
        self.buttons.make_segments(row, ["show"]).pack(side="left")
        self._by_hand = tk.Frame(row, background=look.palette.window)
        for name in ("enqueue", "dequeue"):
            button = self.buttons.make(self._by_hand, name)
            button.pack(side="left", padx=(margin, 0))
        table_card, chart_card = (
            Card(self.stage, look, "panel", 6) for _ in range(2)
        )
        chart_card.pack(fill="both", expand=True, padx=margin, pady=margin)
        self._show_table = partial(
            table_card.pack,
            side="bottom",
            fill="x",
            padx=margin,
            pady=(0, margin),
            before=chart_card,
        )
        self._hide_table = table_card.pack_forget
        self._shown: Show | None = None
        self.table = ResultTable(table_card.body, look)
        self.table.pack(fill="x")
        self.chart = ShapeCanvas(chart_card.body, look)
        self.chart.pack(fill="both", expand=True)
        self.notice = NoticeSection(self.panel)

    def show(self, screen: BenchmarkScreen) -> None:
        self._arrange(screen.drawing.show)
        self.chart.show(Drawing.shapes, screen.drawing)
        self.table.show(screen.report.table())
        self.notice.show(screen.notice)
        self.show_status(screen.status)

    def _arrange(self, show: Show) -> None:
        if show is self._shown:
            return
        self._shown = show
        (self._show_table if show is Show.CHART else self._hide_table)()
        if show is Show.INSIDE:
            self._by_hand.pack(side="right")
        else:
            self._by_hand.pack_forget()
