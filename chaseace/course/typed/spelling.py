"""The many ways in which people write the same arithmetic, brought to one."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

LONGEST = 2_000
NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"

_SIGNS = str.maketrans("×·⋅∗÷⁄−–[]", "****//--()")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_REWRITES = [
    (r"^(?:(?:about|roughly)\b|[=≈~])\s*", ""),
    (r"\*\*", "^"),
    (r"√\s*([\w.]+)", r"sqrt(\1)"),
    (r"√", "sqrt"),
    (r"\b(?:sp|sympy|math)\.", ""),
    (r"\s*per\s?cent\b", "%"),
    (r"\b(?:out of|in|over)\b", "/"),
    (r"(?<=[\d)%!])\s*(?:x|times)\s*(?=[\d(.])", "*"),
    (r"(?<![\d.])(\d+)\s*(?:choose|(?-i:C))\s*(\d+)", r"binomial(\1;\2)"),
    (r"(?<=\d) (?=\d{3}\b)", ""),
    (r"(?<![\d./])(\d+) +(\d+/\d+)", r"(\1+\2)"),
]
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")


def tidy(text: str, *, thousands: bool = True) -> str:
    """Rewrite `text` with plain signs, decimal points, and ";" between a function's arguments.

    "1,250" can be read two ways: `thousands` says which.
    """
    if len(text) > LONGEST:
        raise ValueError(f"That is too long. An answer can have up to {LONGEST:,} characters.")
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    text = re.sub("([¼-¾⅐-⅞])", r" \1", text)
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split())
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    text = _mark_arguments(text)
    if thousands:
        text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    return re.sub(r"(?<!\d),(?=\d)|(?<=\d),(?=\d)", ".", text)


def _mark_arguments(text: str) -> str:
    """Inside a function's brackets a comma parts arguments. Elsewhere it is in a number."""
    marked, in_call = "", [False]
    for character in text:
        if character == "(":
            in_call.append(in_call[-1] or marked.rstrip()[-1:].isalpha())
        elif character == ")" and len(in_call) > 1:
            in_call.pop()
        marked += ";" if character == "," and in_call[-1] else character
    return marked


def last_place(text: str) -> Fraction | None:
    """What the last digit is worth, if tidy `text` is a lone decimal or percentage."""
    lone = re.fullmatch(rf"[-+]?\s*({NUMBER})\s*(%?)", text)
    if not lone:
        return None
    exponent = int(Decimal(lone[1]).as_tuple().exponent)
    return Fraction(10) ** (exponent - 2 * len(lone[2]))
