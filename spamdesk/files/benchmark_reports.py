"""A report as a file, or as text for the clipboard."""

import json
import os
import platform
import re
from collections.abc import Callable, Mapping

from spamdesk.drawing.chart import chart
from spamdesk.drawing.shapes import Paper
from spamdesk.drawing.svg import as_svg
from spamdesk.files import disk, outputs
from spamdesk.models.basics import spreadsheet
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

Machine = Mapping[str, str]

FORMAT_VERSION = 1
CHART_SIZE, SVG_ZOOM = (1600, 880), 0.5
PAPER = Paper(*CHART_SIZE, text=28)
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
        "skipped": _skipped(report),
        "bytes_per_item": report.bytes_per_item,
        "findings": [verdict.headline, *verdict.paragraphs],
    }
    return json.dumps(document, indent=2) + "\n"


def to_csv(report: Report, machine: Machine) -> str:
    rows = [
        _result(report, point) | {"skipped": False} for point in report.points
    ]
    skipped = {"workload": report.workload, "skipped": True}
    rows += [each | skipped for each in _skipped(report)]
    for row in rows:
        weight = report.bytes_per_item.get(str(row["queue"]))
        row |= {**machine, "bytes_per_item": weight}
    return spreadsheet.to_csv(CSV_COLUMNS, rows)


def to_svg(report: Report, machine: Machine) -> str:
    about = "; ".join(machine.values())
    return as_svg(chart(report, PAPER), CHART_SIZE, SVG_ZOOM, about)


def to_png(report: Report, _machine: Machine) -> bytes:
    from spamdesk.files.painter import as_png

    return as_png(chart(report, PAPER), CHART_SIZE)


WRITERS: dict[outputs.FileKind, Callable[[Report, Machine], str | bytes]] = {
    outputs.TIMINGS_CSV: to_csv,
    outputs.TIMINGS_JSON: to_json,
    outputs.SVG: to_svg,
    outputs.PNG: to_png,
}


def this_machine() -> Machine:
    python = f"{platform.python_implementation()} {platform.python_version()}"
    machine = f"{platform.platform()}, {os.cpu_count()} cores"
    return {"python": python, "machine": machine}


def save_report(path: str, report: Report) -> None:
    with disk.naming(path):
        write = WRITERS[outputs.kind_for(path, outputs.TIMINGS)]
    disk.save(path, write(report, this_machine()))


def _skipped(report: Report) -> list[dict[str, object]]:
    return [{"queue": name, "size": size} for name, size in report.skipped]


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
