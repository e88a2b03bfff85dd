"""The solution notebooks, and what is made from each."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from chaseace.course.catalogue import ROOT, number_at, our_folders, own_lessons, settings_in
from chaseace.files import write_whole

# What a teacher's own lesson calls its solution notebook.
OWN_NOTEBOOK = "lesson.ipynb"
METHODS = ("ask", "check", "predict", "reveal", "explain", "after")
LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)\s]+(?=\))")


@dataclass(frozen=True)
class Source:
    """A solution notebook, and the folder for its printed sheets."""

    path: Path
    sheets: Path = ROOT / "docs" / "worksheets"

    @property
    def is_own(self) -> bool:
        """Whether a teacher is writing it, in a folder of its own."""
        return self.path.name == OWN_NOTEBOOK

    @property
    def folder(self) -> Path:
        """Where its exercises are."""
        return self.path.parent if self.is_own else our_folders()[self.number]

    @property
    def number(self) -> int:
        if not self.is_own:
            return number_at(int(self.path.name.partition("-")[0]))
        number, allowed = settings_in(self.folder).number, own_lessons.NUMBERS
        if number is None or number not in allowed:
            raise ValueError(
                f"{self.folder / own_lessons.SETTINGS}: it needs a line such as `number = 437`, "
                f"from {allowed[0]} to {allowed[-1]}. "
                "Give the number that the notebook's first code cell has."
            )
        return number

    @property
    def student_path(self) -> Path:
        return self.path.parents[1] / self.path.name

    def worksheet_path(self, *, answers: bool) -> Path:
        return self.sheets / f"{self.path.stem}{'-key' if answers else ''}.html"

    @property
    def plan_path(self) -> Path:
        return self.sheets / f"{self.path.stem}-plan.html"

    def read(self) -> Any:
        return read_notebook(self.path)


def sources(root: Path = ROOT) -> list[Source]:
    paths = sorted(root.glob("notebooks/solutions/[0-9][0-9]-*.ipynb"))
    return [Source(path, root / "docs" / "worksheets") for path in paths]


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


def prose(notebook: Any) -> list[Any]:
    return [cell for cell in notebook.cells if cell.cell_type == "markdown"]


def asked_in(cell: Any) -> list[str]:
    """The keys of the exercises that a cell puts to the student."""
    return [key for method, key in lesson_calls(cell) if method not in ("after", "reveal")]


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
