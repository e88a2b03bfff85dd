"""Checks and runs a lesson, and makes what is built from it. In a checkout, it does so in place."""

from pathlib import Path

import nbformat

from chaseace.course import catalogue
from chaseace.course.building import navigation
from chaseace.course.building.check_code import code_faults
from chaseace.course.building.check_notebook import notebook_faults
from chaseace.course.building.execute import execute
from chaseace.course.building.faults import refuse
from chaseace.course.building.guide import GUIDE, guide
from chaseace.course.building.plans import PLAN, teaching_plan
from chaseace.course.building.sources import Source, as_json, write
from chaseace.course.building.students import as_page, student_copy
from chaseace.course.building.tidy import tidy
from chaseace.course.building.worksheets import worksheet
from chaseace.course.catalogue.own_lessons import START


def check(number: int, notebook: Path) -> None:
    """Raise a ValueError that lists the mistakes that show before the notebook is run."""
    refuse(code_faults(number))
    refuse(notebook_faults(notebook, catalogue.load(number)))
    if (catalogue.folders()[number] / PLAN).exists():
        teaching_plan(number)


def build(source: Source, *, run: bool = True) -> None:
    """Store a solution's outputs, and write its students' copy, worksheet and key."""
    check(source.number, source.path)
    notebook = source.read()
    if run:
        execute(notebook, source.path.parent, number=source.number, name=source.path)
    tidy(notebook, catalogue.load(source.number), source.path.parent)
    write(source.path, as_json(notebook))
    write(source.student_path, student_copy(source))
    for answers in (False, True):
        write(source.worksheet_path(answers=answers), worksheet(source, answers=answers))


def link_lessons(notebooks: Path) -> None:
    """Bring our start page and every Next link into line with the lessons that there are."""
    lessons = navigation.signposts(notebooks / "solutions", catalogue.our_folders())
    navigation.list_lessons(notebooks / START, lessons)
    start_page = nbformat.read(notebooks / START, as_version=4)
    write(notebooks / START, as_json(as_page(start_page, 0, noun="page")))
    for source in map(Source, navigation.link_onwards(notebooks / "solutions", lessons)):
        write(source.student_path, student_copy(source))


def build_course() -> None:
    """Make what depends on all of our lessons."""
    link_lessons(catalogue.ROOT / "notebooks")
    write(GUIDE, guide())
