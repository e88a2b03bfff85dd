"""Finds the mistakes in a lesson's Python files, before a student does."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import sympy

from chaseace.course import catalogue
from chaseace.course.building.faults import explained, line_of
from chaseace.course.catalogue.question_families import families_of
from chaseace.course.exercises import (
    AnswerTable,
    Checked,
    Exercise,
    Formula,
    Prediction,
    Probability,
    Quantity,
)
from chaseace.course.exercises.markup import to_html
from chaseace.course.notebook.solutions import answer_key

_SEEDS_TRIED = 3
_EXACTLY = "Write Rational(3, 8) in place of 3 / 8 or 0.375."


def code_faults(number: int) -> list[str]:
    folder = catalogue.folders()[number]
    try:
        outline = catalogue.load(number)
        for path in sorted(folder.glob("[!_.]*.py")):
            catalogue.module(number, path.stem)
    except Exception as error:
        return [_blamed(error, number, folder)]
    faults = []
    for exercise in outline.exercises.values():
        place = _place_of(exercise, folder / "exercises.py")
        try:
            faults += [f"{place}: {fault}" for fault in _faults_of(exercise, outline)]
        except Exception as error:
            faults.append(_blamed(error, number, folder, place))
    return faults or _family_faults(outline, folder) or _shows_faults(outline, folder)


def _shows_faults(outline: catalogue.Outline, folder: Path) -> list[str]:
    try:
        for (lesson, key), after in outline.shows.items():
            catalogue.load(lesson).label(key)
            if after:
                outline.label(after)
    except ValueError as error:
        return [f"{folder / 'lesson.toml'}, under shows: {error}"]
    return []


def _family_faults(outline: catalogue.Outline, folder: Path) -> list[str]:
    place, faults = str(folder / "families.py"), []
    try:
        for family in families_of(outline.number):
            found = [
                f"it follows {key!r}, {_no_such_key(outline)}"
                for key in family.follows
                if key not in outline.exercises
            ]
            for seed in range(_SEEDS_TRIED):
                found += _faults_of(replace(family.question(seed), key="practice"), outline)
            faults += [f"{place}, family {family.number}: {fault}" for fault in found[:1]]
    except Exception as error:
        faults.append(_blamed(error, outline.number, folder, place))
    return faults


def _no_such_key(outline: catalogue.Outline) -> str:
    return f"which is no exercise's key. Choose from {[*outline.exercises]}."


def _blamed(error: Exception, number: int, folder: Path, otherwise: str = "") -> str:
    place = line_of(error, folder) or otherwise
    if not place and isinstance(error, ValueError):  # The catalogue's, which names its own place.
        return str(error)
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{place or folder}: {explained(type(error).__name__, said, number)}"


def _place_of(exercise: Exercise, path: Path) -> str:
    key = re.compile(rf"""(^\s*|\(|key=)["']{re.escape(str(exercise.key))}["'],""")
    lines = path.read_text(encoding="utf-8").splitlines()
    line = next((f", line {n}" for n, text in enumerate(lines, 1) if key.search(text)), "")
    return f"{path}{line}, exercise {exercise.key!r}"


def _faults_of(exercise: Exercise, outline: catalogue.Outline) -> Iterator[str]:
    if not isinstance(exercise.key, str) or not re.fullmatch(r"[\w -]{1,40}", exercise.key):
        yield 'its key comes first, and is a short name such as "two-aces". Rename it.'
    if isinstance(getattr(exercise, "hints", ()), str):
        yield 'its hints are a list. Write hints=["The first.", "The second."].'
    if isinstance(exercise, Quantity | Formula):
        yield from _value_faults(exercise)
    elif isinstance(exercise, AnswerTable):
        for name, cell in exercise.cells.items():
            if isinstance(cell, Quantity | Formula):
                yield from (f"in the cell {name!r}, {fault}" for fault in _value_faults(cell))
    elif isinstance(exercise, Checked):
        exercise.model_answer()  # A choice must have exactly one right option.
    elif isinstance(exercise, Prediction):
        truth = exercise.value
        if exercise.options and truth not in exercise.options:
            yield f"its truth is {truth!r}. Make it one of its options, word for word."
    for key in (*exercise.shows, *(exercise.after_shows or ())):
        if key not in outline.exercises:
            yield f"it shows {key!r}, {_no_such_key(outline)}"
    for text in (exercise.question, exercise.followup, answer_key(exercise)):
        if garbled := re.search(r"[\a\b\f\v]|\t(?:imes|ext)", to_html(text)):
            yield f'Python took a backslash in its words for {garbled[0][0]!r}. Write r"..." there.'


def _value_faults(exercise: Quantity | Formula) -> Iterator[str]:
    value = sympy.sympify(exercise.value, strict=True)
    if value.has(sympy.Float):
        yield f"its answer, {exercise.value}, is not exact. {_EXACTLY}"
    elif value.has(sympy.zoo, sympy.nan):
        yield "its answer divides by zero. Check the bottom of each fraction."
    elif isinstance(exercise, Probability) and not 0 <= value.doit() <= 1:
        yield f"its answer, {value}, is not from 0 to 1. Correct it, or make this a Quantity."
    elif not (verdict := exercise.judge(exercise.model_answer())).right:
        yield f"it refuses its own answer, {value}: “{verdict.message}” Check it, and its kind."
    else:
        for mistake in exercise.mistakes:
            verdict = exercise.judge(mistake.value)
            # One that is also a coarse rounding of the answer is rightly asked for more digits.
            if verdict.mistake != mistake.name and verdict.status != "close":
                yield (
                    f"the mistake {mistake.name!r} gives {mistake.value}, which can't be told from "
                    "the answer or another mistake. Change the numbers, or remove it."
                )
