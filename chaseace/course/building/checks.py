"""Finds the mistakes in a lesson that show before it is run: in its Python, and its notebook."""

import json
import re
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import sympy

from chaseace.course import catalogue
from chaseace.course.building.faults import cell_of, explained
from chaseace.course.building.plans import PLAN, teaching_plan
from chaseace.course.building.sources import Source, asked_in, lesson_calls, tags
from chaseace.course.building.students import ROLES, with_blanks
from chaseace.course.catalogue import Outline, name_of
from chaseace.course.catalogue.question_families import families_of
from chaseace.course.exercises import AnswerTable, Checked, Formula, Prediction, Quantity
from chaseace.course.exercises.base import Exercise
from chaseace.course.exercises.markup import to_html
from chaseace.course.exercises.numeric import Probability
from chaseace.course.notebook import method_for
from chaseace.course.notebook.solutions import answer_key

_TAGS = ("screen", "paper", "print", "solution", "pandas", "stop", "same-method", *ROLES)
_OTHER_METHODS = {"ask": "check", "predict": "reveal"}
_SEEDS_TRIED = 3
_EXACTLY = "Write Rational(3, 8) in place of 3 / 8 or 0.375."


def check(source: Source) -> None:
    """Raise a ValueError that lists the mistakes."""
    refuse(code_faults(source.number, source.folder) or notebook_faults(source))
    if (source.folder / PLAN).exists():
        teaching_plan(source.number)


def refuse(faults: list[str]) -> None:
    if faults:
        raise ValueError("\n".join(dict.fromkeys(faults)))


def code_faults(number: int, folder: Path) -> list[str]:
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


def _shows_faults(outline: Outline, folder: Path) -> list[str]:
    try:
        for (lesson, key), after in outline.shows.items():
            catalogue.load(lesson).label(key)
            if after:
                outline.label(after)
    except ValueError as error:
        return [f"{folder / 'lesson.toml'}, under shows: {error}"]
    return []


def _family_faults(outline: Outline, folder: Path) -> list[str]:
    place, faults = str(folder / "families.py"), []
    try:
        for family in families_of(outline.number):
            found = [f"it follows {fault}" for fault in _unknown(family.follows, outline)]
            for seed in range(_SEEDS_TRIED):
                found += _faults_of(replace(family.question(seed), key="practice"), outline)
            faults += [f"{place}, family {family.number}: {fault}" for fault in found[:1]]
    except Exception as error:
        faults.append(_blamed(error, outline.number, folder, place))
    return faults


def _unknown(keys: Iterable[str], outline: Outline) -> list[str]:
    advice = f"which is no exercise's key. Choose from {[*outline.exercises]}."
    return [f"{key!r}, {advice}" for key in keys if key not in outline.exercises]


def _blamed(error: Exception, number: int, folder: Path, otherwise: str = "") -> str:
    """The error, at the last line of the lesson's own files that it passed through."""
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno))
    inside = [f"{file}, line {line}" for file, line in lines if folder in Path(file).parents]
    place = inside[-1] if inside else otherwise
    if not place and isinstance(error, ValueError):  # The catalogue's, which names its own place.
        return str(error)
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{place or folder}: {explained(type(error).__name__, said, number)}"


def _place_of(exercise: Exercise, path: Path) -> str:
    key = re.compile(rf"""(^\s*|\(|key=)["']{re.escape(str(exercise.key))}["'],""")
    lines = path.read_text(encoding="utf-8").splitlines()
    line = next((f", line {n}" for n, text in enumerate(lines, 1) if key.search(text)), "")
    return f"{path}{line}, exercise {exercise.key!r}"


def _faults_of(exercise: Exercise, outline: Outline) -> Iterator[str]:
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
        exercise.shown_answer()  # Its truth must be one of its options.
    for fault in _unknown([*exercise.shows, *(exercise.after_shows or ())], outline):
        yield f"it shows {fault}"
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


def notebook_faults(source: Source) -> list[str]:
    cells, outline = source.read().cells, catalogue.load(source.number)
    faults = [
        f"{cell_of(source.path, index, cell)}: {fault}"
        for index, cell in enumerate(cells)
        for fault in _cell_faults(cell, outline)
    ]
    return faults or [f"{source.path}: {fault}" for fault in _whole_faults(cells, outline)]


def _cell_faults(cell: Any, outline: Outline) -> Iterator[str]:
    for tag in tags(cell):
        if tag not in _TAGS and not re.fullmatch(r"id:.*|minutes:\d+", tag):
            yield f"there is no tag {tag!r}. Choose from {', '.join(_TAGS)}."
    if cell.cell_type != "code":
        return
    try:
        with_blanks(cell.source)
        for method, key in lesson_calls(cell):
            usual = method_for(outline[key])
            if outline[key].retired:
                yield f"{key!r} is retired. Delete this cell."
            elif method not in (usual, _OTHER_METHODS.get(usual), "after"):
                yield f"{key!r} is {outline.label(key)}. Show it with lesson.{usual}."
    except SyntaxError as error:
        yield explained("SyntaxError", f"{error.msg}, on line {error.lineno}", outline.number)
    except ValueError as error:
        yield str(error)


def _whole_faults(cells: list[Any], outline: Outline) -> Iterator[str]:
    seen = [c for c in cells if c.cell_type == "code" and not {"solution", "paper"} & set(tags(c))]
    opening = f"lesson = course.lesson({json.dumps(name_of(outline.number))}, solutions=True)"
    if not any(opening in cell.source for cell in seen):
        yield f"its first code cell must end with: {opening}"
    calls = [call for cell in seen for call in lesson_calls(cell)]
    shown = [key for cell in seen for key in asked_in(cell)]
    for key, exercise in outline.on_page.items():
        first, *later = [method for method, called in calls if called == key] or [""]
        showing = f'lesson.{method_for(exercise)}("{key}")'
        if key not in shown:
            yield f"no cell shows {key!r}. Add {showing}, or take it out of exercises.py."
        elif shown.count(key) > 1:
            yield f"{key!r} is shown more than once. Keep one of those cells."
        elif first in ("after", "reveal"):
            yield f'lesson.{first}("{key}") comes before the question. Move it below.'
        elif isinstance(exercise, Prediction) and "reveal" not in later:
            yield f'the prediction {key!r} is never revealed. Add lesson.reveal("{key}").'
        elif exercise.followup and "after" not in later:
            yield f'the followup of {key!r} is never shown. Add lesson.after("{key}").'
    if sorted(shown) == sorted(outline.on_page) and shown != list(outline.on_page):
        yield f"EXERCISES is in another order. In exercises.py, make it {', '.join(shown)}."
