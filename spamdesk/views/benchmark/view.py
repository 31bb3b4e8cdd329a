"""Lays out the Benchmark tab."""

import tkinter as tk

from spamdesk.controllers.benchmark import BenchmarkController, BenchmarkScreen
from spamdesk.controllers.desk import Desk
from spamdesk.views.benchmark.chart import ChartCanvas
from spamdesk.views.benchmark.table import ResultTable
from spamdesk.views.look import Look
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.side_panel import NoticeSection


class BenchmarkView(TabView[BenchmarkScreen]):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        desk: Desk,
        _tab: BenchmarkController,
    ) -> None:
        super().__init__(parent, look, desk)
        self.toolbar.button("run")
        self.toolbar.button("workload")
        self.toolbar.segments("effort")
        self.toolbar.go_right()
        self.toolbar.button("add")
        self.toolbar.button("export", "Export…")
        margin = look.controls.px(10)
        table_card, chart_card = (
            Card(self.stage, look, "panel", 6) for _ in range(2)
        )
        table_card.pack(side="bottom", fill="x", padx=margin, pady=(0, margin))
        chart_card.pack(fill="both", expand=True, padx=margin, pady=margin)
        self.table = ResultTable(table_card.body, look)
        self.table.pack(fill="x")
        self.chart = ChartCanvas(chart_card.body, look)
        self.chart.pack(fill="both", expand=True)
        self.notice = NoticeSection(self.panel)

    def show(self, screen: BenchmarkScreen) -> None:
        self.chart.show(screen.report)
        self.table.show(screen.report.table())
        self.notice.show(screen.notice)
        self.show_status(screen.status)
