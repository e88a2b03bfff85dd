"""Cuts text into numbers, names and signs."""

import re
from collections.abc import Collection

from chaseace.course.exercises.typed.operations import FUNCTIONS, SERIES
from chaseace.course.exercises.typed.spelling import NUMBER


def tokens(text: str, letters: Collection[str]) -> list[str]:
    """Names written with no gap come apart, as in np or 2xsqrt(n). An unknown word stays whole."""
    known = sorted({*letters, *FUNCTIONS, *SERIES, "x"}, key=len, reverse=True)
    name = "|".join(map(re.escape, known))
    numbered = "".join(f"{re.escape(letter)}|" for letter in letters if not letter.isalpha())
    found: list[str] = []
    for token in re.findall(rf"{NUMBER}|{numbered}[^\W\d_]+|\S", text):
        parts = re.findall(name, token, re.IGNORECASE | re.ASCII)
        found += parts if "".join(parts) == token else [token]
    return found
