"""Makes a lesson's printable worksheet and answer key: one HTML file each, needing no network."""

import base64
import hashlib
import html
import mimetypes
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup

from chaseace.course import catalogue
from chaseace.course.building.sources import Source, asked_in, tags
from chaseace.course.exercises import Code, to_html, words
from chaseace.course.homework.templating import fill
from chaseace.course.notebook.solutions import answer_key
from chaseace.course.paper.pages import room_to_answer

# A heading, its first paragraph, and the question, table or paragraph that they lead to.
_OPENING = re.compile(
    r"(?:<(h[2-4])>.*?</\1>\s*)+(?:<p>.*?</p>\s*)?(?:<(section|table|p)>.*?</\2>)?", re.DOTALL
)


def worksheet(source: Source, *, answers: bool) -> str:
    plan = catalogue.load(source.number)
    title = f"{'Answer key' if answers else 'Worksheet'}: {plan.title}"
    return as_sheet(title, list(_blocks(source, answers)))


def as_sheet(title: str, blocks: list[str]) -> str:
    """A whole page, from blocks of Markdown.

    Its fingerprint changes with what it says, and not with the version of the library that sets it.
    """
    blank = fill("paper/sheet.html", title="", body="", fingerprint="")
    digest = hashlib.sha256("\n".join([blank, *blocks]).encode()).hexdigest()[:16]
    body = _OPENING.sub(r'<div class="together">\g<0></div>', "\n".join(map(to_html, blocks)))
    return str(fill("paper/sheet.html", title=title, body=Markup(body), fingerprint=digest))


def _blocks(source: Source, answers: bool) -> Iterator[str]:
    """The sheet in Markdown, a block at a time."""
    plan = catalogue.load(source.number)
    yield fill("paper/header.html", source=f"chaseace, lesson {plan.place}", keys=answers)
    if answers:
        yield f"# Lesson {plan.place}: {plan.title}"
    for cell in source.read().cells:
        if "screen" in tags(cell) or ("solution" in tags(cell) and not answers):
            continue
        if cell.cell_type == "markdown" and (not answers or "solution" in tags(cell)):
            yield without_links(_with_pictures(cell, source.path.parent))
        if "print" in tags(cell):
            yield from map(_printed, cell.get("outputs", []))
        for key in asked_in(cell):
            exercise = plan[key]
            if isinstance(exercise, Code) and not answers:
                continue
            yield "<section>"
            yield f"**{plan.label(key)}.** {words(exercise.question)}"
            yield answer_key(exercise) if answers else room_to_answer(exercise)
            yield words(exercise.followup) if answers else ""
            yield "</section>"


def _printed(output: Any) -> str:
    data = output.get("data", {})
    for kind in ("text/markdown", "text/latex", "text/html"):
        if kind in data:
            return re.sub(r"\n\s*", "\n", data[kind]) if kind == "text/html" else str(data[kind])
    return f"<pre>{html.escape(data.get('text/plain') or output.get('text', ''))}</pre>"


def _with_pictures(cell: Any, folder: Path) -> str:
    """A cell's words with its pictures inside them, so that a sheet is one file."""

    def embedded(picture: re.Match[str]) -> str:
        name = unquote(picture[2])
        if pasted := cell.get("attachments", {}).get(name.removeprefix("attachment:")):
            kind, data = next(iter(pasted.items()))
        elif (folder / name).is_file():
            kind = mimetypes.guess_type(name)[0]
            data = base64.b64encode((folder / name).read_bytes()).decode()
        else:
            return picture[0]
        return f'<img alt="{html.escape(picture[1])}" src="data:{kind};base64,{data}">'

    return re.sub(r"!\[([^]]*)\]\((?!data:)([^)]*)\)", embedded, cell.source)


def without_links(markdown: str) -> str:
    """Links to other notebooks lead nowhere on paper."""
    return re.sub(r"\[([^]]*)\]\((?!https?:|data:|worksheets/)[^)]*\)", r"\1", markdown)
