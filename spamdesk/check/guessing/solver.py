"""Proposes a part for one solver, or for a whole script."""

import re

from spamdesk.check.guessing import corridors
from spamdesk.check.guessing.calls import SolverCall, calls
from spamdesk.check.guessing.demo import Values
from spamdesk.check.guessing.fitting import Fit
from spamdesk.check.guessing.probing import Probe
from spamdesk.check.guessing.proposal import Proposal, part_text
from spamdesk.check.guessing.readings import FOUND, PRINTED
from spamdesk.check.guessing.signatures import SCRIPT
from spamdesk.check.guessing.writing import PartWriter, promise_of
from spamdesk.check.result import SOLVER
from spamdesk.check.rules import Requirements
from spamdesk.check.running import Code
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
    ways = calls(code, name, known)
    overhead = code.run(code.load, 2 * FULL_EFFORT).steps
    best: Fit | None = None
    always_hangs = True
    for call in ways:
        frames = corridors.frames(
            (*call.assume, *task.assume), code.source.sizes
        )
        fit = Fit(probe := Probe(code, call, 4 * overhead), frames)
        effort -= probe.cost
        always_hangs &= probe.has_only_hung
        if fit.points > (best.points if best else 0):
            effort = effort if best else FOR_A_BETTER_FIT
            best = fit
        if effort < 0 or fit.points == fit.most:
            break
    if best:
        return PartWriter(code, file, task, best).proposal(known)
    return _best_attempt(code, file, name, task, ways, always_hangs)


def blank_part(file: str, name: str = "solve") -> str:
    call = f"return student.{name}(grid, maze.start, maze.goal)"
    return part_text("maze", file, name, {}, [*BLANK, call])


def _best_attempt(
    code: Code,
    file: str,
    name: str,
    task: Requirements,
    ways: list[SolverCall],
    always_hangs: bool,
) -> Proposal:
    if not ways:
        return Proposal(name, SOLVER, blank_part(file, name), (NO_FIT,))
    probe = Probe(code, ways[0], 0)
    frame = corridors.Frame(7, 7, int(ways[0].has_ends))
    run = probe.see(corridors.corridor(frame, 0, False)).run
    at_first = [
        sentence(f"as the part calls it, {run.trouble}")
    ] * run.is_broken
    options = {
        "promise": task.promise or promise_of([name]),
        "assume": [*ways[0].assume, *task.assume],
    }
    place = PRINTED if name == SCRIPT else FOUND
    body = [*ways[0].lines(), f"return maze.route({place})"]
    text = part_text("maze", file, name, options, body)
    is_its_own = isinstance(
        run.error, NameError | AttributeError | TypeError
    ) and not _OF_THE_CALL.search(str(run.error))
    has_ends = ways[0].signature.gives("start") and ways[0].signature.gives(
        "goal"
    )
    if (run.line and is_its_own and not run.lack and name != SCRIPT) or (
        always_hangs and has_ends
    ):
        return Proposal(
            name, SOLVER, text, ran=frozenset(code.source.reach(name))
        )
    return Proposal(
        name, SOLVER, text, (run.lack,) if run.lack else (NO_FIT, *at_first)
    )
