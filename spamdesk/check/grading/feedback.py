"""One student's page of feedback, which needs no other file."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import PurePath

from spamdesk.check import pictures
from spamdesk.check.grading.gradebook import GradeRow
from spamdesk.check.result import Failure, Result, Verdict
from spamdesk.check.run.checks import Checked
from spamdesk.drawing.palette import LIGHT
from spamdesk.drawing.shapes import Paper
from spamdesk.drawing.svg import as_svg

BEGINNING = '<!doctype html>\n<meta name="generator" content="Spamdesk">'
PAPER, LINES_AROUND = Paper(720, 300), 3
TINTS = {
    Verdict.PASSED: LIGHT.good_tint,
    Verdict.FAILED: LIGHT.bad_tint,
    Verdict.NOT_UNDERSTOOD: LIGHT.highlight,
}
STYLE = f"""
body {{ font: 16px/1.45 sans-serif; color: {LIGHT.text}; max-width: 46em;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }}
h2 {{ display: flex; justify-content: space-between; font-size: 1.1em;
  padding: .4em .7em; margin: 1.6em 0 .6em; border-radius: 8px }}
p {{ margin: .5em .8em }} small {{ color: {LIGHT.quiet} }}
svg {{ max-width: 100%; height: auto }}
mark {{ background: {LIGHT.highlight} }}
pre {{ background: {LIGHT.window}; padding: .7em; overflow: auto }}
"""
NO_SCORE = "Your teacher will look at it"


def page(title: str, row: GradeRow, checked: Checked | None) -> str:
    name, full = (
        row.student.name,
        sum(it.max_points or 0 for it in row.results),
    )
    lines = [
        BEGINNING,
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        _tag("title", f"{name}: {title}"),
        f"<style>{STYLE}</style>",
        _tag("h1", name),
        f"<div>{escape(title)} · <b>{_score(row.total, full)}</b></div>",
    ]
    for result in row.results:
        lines += _part(result, checked)
    return "\n".join([*lines, ""])


def _part(result: Result, checked: Checked | None) -> Iterator[str]:
    yield (
        f'<h2 style="background: {TINTS[result.verdict]}">'
        f"{_tag('span', f'{result.name} in {PurePath(result.file).name}')}"
        f"<span>{_score(result.points, result.max_points or 0)}</span></h2>"
    )
    is_wrong = result.failure is not None
    yield f"<p>{_tag('b' if is_wrong else 'span', result.summary)}</p>"
    if result.failure and checked:
        yield from _failure(result, result.failure, checked)
    yield from (
        f"<p>{_tag('small', note)}</p>"
        for note in result.notes
        if note != result.summary
    )


def _failure(
    result: Result, failure: Failure, checked: Checked
) -> Iterator[str]:
    if failure.detail:
        yield _tag("p", failure.detail)
    story = checked.stories.get(result.name)
    if story and (drawing := pictures.drawing_of(result, story)):
        draw, *content = drawing
        shapes = draw(*content, PAPER)
        yield as_svg(shapes, PAPER[:2], about=failure.headline)
    if failure.cause:
        yield f"<p><b>A likely cause.</b> {escape(failure.cause)}</p>"
    if failure.where:
        yield f"<p><b>Where to look.</b> {failure.where}</p>"
    if marked := failure.mend_lines or (failure.line and [failure.line]):
        yield _excerpt(checked.lines.get(result.name, []), marked)
    if wrong := [it.title for it in result.tallies if it.passed < it.tried]:
        words = (
            f"It went wrong in these families of cases: {'; '.join(wrong)}."
        )
        yield f"<p>{_tag('small', words)}</p>"


def _excerpt(lines: list[str], marked: Sequence[int]) -> str:
    shown = (
        _tag("mark" if number in marked else "span", f"{number:4}  {line}")
        for number, line in enumerate(lines, 1)
        if any(abs(number - each) <= LINES_AROUND for each in marked)
    )
    return "<pre>{}</pre>".format("\n".join(shown)) if lines else ""


def _score(points: float | None, most: float) -> str:
    return NO_SCORE if points is None else f"{points:g} of {most:g}"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
