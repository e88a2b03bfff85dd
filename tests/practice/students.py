"""A student at the practice and homework pages, without a browser."""

import random

from chaseace import course
from chaseace.course.catalogue.question_families import families_of
from chaseace.course.homework.assignments import compose
from chaseace.course.homework.beliefs import BELIEFS
from chaseace.course.student.homework_page import SAVE, HomeworkPage
from chaseace.course.work.events import encode
from chaseace.course.work.store import Work

SECRET = "7VMH4112"


def set_work(prefix, lessons=(2, 7), length=4, seed=1):
    if prefix == "PRE":
        families = [belief.before for belief in BELIEFS.values() if belief.lesson in lessons]
        return compose(prefix, families, len(families), random.Random(seed)).given_out(SECRET)[0]
    families = [family for lesson in lessons for family in families_of(lesson)]
    return compose(prefix, families, length, random.Random(seed)).given_out(SECRET)[0]


def teachers_room(works, *set_here):
    """The teacher's notebook, with each student's work handed in under the name given."""
    room = course.classroom()
    for assignment in set_here:
        room.records.set_work(assignment, SECRET)
    room.add(
        (f"{name}_1_assignsubmission_file/work.json", encode(work.everything()))
        for name, work in works.items()
    )
    return room


def sit(assignment, answers="", name="Ana", work=None):
    """Open a paper, and answer a question for each letter: right, mistake or skipped (-)."""
    work = work or Work(None)
    work.record(0, "", "name", name)
    page = HomeworkPage(work, str(assignment.code))
    for question, letter in zip(page.questions, answers, strict=False):
        if letter != "-":
            answer(question, right=letter == "r")
    return page, work


def answer(question, *, right):
    exercise = question.attempts.exercise
    text = exercise.model_answer() if right else first_mistake(exercise)[1]
    question.press(SAVE if SAVE in question.form.buttons else "Check", text)
    assert question.error == ""


def first_mistake(exercise):
    """Its name, and the answer that makes it."""
    if hasattr(exercise, "options"):
        return next((option.mistake, option.text) for option in exercise.options if option.mistake)
    return exercise.mistakes[0].name, str(exercise.mistakes[0].value)


def asked(page):
    return [question.form.question for question in page.questions]
