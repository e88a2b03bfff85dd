"""The widgets that show what a class did in one lesson."""

import ipywidgets

from chaseace.course.catalogue import Plan
from chaseace.course.classdata import pool
from chaseace.course.classdata.summaries import with_known_rules
from chaseace.course.exercises import Prediction
from chaseace.course.student.results import as_widgets
from chaseace.course.teacher import pages, reports
from chaseace.course.teacher.charts import chart_guesses
from chaseace.course.teacher.roster import Student
from chaseace.course.work.tallies import saved_rows


def lesson_report(students: list[Student], plan: Plan) -> list[ipywidgets.Widget]:
    opening = pages.marks_and_mistakes(students, plan) + pages.heading("Predictions")
    parts = [ipywidgets.HTML(opening)]
    for key, exercise in plan.exercises.items():
        if isinstance(exercise, Prediction):
            guesses = reports.guesses(students, plan, key)
            made = reports.texts(students, plan, key)
            unread = [
                f"{name}'s guess, “{made[name]}”, can't be charted."
                for name in made
                if name not in guesses
            ]
            said = pages.warnings(unread) if made else "<p>Nobody has predicted this yet.</p>"
            parts.append(ipywidgets.HTML(pages.question(plan, key) + said))
            parts += as_widgets(chart_guesses(exercise, guesses, truth=True)) if guesses else []
    return [*parts, ipywidgets.HTML(pages.writing(students, plan) + pages.code(students, plan))]


def pooled_hands(students: list[Student], plan: Plan) -> list[ipywidgets.Widget]:
    tallies, notes = {}, []
    for student in students:
        saved = saved_rows(student.in_lesson(plan))
        if rows := with_known_rules(saved):
            tallies[student.name] = rows
        if len(rows) < len(saved):
            notes.append(f"{student.name}'s hands with rules of their own can't be pooled.")
    if not tallies:
        notes.append(f"There are no hands to pool in lesson {plan.number}.")
        return [ipywidgets.HTML(pages.warnings(notes))]
    pooled = pool(tallies)
    chart = as_widgets((pooled.plot(), pooled.dots_in_words()))
    return [ipywidgets.HTML(pages.warnings(notes) + pooled._repr_html_()), *chart]
