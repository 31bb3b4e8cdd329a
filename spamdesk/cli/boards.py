"""The commands `deal` and `hint`."""

import json
from argparse import Namespace

from spamdesk.cli.terminal import working
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.dealing import deal
from spamdesk.models.sweeper.formats import game_id
from spamdesk.models.sweeper.hints import find_hint
from spamdesk.models.sweeper.layout import Size
from spamdesk.models.sweeper.odds import exact_odds
from spamdesk.services import files
from spamdesk.services.board_files import open_position

MOST_DEALT_CELLS = 10_000_000


def deal_boards(options: Namespace) -> None:
    """Deal fair boards. Each one after the first takes the next seed."""
    size = Size(options.rows, options.cols, options.cans).checked()
    first = size.cell_at(options.first)
    most = MOST_DEALT_CELLS // size.cell_count
    if options.boards > most:
        raise SpamdeskError(
            f"at most {most:,} boards of this size can be dealt at once"
        )
    boards = []
    with working("Dealing"):
        for index in range(options.boards):
            seed = None if options.seed is None else options.seed + index
            layout = deal(size, first, seed, no_guess=True)
            boards.append(
                (game_id.write(layout), layout.three_bv(), layout.text_rows())
            )
    if options.json:
        listed = [
            {
                "id": name,
                "first": options.first,
                "three_bv": three_bv,
                "layout": rows,
            }
            for name, three_bv, rows in boards
        ]
        print(json.dumps({"boards": listed}))
        return
    for name, three_bv, rows in boards:
        print(
            f"Game ID {name}, first clear {options.first}, 3BV {three_bv}",
            *rows,
            "",
            sep="\n",
        )


def hint(options: Namespace) -> None:
    sight = open_position(options.file)
    size = sight.size
    with files.naming(options.file), working("Working out the odds"):
        odds = exact_odds(sight)
        reason = str(find_hint(sight))
    if not options.json:
        print(reason)
        for label, cells in (
            ("Certainly free:", odds.free),
            ("Certainly cans:", odds.cans),
        ):
            print(label, " ".join(map(size.name_of, sorted(cells))) or "none")
        return
    document = {
        "free": [size.position_of(cell) for cell in sorted(odds.free)],
        "cans": [size.position_of(cell) for cell in sorted(odds.cans)],
        "reason": reason,
        "odds": [
            [
                odds.chances.get(size.cell_at((row, col)))
                for col in range(size.cols)
            ]
            for row in range(size.rows)
        ],
    }
    print(json.dumps(document))
