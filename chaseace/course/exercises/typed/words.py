"""The English in an answer: numbers and signs in words, remarks, and units."""

import re
from collections.abc import Collection

from chaseace.course.exercises.typed.characters import rewrite

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    **dict.fromkeys(["nought", "nil", "none", "never", "impossible", "no chance"], 0),
    **dict.fromkeys(["certain", "always"], 1),
}
_BOTTOMS = {word: bottom for bottom, word in enumerate(_PARTS.split(), 3)}
_BOTTOMS |= {"half": 2, "halve": 2, "fourth": 4, "twentieth": 20, "hundredth": 100}

_FIGURES = r"s\.? ?f|d\.? ?p|sig(?:nificant)?\.? ?fig(?:ure)?s?|decimal places?"
_REMARKS = [
    (rf"(?:,? ?\(|,? )(?:(?:correct|rounded) )?(?:to )?\d+ ?(?:{_FIGURES})\b\.?\)?", ""),
    (r",? ?\(?\bto the nearest [\w ]+\)?", ""),
    (r"\b(?:about|around|roughly|approx(?:imately)?|exact(?:ly)?|rounded|maybe|probably)\b\.?", ""),
    (r"\b(?:i think|i guess|i got|i get|it'?s|or so|on average|in all|in total|altogether)\b", ""),
    (r"-?(?<![a-z])ish\b|\( *\)", ""),
    (r"^([^\d:]+): ", r"\1 = "),
    (r"\b(?:which is|that is|is|are|equals|so|or)\b|\bi\.?e\b\.?|(?<=[\d%)]) ?~", "="),
    (r"(?<=.)\( *[=~]([^()]*)\)", r"=\1"),
    (r" ?(?<![a-z])(?:per ?cent|pct)\b", "%"),
    (r"% ?(?=points?\b)", " "),
    (r" ?(?<![a-z])squared\b", "^2"),
    (r" ?(?<![a-z])cubed\b", "^3"),
    (r"(?<=[\d)]) factorial\b(?! ?\()", "!"),
]
_LARGE = [
    (r"\ba (?=hundred\b|thousand\b|million\b)", "1 "),
    (r"(?<=\d) point (\d+) ?(\d?) ?(\d?)", r".\1\2\3"),
    (r"\b(\d+) hundred(?: and)? (\d\d?)\b", r"(\1*100+\2)"),
    (r"\b(\d+) hundred\b", r"\g<1>00"),
    (r"\b(\d+) thousand(?: and)? (\d{1,3}|\([^()]*\))", r"(\1*1000+\2)"),
    (r"(\d[\d.]*) ?thousand\b", r"\1e3"),
    (r"(\d[\d.]*) ?million\b", r"\1e6"),
]
_SIGNS = [
    (r"\b(?:sp|sympy|math|np|numpy)\.(?=[a-z])", ""),
    (r"\b(?:the )?(?:square )?root(?: of)?(?![a-z])", "sqrt"),
    (r"\b(?:out of|in)(?: every)?\b|\b(?:over|divided by)\b", "/"),
    (r"(?<![a-z])(?:times|multiplied by|of)(?![a-z])", "*"),
    (r"\bto the power(?: \*)?", "^"),
    (r"\bplus\b", "+"),
    (r"\b(?:minus|negative|take away)\b", "-"),
]

_UNITS = """card chance chip counter deal error game hand likelihood loss losse outcome pair people
    percentage player point pp probability pt se standard student way win"""
_GLUE = "a all different each expected lose losing of per possible the time"
_NEVER_A_UNIT = """above and below between double fewer higher least less lower minus most no not
    over plus root square than to twice under"""


def without_remarks(text: str) -> str:
    """Drop "about" and "(3 s.f.)", put digits for words, and "=" for "is", "or" and "i.e."."""
    return rewrite(_in_digits(text), _REMARKS, re.IGNORECASE)


def with_signs(text: str) -> str:
    return rewrite(text, _SIGNS, re.IGNORECASE)


def without_units(text: str, units: Collection[str]) -> str:
    """Drop the words that only say what was counted: the usual ones, and any of `units`."""
    usual = "|".join(_UNITS.split())
    text = re.sub(
        rf"(?<=\d) (?:{usual})s?(?= ?(?:/|in\b|out of\b|\())", "", text, flags=re.IGNORECASE
    )
    known = {*_UNITS.split(), *_GLUE.split(), *map(_singular, units)} - {*_NEVER_A_UNIT.split()}
    rest = text
    while (last := re.search(r"(?<![^\W\d])[^\W\d]+$", rest)) and _singular(last[0]) in known:
        rest = rest[: last.start()].rstrip()
    return rest or text


def is_comparison(text: str) -> bool:
    """Whether the text gives a bound or a range in place of a value."""
    bounds = r"[<>≤≥] ?[\d.]|\b(?:between|than|at least|at most|under|not)\b|[\d%] ?to \d|[\d%]\+$"
    return bool(re.search(bounds, text, re.IGNORECASE))


def _singular(word: str) -> str:
    return word.lower().removesuffix("s")


def _in_digits(text: str) -> str:
    def whole(match: re.Match[str]) -> str:
        return str(sum(_NUMBERS[word.lower()] for word in match.groups() if word))

    def part(match: re.Match[str]) -> str:
        fraction = f"{match['top'] or 1}/{_BOTTOMS[match['bottom'].lower()]}"
        return f"({match['whole']}+{fraction})" if match["whole"] else f"({fraction})"

    tens, ones = "|".join(_TENS.split()), "|".join(_SMALL.split()[1:10])
    wholes = rf"\b(?:({tens})[ -]({ones})|({'|'.join(_NUMBERS)}))\b"
    parts = (
        rf"\b(?:(?P<whole>\d+) and )?(?:(?:(?P<top>\d+)|an?)[ -]|(?=half))"
        rf"(?P<bottom>{'|'.join(_BOTTOMS)})s?\b"
    )
    text = re.sub(wholes, whole, text, flags=re.IGNORECASE | re.ASCII)
    text = re.sub(parts, part, text, flags=re.IGNORECASE | re.ASCII)
    return rewrite(text, _LARGE, re.IGNORECASE)
