"""Links between notebooks: the start page's table, each Next link, and an author's own."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course.building.sources import LINK, as_json, prose, read_notebook, sources, write
from chaseace.course.catalogue import our_folders, own_lessons, settings_in, teaching_order
from chaseace.course.catalogue.order import PARTS, name_of, number_of, place_of

HEADING = re.compile(r"^# (Lesson \d+: *)?(.+)", re.MULTILINE)
FOOTER = re.compile(
    r"^(\[Start page\]\([^)]*\))(?: · (?:Next: |That is the end).*)?$", re.MULTILINE
)
_TABLE = re.compile(r"^\| Lesson \| Question \|.*(?:\n\|.*)*", re.MULTILINE)


def link_class_folder(into: Path) -> None:
    """Bring a class folder's start page and Next links into line with the lessons in it."""
    link_up(into / own_lessons.START, into, our_folders() | own_lessons.built_into(into))


def link_up(start_page: Path, notebooks: Path, folders: Mapping[int, Path]) -> None:
    """Rewrite the table on `start_page` and the foot of each of `notebooks`, and nothing else."""
    files = {n: file for n in teaching_order(folders) if (file := notebook_of(n, notebooks))}
    titles = {number: _escaped(_title(notebooks / file)) for number, file in files.items()}
    rows = ["| Lesson | Question | What you learn |", "| :-- | :-- | :-- |"]
    for number, file in files.items():
        rows += [f"| | **{part}** | |" for part in PARTS if PARTS[part][0] == name_of(number)]
        topic = _escaped(settings_in(folders[number]).topic)
        rows.append(f"| {place_of(number)} | [{titles[number]}]({file}) | {topic} |")
    if not _replace(start_page, _TABLE, "\n".join(rows).replace("\\", "\\\\")):
        raise ValueError(
            f"{start_page} has no table of lessons to add to. Delete that file and build again, "
            "which brings a new one."
        )
    for file, later in zip_longest(files.values(), list(files)[1:]):
        onwards = "That is the end of the course."
        if later:
            onwards = f"Next: [Lesson {place_of(later)}, {titles[later]}]({files[later]})"
        _replace(notebooks / file, FOOTER, r"\1 · " + onwards.replace("\\", "\\\\"))


def follow_renames(into: Path) -> None:
    """Mend the links in a class folder's own lessons to any of ours whose file has a new name."""
    for home in own_lessons.built_into(into).values():
        if (path := into / f"{home.name}.ipynb").is_file():
            text = path.read_text(encoding="utf-8", errors="replace")
            if (mended := with_todays_links(text, into)) != text:
                write(path, mended)


def with_todays_links(text: str, lessons: Path) -> str:
    return LINK.sub(lambda link: linked_lesson(link[0], lessons) or link[0], text)


def linked_lesson(link: str, lessons: Path) -> str | None:
    """The file in `lessons` that a link means, as seats.ipynb does, or None if there is none.

    A link that is no file's name today, such as 06.ipynb, starts with the lesson's number.
    """
    if not (named := re.fullmatch(r"(\d{2,3}|[a-z_]+(?=\.))[^/]*\.ipynb", link)):
        return None
    if named[1].isdecimal() and (lessons / link).is_file():
        return link
    try:
        return notebook_of(number_of(named[1]), lessons)
    except ValueError:  # Such as practice.ipynb.
        return None


def notebook_of(number: int, lessons: Path) -> str | None:
    """The name of a lesson's own file, among any copies that students have made."""
    ours = {source.path.name for source in sources()}
    names = (path.name for path in sorted(lessons.glob(f"{place_of(number):02}-*.ipynb")))
    return min(names, key=lambda name: (name not in ours, len(name)), default=None)


def _replace(path: Path, pattern: re.Pattern[str], template: str) -> bool:
    """Whether the notebook has that pattern. If nothing changes, its file is left alone."""
    notebook = _read(path)
    cells = [cell for cell in prose(notebook) if pattern.search(cell.source)]
    if cells and (new := pattern.sub(template, cells[-1].source)) != cells[-1].source:
        cells[-1].source = new
        write(path, as_json(notebook))
    return bool(cells)


def _title(path: Path) -> str:
    heading = HEADING.search("\n".join(cell.source for cell in prose(_read(path))))
    return heading[2].strip() if heading else path.stem


def _read(path: Path) -> Any:
    """One damaged notebook in a class folder shouldn't stop another from being built."""
    try:
        return read_notebook(path)
    except ValueError:
        return nbformat.v4.new_notebook()


def _escaped(text: str) -> str:
    return re.sub(r"([][|])", r"\\\1", " ".join(text.split())).replace("<", "&lt;")
