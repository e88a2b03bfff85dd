"""Finds the mistakes in a solution notebook that can be seen without running it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chaseace.course.building.faults import cell_of, explained
from chaseace.course.building.sources import lesson_calls, read_notebook, tags
from chaseace.course.building.students import ROLES, with_blanks
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.order import name_of
from chaseace.course.exercises import Checked, Code, Exercise, Explanation, Prediction

_TAGS = ("screen", "paper", "print", "solution", "pandas", "stop", "same-method", *ROLES)
_SHOWN_BY = {
    Checked: ("ask", "check"),
    Code: ("check",),
    Prediction: ("predict",),
    Explanation: ("explain",),
}


def notebook_faults(path: Path, outline: Outline) -> list[str]:
    cells = read_notebook(path).cells
    faults = [
        f"{cell_of(path, index, cell)}: {fault}"
        for index, cell in enumerate(cells)
        for fault in _cell_faults(cell, outline)
    ]
    return faults or [f"{path}: {fault}" for fault in _whole_faults(cells, outline)]


def _cell_faults(cell: Any, outline: Outline) -> Iterator[str]:
    for tag in tags(cell):
        if tag not in _TAGS and not re.fullmatch(r"id:.*|minutes:\d+", tag):
            yield f"there is no tag {tag!r}. Choose from {', '.join(_TAGS)}."
    if cell.cell_type != "code":
        return
    try:
        with_blanks(cell.source)
        for method, key in lesson_calls(cell):
            if outline[key].retired:
                yield f"{key!r} is retired. Delete this cell."
            elif method not in (*_methods(outline[key]), "after", *_revealing(outline[key])):
                right = _methods(outline[key])[0]
                yield f"{key!r} is {outline.label(key)}. Show it with lesson.{right}."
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
    shown = [key for method, key in calls if method not in ("after", "reveal")]
    for key, exercise in outline.on_page.items():
        first, *later = [method for method, called in calls if called == key] or [""]
        showing = f'lesson.{_methods(exercise)[0]}("{key}")'
        if key not in shown:
            yield f"no cell shows {key!r}. Add {showing}, or take it out of exercises.py."
        elif shown.count(key) > 1:
            yield f"{key!r} is shown more than once. Keep one of those cells."
        elif first not in _methods(exercise):
            yield f'lesson.{first}("{key}") comes before the question. Move it below.'
        elif isinstance(exercise, Prediction) and "reveal" not in later:
            yield f'the prediction {key!r} is never revealed. Add lesson.reveal("{key}").'
        elif exercise.followup and "after" not in later:
            yield f'the followup of {key!r} is never shown. Add lesson.after("{key}").'
    if sorted(shown) == sorted(outline.on_page) and shown != list(outline.on_page):
        yield f"EXERCISES is in another order. In exercises.py, make it {', '.join(shown)}."


def _methods(exercise: Exercise) -> tuple[str, ...]:
    return next(methods for kind, methods in _SHOWN_BY.items() if isinstance(exercise, kind))


def _revealing(exercise: Exercise) -> tuple[str, ...]:
    return ("reveal",) if isinstance(exercise, Prediction) else ()
