"""Decides who is at fault when a run goes wrong.

It may be the student, the part's author, or Spamdesk itself. Only the first
is a failure.
"""

import re
from typing import Any

from spamdesk.check.part import Part, mistake
from spamdesk.check.running import ASSIGNMENT_MODULE, Code, Run, brief
from spamdesk.check.subject import AssignmentError, DoubtError, Fault, Kind
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence

TOO_LONG = "It takes far too long on so large a case, or never ends."
UNUSABLE = "The part could not use what the code gave. On its line {}, {}."
NOT_HANDED = "It needs {} of an object that the part hands it, which has none."
# What Python says of a call with the wrong arguments.
_MISCALLED = re.compile(r"(\w+)\(\) (takes|missing|got) ")
# In a part, these may come from an answer of an unexpected shape.
_OF_SHAPE = TypeError, ValueError, LookupError, AttributeError


def fault_of(run: Run, case: Any, code: Code, part: Part) -> Fault | None:
    """Give the student's fault, if any. Raise what is not the student's."""
    if isinstance(run.error, DoubtError):
        raise run.error
    if isinstance(run.error, AssignmentError):
        raise mistake(run.error, part.line)
    if run.lack and (run.is_broken or run.value):
        raise DoubtError(run.lack)
    if isinstance(run.error, AttributeError) and _is_made_by_the_part(
        run.error.obj, run
    ):
        raise DoubtError(NOT_HANDED.format(run.error.name))
    if run.stop:
        is_easy = part.subject.is_easy(case)
        words = sentence(run.trouble) if is_easy else TOO_LONG
        return Fault(Kind.ENDLESS, words)
    is_a_rule = isinstance(run.error, AssertionError) and not run.line
    # Endless recursion may well run out in a method that the part wrote.
    overflows = isinstance(run.error, RecursionError) and run.line
    if run.error and (run.part_line or is_a_rule) and not overflows:
        return _fault_in_the_part(run, run.error, code, part)
    if run.error:
        return Fault(Kind.RAISED, sentence(run.trouble), line=run.line)
    return run.value  # type: ignore[no-any-return]


def _fault_in_the_part(
    run: Run, error: BaseException, code: Code, part: Part
) -> Fault:
    """Tell a rule that the code breaks from a mistake in the part."""
    words = brief(error, str, 200)
    if isinstance(error, AssertionError):
        rule = f"it breaks the rule on line {run.part_line} of the part"
        begins_with_code = re.match(r"\w*[_(.]", words)
        words = sentence(words or rule, capital=not begins_with_code)
        return Fault(Kind.RULE, words, line=run.line)
    if isinstance(error, AttributeError) and _is_theirs(error.obj, code):
        owner = getattr(error.obj, "__name__", type(error.obj).__name__)
        owner = part.file if hasattr(error.obj, "__file__") else owner
        return Fault(Kind.RAISED, f"{owner} has no {error.name}.")
    called = _MISCALLED.search(words)
    if called and code.source.defines(called[1]):
        words = f"it cannot be called as the part asks: {words}"
        return Fault(Kind.RAISED, sentence(words))
    is_about_us = type(getattr(error, "obj", None)).__module__.startswith(
        "spamdesk"
    )
    if (
        run.steps
        and isinstance(error, _OF_SHAPE)
        and not (is_about_us or isinstance(error, SpamdeskError))
    ):
        trouble = run._replace(line=None).trouble
        raise DoubtError(UNUSABLE.format(run.part_line, trouble))
    raise mistake(error, run.part_line)


def _is_theirs(thing: object, code: Code) -> bool:
    """Say whether it is the student's module, class or object."""
    sources = [code.source, *code.imported]
    name = getattr(thing, "__name__", type(thing).__name__)
    return getattr(thing, "__file__", "") == sources[0].path or any(
        name in each.classes for each in sources
    )


def _is_made_by_the_part(thing: object, run: Run) -> bool:
    """The course's real object may have more than the part's copy of it."""
    return not run.part_line and type(thing).__module__ == ASSIGNMENT_MODULE
