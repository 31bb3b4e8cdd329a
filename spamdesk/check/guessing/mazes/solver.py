"""Proposes a part for one solver, or for a whole script."""

import re

from spamdesk.check.engine import PATIENT_STEPS
from spamdesk.check.guessing.demo import SCRIPT, Values
from spamdesk.check.guessing.mazes import corridors
from spamdesk.check.guessing.mazes.calls import SolverCall
from spamdesk.check.guessing.mazes.choosing import unread
from spamdesk.check.guessing.mazes.fitting import Fit
from spamdesk.check.guessing.mazes.probing import Probe
from spamdesk.check.guessing.mazes.ways import ways_to_call
from spamdesk.check.guessing.mazes.writing import PartWriter, promise_of
from spamdesk.check.guessing.proposal import Proposal, part_text
from spamdesk.check.result import SOLVER
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code, Run
from spamdesk.models.basics.wording import sentence

# Efforts are in steps. After a first fit, a little more may find a better one.
FULL_EFFORT, SOME_EFFORT, FOR_A_BETTER_FIT = 1_500_000, 200_000, 150_000

NO_FIT = "No way was found to call it so that it solves an easy maze."
BLANK = [
    "# Call your code here. Return its cells from start to goal, or None.",
    "grid = maze.lists(wall=1, floor=0)",
]

# An error that names none of these comes whatever the code is handed.
_OF_THE_CALL = re.compile(
    r"list|tuple|int\b|str|set|dict|None|array|bool|argument"
    r"|Stand|'[A-Z]\w*' object|Simple"
)


def propose_solver(
    code: Code,
    file: str,
    name: str,
    task: Requirements,
    known: Values,
    effort: int,
) -> Proposal:
    """Try the ways to call it, the likeliest first, until one fits well."""
    ways = ways_to_call(code, name, known)
    if not ways:
        return Proposal(name, SOLVER, blank_part(file, name), (NO_FIT,))
    frame = corridors.Frame(7, 7, int(ways[0].has_ends))
    easy = corridors.corridor(frame, 0, False)
    first = Probe(code, ways[0], PATIENT_STEPS).see(easy).run
    best, always_hangs = _best_fit(code, ways, task, first, effort)
    if best:
        return PartWriter(code, file, task, best).proposal(known)
    attempt = Proposal(name, SOLVER, _best_attempt(ways[0], file, task))
    if _is_wrong_however_called(ways[0], first, always_hangs):
        return attempt._replace(ran=frozenset(code.source.reach(name)))
    if first.lack or not first.is_broken:
        return attempt._replace(trouble=(first.lack or NO_FIT,))
    at_first = sentence(f"as the part calls it, {first.trouble}")
    return attempt._replace(trouble=(NO_FIT, at_first))


def _best_fit(
    code: Code,
    ways: list[SolverCall],
    task: Requirements,
    first: Run,
    effort: int,
) -> tuple[Fit | None, bool]:
    """Also say whether it hung in every way that was tried."""
    # Some code fills a huge table before it begins.
    overhead = 0 if first.stop else first.steps
    best: Fit | None = None
    always_hangs = bool(first.stop)
    for call in ways:
        assume = *call.assume, *task.assume
        probe = Probe(code, call, 2 * overhead)
        fit = Fit(probe, corridors.frames(assume, code.source.sizes))
        effort -= probe.cost
        always_hangs &= probe.has_only_hung
        if fit.points > (best.points if best else 0):
            effort = effort if best else FOR_A_BETTER_FIT
            best = fit
        if effort < 0 or fit.points == fit.most:
            break
    return best, always_hangs


def blank_part(file: str, name: str = "solve") -> str:
    call = f"return student.{name}(grid, maze.start, maze.goal)"
    return part_text("maze", file, name, {}, [*BLANK, call])


def _best_attempt(call: SolverCall, file: str, task: Requirements) -> str:
    options = {
        "promise": task.promise or promise_of([call.name]),
        "assume": list(dict.fromkeys([*call.assume, *task.assume])),
    }
    body = [*call.lines(), f"return {unread(call.name).text}"]
    return part_text("maze", file, call.name, options, body)


def _is_wrong_however_called(
    call: SolverCall, run: Run, always_hangs: bool
) -> bool:
    if run.lack or call.name == SCRIPT:
        return False
    if always_hangs:
        return call.signature.gives("start") and call.signature.gives("goal")
    is_a_slip = isinstance(run.error, NameError | AttributeError | TypeError)
    return bool(
        is_a_slip and run.line and not _OF_THE_CALL.search(str(run.error))
    )
