"""Words for a deduction from one number, or from two that overlap."""

import re

from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.deduction import Deduction
from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.visible_board import Clue, VisibleBoard


def explained(visible: VisibleBoard, step: Deduction) -> Hint:
    say, clue = Speaker(visible), step.clues[0]
    if len(step.clues) > 1:
        shared = clue.hidden & step.clues[1].hidden
        group = f"among {say.cells(shared)}", shared
        return _overlap(say, step)._replace(groups=(group,))
    count = visible.faces[clue.cell]
    hint = _full(say, clue) if step.cans else _satisfied(say, clue, count)
    # With all that comes before them, they are told from another line's.
    words = re.findall(".*hidden neighbours?", hint.reason)[0]
    return hint._replace(groups=((words, clue.hidden),))


def _satisfied(say: Speaker, clue: Clue, count: int) -> Hint:
    touches = (
        f"already touches {plural(count, 'known can')}"
        if count
        else "touches no can"
    )
    rest = (
        "its last hidden neighbour holds none"
        if len(clue.hidden) == 1
        else "its hidden neighbours hold none"
    )
    reason = f"{say.number(clue)} {touches}, so {rest}"
    return say.hint(Rule.ONE_NUMBER, reason, free=clue.hidden, clues=[clue])


def _full(say: Speaker, clue: Clue) -> Hint:
    reason = (
        f"{say.number(clue)} needs {say.need(clue)}, and has only "
        f"{plural(len(clue.hidden), 'hidden neighbour')}"
    )
    return say.hint(Rule.ONE_NUMBER, reason, cans=clue.hidden, clues=[clue])


def _overlap(say: Speaker, step: Deduction) -> Hint:
    (greater, lesser), free, cans = step
    shared = say.cells(greater.hidden & lesser.hidden)
    if cans:
        reason = (
            f"{say.number(greater)} needs {say.need(greater)}, but "
            f"{say.number(lesser)} allows only {lesser.need} among {shared}, "
            f"so {say.cells(cans)} must hold the rest"
        )
        if free:
            reason += f", and that leaves none for {say.cells(free)}"
    else:
        reason = (
            f"{say.number(greater)} needs {say.need(greater)} among {shared}, "
            f"and that is all that {say.number(lesser)} needs, "
            "so its other neighbours hold none"
        )
    return say.hint(Rule.TWO_NUMBERS, reason, free, cans, [greater, lesser])
