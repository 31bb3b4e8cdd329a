"""Parts, and the text of an assignment that holds them."""

import ast
import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from pathlib import PurePath
from traceback import extract_tb
from typing import Any, NamedTuple

from spamdesk.check.running import ASSIGNMENT_FILE, ASSIGNMENT_MODULE, brief
from spamdesk.check.source import Source, free_in
from spamdesk.check.subject import AssignmentError, Subject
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
    """`text` is an assignment that holds this part alone.

    It `knows` a file that has all these names in it. `supplied` is the text
    of each file that the assignment adds, by its name.
    """

    name: str
    file: str
    points: float
    subject: Subject[Any]
    call: Callable[..., Any]
    line: int
    knows: tuple[str, ...] = ()
    text: str = ""
    supplied: Mapping[str, str] = {}
    files: frozenset[str] = frozenset()  # Of the whole assignment.

    def is_named_in(self, words: set[str]) -> bool:
        """Say whether it knows a file. "a|b" is met by either name."""
        choices = [each.split("|") for each in self.knows]
        return bool(choices) and all(map(words.intersection, choices))

    def is_asked_of(self, source: Source) -> bool:
        """Say whether the code itself has the first name that it knows."""
        names = {
            getattr(node, field, None)
            for node in ast.walk(source.tree)
            for field in ("id", "name", "attr")
        }
        return not self.knows or bool(names & {*self.knows[0].split("|")})

    def answers_to(self, name: str) -> bool:
        """Say whether FILE:NAME picks it: by its own name or one it calls."""
        used = words_in(" ".join([self.name, *self.knows]))
        used.update(self.call.__code__.co_names)
        return not name or name.rpartition(".")[2] in used


class Assignment(NamedTuple):
    text: str
    path: str = ""

    @property
    def name(self) -> str:
        return PurePath(self.path).stem.replace("_", "-")

    @property
    def files(self) -> set[str]:
        """The files that its parts name, read without running it."""
        return set(re.findall(r"@parts\.\w+\(\s*[\"']([^\"']+)", self.text))

    @property
    def title(self) -> str:
        """The first line of its docstring, or else its file's name."""
        first = re.match(r'(?:#.*\n|\s)*"""\s*([^"\n]+)', self.text)
        return first[1].strip() if first else self.name


# `spamdesk.parts` adds to these while an assignment is being read.
declared: ContextVar[tuple[list[Part], dict[str, str]]] = ContextVar("parts")


def read_parts(assignment: Assignment) -> list[Part]:
    """Run the text of an assignment, and give its parts in order."""
    parts: list[Part] = []
    supplied: dict[str, str] = {}
    token = declared.set((parts, supplied))
    try:
        tree = ast.parse(assignment.text, ASSIGNMENT_FILE)
        names = {"__name__": ASSIGNMENT_MODULE, "__file__": assignment.path}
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
        part._replace(
            text=_alone(assignment.text, tree, part, parts),
            supplied=supplied,
            files=frozenset(it.file for it in parts),
        )
        for part in parts
    ]


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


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
    used = set().union(*map(free_in, tree.body))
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
