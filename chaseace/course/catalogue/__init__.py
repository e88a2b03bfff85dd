"""Finds each lesson's folder by its number, and imports what is in it when it is needed."""

import importlib
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from types import ModuleType

from chaseace.course.catalogue import own_lessons
from chaseace.course.catalogue.order import NAMES, name_of, number_at, number_of, place_of
from chaseace.course.catalogue.settings import settings_in, teaching_order
from chaseace.course.exercises import Exercise

_HOME = "chaseace.lessons"
_PACKAGE = Path(__file__).parents[2]
# A wheel has notebooks/ and docs/ inside the package, and a checkout has them beside it.
IN_A_CHECKOUT = (_PACKAGE.parent / "notebooks" / "solutions").is_dir()
ROOT = _PACKAGE.parent if IN_A_CHECKOUT else _PACKAGE

own_lessons.allow_imports()


@dataclass(frozen=True)
class Outline:
    """What one lesson asks, in the order of its notebook, and what it no longer asks."""

    number: int
    title: str
    exercises: Mapping[str, Exercise]
    released: Mapping[str, str] = field(default_factory=dict)
    shows: Mapping[tuple[int, str], str] = field(default_factory=dict)

    @property
    def place(self) -> int:
        """The number that people see."""
        return place_of(self.number)

    @property
    def on_page(self) -> dict[str, Exercise]:
        return {key: one for key, one in self.exercises.items() if not one.retired}

    def as_met(self, worked_on: Container[str]) -> "Outline":
        """Without the retired exercises whose keys are not among those `worked_on`."""
        met = {k: one for k, one in self.exercises.items() if not one.retired or k in worked_on}
        return replace(self, exercises=met)

    def __getitem__(self, key: str) -> Exercise:
        if key not in self.exercises:
            known = ", ".join(map(repr, self.exercises))
            raise ValueError(f"Lesson {self.place} has no exercise {key!r}. It has {known}.")
        return self.exercises[key]

    def label(self, key: str) -> str:
        """What students and teachers call an exercise: "Exercise 2.3", "Prediction 2.1"."""
        if self[key].retired:
            return f"Former {self[key].heading.lower()} {self.place}.{key}"
        return f"{self[key].heading} {self.place}.{self._places(self[key].heading)[key]}"

    def _places(self, heading: str) -> dict[str, str]:
        """Those that a teacher has released keep their places. One put between 3 and 4 is 3b."""
        keys = [key for key, one in self.on_page.items() if one.heading == heading]
        places = {key: self.released[key] for key in keys if key in self.released}
        before = "0"
        for index, key in enumerate(keys):
            if key not in places:
                taken = places.values()
                if places.keys().isdisjoint(keys[index:]):
                    places[key] = str(max(map(_number, taken), default=0) + 1)
                else:
                    lettered = (f"{_number(before)}{letter}" for letter in ascii_lowercase[1:])
                    places[key] = next(place for place in lettered if place not in taken)
            before = places[key]
        return places


def _number(place: str) -> int:
    return int(place.rstrip(ascii_lowercase))


def our_folders() -> dict[int, Path]:
    """The folder of each lesson that comes with chaseace, by number."""
    homes = map(Path, importlib.import_module(_HOME).__path__)
    found = sorted(path.parent for home in homes for path in home.glob("*/exercises.py"))
    return dict(sorted((_number_of(folder), folder) for folder in found))


@cache
def _number_of(folder: Path) -> int:
    if (number := settings_in(folder).number) is None:
        raise ValueError(f"{folder / own_lessons.SETTINGS}: add a line such as `number = 14`.")
    return number


def package(number: int) -> str:
    """What a lesson's folder is imported as."""
    name = f"lesson{number}" if number in own_lessons.NUMBERS else _folder(number).name
    return f"{_HOME}.{name}"


def folders() -> dict[int, Path]:
    """Ours, and the teacher's own."""
    return our_folders() | own_lessons.folders()


def numbers() -> list[int]:
    """The lessons that exist."""
    return sorted(folders())


def in_order() -> list[int]:
    """The same lessons, in the order in which they are best taught."""
    return teaching_order(folders())


def module(number: int, name: str) -> ModuleType | None:
    """A module of a lesson's folder, such as "families", or None if it has none."""
    if not (_folder(number) / f"{name}.py").is_file():
        return None
    return importlib.import_module(f"{package(number)}.{name}")


@cache
def load(number: int) -> Outline:
    folder, written = _folder(number), module(number, "exercises")
    title, listed = getattr(written, "TITLE", None), getattr(written, "EXERCISES", None)
    place = folder / "exercises.py"
    if not isinstance(title, str) or not isinstance(listed, list | tuple):
        raise ValueError(f'{place}: it must set TITLE = "A question?" and EXERCISES = [...].')
    exercises: dict[str, Exercise] = {}
    for item, exercise in enumerate(listed, 1):
        if not isinstance(exercise, Exercise):
            raise ValueError(f"{place}: item {item} of EXERCISES is not an exercise. Remove it.")
        if exercise.key in exercises:
            raise ValueError(f"{place}: two exercises have the key {exercise.key!r}. Rename one.")
        exercises[exercise.key] = exercise
    settings = settings_in(folder)
    if lost := [key for key in settings.released if key not in exercises]:
        raise ValueError(
            f"{place}: there is no exercise {lost[0]!r}, which {own_lessons.SETTINGS} lists as "
            "released. Students' work is filed under that key, so put it back."
        )
    outline = Outline(number, title, exercises, settings.released, settings.shows)
    named: dict[str, str] = {}
    for key in settings.released:
        if (first := named.setdefault(outline.label(key), key)) != key:
            raise ValueError(
                f"{folder / own_lessons.SETTINGS}: {first} and {key} are both "
                f"{outline.label(key)}. Give each its own place."
            )
    return outline


def _folder(number: int) -> Path:
    known = folders()
    if isinstance(number, int) and number in known:
        return known[number]
    choices = [*NAMES, *own_lessons.folders()]
    advice = f"There is no lesson {number!r}. Choose from {', '.join(map(str, choices))}."
    if number in own_lessons.NUMBERS:
        advice += f" A teacher's own lesson needs the {own_lessons.FOLDER} folder beside it."
    raise ValueError(advice)
