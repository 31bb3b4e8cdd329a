"""The stored forms of the game in progress and of the records."""

import math
from typing import NamedTuple

from spamdesk.files.boards import game_id
from spamdesk.files.storage.settings import read_size
from spamdesk.files.storage.store import Codec, Json, expect
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.patterns import Pattern
from spamdesk.models.gameboard import Gameboard, Outcome
from spamdesk.models.play.game import Game, Move, MoveKind
from spamdesk.models.play.records import GameRecord


class SavedGame(NamedTuple):
    """A game in progress. `game` is None until the first clear."""

    game: Game | None
    seconds: float = 0
    name: str = ""  # Lets two windows that finish it make one record.

    @property
    def has_begun(self) -> bool:
        return self.seconds > 0 or bool(self.game and self.game.is_unaided)

    @property
    def is_unfinished(self) -> bool:
        is_open = self.game is not None and not self.game.board.is_over
        return is_open and self.has_begun


def _read_games(document: Json) -> list[SavedGame]:
    """The latest comes first. Any others were played in other windows."""
    others = expect(list, document.get("others", []))
    return list(map(_read_game, [document, *others]))


def _write_games(games: list[SavedGame]) -> Json:
    latest, *others = map(_write_game, games)
    return latest | {"others": others}


def _read_game(document: Json) -> SavedGame:
    if document["board"] is None:
        return SavedGame(None)
    layout = game_id.read(document["board"])
    level = document.get("level") and Level(document["level"])
    board = Gameboard.on(layout, expect(bool, document["no_guess"]), level)
    game = Game(board, is_unaided=False)
    for kind, row, col in document["moves"]:
        cell = layout.size.cell_at((expect(int, row), expect(int, col)))
        if not game.play(Move(MoveKind(kind), cell)):
            raise SpamdeskError("a stored move is not possible")
    played = range(game.played, -1, -1)[expect(int, document["undone"])]
    game.go_to(played)
    game.is_unaided = expect(bool, document["unaided"])
    name = expect(str, document.get("name", document["board"]))
    return SavedGame(game, _seconds(document["seconds"]), name)


def _write_game(saved: SavedGame) -> Json:
    game = saved.game
    if game is None or (layout := game.board.layout) is None:
        return {"board": None}
    return {
        "board": game_id.write(layout),
        "no_guess": game.board.no_guess,
        "level": game.board.level,
        "name": saved.name,
        "unaided": game.is_unaided,
        "seconds": round(saved.seconds, 3),
        "moves": [
            [kind.value, *layout.size.position_of(cell)]
            for kind, cell in game.moves
        ],
        "undone": len(game.moves) - game.played,
    }


def _read_results(document: Json) -> list[GameRecord]:
    return [
        GameRecord(
            read_size(game["size"]),
            _level_of(game),
            Outcome(game["outcome"]),
            _seconds(game["seconds"]),
            expect(int, game["three_bv"]),
            expect(str, game["date"]),
            expect(str, game.get("game", "")),
            _count_or_none(game.get("mistakes")),
            tuple(map(Pattern, game.get("missed", ()))),
        )
        for game in expect(list, document["games"])
    ]


def _level_of(game: Json) -> Level | None:
    if "no_guess" in game:  # Version 1 had no levels.
        return None if expect(bool, game["no_guess"]) else Level.RANDOM
    return None if game["level"] is None else Level(game["level"])


def _count_or_none(value: object) -> int | None:
    return None if value is None else expect(int, value)


def _write_results(results: list[GameRecord]) -> Json:
    games = (
        each._asdict() | {"outcome": each.outcome.value} for each in results
    )
    return {"games": list(games)}


def _seconds(value: float) -> float:
    if not 0 <= value < math.inf:
        raise SpamdeskError(f"{value} is not a time")
    return float(value)


SAVED_GAMES = Codec("game.json", 2, _read_games, _write_games)
RECORDS = Codec("records.json", 2, _read_results, _write_results)
