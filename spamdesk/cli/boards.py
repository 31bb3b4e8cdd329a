"""The commands `deal` and `hint`."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice, repeat
from typing import Any

from spamdesk.cli.terminal import working
from spamdesk.files import disk
from spamdesk.files.board_files import open_position
from spamdesk.files.boards import game_id
from spamdesk.models.basics.errors import OverBudgetError, SpamdeskError
from spamdesk.models.coach.dealing import TooDenseError, deal
from spamdesk.models.coach.hints import find_hint, first_step
from spamdesk.models.coach.layout import Layout, Size
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level, grade
from spamdesk.models.coach.odds import exact_odds

MOST_DEALT_CELLS = 10_000_000
MOST_SKIPPED_SEEDS = 20
Dealer = Callable[[int | None], Layout]


def deal_boards(options: Namespace) -> None:
    size = Size(options.rows, options.cols, options.cans).checked()
    first = size.cell_at(options.first)
    most = MOST_DEALT_CELLS // size.cell_count
    if options.boards > most:
        raise SpamdeskError(
            f"at most {most:,} boards of this size can be dealt at once"
        )
    dealer: Dealer = partial(deal, size, first, no_guess=True)
    if options.level:
        dealer = partial(deal_level, size, first, level=Level(options.level))
    layouts = _layouts(dealer, options.seed, may_skip=options.boards > 1)
    with working("Dealing"):
        boards: list[dict[str, Any]] = [
            {
                "id": game_id.write(layout),
                "first": options.first,
                "three_bv": layout.three_bv(),
                "layout": layout.text_rows(),
                "level": grade(layout, first) if options.json else None,
            }
            for layout in islice(layouts, options.boards)
        ]
    if options.json:
        print(json.dumps({"boards": boards}))
        return
    for board in boards:
        title = "Game ID {id}, first clear {first}, 3BV {three_bv}"
        print(title.format(**board), *board["layout"], "", sep="\n")


def _layouts(
    dealer: Dealer, seed: int | None, may_skip: bool
) -> Iterator[Layout]:
    """Yield board after board, each from the next seed that gives one."""
    skipped = 0
    for each_seed in repeat(None) if seed is None else count(seed):
        try:
            yield dealer(each_seed)
            skipped = 0
        except TooDenseError:
            skipped += 1
            if not may_skip or skipped > MOST_SKIPPED_SEEDS:
                raise


def hint(options: Namespace) -> None:
    """Print what is certain. A simple step is told even if the odds fail."""
    visible = open_position(options.file, options.cans)
    size = visible.size
    with disk.naming(options.file), working("Working out the odds"):
        odds = None
        with suppress(OverBudgetError):
            odds = exact_odds(visible)
        simplest = onward = first_step(visible)
        with suppress(OverBudgetError):
            onward = simplest if simplest.free else find_hint(visible)
    known = odds or simplest
    free, cans = sorted(known.free), sorted(known.cans)
    if not options.json:
        print(simplest)
        print("Certainly free:", " ".join(map(size.name_of, free)) or "none")
        print("Certainly cans:", " ".join(map(size.name_of, cans)) or "none")
        if odds is None:
            print("More may be certain: exact odds would take too long here.")
        if onward != simplest:
            print(onward.told())
        return
    lefts = range(0, size.cell_count, size.cols)
    rows = (range(left, left + size.cols) for left in lefts)
    document = {
        "free": list(map(size.position_of, free)),
        "cans": list(map(size.position_of, cans)),
        "reason": str(simplest),
        "odds": [list(map(odds.chances.get, row)) for row in rows]
        if odds and visible.has_count
        else None,
        "guess": None
        if onward.guess is None
        else size.position_of(onward.guess),
    }
    print(json.dumps(document))
