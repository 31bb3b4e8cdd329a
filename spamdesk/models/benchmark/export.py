"""A report as JSON, CSV and SVG."""

import json
from collections.abc import Callable, Mapping
from html import escape

from spamdesk.models import tables
from spamdesk.models.benchmark.chart import (
    Chart,
    Dot,
    Polyline,
    Shape,
    series_colour,
)
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.drawing.svg import filled

Machine = Mapping[str, str]

FORMAT_VERSION = 1
SVG_WIDTH, SVG_HEIGHT, SVG_LINE, SVG_FONT = 800, 440, 18, 14
SVG_INKS = {"text": "#1c2433", "quiet": "#5d6778", "rule": "#d5d9e0"}
SVG_ANCHORS = {"w": "start", "center": "middle", "e": "end"}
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
    return tables.to_csv(CSV_COLUMNS, rows)


def to_svg(report: Report, machine: Machine) -> str:
    chart = Chart(
        report,
        (SVG_WIDTH, SVG_HEIGHT),
        SVG_LINE,
        lambda text: len(text) * SVG_FONT * 0.7,
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{SVG_WIDTH}" '
            f'height="{SVG_HEIGHT}" viewBox="0 0 {SVG_WIDTH} {SVG_HEIGHT}" '
            f'font-family="sans-serif" font-size="{SVG_FONT}">',
            f"<desc>{_xml_text('; '.join(machine.values()))}</desc>",
            f'<rect width="{SVG_WIDTH}" height="{SVG_HEIGHT}" '
            f"{filled('white')}/>",
            *map(_svg_element, chart.shapes()),
            "</svg>\n",
        ]
    )


EXPORTS: dict[str, Callable[[Report, Machine], str]] = {
    ".csv": to_csv,
    ".json": to_json,
    ".svg": to_svg,
}


def _result(report: Report, point: Point) -> dict[str, object]:
    return {
        "queue": point.name,
        "workload": report.workload,
        "size": point.size,
        "ns_per_op": round(point.ns_per_op, 2),
        "spread": round(point.spread, 4),
        "samples": len(point.samples),
        "unstable": point.is_unstable,
    }


def _xml_text(text: str) -> str:
    return escape("".join(filter(str.isprintable, text)))


def _svg_element(shape: Shape) -> str:
    ink = shape.ink
    colour = series_colour(ink) if isinstance(ink, int) else SVG_INKS[ink]
    if isinstance(shape, Polyline):
        spots = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.spots)
        return (
            f'<polyline points="{spots}" fill="none" stroke="{colour}" '
            f'stroke-width="{shape.width:g}"/>'
        )
    x, y = shape.spot
    if isinstance(shape, Dot):
        fill = "white" if shape.point.is_unstable else colour
        return (
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{shape.radius:.1f}" '
            f'fill="{fill}" '
            f'stroke="{colour}"><title>{shape.point}</title></circle>'
        )
    weight = "bold" if shape.is_bold else "normal"
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" dy="0.35em" {filled(colour)} '
        f'font-weight="{weight}" '
        f'text-anchor="{SVG_ANCHORS[shape.anchor]}">{_xml_text(shape.text)}</text>'
    )
