"""Checks and runs a lesson, and makes what is built from it. In a checkout, it does so in place."""

import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course import catalogue
from chaseace.course.building.checks import check
from chaseace.course.building.execute import execute
from chaseace.course.building.navigation import FOOTER, HEADING, link_up, with_todays_links
from chaseace.course.building.plans import PLAN, plan_sheet
from chaseace.course.building.sources import Source, as_json, prose, read_notebook, tags, write
from chaseace.course.building.students import as_page, student_copy
from chaseace.course.building.worksheets import as_sheet, without_links, worksheet
from chaseace.course.catalogue.own_lessons import START

START_HERE = catalogue.ROOT / "docs" / "worksheets" / "START-HERE.html"
_WIDGET = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def build(source: Source, *, run: bool = True) -> None:
    """Build one of our lessons in place."""
    check(source)
    notebook = source.read()
    if run:
        execute(notebook, source.path.parent, number=source.number, name=source.path)
    store(notebook, source, source.path.parent)


def store(notebook: Any, source: Source, lessons: Path) -> None:
    """Write a solution as `source`, with its students' copy, worksheet, key and plan."""
    _tidy(notebook, catalogue.load(source.number), lessons)
    write(source.path, as_json(notebook))
    write(source.student_path, student_copy(source))
    for answers in (False, True):
        write(source.worksheet_path(answers=answers), worksheet(source, answers=answers))
    if (catalogue.folders()[source.number] / PLAN).exists():
        write(source.plan_path, plan_sheet(source))


def link_lessons(notebooks: Path) -> None:
    """Bring our start page and every Next link into line with the lessons that there are."""
    link_up(notebooks / START, notebooks / "solutions", catalogue.our_folders())
    write(notebooks / START, as_json(as_page(read_notebook(notebooks / START), 0, noun="page")))
    for source in map(Source, notebooks.glob("solutions/[0-9][0-9]-*.ipynb")):
        write(source.student_path, student_copy(source))


def build_course() -> None:
    """Make what depends on all of our lessons."""
    link_lessons(catalogue.ROOT / "notebooks")
    write(START_HERE, start_here())


def start_here() -> str:
    text = (catalogue.ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    return as_sheet("Start here", [without_links(text)])


def _tidy(notebook: Any, plan: catalogue.Outline, lessons: Path) -> None:
    """Put a solution in its stored form, with nothing that changes from run to run."""
    notebook.metadata, notebook.nbformat_minor = nbformat.from_dict(_METADATA), 5
    _top_and_tail(notebook, plan)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        cell.metadata = nbformat.from_dict({"tags": tags(cell)} if tags(cell) else {})
        if cell.cell_type == "markdown":
            cell.source = with_todays_links(cell.source, lessons)
        text = FOOTER.sub(r"\1", cell.source)  # The Next link changes as lessons are added.
        seen[text] += 1
        cell.id = hashlib.sha256(f"{seen[text]}{text}".encode()).hexdigest()[:8]
        # A stored widget would open as "model not found". Its name is left to stand for it.
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET, None)


def _top_and_tail(notebook: Any, plan: catalogue.Outline) -> None:
    """Take the heading from the lesson's TITLE, and end with a place for the Next link."""
    cells = prose(notebook)
    heading = f"# Lesson {plan.place}: {plan.title}"
    if cells and HEADING.search(cells[0].source):
        cells[0].source = HEADING.sub(lambda _: heading, cells[0].source, count=1)
    else:
        notebook.cells.insert(0, nbformat.v4.new_markdown_cell(heading))
    if not any(FOOTER.search(cell.source) for cell in cells):
        footer = "[Start page](../start.ipynb)"
        notebook.cells.append(nbformat.v4.new_markdown_cell(footer, metadata={"tags": ["screen"]}))
