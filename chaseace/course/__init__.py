"""The course: exercises that name the mistake, a student's saved work and the teacher's view."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

from IPython.display import display

from chaseace.course import catalogue
from chaseace.course.notebook import Lesson
from chaseace.course.notebook.solutions import SolvedLesson
from chaseace.course.slips.cells import help_beginners
from chaseace.course.student.bar import show_with_bar, top_panel
from chaseace.course.student.giveaways import record_shown_elsewhere
from chaseace.course.student.practice import PracticePage
from chaseace.course.work.link import current_work
from chaseace.views import progress_bar

if TYPE_CHECKING:
    from chaseace.course.teacher import Classroom

__all__ = ["classroom", "lesson", "open_homework", "open_practice", "start"]


def lesson(number: str | int, *, solutions: bool = False) -> Lesson:
    """Begin a lesson: show the student's progress and bring back any saved work.

    Give one of ours by name, or a teacher's own by its number. With `solutions=True` the lesson
    prints every answer in place of asking for it, and saves nothing.

    >>> lesson = course.lesson("no_swaps")
    >>> lesson.ask("first")
    """
    outline = catalogue.load(catalogue.number_of(number))
    if solutions:
        # A bar appears only on a slow machine, and nbval would count it as a changed output.
        progress_bar.PATIENCE = math.inf
        return SolvedLesson(outline)
    help_beginners()
    work = current_work()
    record_shown_elsewhere(outline, work)
    display(top_panel(work, outline))
    return Lesson(outline, work)


def start() -> None:
    """Show the student's progress in every lesson, with their name and hand-in.

    >>> course.start()
    """
    display(top_panel(current_work()))


def open_practice() -> None:
    """Show the practice page: fresh questions on the lessons that the student has begun.

    >>> course.open_practice()
    """
    work = current_work()
    show_with_bar(PracticePage(work), work)


def open_homework(code: str = "") -> None:
    """Show the page for homework, quizzes and tests.

    `code` is the one that the teacher gave out. With none, the page asks for it.

    >>> course.open_homework()
    """
    from chaseace.course.student.homework_page import HomeworkPage

    work = current_work()
    show_with_bar(HomeworkPage(work, code), work)


def classroom(hand_ins: str | Path | None = None) -> "Classroom":
    """The teacher's view of a class: marks, mistakes, feedback and the gradebook.

    `hand_ins` is a folder of hand-ins, or of zips of them. With none, the view takes uploads.

    >>> course.classroom("hand-ins").gradebook()
    """
    from chaseace.course.teacher import Classroom

    view = Classroom()
    if hand_ins is not None:
        view.read_folder(hand_ins)
    return view
