"""The solution notebooks, and what is made from each."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course.catalogue import ROOT
from chaseace.course.catalogue.order import number_at, number_of, place_of
from chaseace.files import write_whole

# What a teacher's own lesson calls its solution notebook.
OWN_NOTEBOOK = "lesson.ipynb"
METHODS = ("ask", "check", "predict", "reveal", "explain", "after")
LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)\s]+(?=\))")


@dataclass(frozen=True)
class Source:
    path: Path

    @property
    def number(self) -> int:
        return number_at(int(self.path.name.partition("-")[0]))

    @property
    def student_path(self) -> Path:
        return self.path.parents[1] / self.path.name

    def worksheet_path(self, *, answers: bool) -> Path:
        name = f"{self.path.stem}{'-key' if answers else ''}.html"
        return self.path.parents[2] / "docs" / "worksheets" / name

    @property
    def plan_path(self) -> Path:
        return self.worksheet_path(answers=False).with_stem(f"{self.path.stem}-plan")

    def read(self) -> Any:
        return read_notebook(self.path)


def sources(root: Path = ROOT) -> list[Source]:
    return [Source(path) for path in sorted(root.glob("notebooks/solutions/[0-9][0-9]-*.ipynb"))]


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


def read_notebook(path: Path) -> Any:
    try:
        notebook = nbformat.read(path, as_version=4)
        if all(isinstance(cell.source, str) for cell in notebook.cells):
            return notebook
    except FileNotFoundError:
        raise ValueError(f"{path} is missing. Give the lesson's notebook that name.") from None
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        pass
    raise ValueError(f"{path} is not a notebook. Save it again from JupyterLab.")


def tags(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", []))


def lesson_calls(cell: Any) -> list[tuple[str, str]]:
    """Each `lesson.method("key")` in a cell, as (method, key)."""
    tree = ast.parse(cell.source if cell.cell_type == "code" else "")
    return [(method, key) for method, key in keyed_calls(tree) if method in METHODS]


def keyed_calls(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """The same for every method of a lesson, whether or not its key is an exercise's."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("lesson"), method), [ast.Constant(str(key)), *_]):
                yield method, key


def as_json(notebook: Any) -> str:
    return f"{nbformat.writes(notebook)}\n"


def write(path: Path, text: str) -> None:
    write_whole(path, text.encode())
