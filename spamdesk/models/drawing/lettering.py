"""Capitals and digits as strokes, for pictures made without a window."""

from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.models.drawing.raster import Stroke

# Each pair of digits is a point, x from 0 to 4 and y from 0 to 6.
GLYPHS = {
    "0": "103041453616050110", "1": "112026 1636", "2": "01103041420646",
    "3": "01103041423323 334445361605", "4": "36300444",
    "5": "400002324345361605", "6": "30100105163645443303", "7": "004016",
    "8": "130201103041423313040516364544 4433", "9": "16364541301001021343",
    "A": "062046 1434", "B": "06003041423303 3344453606",
    "C": "4130100105163645", "D": "06002042442606", "E": "40000646 0333",
    "F": "400006 0333", "G": "41301001051636454323", "H": "0006 4046 0343",
    "I": "1030 2026 1636", "J": "4045361605", "K": "0006 4003 1246",
    "L": "000646", "M": "0600234046", "N": "06004640",
    "O": "103041453616050110", "P": "06003041423303",
    "Q": "103041453616050110 2446", "R": "06003041423303 2346",
    "S": "413010010213334445361605", "T": "0040 2026", "U": "000516364540",
    "V": "002640", "W": "0016223640", "X": "0046 4006", "Y": "002340 2326",
    "Z": "00400646", "+": "0343 2125", "-": "1333", "*": "2024 0143 0341",
    ",": "2517", ".": "2526", ":": "2122 2526", "!": "2023 2526",
}  # fmt: skip
TALL, WIDE, PITCH, THICKNESS = 6, 4, 6, 0.5


class Text(NamedTuple):
    """`height` is that of a capital."""

    words: str
    middle: complex
    height: float
    colour: str

    @property
    def width(self) -> float:
        return len(self.words) * PITCH * self.height / TALL

    def strokes(self) -> Iterator[Stroke]:
        unit = self.height / TALL
        first = complex(PITCH * (len(self.words) - 1) + WIDE, TALL) / 2
        for place, letter in enumerate(self.words.upper()):
            corner = self.middle + (place * PITCH - first) * unit
            for digits in GLYPHS.get(letter, "").split():
                pairs = zip(digits[::2], digits[1::2], strict=True)
                points = (
                    corner + complex(int(x), int(y)) * unit for x, y in pairs
                )
                yield Stroke(tuple(points), THICKNESS * unit, self.colour)
