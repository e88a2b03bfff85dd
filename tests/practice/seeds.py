"""Every family, and the questions that the tests try it on."""

from functools import cache

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue.order import name_of
from chaseace.course.catalogue.question_families import families_of

SEEDS = range(200)
FAMILIES = [family for number in catalogue.numbers() for family in families_of(number)]


def name(family):
    return f"{name_of(family.lesson)}-{family.make.__name__}"


each_family = pytest.mark.parametrize(
    "family",
    [pytest.param(f, id=name(f), marks=pytest.mark.xdist_group(name(f))) for f in FAMILIES],
)


@cache
def drawn(family):
    """The arguments drawn for each seed."""
    return [family.draw(seed)[0] for seed in SEEDS]


@cache
def different(family):
    """The arguments and the question, for each different draw."""
    seeds = {repr(arguments): seed for seed, arguments in enumerate(drawn(family))}
    return [(drawn(family)[seed], family.question(seed)) for seed in seeds.values()]
