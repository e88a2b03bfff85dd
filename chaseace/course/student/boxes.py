"""An `AnswerTable` on screen: a box in each cell, and a mark under each box."""

import html

from chaseace.course.exercises import AnswerTable, UnreadableError, Verdict
from chaseace.course.exercises.markup import maths, to_inline_html
from chaseace.course.student.question import note


def table_of_boxes(exercise: AnswerTable) -> str:
    names = (html.escape(name.replace("$", "")) for name in exercise.cells)
    box = '<td><input aria-label="{}" autocomplete="off" spellcheck="false"><div></div></td>'
    heads = "".join(f'<th scope="col">{to_inline_html(head)}</th>' for head in exercise.headings)
    rows = "".join(
        f'<tr><th scope="row">{to_inline_html(label)}</th>'
        f"{''.join(box.format(next(names)) for _ in row)}</tr>"
        for label, row in exercise.rows.items()
    )
    return f"<table><tr>{heads}</tr>{rows}</table>"


def marks(exercise: AnswerTable, text: str) -> list[tuple[str, str]]:
    """What was checked in each box, and the HTML to put under it."""
    try:
        return list(zip(exercise.entries(text), map(_mark, exercise.verdicts(text)), strict=True))
    except UnreadableError:
        return []


def _mark(verdict: Verdict) -> str:
    if verdict.status == "blank":
        return ""
    if verdict.status == "unreadable":
        return note("? See below")
    sign, tone = ("✓", "ca-good") if verdict.right else ("✗", "ca-bad")
    return note(f"{sign}&ensp;{maths(verdict.read[0])}", tone)
