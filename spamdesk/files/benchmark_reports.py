"""A report as a file, or as text for the clipboard."""

import json
import re
from collections.abc import Callable, Mapping

from spamdesk.drawing.old.chart_pictures import to_png, to_svg
from spamdesk.models.basics import spreadsheet
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

Machine = Mapping[str, str]

FORMAT_VERSION = 1
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")
CSV_COLUMNS = [
    "queue", "workload", "size", "ns_per_op", "spread", "samples",
    "unstable", "skipped", "bytes_per_item", "python", "machine",
]  # fmt: skip


def to_json(report: Report, machine: Machine) -> str:
    verdict = findings(report)
    document = {
        "version": FORMAT_VERSION,
        **machine,
        "results": [_result(report, point) for point in report.points],
        "skipped": [
            {"queue": name, "size": size} for name, size in report.skipped
        ],
        "bytes_per_item": report.bytes_per_item,
        "findings": [verdict.headline, *verdict.paragraphs],
    }
    return json.dumps(document, indent=2) + "\n"


def to_csv(report: Report, machine: Machine) -> str:
    rows = [
        _result(report, point) | {"skipped": False} for point in report.points
    ]
    skipped = {"workload": report.workload, "skipped": True}
    rows += [
        {"queue": name, "size": size} | skipped
        for name, size in report.skipped
    ]
    for row in rows:
        weight = report.bytes_per_item.get(str(row["queue"]))
        row |= {**machine, "bytes_per_item": weight}
    return spreadsheet.to_csv(CSV_COLUMNS, rows)


EXPORTS: dict[str, Callable[[Report, Machine], str | bytes]] = {
    ".csv": to_csv,
    ".json": to_json,
    ".svg": to_svg,
    ".png": to_png,
}


def _result(report: Report, point: Point) -> dict[str, object]:
    return {
        "queue": point.name,
        "workload": report.workload,
        "size": point.size,
        "ns_per_op": round(point.ns_per_op, 2),
        "spread": round(point.spread, 4),
        "samples": point.samples,
        "unstable": point.is_unstable,
    }


def to_markdown(report: Report) -> str:
    headings, *rows = (map(_markdown_text, row) for row in report.table())
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    lines.insert(1, "|---|" + "--:|" * (len(report.table()[0]) - 1))
    return "\n".join(lines) + "\n"


def to_spreadsheet(report: Report) -> str:
    """Bare numbers with tabs between, a row for each size, ready to chart."""
    workload = WORKLOADS[report.workload]
    first = f"ns per {workload.operation}, by {workload.axis}"
    rows = {size: {first: size} for size in report.sizes}
    for point in report.points:
        rows[point.size][point.name] = round(point.ns_per_op)
    return spreadsheet.to_csv([first, *report.names], rows.values(), "\t")


def to_prose(report: Report) -> str:
    headline, paragraphs = findings(report)
    return "\n\n".join([headline, *paragraphs]) + "\n"


def _markdown_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
