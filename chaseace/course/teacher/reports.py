"""What a class did in one lesson. Every answer is judged afresh, and code is never run."""

from contextlib import suppress

import ipywidgets

from chaseace.course.catalogue import Outline
from chaseace.course.classdata import pool
from chaseace.course.exercises import Code, Explanation, Prediction
from chaseace.course.homework.templating import fill
from chaseace.course.student.results import as_widgets
from chaseace.course.teacher.charts import chart_guesses
from chaseace.course.teacher.students import Student
from chaseace.course.work.scoring import SYMBOLS, carries_a_mark
from chaseace.course.work.tallies import saved_rows
from chaseace.views import Grid


def keys(outline: Outline, kind: type) -> list[str]:
    return [key for key, exercise in outline.exercises.items() if isinstance(exercise, kind)]


def marked_keys(outline: Outline) -> list[str]:
    return [key for key, exercise in outline.exercises.items() if carries_a_mark(exercise)]


def written_keys(students: list[Student], outline: Outline) -> list[str]:
    """Of the explanations, and then of the extensions and the exercises with code from anyone."""
    written = {key for key in outline.exercises for one in students if one.written(outline, key)}
    coded = [key for key in outline.exercises if key in written or isinstance(outline[key], Code)]
    return list(dict.fromkeys(keys(outline, Explanation) + coded))


def lesson_report(students: list[Student], outline: Outline) -> list[ipywidgets.Widget]:
    def section(name: str, **values: object) -> ipywidgets.HTML:
        page = fill(f"teacher/{name}.html", students=students, outline=outline, **values)
        return ipywidgets.HTML(page)

    tables = {"marks": marks(students, outline), "mistakes": mistakes(students, outline)}
    parts = [section("scores", **tables, symbols=SYMBOLS, keys=marked_keys(outline))]
    for key, prediction in outline.exercises.items():
        if isinstance(prediction, Prediction):
            made, guesses = _texts(students, outline, key), {}
            for name, text in made.items():
                # Release 1 locked in some that can be read in two ways, such as 2-3.
                with suppress(ValueError):
                    guesses[name] = prediction.read(text)
            parts.append(section("prediction", key=key, made=made, guesses=guesses))
            parts += as_widgets(chart_guesses(prediction, guesses, truth=True)) if guesses else []
    writing = {key: _texts(students, outline, key) for key in keys(outline, Explanation)}
    coded = [key for key in written_keys(students, outline) if key not in writing]
    code = {key: [s for s in students if s.written(outline, key)] for key in coded}
    cells = {s.name: cells for s in students if (cells := s.other_cells(outline))}
    return [*parts, section("writing", writing=writing, code=code, cells=cells)]


def marks(students: list[Student], outline: Outline) -> Grid:
    """A row for each student, and a last one that counts the ticks in each column."""
    marked, rows = marked_keys(outline), []
    for student in students:
        score, out_of, *effort = student.totals(outline)
        ticks = [student.attempts(outline)[key].symbol for key in marked]
        rows.append([*ticks, f"{score} of {out_of}", *effort])
    labels = [outline.label(key).removeprefix("Exercise ") for key in marked]
    columns = [*labels, "Score", "First time", "Tries", "Hints"]
    right = [sum(student.attempts(outline)[key].scores for student in students) for key in marked]
    table = Grid(rows, [student.name for student in students], columns, "Student")
    return table.with_row(f"Right, out of {len(students)}", [*right, "", "", "", ""])


def mistakes(students: list[Student], outline: Outline) -> Grid:
    """Named mistakes, commonest first. A student counts once, even if they later put it right."""
    makers: dict[tuple[str, str], list[str]] = {}
    for student in students:
        for key, attempts in student.attempts(outline).items():
            for name in {verdict.mistake for verdict in attempts.verdicts} - {""}:
                makers.setdefault((outline.label(key), name), []).append(student.name)
    ranked = sorted(makers.items(), key=lambda item: (-len(item[1]), item[0]))
    rows = [[label, len(who), ", ".join(who)] for (label, _), who in ranked]
    return Grid(rows, [name for (_, name), _ in ranked], ["In", "Students", "Who"], "Mistake")


def pooled_hands(students: list[Student], outline: Outline) -> list[ipywidgets.Widget]:
    saved = {s.name: saved_rows(s.lessons.get(outline.number, [])) for s in students}
    if not any(saved.values()):
        return [ipywidgets.HTML(f"There are no hands to pool in lesson {outline.place}.")]
    pooled = pool({name: rows for name, rows in saved.items() if rows})
    chart = as_widgets((pooled.plot(), pooled.dots_in_words())) if pooled.hands else []
    return [ipywidgets.HTML(pooled._repr_html_()), *chart]


def _texts(students: list[Student], outline: Outline, key: str) -> dict[str, str]:
    """What each student who answered wrote."""
    return {s.name: text for s in students if (text := s.attempts(outline)[key].text)}
