"""Everything that the Check tab shows, as one plain value."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from spamdesk.controllers.check.findings import Findings, worst_of
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.check import reports
from spamdesk.models.check.explaining import Story
from spamdesk.models.check.mazes.case import Case
from spamdesk.models.check.mazes.judging import Cells
from spamdesk.models.check.mazes.limits import PROMISES
from spamdesk.models.check.result import QUEUE, SOLVER, Result, Verdict
from spamdesk.models.check.tracing import MOST_MOMENTS, Moment, Variable
from spamdesk.models.wording import plural
from spamdesk.services.students.checks import Target

TONES = {
    Verdict.PASSED: Tone.GOOD,
    Verdict.FAILED: Tone.BAD,
    Verdict.NOT_UNDERSTOOD: Tone.PLAIN,
}
PAINTS = "frontier", "late", "early"
MOST_VARIABLES = 8
WAITING = re.compile("todo|queue|stack|front|open|heap|^p?q$", re.IGNORECASE)
VISITED = re.compile("seen|vis|explor|closed|done|parent|came", re.IGNORECASE)


class Picture(NamedTuple):
    """`paints` maps cells to colours, by their roles in the palette."""

    title: str
    case: Case
    route: Cells
    ink: str
    paints: dict[tuple[int, int], str]
    current: Cells = ()


class Row(NamedTuple):
    """A file of a folder, under the heading that it shares with its like."""

    group: str
    target: Target
    name: str
    tone: Tone
    summary: str


class CheckScreen(NamedTuple):
    notice: Notice
    status: Status
    subjects: tuple[tuple[str, str, Tone], ...] = ()
    chosen: str = ""
    rows: tuple[Row, ...] | None = None
    pictures: tuple[Picture, ...] = ()
    calls: tuple[tuple[str, str], ...] = ()
    has_failed: bool = False
    moment: Moment = Moment(0)
    variables: tuple[tuple[Variable, str], ...] = ()
    cause: Notice = Notice()
    lines: tuple[str, ...] = ()
    tallies: tuple[tuple[str, str, Tone], ...] = ()


def build_screen(
    findings: Findings,
    timeline: Timeline,
    is_example: bool,
    remark: str,
    busy: str,
) -> CheckScreen:
    result, story, checked = findings.result, findings.story, findings.on_show
    progress = (
        findings.done / len(findings.targets) if findings.is_folder else None
    )
    status = Status(
        remark or _description(findings, is_example), busy, progress
    )
    if findings.is_folder and findings.target is None:
        return CheckScreen(
            _folder_notice(findings), status, rows=_rows(findings)
        )
    if result is None or checked is None:
        headline = "Checking…" if busy else "Open your code to check it."
        return CheckScreen(
            Notice(
                "",
                headline,
                "A maze solver, a queue or a stack, as you wrote it.",
            ),
            status,
        )
    line = result.failure.line if result.failure else None
    moment = (
        story.moments[min(timeline.step, len(story.moments) - 1)]
        if story and story.moments
        else Moment(line or 0)
    )
    variables = _painted(moment)
    return CheckScreen(
        _notice(result, findings.is_folder),
        status,
        tuple(
            (each.name, _caption(each), TONES[each.verdict])
            for each in checked.results
        ),
        result.name,
        pictures=_pictures(
            result, story, variables, timeline.step == timeline.steps
        )
        if story
        else (),
        calls=story.calls if story else (),
        has_failed=bool(result.failure),
        moment=moment,
        variables=variables,
        cause=_cause(result, story),
        lines=tuple(checked.lines),
        tallies=tuple(
            (
                title,
                f"{passed:,} of {tried:,}",
                Tone.GOOD if passed == tried else Tone.BAD,
            )
            for title, passed, tried in result.tallies
        ),
    )


def _caption(result: Result) -> str:
    if result.file.endswith(result.name):
        return result.name
    return (
        f"{result.name}()" if result.kind == SOLVER else f"class {result.name}"
    )


def _notice(result: Result, is_in_folder: bool) -> Notice:
    tone, failure = TONES[result.verdict], result.failure
    back = ("files", "All files") if is_in_folder else ("", "")
    if failure is None and result.verdict is Verdict.PASSED:
        promise = PROMISES.get(result.promise)
        text = (
            f"It finds {promise}."
            if promise
            else f"Its items leave {result.promise}."
        )
        race = ("race", "Race it") if result.kind == QUEUE else ("", "")
        return Notice(
            "", result.summary, text, tone, back if is_in_folder else race
        )
    if failure is None:
        return Notice(
            "", "Spamdesk did not understand this.", result.summary, tone, back
        )
    if failure.calls:
        text = (
            f"These {len(failure.calls):,} calls are the fewest found that "
            "show it."
        )
    else:
        text = (
            failure.detail
            or "This is the smallest maze found on which it goes wrong."
        )
    return Notice("", failure.headline, text, tone, back)


def _cause(result: Result, story: Story | None) -> Notice:
    if result.failure:
        is_cut = story and len(story.moments) == MOST_MOMENTS
        cut = (
            f" Only its first {MOST_MOMENTS:,} lines can be stepped through."
            if is_cut
            else ""
        )
        return (
            Notice("A likely cause", "", result.failure.cause + cut)
            if result.failure.cause
            else Notice()
        )
    notes = (
        result.notes if result.verdict is Verdict.PASSED else result.notes[1:]
    )
    return Notice("Worth knowing", "", "\n".join(notes))


def _painted(moment: Moment) -> tuple[tuple[Variable, str], ...]:
    """Those that hold cells come first, each with its colour if it has one."""
    ranked = sorted(moment.variables, key=lambda each: not each.cells)
    shown = [
        each
        for each in ranked
        if each.name not in ("start", "goal", "end")
        and not each.text.startswith("a grid, 0")
    ]
    groups = [each for each in shown if _is_a_group(each)]
    groups.sort(
        key=lambda each: (
            "route" not in each.text and not WAITING.search(each.name)
        )
    )
    paints = dict(zip((each.name for each in groups), PAINTS, strict=False))
    return tuple(
        (each, paints.get(each.name, "")) for each in shown[:MOST_VARIABLES]
    )


def _is_a_group(variable: Variable) -> bool:
    is_named_so = WAITING.search(variable.name) or VISITED.search(
        variable.name
    )
    return bool(
        variable.cells
        and not variable.is_route
        and (is_named_so or len(variable.cells) > 1)
    )


def _pictures(
    result: Result,
    story: Story,
    variables: tuple[tuple[Variable, str], ...],
    is_at_end: bool,
) -> tuple[Picture, ...]:
    if (case := story.case) is None:
        return ()
    in_order = sorted(
        (each for each in variables if each[1]),
        key=lambda each: -PAINTS.index(each[1]),
    )
    paints = {
        cell: paint for variable, paint in in_order for cell in variable.cells
    }
    routes = (each.cells for each, _ in variables if each.is_route)
    route = story.route if is_at_end and story.route else next(routes, ())
    lone = (
        each.cells
        for each, paint in variables
        if len(each.cells) == 1 and not paint
    )
    title = (
        f"Yours: {plural(len(story.route) - 1, 'move')}"
        if story.route
        else "Yours"
    )
    yours = Picture(
        title,
        case,
        route,
        "route" if result.failure else "good",
        paints,
        next(lone, ()),
    )
    if not result.failure:
        return (yours,)
    best = (
        f"Shortest: {plural(len(case.shortest) - 1, 'move')}"
        if case.shortest
        else "There is no route"
    )
    return yours, Picture(best, case, case.shortest, "good", {})


def _folder_notice(findings: Findings) -> Notice:
    results = findings.all_results
    if not results:
        return Notice("", f"Checking {plural(len(findings.targets), 'file')}…")
    text = (
        "Files with the same failure are together. Choose one to see its "
        "failure."
    )
    tone = (
        Tone.GOOD
        if worst_of(results).verdict is Verdict.PASSED
        else Tone.PLAIN
    )
    return Notice(
        "", reports.totals(results), text, tone, ("grades", "Save the grades…")
    )


def _rows(findings: Findings) -> tuple[Row, ...]:
    worst = {
        target: worst_of(each.results)
        for target, each in findings.checked.items()
    }
    groups = {
        target: (result.verdict, reports.group_of(result))
        for target, result in worst.items()
    }
    sizes = Counter(groups.values())
    titles: dict[object, str] = {}
    rows = []
    for target in sorted(
        worst,
        key=lambda each: (
            -list(Verdict).index(groups[each][0]),
            -sizes[groups[each]],
            groups[each][1],
        ),
    ):
        result, group = worst[target], groups[target]
        like = f", such as: {result.summary}" if result.failure else ""
        title = titles.setdefault(
            group, f"{sizes[group]} {result.verdict.value}{like}"
        )
        name = str(Path(target.path).relative_to(findings.path))
        rows.append(
            Row(
                title,
                target,
                name,
                TONES[result.verdict],
                f"{result.name}: {result.summary}",
            )
        )
    return tuple(rows)


def _description(findings: Findings, is_example: bool) -> str:
    name = Path(
        findings.target.path if findings.target else findings.path
    ).name
    how = (
        "an example: open your own code"
        if is_example
        else "checked again each time you save it"
    )
    convention = findings.result.convention if findings.result else ""
    parts = (
        name,
        "" if findings.is_folder else how,
        convention and f"called as {convention}",
    )
    return "  ·  ".join(filter(None, parts))
