"""Finds each lesson's families, in the families.py beside its exercises."""

from functools import cache

from chaseace.course import catalogue
from chaseace.course.practice import Family


@cache
def families_of(lesson: int) -> tuple[Family, ...]:
    """In order of number. A lesson need not have any."""
    module = catalogue.module(lesson, "families") if lesson in catalogue.numbers() else None
    found = [one for one in (vars(module).values() if module else ()) if isinstance(one, Family)]
    families = [family.placed(lesson, catalogue.load(lesson).exercises) for family in found]
    if len({family.number for family in families}) != len(families):
        raise ValueError("Two families in one families.py have the same number. Change the newer.")
    return tuple(sorted(families, key=lambda family: family.number))


def following(lesson: int, key: str) -> list[Family]:
    """The families that give more practice at one exercise."""
    return [family for family in families_of(lesson) if key in family.follows]


def find(lesson: int, number: int) -> Family | None:
    return next((family for family in families_of(lesson) if family.number == number), None)


def lessons() -> list[int]:
    """The lessons that have families, in the order of teaching."""
    return [lesson for lesson in catalogue.in_order() if families_of(lesson)]
