"""Carries a message between processes in small pieces.

Unpickling a huge maze in one go would keep the window's thread waiting.
Between pieces, that thread gets its turn.
"""

import io
import pickle
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

PIECE_BYTES = 1 << 18


def send_in_pieces(connection: Connection, message: object) -> None:
    whole = memoryview(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    for start in range(0, len(whole), PIECE_BYTES):
        connection.send_bytes(whole[start : start + PIECE_BYTES])


def assemble(next_piece: Callable[[], bytes]) -> object:
    """Read one message. No piece holds parts of two."""
    return pickle.load(io.BufferedReader(_Pieces(next_piece)))


class _Pieces(io.RawIOBase):
    def __init__(self, next_piece: Callable[[], bytes]) -> None:
        self._next_piece, self._piece = next_piece, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._piece.readinto(buffer)):
            self._piece = io.BytesIO(self._next_piece())
        return count
