"""Lays out the Benchmark tab."""

import tkinter as tk

from spamdesk.controllers.benchmark import BenchmarkController, BenchmarkScreen
from spamdesk.controllers.desk import Desk
from spamdesk.views.benchmark.chart import ChartCanvas
from spamdesk.views.benchmark.table import ResultTable
from spamdesk.views.look import Look
from spamdesk.views.tab_view import TabView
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
        self.fill_toolbar(
            {"run": "", "workload": "", "effort": ""},
            {"add": "", "export": "Export…"},
        )
        margin = look.controls.px(12)
        self.table = ResultTable(self.stage, look)
        self.table.pack(side="bottom", fill="x", padx=margin, pady=(0, margin))
        self.chart = ChartCanvas(self.stage, look)
        self.chart.pack(fill="both", expand=True, padx=margin, pady=margin)
        self.notice = NoticeSection(self.panel)

    def show(self, screen: BenchmarkScreen) -> None:
        self.chart.show(screen.report)
        self.table.show(screen.report.table())
        self.notice.show(screen.notice)
        self.show_status(screen.status)
