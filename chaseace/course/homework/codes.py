"""The short code that says what has been set, such as QZ2-7K3M-0A9H-4110-1M2C.

After the kind and the version come a tag, a lock, the question families and a check. A family is
32 times its lesson plus its number. They are in rising order, and each is written as the step
from the one before. Version 1 has no lock.
"""

import re
import unicodedata
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import NamedTuple

from chaseace.course.classdata import symbols

VERSION = 2
MOST_QUESTIONS = 30
TAG_LENGTH, LOCK_LENGTH, CHECK_LENGTH = 3, 4, 3
LONGEST = 400

# With a prime, one wrong symbol or two swapped ones always change the check.
_PRIME = 32749
_START = re.compile(r"(HW|QZ|PRE|POST)([0-9IL])(.*)")
_TYPO = "That code has a slip in it. Check each letter and number against your teacher's."


class HomeworkCode(NamedTuple):
    prefix: str
    tag: str
    families: tuple[tuple[int, int], ...]  # The lesson and number of each question's family.
    lock: str = ""  # A hash of the feedback word, which can tell the right word but can't give it.

    def __str__(self) -> str:
        start = f"{self.prefix}{VERSION if self.lock else 1}"
        numbers = [0, *(32 * lesson + number for lesson, number in self.families)]
        steps = (symbols.spell_number(high - low) for low, high in pairwise(numbers))
        body = self.tag + self.lock + "".join(steps)
        check = symbols.spell_fixed(int(start + body, 36) % _PRIME, CHECK_LENGTH)
        return "-".join([start, *wrap(body + check, 4)])


def read_symbols(text: str) -> str:
    """Without case, spaces or dashes. O is taken for 0, and I and L for 1."""
    return _plain(text).translate(symbols.LOOKALIKES)


def read_code(text: str) -> HomeworkCode:
    """Raises ValueError with words for a student."""
    start = _START.fullmatch(_plain(text))
    if start is None:
        raise ValueError("Type just the code from your teacher. It begins HW, QZ, PRE or POST.")
    version, body = int(read_symbols(start[2])), read_symbols(start[3])
    if version > VERSION:
        raise ValueError(f"{_TYPO} If it is right, it needs a newer version of chaseace.")
    if not set(body) <= set(symbols.SYMBOLS):
        raise ValueError(_TYPO)
    lock_end = TAG_LENGTH + LOCK_LENGTH * (version > 1)
    steps = symbols.read_numbers(body[lock_end:-CHECK_LENGTH])
    families = tuple(divmod(number, 32) for number in accumulate(steps))
    code = HomeworkCode(start[1], body[:TAG_LENGTH], families, body[TAG_LENGTH:lock_end])
    # Writing it out again works the check out again.
    if read_symbols(str(code)) != read_symbols(text) or not 0 < len(families) <= MOST_QUESTIONS:
        raise ValueError(_TYPO)
    return code


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:LONGEST]).upper()))
