"""Results as text, as JSON, as a table of grades and for Gradescope."""

import json
import re
from collections.abc import Sequence
from textwrap import indent

from spamdesk.check.part import HEADER
from spamdesk.check.result import Result, Verdict
from spamdesk.models.basics import spreadsheet
from spamdesk.models.basics.wording import plural

CSV_COLUMNS = [
    "file",
    "name",
    "kind",
    "verdict",
    "promise",
    "tried",
    "message",
    "case",
    "line",
    "notes",
]


def to_text(result: Result) -> str:
    name = "" if result.is_the_whole_file else result.name
    place = ": ".join(filter(None, [result.file, name]))
    lines = [
        f"{result.verdict.value.upper()}  {place}",
        indent(details(result), "  "),
    ]
    if result.part and result.max_points is None:
        part = indent(result.part.removeprefix(HEADER), "    ")
        lines += ["  It was called by this part:", "", part]
    if (failure := result.failure) and (
        line := failure.line or failure.last_line
    ):
        lines.append(f"{result.file}:{line}: {failure.headline}")
    return "\n".join(lines).rstrip()


def details(result: Result) -> str:
    lines = list(result.notes)
    if failure := result.failure:
        lines.append(failure.message)
        lines += (
            ["", *(f"    {row}" for row in failure.maze), ""]
            if failure.maze
            else []
        )
        lines += [f"A likely cause: {failure.cause}"] if failure.cause else []
    elif result.verdict is Verdict.PASSED:
        lines.insert(0, result.summary)
    if result.promise:
        lines.append(f"Promise: {result.promise}.")
    if result.convention:
        lines.append(f"Rules: {result.convention}.")
    if result.points is not None:
        lines.append(f"Points: {result.points:g} of {result.max_points:g}.")
    return "\n".join(lines).rstrip()


def totals(results: Sequence[Result]) -> str:
    verdicts = [result.verdict for result in results]
    counts = (
        f"{verdicts.count(each)} {each.value}"
        for each in Verdict
        if each in verdicts
    )
    return (
        f"{plural(len({each.file for each in results}), 'file')}: "
        f"{', '.join(counts)}"
    )


def group_of(result: Result) -> str:
    """The same for the same mistake, wherever it is."""
    if result.failure is None:
        return ""
    words = re.sub(r"\w+\(.*?\)", "call", result.summary.partition(":")[0])
    return re.sub(r"[-\d]+|s\b|\b(is|are)\b", "", words)


def to_json(results: Sequence[Result]) -> str:
    return json.dumps({"results": list(map(_as_object, results))})


def to_csv(results: Sequence[Result]) -> str:
    rows = []
    for result in results:
        row = {
            name: value
            for name, value in _as_object(result).items()
            if name in CSV_COLUMNS
        }
        row["message"] = result.summary
        row["notes"] = " ".join(
            it for it in result.notes if it != result.summary
        )
        if failure := result.failure:
            case = " / ".join(failure.maze or failure.calls or [])
            row |= {
                "message": failure.message,
                "case": case,
                "line": failure.line,
            }
        rows.append(row)
    return spreadsheet.to_csv(CSV_COLUMNS, rows)


def to_gradescope(results: Sequence[Result], seconds: float) -> str:
    passes = [result.verdict is Verdict.PASSED for result in results]
    scores = [
        result.points or int(has_passed and result.max_points is None)
        for result, has_passed in zip(results, passes, strict=True)
    ]
    tests = [
        {
            "name": f"{result.file}: {result.name}",
            "score": score,
            "max_score": 1 if result.max_points is None else result.max_points,
            "status": "passed" if has_passed else "failed",
            "output": (
                f"{result.verdict.value.capitalize()}.\n{details(result)}"
            ),
            "visibility": "visible",
        }
        for result, score, has_passed in zip(
            results, scores, passes, strict=True
        )
    ]
    summary = {
        "score": sum(scores),
        "execution_time": round(seconds),
        "output": totals(results),
    }
    return json.dumps({**summary, "tests": tests}, indent=2) + "\n"


def _as_object(result: Result) -> dict[str, object]:
    failure = result.failure
    points = {"points": result.points, "max_points": result.max_points}
    return {
        "file": result.file,
        "name": result.name,
        "kind": result.kind,
        "verdict": result.verdict.value,
        "promise": result.promise,
        "convention": result.convention,
        "tried": result.tried,
        "notes": result.notes,
        "failure": failure
        and {
            "message": failure.message,
            "maze": failure.maze,
            "calls": failure.calls,
            "line": failure.line,
            "cause": failure.cause,
        },
        "part": result.part,
        **({} if result.max_points is None else points),
    }
