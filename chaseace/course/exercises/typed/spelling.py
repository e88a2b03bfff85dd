"""The ways in which people write numbers. Some text can be spelt out in more than one way."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from chaseace.course.exercises.typed.characters import rewrite
from chaseace.course.exercises.typed.operations import TAKES_ONE_NUMBER

NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"

RATIO = "A ratio or odds can be read two ways. Write a fraction, such as 1/4, or a percentage."
RAISED_DOT = "Is the raised dot a decimal point or a product? Type . or * in its place."

_SPACED = [
    (r"(?<=\d) ?\. (?=\d)|(?<=^0) ?, (?=\d)", "."),  # A phone adds a space after a stop.
    (r"(?<=\d)[ '_](?=\d{3}(?!\d))", ""),
    (r"(?<=\d) ?[eE] ?(?=[-+]?\d)", "e"),
    (r"(?<=\d)(?:st|nd|rd|th)s?\b", ""),
    (r"(?<![\d./])(\d+) +(\d+/\d+)", r"(\1+\2)"),
]
_COMMA_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])"
_DOT_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])"
_ABOVE = "[\u0304\u0305\u0307]"  # A dot or a bar over the digit before.


class Spelling(NamedTuple):
    """Text for the parser. If it is an unlikely reading, `doubt` is the question to ask."""

    text: str
    doubt: str = ""


def spellings(text: str, letters: Collection[str], *, whole: bool = False) -> Iterator[Spelling]:
    """Each way to write `text` with decimal points, and ";" between a function's arguments."""
    text = _mark_arguments(rewrite(text, _SPACED), letters)
    ratio = RATIO if ":" in text else ""
    for pointed, doubt in _raised_dots(text.replace(":", "/")):
        for grouped in _separators(pointed, whole=whole):
            for powered in _flattened(grouped):
                yield from (Spelling(exact, ratio or doubt) for exact in _recurring(powered))


def last_place(text: str) -> Fraction | None:
    """What the last digit is worth, if the text is a lone decimal or percentage."""
    text = re.sub(r"^([-+]?\d+) ?[*xX] ?10 ?\^ ?\(?([-+]?\d+)\)?", r"\1e\2", text)
    lone = re.fullmatch(rf"[-+]?\s*({NUMBER})\s*(%?)", text)
    if not lone:
        return None
    exponent = int(Decimal(lone[1]).as_tuple().exponent)
    return Fraction(10) ** (exponent - 2 * len(lone[2]))


def _mark_arguments(text: str, letters: Collection[str]) -> str:
    """Inside a function's brackets a comma parts arguments. Elsewhere it is in a number."""
    # A letter c before a bracket may still be "choose".
    multiplies = (*TAKES_ONE_NUMBER, " x", *(letter for letter in letters if letter != "c"))
    marked, in_call = "", [False]
    for character in text:
        if character == "(":
            name = re.sub(r"(?<![a-z])x$", " x", marked[-20:].rstrip())
            is_name = name[-1:].isalpha()
            in_call.append(not name.endswith(multiplies) if is_name else in_call[-1])
        elif character == ")" and len(in_call) > 1:
            in_call.pop()
        marked += ";" if character == "," and in_call[-1] else character
    return marked


def _raised_dots(text: str) -> list[Spelling]:
    """0·6 is a decimal, 35/51·34/50 is a product, and 2·5 could be either."""
    if re.fullmatch(r"-?(?:0?·\d+|\d+·\d+ ?%)", text):
        return [Spelling(text.replace("·", "."))]
    after_zeros = re.sub(r"(?<![\d.])0·(?=\d)", "0.", text)
    found = [Spelling(text, RAISED_DOT), Spelling(after_zeros)] if after_zeros != text else []
    found = found or [Spelling(text)]
    if not re.search(r"/\d+·\d+/|\.\d", text):
        found.append(Spelling(re.sub(r"(?<![\d.·])(\d+)·(\d+)(?![\d.·])", r"\1.\2", after_zeros)))
    return list(dict.fromkeys(Spelling(each.replace("·", "*"), doubt) for each, doubt in found))


def _separators(text: str, *, whole: bool) -> list[str]:
    """1,154 is over a thousand in London and just over one in Paris, where 1.154 is the larger."""
    found = [re.sub(_COMMA_THOUSANDS, lambda number: number[0].replace(",", ""), text), text]
    if whole or re.search(r"\.\d{3}[.,]\d", text):
        found.append(re.sub(_DOT_THOUSANDS, lambda number: number[0].replace(".", ""), text))
    return list(dict.fromkeys(re.sub(r",(?=\d)", ".", each) for each in found))


def _flattened(text: str) -> list[str]:
    """What lost its height on the way to the box: x^1/2, 2.1x10-3, 1/3 ÷ 1/2 and 440/21%."""
    raised = re.sub(r"\^ ?(-?1/2)(?![\d.])", r"^(\1)", text)
    raised = re.sub(r"^(\d\.\d+ ?[*xX] ?10)(-\d+)$", r"\1^\2", raised)
    raised = re.sub(r" / ([\d.]+!?/[\d.]+!?)(?![\d.^])", r" / (\1)", raised)
    raised = re.sub(r"^([^%+-]*/ ?[\d.]+) ?%$", r"(\1)%", raised)
    return list(dict.fromkeys([text, raised]))


def _recurring(text: str) -> list[str]:
    """Recurring decimals as fractions: with dots or a bar above, in brackets, or in words."""
    text = re.sub(rf"(\d*)\.(\d*)((?:\d{_ABOVE})(?:\d*{_ABOVE})*)", _as_fraction, text)
    said = r" ?(?:recurring|repeating|rec|r)\b"
    text = re.sub(rf"%({said})", r"\1%", text)
    found = [
        re.sub(rf"(\d*)\.(\d*)(\d){said}", _as_fraction, text),
        re.sub(rf"(\d*)\.()(\d+){said}", _as_fraction, text),
        re.sub(r"^(\d+)\.(\d*)\((\d+)\)(?= ?%?$)", _as_fraction, text),
    ]
    return list(dict.fromkeys(found))


def _as_fraction(decimal: re.Match[str]) -> str:
    whole, fixed, repeats = (re.sub(_ABOVE, "", part) for part in decimal.groups())
    tail = Fraction(int(repeats), (10 ** len(repeats) - 1) * 10 ** len(fixed))
    return f"({Fraction(f'0{whole}.{fixed}0') + tail})"
