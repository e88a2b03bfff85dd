"""The course: exercises that name the mistake, a student's saved work and the teacher's view."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

from IPython.display import display

from chaseace.course import catalogue
from chaseace.course.notebook import Lesson
from chaseace.course.notebook.solutions import SolvedLesson
from chaseace.course.slips import explain_slips
from chaseace.course.slips.blanks import allow_blanks
from chaseace.course.student.bar import top_panel
from chaseace.course.student.showing import show_with_bar
from chaseace.course.work.current import current_work
from chaseace.views import progress

if TYPE_CHECKING:
    from chaseace.course.teacher import Classroom

__all__ = ["classroom", "lesson", "open_homework", "open_practice", "start"]


def lesson(number: int, *, solutions: bool = False) -> Lesson:
    """Begin a lesson: show its bar and bring back any saved work."""
    plan = catalogue.load(number)
    if solutions:
        # A bar appears only on a slow machine, and nbval would count it as a changed output.
        progress.PATIENCE = math.inf
        return SolvedLesson(plan)
    allow_blanks()
    explain_slips()
    display(top_panel(current_work(), plan))
    return Lesson(plan, current_work())


def start() -> None:
    """Show the start page's bar: name, progress in every lesson, download and upload."""
    display(top_panel(current_work()))


def open_practice() -> None:
    """Show the practice page: fresh questions on the lessons that the student has begun.

    >>> course.open_practice()
    """
    from chaseace.course.student.practice_page import PracticePage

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
    """The teacher's view. It takes uploads, or reads the folder `hand_ins`."""
    from chaseace.course.teacher import Classroom

    view = Classroom()
    if hand_ins is not None:
        view.read_folder(hand_ins)
    return view
