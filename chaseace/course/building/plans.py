"""Makes a side of paper for each period of a lesson's plan.md.

A plan names exercises by key: [[five]], or [[no_swaps:five]].
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chaseace.course import catalogue
from chaseace.course.building.sources import Source, asked_in, tags
from chaseace.course.building.worksheets import as_sheet, without_links
from chaseace.course.catalogue import Outline, number_of
from chaseace.course.exercises import Checked, Code, Exercise, words
from chaseace.course.homework.templating import fill

PLAN = "plan.md"
MOST_MISTAKES = 3
_NEXT_PERIOD = re.compile(r"^(?=\*\*Period (?!1\b)\d)", re.MULTILINE)
_KEY = r"\[\[(?:(\w+):)?([^][]+)\]\]"
_KEYS = re.compile(rf"{_KEY}(?:(?:, | and | to | or ){_KEY})*")
_TIMETABLE = re.compile(r"^\| *Minutes *\|.*\n(?:\|.*\n?)+", re.MULTILINE)
_TYPED_LABEL = re.compile(r"\b(?:Exercise|Prediction|Explanation|Extension)s? \d+\.\d+[a-z]?")


class TeachingPlan(NamedTuple):
    text: str  # Markdown, with labels in place of keys.
    periods: list[list[int]]  # The minutes of each table headed "Minutes".


def plan_sheet(source: Source) -> str:
    outline = catalogue.load(source.number)
    periods = _NEXT_PERIOD.split(teaching_plan(source.number).text)
    blocks: list[str] = [fill("paper/plan_style.html")]
    for period, text in enumerate(periods, 1):
        part = f" ({period} of {len(periods)})" if len(periods) > 1 else ""
        blocks += ["<article>", f"# Lesson {outline.place}: {outline.title}{part}"]
        blocks += [without_links(text), '<div class="answers">']
        for key in _asked_in_period(source, period):
            blocks += _answer(outline.label(key), outline[key], text)
        blocks.append("</div></article>")
    return as_sheet(f"Plan: {outline.title}", blocks)


def _asked_in_period(source: Source, period: int) -> Iterator[str]:
    """Each period ends at a cell tagged `stop`."""
    stops = 0
    for cell in source.read().cells:
        if stops == period - 1:
            yield from asked_in(cell)
        stops += "stop" in tags(cell)


def _answer(label: str, exercise: Exercise, plan: str) -> list[str]:
    """The mistakes that the plan warns of come first. The key has them all."""
    answer = exercise.solution if isinstance(exercise, Code) else exercise.shown_answer()
    routes = exercise.wrong_routes() if isinstance(exercise, Checked) else []
    # A table may have one mistake in many cells, and one of them stands for all.
    mistakes = {name: wrong.rstrip(".") for name, wrong, _ in routes if name}
    likeliest = sorted(mistakes, key=lambda name: name not in plan)[:MOST_MISTAKES]
    return [
        "<section>",
        f"**{label}.** {words(exercise.question)}",
        f'<div class="right">\n\n{words(answer)}\n\n</div>',
        " ".join(f"<span>✗ {mistakes[name]}: *{name}*</span>" for name in likeliest),
        "</section>",
    ]


def teaching_plan(number: int) -> TeachingPlan:
    path, plan = catalogue.folders()[number] / PLAN, catalogue.load(number)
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

    def label(key: re.Match[str]) -> str:
        return (catalogue.load(number_of(key[1])) if key[1] else plan).label(key[2].strip())

    text = re.sub(_KEY, label, keys)
    first, *others = re.findall(r"[A-Z]\w+ (?=\d)", text) or [""]
    return f"{first.strip()}s {text.replace(first, '')}" if set(others) == {first} else text
