"""Everything that the Check tab shows, as one plain value."""

import re
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from spamdesk.check.guessing.demo import SCRIPT
from spamdesk.check.pictures import drawing_of, with_paints
from spamdesk.check.result import GAME, QUEUE, SOLVER, STACK, Result, Verdict
from spamdesk.check.rules import PROMISES
from spamdesk.check.tracing import MOST_MOMENTS, Moment, Story, Variable
from spamdesk.controllers.check.findings import CheckResults, tone_of
from spamdesk.controllers.check.grading import BookScreen
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.basics.wording import listing, sentence

ASSUMPTIONS = {
    "walled": "Assume a rim of wall",
    "square": "Assume square mazes",
    "corners": "Assume it goes from corner to corner",
    "forward": "Assume it moves only right and down",
    "any-take": "Assume pop or dequeue need not return the item",
}
TOO_MANY = f" Only its first {MOST_MOMENTS:,} lines can be stepped through."
SMALLEST = "This is the smallest maze found on which it goes wrong."
FEWEST = "These {:,} calls are the fewest found that show it."
ONE_SIZE = "Assume one size…"
NO_CODE = "No code is open."
TO_START = Notice(
    headline="Open your code to check it.",
    text="If you have none yet, begin with the starter files and the handout.",
    next_step=("starters", "Get the starter files…"),
)


class CheckScreen(NamedTuple):
    notice: Notice
    status: Status
    subjects: tuple[tuple[str, str, Tone], ...] = ()
    chosen: str = ""
    book: BookScreen | None = None
    drawing: tuple[Any, ...] = ()  # A function, and what to give it.
    has_failed: bool = False
    moment: Moment = Moment(0)
    variables: tuple[tuple[Variable, str], ...] = ()
    cause: Notice = Notice()
    lines: tuple[str, ...] = ()
    marked: tuple[int, ...] = ()
    tallies: tuple[tuple[str, str, Tone], ...] = ()
    part: tuple[str, ...] = ()
    rules: str = ""


def build_screen(
    findings: CheckResults,
    timeline: Timeline,
    is_example: bool,
    status: Status,
) -> CheckScreen:
    result, story, checked = findings.result, findings.story, findings.checked
    status = status._replace(
        text=status.text or _description(findings, is_example)
    )
    if result is None or checked is None:
        headline = (
            "Checking…" if status.busy else "Open your code to check it."
        )
        text = "A maze solver, a queue, a stack or a game, as you wrote it."
        return CheckScreen(Notice("", headline, text), status)
    line = result.failure.line if result.failure else None
    moments = story.moments if story and story.moments else [Moment(line or 0)]
    moment = moments[min(timeline.step, len(moments) - 1)]
    return CheckScreen(
        _notice(result, bool(findings.student)),
        status,
        tuple(
            (each.name, _caption(each), tone_of(each))
            for each in checked.results
        ),
        result.name,
        drawing=drawing_of(result, story, timeline.step) if story else (),
        has_failed=bool(result.failure),
        moment=moment,
        variables=tuple(
            (each, "" if result.kind == GAME else paint)
            for each, paint in with_paints(moment)
        ),
        cause=_cause(result, story),
        lines=tuple(checked.lines.get(result.name, ())),
        marked=result.failure.mend_lines if result.failure else (),
        part=tuple(result.call.splitlines()),
        rules=result.convention and sentence(result.convention),
        tallies=tuple(starmap(_tally, result.tallies)),
    )


def _tally(title: str, passed: int, tried: int) -> tuple[str, str, Tone]:
    tone = Tone.GOOD if passed == tried else Tone.BAD
    return title, f"{passed:,} of {tried:,}", tone


def _caption(result: Result) -> str:
    if result.is_missing:
        return f"{result.name}: no file yet"
    if result.points is not None:
        return f"{result.name}: {result.points:g} of {result.max_points:g}"
    if result.name == SCRIPT:
        return "the whole file"
    if result.is_the_whole_file or result.max_points is not None:
        return result.name
    return (
        f"{result.name}()" if result.kind == SOLVER else f"class {result.name}"
    )


def _notice(result: Result, is_of_a_class: bool) -> Notice:
    tone, failure = tone_of(result), result.failure
    back = ("book", "All students") if is_of_a_class else ("", "")
    if failure is None and result.verdict is Verdict.PASSED:
        text = ""
        if result.kind in (QUEUE, STACK):
            text = f"Its items leave {result.promise}."
        elif promise := PROMISES.get(result.promise):
            text = f"It finds {promise}."
        if result.kind == QUEUE and not result.points:
            back = "race", "Race it"
        return Notice("", result.summary, text, tone, back)
    if failure is None:
        if result.max_points is None:
            back = "save_parts", "Save and edit the part…"
        return Notice(
            "", "Spamdesk did not understand this.", result.summary, tone, back
        )
    text = failure.detail or (SMALLEST if failure.maze else "")
    if (calls := failure.calls) and not failure.maze:
        advice = "".join(text.partition(" If the task")[1:])
        text = FEWEST.format(len(calls)) + advice
    text = _in_the_windows_words(text)
    return Notice("", failure.headline, text, tone, back)


def _in_the_windows_words(advice: str) -> str:
    def entries(found: re.Match[str]) -> str:
        flags = found[1].split(",")
        if not all(it in ASSUMPTIONS or "=" in it for it in flags):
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
        where = result.failure.where
        return Notice(
            "Where to look" if where else "A likely cause", where, cause
        )
    notes = (
        result.notes if result.verdict is Verdict.PASSED else result.notes[1:]
    )
    return Notice("Worth knowing", "", "\n".join(notes))


def _description(findings: CheckResults, is_example: bool) -> str:
    parts = [findings.student or Path(findings.path).name]
    if is_example:
        parts.append("an example: open your own code")
    elif findings.path and not findings.student:
        parts.append("checked again each time you save it")
    return "  ·  ".join(parts) or NO_CODE
