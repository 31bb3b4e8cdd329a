"""Everything that the Check tab shows, as one plain value."""

import re
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from spamdesk.check.result import QUEUE, SOLVER, Result, Verdict
from spamdesk.check.rules import PROMISES
from spamdesk.check.tracing import MOST_MOMENTS, Moment, Story, Variable
from spamdesk.controllers.check.findings import TONES, CheckResults
from spamdesk.controllers.check.folder import (
    FileRow,
    folder_notice,
    folder_rows,
)
from spamdesk.controllers.check.pictures import (
    scenes_of,
    with_paints,
)
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.basics.wording import listing, sentence
from spamdesk.models.lessons.scene import Scene

ASSUMPTIONS = {
    "walled": "Assume a rim of wall",
    "square": "Assume square mazes",
    "corners": "Assume it goes from corner to corner",
    "forward": "Assume it moves only right and down",
    "any-take": "Assume a take need not give the item",
}
TOO_MANY = f" Only its first {MOST_MOMENTS:,} lines can be stepped through."
SMALLEST = "This is the smallest maze found on which it goes wrong."
FEWEST = "These {:,} calls are the fewest found that show it."
ONE_SIZE = "Assume one size…"


class CheckScreen(NamedTuple):
    notice: Notice
    status: Status
    subjects: tuple[tuple[str, str, Tone], ...] = ()
    chosen: str = ""
    rows: tuple[FileRow, ...] | None = None
    scenes: tuple[Scene, ...] = ()
    calls: tuple[tuple[str, str], ...] = ()
    has_failed: bool = False
    moment: Moment = Moment(0)
    variables: tuple[tuple[Variable, str], ...] = ()
    cause: Notice = Notice()
    lines: tuple[str, ...] = ()
    tallies: tuple[tuple[str, str, Tone], ...] = ()
    part: tuple[str, ...] = ()
    rules: str = ""


def build_screen(
    findings: CheckResults,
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
            folder_notice(findings), status, rows=folder_rows(findings)
        )
    if result is None or checked is None:
        headline = "Checking…" if busy else "Open your code to check it."
        text = "A maze solver, a queue or a stack, as you wrote it."
        return CheckScreen(Notice("", headline, text), status)
    line = result.failure.line if result.failure else None
    moments = story.moments if story and story.moments else [Moment(line or 0)]
    moment = moments[min(timeline.step, len(moments) - 1)]
    is_at_end = timeline.step == timeline.steps
    variables = with_paints(moment)
    return CheckScreen(
        _notice(result, findings.is_folder),
        status,
        tuple(
            (each.name, _caption(each), TONES[each.verdict])
            for each in checked.results
        ),
        result.name,
        scenes=scenes_of(result, story, variables, is_at_end) if story else (),
        calls=story.calls if story else (),
        has_failed=bool(result.failure),
        moment=moment,
        variables=variables,
        cause=_cause(result, story),
        lines=tuple(checked.lines.get(result.name, ())),
        part=tuple(
            result.part[max(result.part.rfind("@parts"), 0) :].splitlines()
        ),
        rules=result.convention and sentence(result.convention),
        tallies=tuple(starmap(_tally, result.tallies)),
    )


def _tally(title: str, passed: int, tried: int) -> tuple[str, str, Tone]:
    tone = Tone.GOOD if passed == tried else Tone.BAD
    return title, f"{passed:,} of {tried:,}", tone


def _caption(result: Result) -> str:
    if result.points is not None:
        return f"{result.name}: {result.points:g} of {result.max_points:g}"
    if result.is_the_whole_file or result.max_points is not None:
        return result.name
    return (
        f"{result.name}()" if result.kind == SOLVER else f"class {result.name}"
    )


def _notice(result: Result, is_in_folder: bool) -> Notice:
    tone, failure = TONES[result.verdict], result.failure
    back = ("files", "All files") if is_in_folder else ("", "")
    if failure is None and result.verdict is Verdict.PASSED:
        text = f"Its items leave {result.promise}."
        if promise := PROMISES.get(result.promise):
            text = f"It finds {promise}."
        if result.kind == QUEUE and not (is_in_folder or result.points):
            back = "race", "Race it"
        return Notice("", result.summary, text, tone, back)
    if failure is None:
        if result.max_points is None and not is_in_folder:
            back = "save_parts", "Save and edit the part…"
        return Notice(
            "", "Spamdesk did not understand this.", result.summary, tone, back
        )
    text = failure.detail or SMALLEST * bool(failure.maze)
    if calls := failure.calls:
        advice = "".join(text.partition(" If the task")[1:])
        text = FEWEST.format(len(calls)) + advice
    text = _in_the_windows_words(text, result.max_points is None)
    return Notice("", failure.headline, text, tone, back)


def _in_the_windows_words(advice: str, is_guessed: bool) -> str:
    def entries(found: re.Match[str]) -> str:
        flags = found[1].split(",")
        if not (
            is_guessed and all(it in ASSUMPTIONS or "=" in it for it in flags)
        ):
            return f"have the part assume {listing(flags)},"
        labels = [
            f"“{ASSUMPTIONS[flag]}”"
            if flag in ASSUMPTIONS
            else f"“{ONE_SIZE}” ({flag.partition('=')[2]})"
            for flag in flags
        ]
        return f"choose {listing(labels)} in the Check menu,"

    return re.sub(r"check with --assume (\S+),", entries, advice)


def _cause(result: Result, story: Story | None) -> Notice:
    if result.failure:
        cause = result.failure.cause
        if cause and story and len(story.moments) == MOST_MOMENTS:
            cause += TOO_MANY
        return Notice("A likely cause", "", cause)
    notes = (
        result.notes if result.verdict is Verdict.PASSED else result.notes[1:]
    )
    return Notice("Worth knowing", "", "\n".join(notes))


def _description(findings: CheckResults, is_example: bool) -> str:
    target = findings.target
    parts = [Path(target.path if target else findings.path).name]
    if is_example:
        parts.append("an example: open your own code")
    elif not findings.is_folder:
        parts.append("checked again each time you save it")
    return "  ·  ".join(parts)
