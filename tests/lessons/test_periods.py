"""The page is the period: it ends at a stop, it fits, and the plan runs straight down it."""

import re

import pytest

from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.course.catalogue.order import name_of
from tests.lessons import budget


@pytest.mark.parametrize("source", sources(), ids=lambda source: name_of(source.number))
def test_each_period_fits_and_its_plan_follows_the_page(source):
    plan = (catalogue.folders()[source.number] / "plan.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| Minutes .*\n(?:\|.*\n?)+", plan, re.MULTILINE)
    periods = budget.periods(source)
    assert len(periods) == len(tables) > 0, "End each period with a cell tagged `stop`."
    for period, table in zip(periods, tables, strict=True):
        assert period.minutes <= budget.PERIOD
        named = list(dict.fromkeys(re.findall(r"\[\[([^]:]+)\]\]", table)))
        assert named == [key for key in period.keys if key in named]
