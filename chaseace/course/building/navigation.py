"""The start page's table and each lesson's Next link, which follow the order of teaching."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course.building.sources import as_json, notebook_of, read_notebook, write
from chaseace.course.catalogue.order import PARTS, name_of, place_of
from chaseace.course.catalogue.settings import settings_in, teaching_order

HEADING = re.compile(r"^# (Lesson \d+: *)?(.+)", re.MULTILINE)
FOOTER = re.compile(
    r"^(\[Start page\]\([^)]*\))(?: · (?:Next: |That is the end).*)?$", re.MULTILINE
)
_TABLE = re.compile(r"^\| Lesson \| Question \|.*(?:\n\|.*)*", re.MULTILINE)


@dataclass(frozen=True)
class Signpost:
    """What a link to a lesson needs."""

    number: int
    title: str
    topic: str
    file: str


def signposts(notebooks: Path, folders: Mapping[int, Path]) -> list[Signpost]:
    """The lessons that have a notebook in `notebooks`, in the order of teaching."""
    found = []
    for number in teaching_order(folders):
        if file := notebook_of(number, notebooks):
            topic = settings_in(folders[number]).topic
            found.append(Signpost(number, _title(notebooks / file), topic, file))
    return found


def list_lessons(start_page: Path, lessons: list[Signpost]) -> None:
    """Rewrite the start page's table, and nothing else on it."""
    rows = ["| Lesson | Question | What you learn |", "| :-- | :-- | :-- |"]
    begins = {names[0]: part for part, names in PARTS.items()}
    for one in lessons:
        if part := begins.get(str(name_of(one.number))):
            rows.append(f"| | **{part}** | |")
        link = f"[{_escaped(one.title)}]({one.file})"
        rows.append(f"| {place_of(one.number)} | {link} | {_escaped(one.topic)} |")
    if not any(_TABLE.search(cell.source) for cell in _prose(_read(start_page))):
        raise ValueError(
            f"{start_page} has no table of lessons to add to. Delete that file and build again, "
            "which brings a new one."
        )
    _replace(start_page, _TABLE, "\n".join(rows).replace("\\", "\\\\"))


def link_onwards(notebooks: Path, lessons: list[Signpost]) -> list[Path]:
    """Rewrite the Next link at the foot of each lesson, and give the notebooks that changed."""
    changed = []
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=False):
        onwards = "That is the end of the course."
        if following:
            name = f"Lesson {place_of(following.number)}, {_escaped(following.title)}"
            onwards = f"Next: [{name}]({following.file})"
        if _replace(notebooks / lesson.file, FOOTER, r"\1 · " + onwards.replace("\\", "\\\\")):
            changed.append(notebooks / lesson.file)
    return changed


def _replace(path: Path, pattern: re.Pattern[str], template: str) -> bool:
    """Whether that changed the notebook. If not, its file is left alone."""
    notebook = _read(path)
    cells = [cell for cell in _prose(notebook) if pattern.search(cell.source)]
    if cells and (new := pattern.sub(template, cells[-1].source)) != cells[-1].source:
        cells[-1].source = new
        write(path, as_json(notebook))
        return True
    return False


def _title(path: Path) -> str:
    heading = HEADING.search("\n".join(cell.source for cell in _prose(_read(path))))
    return heading[2].strip() if heading else path.stem


def _read(path: Path) -> Any:
    """One damaged notebook in a class folder shouldn't stop another from being built."""
    try:
        return read_notebook(path)
    except ValueError:
        return nbformat.v4.new_notebook()


def _prose(notebook: Any) -> list[Any]:
    return [cell for cell in notebook.cells if cell.cell_type == "markdown"]


def _escaped(text: str) -> str:
    return re.sub(r"([][|])", r"\\\1", " ".join(text.split())).replace("<", "&lt;")
