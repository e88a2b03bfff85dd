"""Makes the teaching guide from its introduction and each lesson's plan."""

import re
from collections import defaultdict

from chaseace.course import catalogue
from chaseace.course.building.plans import TeachingPlan, teaching_plan
from chaseace.course.building.sources import Source, sources
from chaseace.course.catalogue.order import place_of
from chaseace.course.catalogue.settings import teaching_order

GUIDE = catalogue.ROOT / "docs" / "teaching.md"
_MADE_BY = (
    "<!-- Made by `chaseace build`. Edit introduction.md or a plan.md in chaseace/lessons/. -->"
)


def guide() -> str:
    folders, notebooks = catalogue.our_folders(), {source.number: source for source in sources()}
    plans = {n: teaching_plan(n) for n in teaching_order(folders) if n in notebooks}
    lessons = [
        "| Plan | Periods | For students | For you | On paper | Answers |",
        "| --- | --- | --- | --- | --- | --- |",
        *(_row(notebooks[number], plan) for number, plan in plans.items()),
    ]
    introduction = (
        (folders[1].parent / "introduction.md")
        .read_text(encoding="utf-8")
        .replace("<!-- lessons -->", "\n".join(lessons))
        .replace("<!-- syllabus map -->", syllabus_map(plans))
    )
    sections = [f"## {_heading(number)}\n\n{plan.text}" for number, plan in plans.items()]
    return "\n\n".join([_MADE_BY, introduction.strip(), *sections]) + "\n"


def syllabus_map(plans: dict[int, TeachingPlan]) -> str:
    """A table for each syllabus, with the lessons that teach each of its references."""
    taught_in: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, plan in plans.items():
        for syllabus, references in plan.references.items():
            for reference in references:
                taught_in[syllabus][reference].append(place_of(number))
    tables = []
    for syllabus, lessons in taught_in.items():
        rows = [f"| {syllabus} | Lessons |", "| --- | --- |"]
        for reference in sorted(lessons, key=_by_its_numbers):
            rows.append(f"| {reference} | {', '.join(map(str, lessons[reference]))} |")
        tables.append("\n".join(rows))
    return "\n\n".join(tables)


def _by_its_numbers(reference: str) -> str:
    """So that 4.2 comes before 4.10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(4), reference)


def _heading(number: int) -> str:
    return f"Lesson {place_of(number)}: {catalogue.load(number).title}"


def _row(source: Source, plan: TeachingPlan) -> str:
    heading, name = _heading(source.number), source.path.stem
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    cells = [
        f"[{heading}](#{anchor})",
        str(len(plan.periods)),
        f"[Notebook](../notebooks/{name}.ipynb)",
        f"[Solution](../notebooks/solutions/{name}.ipynb)",
        f"[Worksheet](worksheets/{name}.html)",
        f"[Key](worksheets/{name}-key.html)",
    ]
    return f"| {' | '.join(cells)} |"
