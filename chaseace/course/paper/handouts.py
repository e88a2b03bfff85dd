"""What a teacher gives out: printed papers with their keys, or a notebook."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path

from chaseace.course import catalogue
from chaseace.course.exercises import Checked, Choice
from chaseace.course.exercises.markup import to_html, words
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.feedback import solved

MOST_VERSIONS = 40

_STYLE = Path(__file__).with_name("worksheet.css")
_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<title>{title}</title>
<style>
{style}article + article {{ break-before: page; }}
</style>
{body}
</html>
"""


def printed(assignment: Assignment, versions: int, *, keys: bool) -> str:
    """A whole HTML page. Each version has its own numbers, and starts on a new sheet."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise ValueError(f"Choose from 1 to {MOST_VERSIONS} versions, not {versions}.")
    papers = ("".join(_paper(assignment, version, keys)) for version in range(1, versions + 1))
    return _PAGE.format(
        title=f"{assignment.name}{': keys' * keys}",
        style=_STYLE.read_text(encoding="utf-8"),
        body="\n".join(f"<article>{paper}</article>" for paper in papers),
    )


def notebook(assignment: Assignment) -> tuple[str, bytes]:
    """The name and contents of a copy of the homework page that opens this code by itself."""
    page = json.loads((catalogue.ROOT / "notebooks" / "homework.ipynb").read_bytes())
    title, *_, opener = page["cells"]
    title["source"] = f"# {assignment.name}\n\nType your name, and press **Start work**."
    call = f'open_homework("{assignment.code}")'
    opener["source"] = "".join(opener["source"]).replace("open_homework()", call)
    page["cells"] = [title, opener]
    return f"{file_stem(assignment)}.ipynb", json.dumps(page, indent=1).encode()


def file_stem(assignment: Assignment) -> str:
    return assignment.name.lower().replace(" ", "-")


def _paper(assignment: Assignment, version: int, keys: bool) -> Iterator[str]:
    corner = "Answer key" if keys else f"Name {'_' * 30} Date {'_' * 12}"
    yield f"<header><span>chaseace</span><span>{corner}</span></header>"
    yield f"<h1>{assignment.name}, version {version}</h1>"
    for number, exercise in enumerate(assignment.paper(version), 1):
        question = to_html(f"**{number}.** {words(exercise.question)}")
        yield f"<section>{question}{_key(exercise) if keys else _room(exercise)}</section>"


def _key(exercise: Checked) -> str:
    routes = [f"- *{name}*: {value}" for name, value, _ in exercise.wrong_routes() if name]
    return to_html("\n\n".join([solved(exercise), "Wrong answers to look for:", "\n".join(routes)]))


def _room(exercise: Checked) -> str:
    if isinstance(exercise, Choice):
        return "".join(f"<p>☐ {escape(option.text)}</p>" for option in exercise.options)
    return f'<div class="working"></div><div class="answer">Answer {"_" * 28}</div>'
