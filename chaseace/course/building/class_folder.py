"""A teacher's own lesson: started as a copy of another, and built for a class folder.

Both are done elsewhere first, so that a failure changes nothing.
"""

import json
import random
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from chaseace.course import catalogue
from chaseace.course.building.build import store
from chaseace.course.building.checks import check, code_faults, refuse
from chaseace.course.building.execute import execute
from chaseace.course.building.faults import cell_of
from chaseace.course.building.navigation import FOOTER, linked_lesson
from chaseace.course.building.plans import PLAN
from chaseace.course.building.sources import (
    LINK,
    OWN_NOTEBOOK,
    Source,
    as_json,
    read_notebook,
    write,
)
from chaseace.course.catalogue import Outline, name_of, own_lessons, settings_in, teaching_order
from chaseace.course.catalogue.own_lessons import SETTINGS, START

STARTER = Source(Path(__file__).with_name("starter") / OWN_NOTEBOOK)
_SETTINGS = """\
# Students' work is filed under this number, so don't change it.
number = {number}
# The lesson that it follows on the start page. Without this line, it comes last.
{after}
# What the start page says that students learn.
topic = {topic}
"""

SCRAPS = (".*", "__pycache__", "my-work")
_NOT_FOR_STUDENTS = shutil.ignore_patterns(*SCRAPS, "*.ipynb", PLAN)


def free_number(near: Path) -> int:
    """Drawn by lot, so that two teachers who swap lessons are unlikely to have the same one."""
    taken: set[int | None] = set()
    for place in (near, *near.glob("*/"), *near.glob("*/notebooks/")):
        taken |= {own_lessons.number_in(place), *own_lessons.built_into(place)}
    if free := [number for number in own_lessons.NUMBERS if number not in taken]:
        return random.choice(free)
    raise ValueError(f"Every number is taken by a lesson in {near}. Start in another folder.")


def new_lesson(folder: Path, number: int, original: Source) -> None:
    """Fill `folder` from one of our lessons, or from the folder of an own lesson."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise ValueError(f"{folder} is already there, and was left alone. Choose another name.")
    old, home = original.number, original.folder
    after = settings_in(home).after if original.is_own else old
    if folder.is_relative_to(home):
        raise ValueError(f"{folder} is inside the lesson that it would copy. Put it beside it.")
    with chdir(home):
        refuse(code_faults(old, home))
        outline = catalogue.load(old)
    notebook = original.read()

    with _made_whole(folder) as draft:
        leave = shutil.ignore_patterns(*SCRAPS, "__init__.py")
        shutil.copytree(home, draft, ignore=leave, copy_function=shutil.copyfile)
        for path in [*draft.rglob("*.py"), *draft.glob("*.md")]:
            write(path, _renumbered(path.read_text(encoding="utf-8"), outline, number))
        for cell in notebook.cells:
            cell.source = FOOTER.sub(r"\1", _renumbered(cell.source, outline, number))
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
        write(draft / OWN_NOTEBOOK, as_json(notebook))
        settings = _SETTINGS.format(
            number=number,
            after=f"after = {json.dumps(name_of(after))}" if after else '# after = "seats"',
            topic=json.dumps(settings_in(home).topic, ensure_ascii=False),
        )
        write(draft / own_lessons.SETTINGS, settings)


@contextmanager
def _made_whole(folder: Path) -> Iterator[Path]:
    """A place to make `folder`, which is then moved in, so that an interruption leaves no half."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        yield (draft := Path(scratch, "lesson"))
        if folder.exists():  # It is empty, but a terminal may be open in it.
            for path in draft.iterdir():
                path.rename(folder / path.name)
        else:
            draft.rename(folder)


def _renumbered(text: str, old: Outline, number: int) -> str:
    """The same words or code, wherever they name their own lesson or one of its exercises."""
    new = Outline(number, old.title, old.exercises)
    labels = {old.label(key): new.label(key).split()[1] for key in old.on_page}
    place = rf"\b{old.place}\.\d+[a-z]?\b"

    def relabelled(named: re.Match[str]) -> str:
        return re.sub(place, lambda one: labels.get(f"{named[1]} {one[0]}", one[0]), named[0])

    text = re.sub(rf"([A-Z][a-z]+?)s? {place}(?:(?:, | and | to | or ){place})*", relabelled, text)
    text = re.sub(rf"{catalogue.package(old.number)}\b", catalogue.package(number), text)
    text = re.sub(rf'(# Lesson |"""Lesson ){old.place}(?=[,:])', rf"\g<1>{number}", text)
    name = name_of(old.number)
    return re.sub(rf'(course\.lesson\(|\[\[)"?{name}"?(?=[,:)])', rf"\g<1>{number}", text)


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
