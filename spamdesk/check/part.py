"""Parts, and the text of an assignment that holds them."""

import ast
from collections.abc import Callable
from contextvars import ContextVar
from traceback import extract_tb
from typing import Any, NamedTuple

from spamdesk.check.running import ASSIGNMENT_FILE, brief
from spamdesk.check.subject import Subject
from spamdesk.models.basics.errors import SpamdeskError

HEADER = "from spamdesk import parts\n\n\n"
TEST = '''

def test_{name}():
    """It went wrong on this, which is among the cases:

{case}
    """
    from pathlib import Path

    from spamdesk import assert_correct

    assert_correct(Path(__file__).parent, assignment=__file__)
'''


class Part(NamedTuple):
    """`text` is an assignment that holds this part alone."""

    name: str
    file: str
    points: float
    subject: Subject[Any]
    call: Callable[..., Any]
    line: int
    text: str = ""


class Assignment(NamedTuple):
    text: str
    path: str = ""


class AssignmentError(SpamdeskError):
    """A mistake in the assignment itself, which is no student's failure."""

    def __init__(self, words: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {words}" if line else words)


# The decorators add to this list while an assignment is being read.
declared: ContextVar[list[Part]] = ContextVar("declared")


def read_parts(assignment: Assignment) -> list[Part]:
    """Run the text of an assignment, and give its parts in order."""
    parts: list[Part] = []
    token = declared.set(parts)
    try:
        tree = ast.parse(assignment.text, ASSIGNMENT_FILE)
        names = {"__name__": "assignment", "__file__": assignment.path}
        exec(compile(tree, ASSIGNMENT_FILE, "exec"), names)
    except SyntaxError as error:
        raise AssignmentError(error.msg, error.lineno) from None
    except (Exception, SystemExit) as error:
        frames = extract_tb(error.__traceback__)
        own = [it.lineno for it in frames if it.filename == ASSIGNMENT_FILE]
        raise mistake(error, own[-1] if own else None) from None
    finally:
        declared.reset(token)
    if not parts:
        raise AssignmentError("it has no part, such as @parts.maze(...)")
    names_used = [part.name for part in parts]
    for number, part in enumerate(parts):
        if part.name in names_used[:number]:
            raise AssignmentError(f"{part.name} is there twice", part.line)
    return [
        part._replace(text=_alone(assignment.text, tree, part, parts))
        for part in parts
    ]


def mistake(error: BaseException, line: int | None) -> AssignmentError:
    is_ours = isinstance(error, SpamdeskError)
    kind = "" if is_ours else f"{type(error).__name__}: "
    return AssignmentError(kind + brief(error, str, 200), line)


def joined(texts: list[str]) -> str:
    """Make one assignment of several guessed parts."""
    return HEADER + "\n\n".join(each.removeprefix(HEADER) for each in texts)


def as_test(part: Part, case: list[str]) -> str:
    """Give a pytest file that fails for as long as the part does."""
    rows = (row.replace("\\", "/").replace('"', "'") for row in case)
    shown = "\n".join(f"    {row}" for row in rows)
    return part.text + TEST.format(name=part.name, case=shown)


def _alone(text: str, tree: ast.Module, part: Part, parts: list[Part]) -> str:
    """Turn the other parts into plain functions, or leave them out."""
    lines = text.rstrip().split("\n")
    used = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}
    others = {each.name for each in parts} - {part.name}
    for node in reversed(tree.body):
        if isinstance(node, ast.FunctionDef) and node.name in others:
            first = (
                min([node.lineno, *(it.lineno for it in node.decorator_list)])
                - 1
            )
            last = node.lineno - 1 if node.name in used else node.end_lineno
            del lines[first:last]
            while lines[first:] and not lines[first].strip():
                del lines[first]
    return "\n".join(lines).rstrip() + "\n"
