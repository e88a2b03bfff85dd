"""The one order of our lessons, and the three things that a lesson is called.

Its *name* is its folder's, and is what authors write. Its *place* in the order is what people see.
Its *number*, in lesson.toml, is what work, marks and codes are filed under, and never changes.
A teacher's own lesson has only a number, which serves as all three.
"""

import tomllib
from functools import cache
from pathlib import Path

from chaseace.course.catalogue.own_lessons import SETTINGS

PARTS = {
    "The core": ("counting", "no_swaps", "seats"),
    "Going further": (
        "whole_table",
        "sampling",
        "own_simulation",
        "conditional",
        "decisions",
        "bayes",
        "expectation",
    ),
    "Projects to choose from": ("house_rules", "mixed_strategies", "bottom_out"),
}
NAMES = [name for names in PARTS.values() for name in names]
_LESSONS = Path(__file__).parents[2] / "lessons"


@cache
def our_numbers() -> list[int]:
    """In order."""
    files = (_LESSONS / name / SETTINGS for name in NAMES)
    return [tomllib.loads(file.read_text(encoding="utf-8"))["number"] for file in files]


def number_of(lesson: int | str) -> int:
    """The number of a lesson that an author has named, as "seats", or by that number."""
    if not isinstance(lesson, str) or lesson.isdecimal():
        return int(lesson)
    if lesson not in NAMES:
        raise ValueError(f"There is no lesson {lesson!r}. Choose from {', '.join(NAMES)}.")
    return our_numbers()[NAMES.index(lesson)]


def name_of(number: int) -> str | int:
    return dict(zip(our_numbers(), NAMES, strict=True)).get(number, number)


def place_of(number: int) -> int:
    return our_numbers().index(number) + 1 if number in our_numbers() else number


def number_at(place: int) -> int:
    return dict(enumerate(our_numbers(), 1)).get(place, place)
