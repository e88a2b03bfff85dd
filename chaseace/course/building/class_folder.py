"""Builds a lesson for a class folder. It does so elsewhere, so that a failure changes nothing."""

import re
import shutil
import tempfile
import unicodedata
from collections.abc import Collection
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from chaseace.course import catalogue
from chaseace.course.building.build import store
from chaseace.course.building.checks import check
from chaseace.course.building.execute import execute
from chaseace.course.building.faults import cell_of
from chaseace.course.building.navigation import FOOTER, linked_lesson
from chaseace.course.building.plans import PLAN
from chaseace.course.building.sources import LINK, Source, read_notebook
from chaseace.course.catalogue import name_of, own_lessons, settings_in, teaching_order
from chaseace.course.catalogue.own_lessons import SETTINGS, START

SCRAPS = (".*", "__pycache__", "my-work")
_NOT_FOR_STUDENTS = shutil.ignore_patterns(*SCRAPS, "*.ipynb", PLAN)


def built_files(lesson: Source, into: Path, *, run: bool) -> dict[Path, bytes]:
    """What a lesson adds to the class folder `into`.

    It is run as it will be in class: away from the folder that it was written in.
    """
    name = _own_name(lesson) if lesson.is_own else lesson.path.stem
    lessons_here = into if (into / START).exists() else catalogue.ROOT / "notebooks"
    with tempfile.TemporaryDirectory() as scratch, chdir(lesson.folder):
        stage, home = Path(scratch), Path(scratch, own_lessons.FOLDER, name)
        if lesson.is_own:
            _check_there_is_room(lesson.folder, into, lesson.number, name)
            shutil.copytree(lesson.folder, home, ignore=_NOT_FOR_STUDENTS)
        check(lesson)
        notebook = lesson.read()
        _repoint_links(notebook, lesson.path, home, lessons_here)
        if run:
            execute(notebook, stage, number=lesson.number, name=lesson.path)
        staged = Source(stage / "solutions" / f"{name}.ipynb", stage / "worksheets")
        store(notebook, staged, lessons_here)
        if run:
            copy = read_notebook(staged.student_path)
            execute(copy, stage, number=lesson.number, name=f"Students' copy of {lesson.path}")
        shutil.rmtree(stage / "solutions")
        return {file: (stage / file).read_bytes() for file in _names_in(stage)}


def left_over(into: Path, files: Collection[Path]) -> list[Path]:
    """The files of an own lesson's earlier build that are not among its `files` today."""
    homes = {Path(*name.parts[:2]) for name in files if name.parts[0] == own_lessons.FOLDER}
    earlier = (home / name for home in homes for name in _names_in(into / home))
    return [name for name in earlier if name not in files]


def _names_in(folder: Path) -> list[Path]:
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return [name for name in names if "__pycache__" not in name.parts]


def _own_name(lesson: Source) -> str:
    letters = unicodedata.normalize("NFKD", lesson.folder.name).encode("ascii", "ignore").decode()
    return f"{lesson.number}-{'-'.join(re.findall('[a-z0-9]+', letters.lower())) or 'lesson'}"


def _check_there_is_room(folder: Path, into: Path, number: int, name: str) -> None:
    if into.is_relative_to(folder) or folder.is_relative_to(into / own_lessons.FOLDER):
        raise ValueError(
            f"{folder} is the lesson that you write, and {into} is for your students. "
            "Keep them side by side, and give the second after --into."
        )
    built = own_lessons.built_into(into)
    for other, home in built.items():
        if (other == number) != (home.name[4:] == name[4:]):
            raise ValueError(
                f"{into} already has lesson {other}, “{home.name[4:]}”, and this is lesson "
                f"{number}, “{name[4:]}”. Students' work is filed under the number. To have both, "
                f'take a copy with a new name and number: chaseace new NAME --from "{folder}". '
                f"To replace it, delete {home} and every file whose name starts {home.name}."
            )
    others = catalogue.our_folders() | built
    lessons = others | {number: folder}
    if (after := settings_in(folder).after) not in (None, *lessons):
        raise ValueError(
            f"{folder / SETTINGS}: there is no lesson {after} for it to come after. "
            f"Choose from {[name_of(n) for n in teaching_order(others)]}, or build it first."
        )
    teaching_order(lessons)


def _repoint_links(notebook: Any, written: Path, home: Path, lessons_here: Path) -> None:
    """Make each link work from solutions/, which is where the students' copy is made from."""

    def repointed(place: str, found: re.Match[str]) -> str:
        link = found[0]
        file = unquote(link.partition("#")[0]).removeprefix("../")
        if (home / file).is_file():
            return f"../{own_lessons.FOLDER}/{home.name}/{quote(file)}"
        if lesson := linked_lesson(file, lessons_here):
            return lesson
        if (lessons_here / file).exists():
            return f"../{link.removeprefix('../')}"
        raise ValueError(
            f"{place}: the link to {link} leads nowhere. Put that file in the lesson's folder, "
            "or link to a lesson as seats.ipynb, or to a website with https://."
        )

    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "markdown":
            place = cell_of(written, index, cell)
            text = FOOTER.sub(r"\1", cell.source)
            cell.source = LINK.sub(partial(repointed, place), text)
