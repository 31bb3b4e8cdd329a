"""A teacher's folder, with the files that fail alike listed together."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from spamdesk.check import reports
from spamdesk.check.result import Verdict
from spamdesk.check.run.submissions import Target
from spamdesk.controllers.check.findings import TONES, CheckResults, worst_of
from spamdesk.controllers.tab import Notice, Tone
from spamdesk.models.basics.wording import plural

ADVICE = "Files that fail alike are together. Choose one to see its failure."
SAVE = "grades", "Save the grades…"


class FileRow(NamedTuple):
    """A file of a folder, under the heading that it shares with its like."""

    group: str
    target: Target
    name: str
    tone: Tone
    summary: str


def folder_notice(findings: CheckResults) -> Notice:
    results = findings.all_results
    if findings.done < len(findings.targets):
        files = plural(len(findings.targets), "file")
        return Notice("", f"{findings.done:,} of {files} checked")
    has_passed = worst_of(results).verdict is Verdict.PASSED
    tone = Tone.GOOD if has_passed else Tone.PLAIN
    return Notice("", reports.totals(results), ADVICE, tone, SAVE)


def folder_rows(findings: CheckResults) -> tuple[FileRow, ...]:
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
        summary = result.summary
        if not result.is_the_whole_file:
            summary = f"{result.name}: {summary}"
        rows.append(
            FileRow(title, target, name, TONES[result.verdict], summary)
        )
    return tuple(rows)
