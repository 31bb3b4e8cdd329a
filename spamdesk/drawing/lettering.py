"""Letters and digits as strokes, for pictures made without a window."""

from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.drawing.raster import Stroke

# Each pair of digits is a point, x from 0 to 4 and y from 0 to 6,
# or to 8 for a tail.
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
    "a": "12324346 441405163645", "b": "0006 03123243453606",
    "c": "4332120305163645", "d": "4046 43321203051646",
    "e": "044443321203051636", "f": "40302126 1242",
    "g": "42473818 4332120305163645", "h": "0006 0312324346",
    "i": "122226 1636 1020", "j": "2232372818 2030", "k": "0006 3204 1446",
    "l": "10202536", "m": "0206 03122326 23324346", "n": "0206 0312324346",
    "o": "123243453616050312", "p": "0208 03123243453606",
    "q": "4248 43321203051646", "r": "1216 14324243", "s": "4212031434453606",
    "t": "10152636 0232", "u": "0205163645 4246", "v": "022642",
    "w": "0216233642", "x": "0246 4206", "y": "0226 421808", "z": "02420646",
    "µ": "0208 05163645 4246", "_": "0747", "(": "30121436", ")": "10323416",
    "?": "01103041422324 2526", " ": "",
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
        for place, letter in enumerate(self.words):
            corner = self.middle + (place * PITCH - first) * unit
            for digits in GLYPHS.get(letter, GLYPHS["?"]).split():
                pairs = zip(digits[::2], digits[1::2], strict=True)
                points = (
                    corner + complex(int(x), int(y)) * unit for x, y in pairs
                )
                yield Stroke(tuple(points), THICKNESS * unit, self.colour)
