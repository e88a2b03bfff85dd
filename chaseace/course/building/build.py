"""Checks and runs a lesson, and makes what is built from it. In a checkout, it does so in place."""

import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course import catalogue
from chaseace.course.building import navigation
from chaseace.course.building.check_code import code_faults
from chaseace.course.building.check_notebook import notebook_faults
from chaseace.course.building.execute import execute
from chaseace.course.building.faults import refuse
from chaseace.course.building.navigation import FOOTER, HEADING
from chaseace.course.building.plan_sheets import START_HERE, plan_sheet, start_here
from chaseace.course.building.plans import PLAN, teaching_plan
from chaseace.course.building.sources import (
    LINK,
    Source,
    as_json,
    linked_lesson,
    read_notebook,
    tags,
    write,
)
from chaseace.course.building.students import as_page, student_copy
from chaseace.course.building.worksheets import worksheet
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.own_lessons import START

_WIDGET = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def check(number: int, notebook: Path) -> None:
    """Raise a ValueError that lists the mistakes that show before the notebook is run."""
    refuse(code_faults(number))
    refuse(notebook_faults(notebook, catalogue.load(number)))
    if (catalogue.folders()[number] / PLAN).exists():
        teaching_plan(number)


def build(source: Source, *, run: bool = True) -> None:
    """Store a solution's outputs, and write its students' copy, worksheet, key and plan."""
    check(source.number, source.path)
    notebook = source.read()
    if run:
        execute(notebook, source.path.parent, number=source.number, name=source.path)
    tidy(notebook, catalogue.load(source.number), source.path.parent)
    write(source.path, as_json(notebook))
    write(source.student_path, student_copy(source))
    for answers in (False, True):
        write(source.worksheet_path(answers=answers), worksheet(source, answers=answers))
    if (catalogue.folders()[source.number] / PLAN).exists():
        write(source.plan_path, plan_sheet(source))


def link_lessons(notebooks: Path) -> None:
    """Bring our start page and every Next link into line with the lessons that there are."""
    lessons = navigation.signposts(notebooks / "solutions", catalogue.our_folders())
    navigation.list_lessons(notebooks / START, lessons)
    start_page = read_notebook(notebooks / START)
    write(notebooks / START, as_json(as_page(start_page, 0, noun="page")))
    for source in map(Source, navigation.link_onwards(notebooks / "solutions", lessons)):
        write(source.student_path, student_copy(source))


def build_course() -> None:
    """Make what depends on all of our lessons."""
    link_lessons(catalogue.ROOT / "notebooks")
    write(START_HERE, start_here())


def tidy(notebook: Any, plan: Outline, lessons: Path) -> None:
    """Put a solution in its stored form, with nothing that changes from run to run."""
    notebook.metadata, notebook.nbformat_minor = nbformat.from_dict(_METADATA), 5
    _top_and_tail(notebook, plan)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        cell.metadata = nbformat.from_dict({"tags": tags(cell)} if tags(cell) else {})
        if cell.cell_type == "markdown":
            cell.source = LINK.sub(
                lambda link: linked_lesson(link[0], lessons) or link[0], cell.source
            )
        text = FOOTER.sub(r"\1", cell.source)  # The Next link changes as lessons are added.
        seen[text] += 1
        cell.id = hashlib.sha256(f"{seen[text]}{text}".encode()).hexdigest()[:8]
        # A stored widget would open as "model not found". Its name is left to stand for it.
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET, None)


def _top_and_tail(notebook: Any, plan: Outline) -> None:
    """Take the heading from the lesson's TITLE, and end with a place for the Next link."""
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    heading = f"# Lesson {plan.place}: {plan.title}"
    if prose and HEADING.search(prose[0].source):
        prose[0].source = HEADING.sub(lambda _: heading, prose[0].source, count=1)
    else:
        notebook.cells.insert(0, nbformat.v4.new_markdown_cell(heading))
    if not any(FOOTER.search(cell.source) for cell in prose):
        footer = "[Start page](../start.ipynb)"
        notebook.cells.append(nbformat.v4.new_markdown_cell(footer, metadata={"tags": ["screen"]}))
