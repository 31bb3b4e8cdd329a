"""The engine alone, on a toy subject whose cases are whole numbers."""

from inspect import getfullargspec
from types import ModuleType, SimpleNamespace

import pytest

from spamdesk.check import blame, engine
from spamdesk.check.engine import Trial
from spamdesk.check.part import Part
from spamdesk.check.result import Failure, Result, Verdict
from spamdesk.check.running import ASSIGNMENT_MODULE, Run, Stop
from spamdesk.check.subject import (
    AssignmentError,
    DoubtError,
    Fault,
    Kind,
    Subject,
)
from spamdesk.models.basics.errors import SpamdeskError

FAMILIES = {"small": (1, 2, 3), "middle": (14, 15, 16), "large": (70, 80, 90)}
WRONG, HANGS = Run(Fault(Kind.ITEM, "Wrong.")), Run(stop=Stop.STEPS)
EASIEST, OWN_STEPS = 20, 10


class Numbers(Subject):
    """Under "walled" no case is 15. Under "square" none is 2."""

    families = tuple(FAMILIES)
    example = camera = story = cause = None

    def cases(self):
        left_out = [{"walled": 15, "square": 2}[it] for it in self.assume]
        for family in self.families:
            for case in FAMILIES[family]:
                if case not in left_out:
                    yield family, case

    def play(self, code, call, case):
        assert code.source
        return call(case)

    def smaller(self, case):
        return (it for it in (case // 2, case - 1) if it)

    def bulk(self, case):
        return case

    def steps(self, case):
        return 100 * case

    def is_easy(self, case):
        return case < EASIEST

    def may_overflow(self, case):
        return case > EASIEST

    def failure(self, cases, fault):
        self.fault = fault
        return Failure(fault.words, f"On {cases[-1]}.", line=fault.line)

    def narrowed(self, failing, family, code):
        assert failing[0] in FAMILIES[family] or family == "middle"
        assert code.source
        return iter(self.__dict__.get("choices", ()))

    def assuming(self, words):
        return Numbers(words)


class Script:
    """Code whose every run is what `behave` says, given all since its load."""

    def __init__(self, behave):
        self.source = SimpleNamespace(
            path="mine.py", classes=["Line"], defines="solve".__eq__
        )
        self.imported, self.allowed, self.behave = [], [], behave
        self.seen = []

    def load(self):
        return SimpleNamespace(cases=[])

    def call(self, student, case):
        student.cases.append(case)
        self.seen.append(case)
        remembers = getfullargspec(self.behave).varargs
        given = student.cases[::-1] if remembers else [case]
        return self.behave(*given) or Run(steps=OWN_STEPS)

    def run(self, work, steps, seconds):
        self.allowed.append((steps, seconds))
        return work()


def trial_of(behave, options=(), **traits):
    code, subject = Script(behave), Numbers(())
    vars(subject).update(traits)
    part = Part("part", "lab.py", 1, subject, code.call, line=7)
    return Trial(code, part, *options), code, subject


def check(behave, options=(), **traits):
    trial, *_ = trial_of(behave, options, **traits)
    return trial.check(Result("mine.py", "part", "toy"))


def tallies(result):
    return [(each.passed, each.tried) for each in result.tallies]


def right(*_):
    return None


def test_right_code_meets_every_case_once():
    trial, code, _ = trial_of(right)
    result = trial.check(Result("mine.py", "part", "toy"))
    assert (result.verdict, result.notes) == (Verdict.PASSED, ())
    assert result.tallies == tuple((name, 3, 3) for name in FAMILIES)
    assert (result.families, code.seen) == (3, [*sum(FAMILIES.values(), ())])
    assert trial.spent == 9 * OWN_STEPS + 10 * sum(code.seen)
    assert trial.last_run.steps == OWN_STEPS


def test_a_failure_is_shrunk_and_each_further_family_is_tried():
    result = check(lambda case: 9 <= case <= 70 and WRONG)
    assert tallies(result) == [(3, 3), (0, 1), (0, 1)]
    assert result.failure == Failure("Wrong.", "On 9.", cases=(9,))
    assert result.verdict is Verdict.FAILED


def test_a_hang_costs_only_its_own_family():
    result = check(lambda case: case == 15 and HANGS)
    assert tallies(result) == [(3, 3), (1, 2), (3, 3)]


def test_nothing_is_tried_after_the_first_family_fails_or_a_guess_hangs():
    assert tallies(check(lambda case: case == 2 and WRONG)) == [(1, 2)]
    result = check(lambda case: case == 15 and HANGS, options=[True])
    assert (tallies(result)[1:], result.summary) == (
        [(1, 2)],
        "It never ends.",
    )


@pytest.mark.parametrize(
    ("behave", "cases"),
    [
        (lambda case, *before: len(before) > 0 and WRONG, (1, 1)),
        (lambda case, *before: before[:1] == (3,) and WRONG, (3, 3)),
        (lambda case, *before: case == 16 and 2 in before and WRONG, (2, 16)),
    ],
)
def test_what_depends_on_an_earlier_call_keeps_that_call(behave, cases):
    failure = check(behave, keeps_state=True).failure
    assert (failure.cases, failure.detail) == (cases, f"On {cases[-1]}.")
    assert check(behave).verdict is Verdict.PASSED


def test_what_goes_wrong_only_once_is_no_failure():
    faults = [WRONG]
    result = check(lambda case: faults and faults.pop())
    assert (result.failure, result.notes) == (None, (engine.NOT_AGAIN,))


def test_steps_are_allowed_by_the_case_with_patience_for_easy_ones():
    trial, code, _ = trial_of(right)
    trial.check(Result("", "", ""))
    patience, overhead = engine.PATIENT_STEPS, 2 * OWN_STEPS + 1
    assert code.allowed[0] == (100 + patience, 1)
    assert code.allowed[1] == (200 + overhead + patience, 1)
    assert code.allowed[-1] == (9000 + overhead, 1)
    trial.replay((2,), is_hasty=True)
    assert code.allowed[-1] == (200 + overhead, engine.HASTY_SECONDS)
    trial.replay((2,))
    assert code.allowed[-1] == code.allowed[1]


def test_only_passing_has_no_patience_and_stops_at_the_first_failure():
    trial, code, _ = trial_of(lambda case: case == 15 and WRONG, (False, 500))
    assert not trial.passes()
    assert (trial.failed, code.seen[-1]) == ((15,), 15)
    assert [steps for steps, _ in code.allowed] == [100, 221, 321, 500, 500]
    assert trial_of(lambda case: case == 15 and WRONG)[0].passes([("a", 1)])
    assert not trial_of(lambda _: Run(error=DoubtError("?")))[0].passes()
    assert not trial_of(lambda _: HANGS)[0].passes([("a", 70)])


def test_slow_code_passes_without_the_cases_that_are_as_hard():
    trial, code, _ = trial_of(lambda case: case == 80 and HANGS)
    result = trial.check(Result("", "", ""))
    assert (result.verdict, result.notes) == (
        Verdict.PASSED,
        (engine.TOO_SLOW,),
    )
    assert (result.tried, code.seen[-1]) == (7, 80)


def test_deep_recursion_is_excused_on_large_cases_alone():
    deep = Run(error=RecursionError("deep"), line=3, part_line=9)
    result = check(lambda case, *before: case == 70 and deep, keeps_state=True)
    assert (result.verdict, result.tried) == (Verdict.PASSED, 8)
    assert result.notes == (engine.TOO_DEEP,)
    failure = check(lambda case: deep).failure
    assert failure.headline == "It raised RecursionError on line 3: deep."
    assert failure.line == 3


def test_code_that_was_stopped_half_way_is_loaded_anew():
    def behave(case, *before):
        deep = Run(error=RecursionError())
        return deep if case == 70 else 70 in before and WRONG

    assert check(behave, keeps_state=True).verdict is Verdict.PASSED


@pytest.mark.parametrize(
    ("fastest", "verdict"), [(3, Verdict.NOT_UNDERSTOOD), (14, Verdict.PASSED)]
)
def test_too_few_cases_are_no_pass(fastest, verdict):
    result = check(lambda case: case > fastest and HANGS, is_easy=lambda _: 0)
    doubts = (engine.TOO_FEW,) if verdict is not Verdict.PASSED else ()
    assert (result.verdict, result.notes) == (
        verdict,
        (*doubts, engine.TOO_SLOW),
    )


def test_slowness_where_it_is_not_allowed_is_a_doubt_but_hides_no_failure():
    def doubt(case):
        return "" if case > 80 else f"Not on {case}."

    result = check(lambda case: case == 80 and HANGS, doubt_if_stopped=doubt)
    assert result.verdict is Verdict.NOT_UNDERSTOOD
    assert result.notes == ("Not on 80.",)
    result = check({15: WRONG, 80: HANGS}.get, doubt_if_stopped=doubt)
    assert result.verdict is Verdict.FAILED


def test_slow_code_gets_longer_on_a_new_load_before_it_is_doubted():
    def behave(case, *earlier):
        return case == 80 and earlier and HANGS

    trial, code, _ = trial_of(
        behave, keeps_state=True, doubt_if_stopped=lambda _: "Too slow."
    )
    result = trial.check(Result("", "", ""))
    assert (result.verdict, result.notes) == (Verdict.PASSED, ())
    assert (engine.PATIENT_STEPS, engine.LONG_SECONDS) in code.allowed
    assert code.seen.count(80) == 2


def test_a_timed_subject_fails_slow_code_without_shrinking():
    trial, code, subject = trial_of(
        lambda case: case >= 50 and HANGS, is_timed=True
    )
    failure = trial.check(Result("", "", "")).failure
    assert (failure.headline, failure.cases) == (blame.TOO_LONG, (70,))
    assert code.allowed[-1] == (engine.TIMED_STEPS, engine.LONG_SECONDS)
    assert subject.fault.kind is Kind.ENDLESS


def test_shrinking_stops_when_it_has_cost_a_few_timeouts():
    timeout = Run(stop=Stop.TIME)
    smaller = {"smaller": lambda case: iter([case - 1])}
    result = check(lambda case: case > 3 and timeout, **smaller)
    assert result.failure.cases == (14 - engine.MOST_HANGS,)


def test_shrinking_tries_no_case_twice_and_passes_over_a_doubt():
    doubt = Run(error=DoubtError("?"))
    trial, code, _ = trial_of({14: WRONG, 13: WRONG, 12: WRONG, 7: doubt}.get)
    assert trial.check(Result("", "", "")).failure.cases == (12,)
    assert code.seen.count(6) == 1


def lacking(thing):
    return AttributeError("none", name="size", obj=thing)


def module(path):
    made = ModuleType("student")
    made.__file__ = path
    return made


def in_the_part(error, steps=1):
    return Run(error=error, part_line=9, steps=steps)


Line = type("Line", (), {})
Handed = type("Handed", (), {"__module__": ASSIGNMENT_MODULE})


@pytest.mark.parametrize(
    ("run", "kind", "words"),
    [
        (
            Run(error=KeyError(1), line=4),
            Kind.RAISED,
            "It raised KeyError on line 4: 1.",
        ),
        (
            Run(error=AssertionError("own"), line=4),
            Kind.RAISED,
            "It raised AssertionError on line 4: own.",
        ),
        (Run(error=AssertionError("keep it")), Kind.RULE, "Keep it."),
        (in_the_part(AssertionError("is_x lies")), Kind.RULE, "is_x lies."),
        (
            in_the_part(AssertionError()),
            Kind.RULE,
            "It breaks the rule on line 9 of the part.",
        ),
        (in_the_part(lacking(Line())), Kind.RAISED, "Line has no size."),
        (in_the_part(lacking(Line)), Kind.RAISED, "Line has no size."),
        (
            in_the_part(lacking(module("mine.py"))),
            Kind.RAISED,
            "lab.py has no size.",
        ),
        (
            in_the_part(TypeError("solve() takes 1")),
            Kind.RAISED,
            "It cannot be called as the part asks: solve() takes 1.",
        ),
    ],
)
def test_what_is_held_against_the_code(run, kind, words):
    trial, _, subject = trial_of(lambda _: run)
    failure = trial.check(Result("", "", "")).failure
    assert (subject.fault.kind, failure.headline) == (kind, words)
    assert (failure.is_a_rule, failure.line) == (kind is Kind.RULE, run.line)


@pytest.mark.parametrize(
    ("run", "note"),
    [
        (Run(error=DoubtError("Why.")), "Why."),
        (WRONG._replace(lack="It needs a."), "It needs a."),
        (HANGS._replace(lack="It needs a."), "It needs a."),
        (Run(error=lacking(Handed())), blame.NOT_HANDED.format("size")),
        (
            in_the_part(TypeError("len() takes 1"))._replace(line=4),
            blame.UNUSABLE.format(9, "it raised TypeError: len() takes 1"),
        ),
        (
            in_the_part(lacking(Handed())),
            blame.UNUSABLE.format(9, "it raised AttributeError: none"),
        ),
    ],
)
def test_what_is_only_a_doubt(run, note):
    result = check(lambda _: run)
    assert (result.verdict, result.notes) == (Verdict.NOT_UNDERSTOOD, (note,))


def test_a_lack_is_no_doubt_if_the_code_is_right_all_the_same():
    assert check(lambda _: Run(lack="It needs a.")).verdict is Verdict.PASSED


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run(error=AssignmentError("bad")), "line 7: bad"),
        (in_the_part(NameError("x")), "line 9: NameError: x"),
        (in_the_part(TypeError("x"), steps=0), "line 9: TypeError: x"),
        (in_the_part(SpamdeskError("bad")), "line 9: bad"),
        (in_the_part(lacking(WRONG)), "line 9: AttributeError"),
    ],
)
def test_what_is_a_mistake_in_the_assignment(run, words):
    with pytest.raises(AssignmentError, match=words):
        check(lambda _: run)


@pytest.mark.parametrize(
    ("choices", "is_guess", "advice"),
    [
        ([("square",), ("walled",)], True, engine.ADVICE.format("walled")),
        ([("square", "walled")], True, engine.ADVICE.format("square,walled")),
        ([("square",)], True, ""),
        ([("walled",)], False, "It would pass with a rim of wall, but"),
        ([("square", "walled"), ("walled",)], False, ""),
    ],
)
def test_an_assumption_is_named_if_every_case_then_passes(
    choices, is_guess, advice
):
    options = (True,) if is_guess else ()
    detail = check({15: WRONG}.get, options, choices=choices).failure.detail
    assert advice in detail if advice else detail == "On 15."


def test_no_assumption_is_named_that_mends_one_family_alone():
    result = check({15: WRONG, 90: WRONG}.get, choices=[("walled",)])
    assert result.failure.detail == "On 15."


def test_a_case_that_rules_out_one_assumption_is_known_for_the_next():
    known = []

    def narrowed(failing, family, code):
        for words in ("square",), ("walled",):
            yield words
            known.append(list(failing))

    check({15: WRONG, 90: WRONG}.get, narrowed=narrowed)
    assert known == [[15, 15], [15, 15, 90]]
