"""What a teacher gives out: papers with their keys, a notebook, and pages of feedback."""

import json
from collections.abc import Mapping
from itertools import count

from markupsafe import Markup

from chaseace.course import catalogue
from chaseace.course.exercises import AnswerTable, Choice, Exercise, Explanation, Prediction
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.templating import fill
from chaseace.files import file_stem, zipped

MOST_VERSIONS = 40
TO_PRINT = "for-the-teacher-to-print.html"

_BOX = '<div style="min-width: 35mm; height: 7mm"></div>'
_WORKING = '<div class="working"></div>'


def printed(assignment: Assignment, versions: int, *, keys: bool) -> str:
    """A whole HTML page. Each version has its own numbers, and starts on a new sheet."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise ValueError(f"Choose from 1 to {MOST_VERSIONS} versions, not {versions}.")
    papers = [assignment.paper(version) for version in range(1, versions + 1)]
    name = assignment.name
    return fill("paper/papers.html", name=name, papers=papers, keys=keys, room=room_to_answer)


def room_to_answer(exercise: Exercise) -> str:
    """In Markdown."""
    if isinstance(exercise, Explanation):
        return '<div class="line"></div>' * 5
    if isinstance(exercise, Choice):
        return "\n\n".join(f"☐ {option.text}" for option in exercise.options)
    if isinstance(exercise, AnswerTable):
        return f"{exercise.filled([_BOX] * len(exercise.cells))}\n\n{_WORKING}"
    if isinstance(exercise, Prediction):
        ticks = "\n\n".join(f"☐ {option}" for option in exercise.options)
        guess = f"My guess {'_' * 14} {exercise.unit} &emsp; The truth {'_' * 14}"
        return ticks or f'<div class="answer"><br>{guess}</div>'
    return f'{_WORKING}<div class="answer">Answer {"_" * 28}</div>'


def notebook(assignment: Assignment) -> tuple[str, bytes]:
    """The name and contents of a copy of the homework page that opens this code by itself."""
    page = json.loads((catalogue.ROOT / "notebooks" / "homework.ipynb").read_bytes())
    title, *_, opener = page["cells"]
    title["source"] = f"# {assignment.name}\n\nType your name, and press **Start work**."
    call = f'open_homework("{assignment.code}")'
    opener["source"] = "".join(opener["source"]).replace("open_homework()", call)
    page["cells"] = [title, opener]
    return f"{file_stem(assignment.name.lower())}.ipynb", json.dumps(page, indent=1).encode()


def feedback_zip(feedback: Mapping[str, Markup]) -> bytes:
    """A page for each student, given by name, and all of them in one for printing."""
    pages: dict[str, str] = {}
    for name, body in feedback.items():
        files = (f"feedback-{file_stem(name)}{f'-{copy}' * (copy > 1)}.html" for copy in count(1))
        # Windows would unpack two names that differ only in case into one file.
        file = next(file for file in files if file.casefold() not in map(str.casefold, pages))
        pages[file] = fill("paper/feedback.html", feedback={name: body})
    return zipped(pages | {TO_PRINT: fill("paper/feedback.html", feedback=feedback)})
