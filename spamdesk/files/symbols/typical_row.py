"""What a file's rows look like, and so which of its lines are none."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse

from spamdesk.files.symbols.lines import SEPARATORS, Line, whole_numbers
from spamdesk.files.symbols.separators import GLANCE, style_of
from spamdesk.files.symbols.table import BLANK, Topic, plain_symbol

SAMPLE_LINES, MOST_NUMBERS = 24, 8
# Two ends may stand side by side in a row, and spell anything.
MOST_ODD_LETTERS, MOST_ROW_LETTERS = 2, 10
COMMON_SHARE = 1 / 3

_WORD = re.compile(r"[^\W\d_]{2,}")
_TWO_WORDS = re.compile(r"[^\W\d_]{3} [^\W\d_]{3}")
_HEX = re.compile(r"[\dA-F]+|[\da-f]+")
_NAME = re.compile(r"[A-Z][a-z]{1,2}|[a-z][A-Z]{1,2}")
_NUMBERED = re.compile(r"(?:[^\W\d_]\.?|#)\d{1,3}[.:]?")
_SIZE_AND_MORE = re.compile(r"\s*+(\d{1,4})[ ,xX]++(\d{1,4})\D")
_COMMENT = re.compile(r"\s++(?:#|//|;)\s*+[^\W\d_].*")
_CODE = re.compile(r"\"{3}|'{3}|`{3}|^//|^(?i:sep)=.$")


def numbers_on(line: Line) -> list[int] | None:
    """The numbers of a header, which may be followed by a comment."""
    return whole_numbers(_COMMENT.sub("", line.text[:GLANCE]), MOST_NUMBERS)


class TypicalRow:
    def __init__(self, lines: list[Line], subject: Topic) -> None:
        self._subject = subject
        last = re.sub(
            f"[{SEPARATORS}]", "", lines[-1].text[: 4 * subject.side]
        )
        self._size_if_plain = sorted([len(lines) - 1, len(last)])
        sample = lines[:: len(lines) // SAMPLE_LINES + 1]
        self._letters = _common(
            [_row_letters(line.text[:GLANCE]) for line in sample]
        )
        plain = [line for line in sample if not self._has_a_word(line)]
        self._has_rows = bool(plain)
        sample = (
            list(filterfalse(self._could_be_a_header, plain))
            or list(filterfalse(numbers_on, plain))
            or plain
            or sample
        )
        self.style = style_of([line.text for line in sample])
        rows = [self._cells(line) for line in sample]
        self._width = _usual_width(rows)
        symbols = [_symbols_of(row) for row in rows]
        self._symbols = _common(symbols) - {BLANK}
        self._is_numeric = subject.has_numbers or any(
            each[-1].isdecimal()
            for row, found in zip(rows, symbols, strict=True)
            if len(row) == self._width
            and not _is_all_odd(found, self._symbols)
            for each in found
        )

    def is_prose(self, line: Line) -> bool:
        """A spoilt row, such as "0,NaN,0,1", must not vanish as a title."""
        if not self._has_rows or _CODE.search(line.text[:GLANCE]):
            return True
        return self._has_a_word(line) and not self._is_spoilt_row(line)

    def is_a_rule(self, line: Line) -> bool:
        """Such as the dashes below a title."""
        is_one_mark = len(set(line.text)) == 1 and not line.text.isalnum()
        if not is_one_mark or line.text[0] == self.style.border:
            return False
        width = len(self._cells(line))
        if self.style.is_separated or width > self._width:
            return True
        return width < self._width and line.text[0] not in self._symbols

    def without_headers(self, rows: list[Line]) -> list[Line]:
        first, end = 0, len(rows)
        while end - first > 1 and self._is_a_footer(rows[end - 1]):
            end -= 1
        while end - first > 1 and self._is_header(
            rows[first], end - first - 1
        ):
            first += 1
        return rows[first:end]

    def _cells(self, line: Line) -> Sequence[str]:
        return self.style.cells(line.text.strip(), self._subject.side)

    def _has_a_word(self, line: Line) -> bool:
        text = line.text[:GLANCE]
        return not _HEX.fullmatch(text) and any(
            map(self._is_word, _WORD.findall(text))
        )

    def _is_word(self, word: str) -> bool:
        """Markers make one only if spelled so: "Edge" is, "Sooo" is not."""
        odd = set(word) - self._letters
        if len(odd) < 2:
            return False
        is_spelled = word.istitle() or word.swapcase().istitle()
        return any(
            each.upper() not in self._subject.markers for each in odd
        ) or (is_spelled and len(set(word.upper())) > 2)

    def _is_spoilt_row(self, line: Line) -> bool:
        cells = self._cells(line)
        if len(cells) != self._width:
            return False
        usual = [plain_symbol(cell) in self._symbols for cell in cells]
        if self.style.border:
            usual = [len(plain_symbol(cell)) <= 2 for cell in cells]
        if self.style.is_separated:
            return 2 * sum(usual) >= len(usual)
        odd = _symbols_of(cells) - self._symbols - {BLANK}
        return any(usual) and (
            len(odd) <= MOST_ODD_LETTERS or (usual[0] and usual[-1])
        )

    def _is_header(self, line: Line, rows_below: int) -> bool:
        numbers = numbers_on(line) or []
        size = sorted([rows_below, self._width])
        is_the_size = len(numbers) <= self._subject.size_numbers and (
            sorted(numbers[:2]) == size
        )
        found = _SIZE_AND_MORE.match(line.text)
        if found and (
            "x" in found[0] or len(self._cells(line)) != self._width
        ):
            is_the_size = sorted(map(int, found.groups())) == size
        return (
            is_the_size or self._is_odd_numbers(line) or self._is_label(line)
        )

    def _is_a_footer(self, line: Line) -> bool:
        """Numbers, or one strange symbol that says the rows are over."""
        is_a_stop = (
            len(line.text) == 1 < self._width - 2
            and line.text.isalnum()
            and line.text not in self._symbols
            and line.text.upper() not in self._subject.markers
        )
        return is_a_stop or self._is_odd_numbers(line)

    def _is_odd_numbers(self, line: Line) -> bool:
        """Numbers that are not laid out as the rows are."""
        if numbers_on(line) is None or _is_padded(line):
            return False
        cells = self._cells(line)
        if self.style.is_separated or not self._is_numeric:
            return len(cells) != self._width or not self._is_numeric
        gaps = {each for each in line.text.strip() if not each.isdecimal()}
        has_a_floor = len(self._symbols) > 1 or self._subject.has_numbers
        is_apart = has_a_floor and bool(gaps - self._symbols)
        is_short = len(cells) < self._width and self._could_be_a_header(line)
        return is_apart or is_short

    def _could_be_a_header(self, line: Line) -> bool:
        """So could the rows of a narrow grid, if they are all there is."""
        symbols = re.sub(f"[{SEPARATORS}]", "", line.text[:GLANCE])
        numbers = numbers_on(line) or []
        has_a_count = len(numbers) == self._subject.size_numbers and (
            "x" in line.text.lower()
            or sorted(numbers[:2]) == self._size_if_plain
        )
        return len(symbols) <= 2 or len(numbers) == 2 or has_a_count

    def _is_label(self, line: Line) -> bool:
        """Such as "Go", "Q1" or "#1": shorter than a row, and unlike one."""
        label = line.text.strip()
        is_a_name = _NAME.fullmatch(label) and not set(label) & self._letters
        is_as_wide = self.style.pitch == 1 and len(label) == self._width
        has_an_end = set(label.upper()) & set("SD")
        return bool(is_a_name or _NUMBERED.fullmatch(label)) and not (
            is_as_wide or has_an_end or set(label) <= self._symbols
        )


def _is_all_odd(found: set[str], usual: set[str]) -> bool:
    return (
        bool(usual)
        and found.isdisjoint(usual)
        and not any(each[-1].isdecimal() for each in usual)
    )


def _row_letters(text: str) -> set[str]:
    """A sentence has none, however many sentences the file has."""
    letters = set(filter(str.isalpha, text))
    is_a_sentence = len(letters) > MOST_ROW_LETTERS and _TWO_WORDS.search(text)
    return set() if is_a_sentence else letters


def _is_padded(line: Line) -> bool:
    """No number is written as 0110, so that is a row."""
    return bool(re.match(r"\s*+0\d{2}", line.text))


def _symbols_of(cells: Sequence[str]) -> set[str]:
    return set(map(plain_symbol, set(cells[:GLANCE])))


def _common(sets: list[set[str]]) -> set[str]:
    """What many lines have, or all that a lone line has."""
    lines = Counter(item for each in sets for item in each)
    fewest = max(COMMON_SHARE * len(sets), min(len(sets), 2))
    return {item for item, count in lines.items() if count >= fewest}


def _usual_width(rows: list[Sequence[str]]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: width * widths[width])
