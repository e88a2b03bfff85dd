"""An answer as a statement: a label, then one value in one or more forms, perhaps with a unit."""

import re
from collections.abc import Collection

from chaseace.course.exercises.typed.characters import plain_characters, rewrite
from chaseace.course.exercises.typed.words import without_remarks, without_units

_EDGES = [
    (r"^(?:[\s~',]|(?:an?|the) (?=\d))+", ""),
    (r"(?:[\s?',]|(?<!\.)\.(?!\.))+$", ""),
]


def forms(text: str, units: Collection[str]) -> list[str]:
    """The parts of "P(lose) = 18/30 or 60% of hands" that its equals signs and commas divide."""
    text = re.sub(r"^0 ?, (?=\d)", "0.", without_remarks(plain_characters(text)))
    parts, depth = [""], 0
    for piece in re.split(r"([()=;]|, )", text):
        depth += (piece == "(") - (piece == ")")
        if depth == 0 and piece in ("=", ";", ", "):
            parts.append("")
        else:
            parts[-1] += piece
    trimmed = (trim(part, units) for part in parts)
    return [part for part in trimmed if part]


def trim(form: str, units: Collection[str]) -> str:
    return without_units(rewrite(" ".join(form.split()), _EDGES, re.IGNORECASE), units)


def could_be_label(form: str) -> bool:
    """Whether it has the shape of a name for the answer: SE, my chance, P(Ace | lose), σ²."""
    return bool(re.fullmatch(r"[^\W\d][\w' .]*(?:\(.*\))?|[σs]\^\(?2\)?", form))


def is_surely_label(form: str) -> bool:
    """One letter, or one like f(c), even though it could be read as a formula."""
    return bool(re.fullmatch(r"[^\W\d] ?(?:\(\w+\))?", form))


def last_bracket(form: str) -> tuple[str, str] | None:
    """The two halves of "22/105 (20.95%)", which may be one value twice or a product."""
    if not form.endswith(")"):
        return None
    depth = 0
    for place in reversed(range(len(form))):
        depth += (form[place] == ")") - (form[place] == "(")
        if depth == 0:
            before, inside = form[:place], form[place + 1 : -1]
            is_product = before.strip() == inside.strip() or not re.search(
                r"[\d%.!] ?$|\) $", before
            )
            return None if is_product else (before, inside)
    return None
