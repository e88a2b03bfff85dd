"""Whole numbers in Crockford's base 32, which survives being read aloud or retyped.

Each number takes four bits a symbol, with the fifth bit set if more symbols follow.
"""

import hashlib
from collections.abc import Iterable, Iterator
from textwrap import wrap

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
GROUP = 5  # Symbols between dashes; also the length of a tag, a checksum and the longest number.
LARGEST = 16**GROUP - 1


def tag_of(text: str) -> int:
    """A number that fills one group, and that another text is very unlikely to share."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()) % (1 << 5 * GROUP)


def spell_fixed(number: int, length: int = GROUP) -> str:
    """A tag or a checksum: five bits a symbol, the lowest first."""
    return "".join(SYMBOLS[number // 32**place % 32] for place in range(length))


def spell_number(number: int) -> str:
    """A number in as few symbols as it needs."""
    more, low = divmod(number, 16)
    return SYMBOLS[16 + low] + spell_number(more) if more else SYMBOLS[low]


def read_numbers(symbols: Iterable[str]) -> Iterator[int]:
    """Undoes `spell_number`. An unfinished last number is dropped."""
    number, worth = 0, 1
    for value in map(SYMBOLS.index, symbols):
        number, worth = number + value % 16 * worth, worth * 16
        if value < 16:
            yield number
            number, worth = 0, 1


def spell(version: int, tag: int, numbers: Iterable[int]) -> str:
    """A whole class code: its version, the tag, the numbers and a checksum."""
    body = spell_fixed(tag) + "".join(map(spell_number, numbers))
    body += spell_fixed(tag_of(f"ACE{version}{body}"))
    return "-".join([f"ACE{version}", *wrap(body, GROUP)])


class CodeReader:
    """Undoes `spell`, from the "ACE" at `start` in `symbols`. Raises ValueError at any fault.

    `end` is how far it has read.
    """

    def __init__(self, symbols: str, start: int) -> None:
        self._symbols, self._start, self.end = symbols, start, start + len("ACE")
        self.version = int(self._take(1))
        self.tag = sum(SYMBOLS.index(s) * 32**place for place, s in enumerate(self._take(GROUP)))

    def number(self, low: int = 0, high: int = LARGEST) -> int:
        number = next(read_numbers(self._symbols[self.end : self.end + GROUP]), -1)
        if not low <= number <= high:
            raise ValueError("The number is out of range.")
        self.end += len(spell_number(number))
        return number

    def finish(self) -> None:
        checksum = spell_fixed(tag_of(self._symbols[self._start : self.end]))
        if self._take(GROUP) != checksum:
            raise ValueError("The checksum is wrong.")

    def _take(self, count: int) -> str:
        self.end += count
        return self._symbols[self.end - count : self.end]
