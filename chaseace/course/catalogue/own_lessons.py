"""Where a teacher's own lessons are kept, and how they are imported as ours are.

They are found from the working folder alone. Nothing in saved work or a hand-in names a path.
"""

import re
import sys
import tomllib
from importlib.machinery import ModuleSpec
from pathlib import Path

# Ours are below these numbers, and practice and homework pages are above.
NUMBERS = range(101, 900)
FOLDER = "own-lessons"
SETTINGS = "lesson.toml"
START = "start.ipynb"
# What the notebooks of releases 1 and 2 import.
_MOVED = r"chaseace\.(ui|course\.lessons|lessons\.lesson\d\d)"
OUT_OF_DATE = (
    "This notebook is from an earlier chaseace. In a terminal, run `chaseace update` on its "
    "folder. That keeps your work."
)


def class_folder() -> Path:
    """The folder with the start page: this one, or the one above a folder such as teacher/."""
    here = Path.cwd()
    return next((place for place in (here, here.parent) if (place / START).is_file()), here)


def built_into(folder: Path) -> dict[int, Path]:
    """The folder of each own lesson in a class folder, by number."""
    found = (path.parent for path in sorted(folder.glob(f"{FOLDER}/[0-9][0-9][0-9]-*/{SETTINGS}")))
    return {int(path.name[:3]): path for path in found if int(path.name[:3]) in NUMBERS}


def number_in(folder: Path) -> int | None:
    """The number of the own lesson that is being written in `folder`, if there is one."""
    try:
        number = tomllib.loads((folder / SETTINGS).read_text(encoding="utf-8-sig")).get("number")
    except (OSError, ValueError):
        return None
    return number if isinstance(number, int) and number in NUMBERS else None


def folders() -> dict[int, Path]:
    """The own lessons that a notebook here can use: its class's, and one being written here."""
    found = built_into(class_folder())
    if number := number_in(Path.cwd()):
        found[number] = Path.cwd()
    return found


class _OwnLessonFinder:
    """An import hook that makes own lesson 437's folder the package chaseace.lessons.lesson437."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if re.fullmatch(_MOVED, name):
            raise ModuleNotFoundError(OUT_OF_DATE, name=name)
        asked = re.fullmatch(r"chaseace\.lessons\.lesson(\d{3})", name)
        if not asked or not (folder := folders().get(int(asked[1]))):
            return None
        package = ModuleSpec(name, None, is_package=True)
        package.submodule_search_locations = [str(folder)]
        return package


def allow_imports() -> None:
    sys.meta_path.append(_OwnLessonFinder())
