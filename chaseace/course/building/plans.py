"""Reads a lesson's plan.md, which names exercises by key: [[five]], or [[no_swaps:five]]."""

import re
from dataclasses import dataclass

from chaseace.course import catalogue
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.order import number_of

PLAN = "plan.md"
_KEY = r"\[\[(?:(\w+):)?([^][]+)\]\]"
_KEYS = re.compile(rf"{_KEY}(?:(?:, | and | to | or ){_KEY})*")
_TIMETABLE = re.compile(r"^\| *Minutes *\|.*\n(?:\|.*\n?)+", re.MULTILINE)
_TYPED_LABEL = re.compile(r"\b(?:Exercise|Prediction|Explanation|Extension)s? \d+\.\d+[a-z]?")


@dataclass(frozen=True)
class TeachingPlan:
    text: str  # Markdown, with labels in place of keys.
    periods: list[list[int]]  # The minutes of each table headed "Minutes".


def teaching_plan(number: int) -> TeachingPlan:
    path, plan = catalogue.folders()[number] / PLAN, catalogue.load(number)
    if not path.is_file():
        raise ValueError(f"{path} is missing. Copy another lesson's, and rewrite it.")
    try:
        written = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise ValueError(f"{path} can't be read. Save it as UTF-8.") from None
    lines = []
    for line_number, line in enumerate(written.splitlines(), 1):
        try:
            lines.append(_with_labels(line, plan))
        except ValueError as error:
            raise ValueError(f"{path}, line {line_number}: {error}") from None
    text = "\n".join(lines).strip()
    minutes = [
        [row.split("|")[1].strip() for row in table.splitlines()[2:]]
        for table in _TIMETABLE.findall(text)
    ]
    if odd := [entry for period in minutes for entry in period if not entry.isdecimal()]:
        raise ValueError(f"{path}: write {odd[0]!r}, under Minutes, as a whole number.")
    return TeachingPlan(text, [list(map(int, period)) for period in minutes])


def _with_labels(line: str, plan: Outline) -> str:
    if typed := _TYPED_LABEL.search(line):
        raise ValueError(f"in place of “{typed[0]}”, write its key in brackets, as in [[guess]].")
    return _KEYS.sub(lambda keys: _labels(keys[0], plan), line)


def _labels(keys: str, plan: Outline) -> str:
    """ "[[a]] to [[c]]" becomes "Exercises 4.1 to 4.3"."""
    text = re.sub(_KEY, lambda key: _lesson(key[1], plan).label(key[2].strip()), keys)
    first, *others = re.findall(r"[A-Z]\w+ (?=\d)", text) or [""]
    if set(others) == {first}:
        return f"{first.strip()}s {text.replace(first, '')}"
    return text


def _lesson(name: str | None, otherwise: Outline) -> Outline:
    return catalogue.load(number_of(name)) if name else otherwise
