"""Results as text, as JSON, as a table of grades and for Gradescope."""

import json
import re
from collections.abc import Sequence
from pathlib import PurePath
from textwrap import indent
from typing import Any

from spamdesk.check.result import Result, Verdict, worst
from spamdesk.models.basics import spreadsheet
from spamdesk.models.basics.wording import plural

NEEDS_A_TEACHER = "It may be right. Ask your teacher to mark it by hand."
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
        part = indent(result.call, "    ")
        lines += ["  It was called by this part:", "", part]
    if (failure := result.failure) and (
        line := failure.line or failure.last_line
    ):
        lines.append(f"{result.file}:{line}: {failure.headline}")
    return "\n".join([*lines, where(result)]).rstrip()


def where(result: Result) -> str:
    """Give the line of the mistake as a link, or "" if it is not known."""
    if (failure := result.failure) and failure.mend_lines:
        return f"{result.file}:{failure.mend_lines[0]}: {failure.where}"
    return ""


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
    files = plural(len({each.file for each in results}), "file")
    most = sum(each.max_points or 0 for each in results)
    points = sum(each.points or 0 for each in results)
    score = f". {points:g} of {most:g} points" if most else ""
    return f"{files}: {', '.join(counts)}{score}"


def group_of(result: Result) -> str:
    """The same for the same mistake, wherever it is."""
    if result.failure is None:
        return ""
    words = re.sub(r"\w+\(.*?\)", "call", result.summary.partition(":")[0])
    words = re.sub(r'".*?"|<FRONT>.*?<BACK>', "", words)
    return re.sub(r"[A-Z]?[-\d]+|s\b|\b(is|are)\b", "", words)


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
    """With no assignment, all of it together is worth one point."""
    tests = [
        _test(each.name, [each], each.points or 0, each.max_points)
        for each in results
        if each.max_points is not None
    ]
    if not tests:
        score = int(worst(results) is Verdict.PASSED)
        tests = [_test("Your code", results, score, 1)]
    summary = {
        "score": round(sum(each["score"] for each in tests), 2),
        "execution_time": round(seconds),
        "output": totals(results),
    }
    return json.dumps({**summary, "tests": tests}, indent=2) + "\n"


def _test(
    name: str, results: Sequence[Result], score: float, most: float
) -> dict[str, Any]:
    verdict = worst(results)
    shown = (it._replace(file=PurePath(it.file).name) for it in results)
    doubt = [NEEDS_A_TEACHER] if verdict is Verdict.NOT_UNDERSTOOD else []
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "status": "passed" if verdict is Verdict.PASSED else "failed",
        "output": "\n\n".join([*map(to_text, shown), *doubt]),
    }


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
            "mend_lines": failure.mend_lines,
        },
        "part": result.part,
        **({} if result.max_points is None else points),
    }
