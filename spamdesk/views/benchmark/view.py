"""Lays out the Benchmark tab."""

import tkinter as tk

from spamdesk.controllers.benchmark.controller import BenchmarkController
from spamdesk.controllers.benchmark.screen import (
    BenchmarkScreen,
    Drawing,
    Show,
)
from spamdesk.views.benchmark.table import ResultTable
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.buttons import show_if
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import NoticeSection


class BenchmarkView(TabView[BenchmarkScreen]):
    def lay_out(self, _tab: BenchmarkController) -> None:
        look = self.look
        self.toolbar.button("run", "workload")
        self.toolbar.segments("effort")
        self.toolbar.go_right()
        self.toolbar.menu("Queues", "RingQ TwoStackQ add remove")
        self.toolbar.button("export")
        margin = look.controls.px(10)
        row = tk.Frame(self.stage, background=look.palette.window)
        row.columnconfigure(0, weight=1)
        self.buttons.make_segments(row, ["show"]).grid(sticky="w")
        self._by_hand = tk.Frame(row, background=look.palette.window)
        self._by_hand.grid(row=0, column=1)
        for name in ("enqueue", "dequeue"):
            button = self.buttons.make(self._by_hand, name)
            button.pack(side="left", padx=(margin, 0))
        chart_card = Card(self.stage, look, "panel", 6)
        self._table_card = Card(self.stage, look, "panel", 6)
        for place, part in enumerate((row, chart_card, self._table_card)):
            part.grid(row=place, sticky="nsew", padx=margin, pady=(0, margin))
        row.grid(pady=margin)
        self.stage.rowconfigure(1, weight=1)
        self.stage.columnconfigure(0, weight=1)
        self.table = ResultTable(self._table_card.body, look)
        self.table.pack(fill="x")
        self.chart = ShapeCanvas(chart_card.body, look)
        self.chart.pack(fill="both", expand=True)
        self.notice = NoticeSection(self.panel)

    def show(self, screen: BenchmarkScreen) -> None:
        show_if(self._table_card, screen.drawing.show is Show.CHART)
        show_if(self._by_hand, screen.drawing.show is Show.INSIDE)
        self.chart.show(Drawing.shapes, screen.drawing)
        self.table.show(screen.report.table())
        self.notice.show(screen.notice)
        self.show_status(screen.status)
