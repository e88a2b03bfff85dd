"""Makes the teacher's start page, and a side of paper for each period of a lesson's plan."""

import re
from collections.abc import Iterator

from chaseace.course import catalogue
from chaseace.course.building.plans import teaching_plan
from chaseace.course.building.sources import Source, lesson_calls, tags
from chaseace.course.building.worksheets import as_sheet, without_links
from chaseace.course.exercises import Checked, Code, Exercise
from chaseace.course.exercises.markup import words
from chaseace.course.homework.templating import fill

START_HERE = catalogue.ROOT / "docs" / "worksheets" / "START-HERE.html"
MOST_MISTAKES = 3
_NEXT_PERIOD = re.compile(r"^(?=\*\*Period (?!1\b)\d)", re.MULTILINE)


def start_here() -> str:
    text = (catalogue.ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    return as_sheet("Start here", [without_links(text)])


def plan_sheet(source: Source) -> str:
    outline = catalogue.load(source.number)
    periods = _NEXT_PERIOD.split(teaching_plan(source.number).text)
    blocks: list[str] = [fill("paper/plan_style.html")]
    for period, text in enumerate(periods, 1):
        part = f" ({period} of {len(periods)})" if len(periods) > 1 else ""
        blocks += ["<article>", f"# Lesson {outline.place}: {outline.title}{part}"]
        blocks += [without_links(text), '<div class="answers">']
        for key in asked_in(source, period):
            blocks += _answer(outline.label(key), outline[key], text)
        blocks.append("</div></article>")
    return as_sheet(f"Plan: {outline.title}", blocks)


def asked_in(source: Source, period: int) -> Iterator[str]:
    """The keys of a period's exercises. Each period ends at a cell tagged `stop`."""
    stops = 0
    for cell in source.read().cells:
        if stops == period - 1:
            yield from (key for how, key in lesson_calls(cell) if how not in ("after", "reveal"))
        stops += "stop" in tags(cell)


def _answer(label: str, exercise: Exercise, plan: str) -> list[str]:
    """The mistakes that the plan warns of come first. The key has them all."""
    answer = exercise.solution if isinstance(exercise, Code) else exercise.shown_answer()
    routes = exercise.wrong_routes() if isinstance(exercise, Checked) else []
    # A table may have one mistake in many cells, and one of them stands for all.
    mistakes = {name: wrong.rstrip(".") for name, wrong, _ in routes if name}
    likeliest = sorted(mistakes, key=lambda name: name not in plan)[:MOST_MISTAKES]
    return [
        "<section>",
        f"**{label}.** {words(exercise.question)}",
        f'<div class="right">\n\n{words(answer)}\n\n</div>',
        " ".join(f"<span>✗ {mistakes[name]}: *{name}*</span>" for name in likeliest),
        "</section>",
    ]
