"""Starts a teacher's own lesson as a copy of another, under a number of its own."""

import json
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from chaseace.course import catalogue
from chaseace.course.building.checks import code_faults, refuse
from chaseace.course.building.class_folder import SCRAPS
from chaseace.course.building.navigation import FOOTER
from chaseace.course.building.sources import OWN_NOTEBOOK, Source, as_json, write
from chaseace.course.catalogue import Outline, name_of, own_lessons, settings_in

STARTER = Source(Path(__file__).with_name("starter") / OWN_NOTEBOOK)
_SETTINGS = """\
# Students' work is filed under this number, so don't change it.
number = {number}
# The lesson that it follows on the start page. Without this line, it comes last.
{after}
# What the start page says that students learn.
topic = {topic}
"""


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
