"""Lesson 12's answers by other routes, its claims, and its explorers."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.lessons.mixed_strategies.exercises import p
from chaseace.lessons.mixed_strategies.explorers import (
    Mixing,
    OutGuessing,
    grid_of_1713,
)
from chaseace.lessons.mixed_strategies.le_her import plans

PLAN = catalogue.load(9)
CARDS = range(1, 14)
PUBLISHED = [[2828, 2838], [2834, 2828]]


@cache
def chance(mine, changes, dealer_limit, dealer_cards=CARDS):
    """Seat 1's chance of winning with `mine`, from the lesson's three rules and no engine."""
    ways = Counter()
    for theirs, top in product(dealer_cards, CARDS):
        swapped = changes and theirs != 13
        me, dealer = (theirs, mine) if swapped else (mine, theirs)
        if (dealer < me if swapped else dealer <= dealer_limit) and top != 13:
            dealer = top
        ways[me > dealer] += (4 - (theirs == mine)) * (4 - (top == mine) - (top == theirs))
    return Fraction(ways[True], ways.total())


def test_the_chances_with_a_seven():
    assert PLAN["eight-draws"].value == chance(7, False, 8, (8,))
    assert PLAN["keep-seven"].value == chance(7, False, 7) == Fraction(720, 2550)
    assert chance(7, False, 8) == Fraction(816, 2550)
    assert chance(7, True, 7) == chance(7, True, 8) == Fraction(780, 2550)


def test_the_table_and_the_totals_in_the_prose():
    others = [425 * sum(chance(c, c < 7, limit) for c in CARDS if c != 7) for limit in (8, 7)]
    assert others == [2698, 2708]
    table = [
        [rest + 425 * chance(7, changes, limit) for rest, limit in zip(others, (8, 7), strict=True)]
        for changes in (True, False)
    ]
    assert table == grid_of_1713().cells == PUBLISHED
    assert PLAN["table"].value == table[1][0]
    (source,) = [source for source in sources() if source.number == 9]
    key = "".join(cell.source for cell in source.read().cells)
    assert all(f"| {left} | {right} |" in key for left, right in table)


def test_the_mixes_and_value_match_the_solver():
    found = ca.equilibrium(2, ca.LE_HER)
    assert PLAN["your-mix"].value == PLAN["sevens"].value == found.table().loc["7", 1]
    assert PLAN["dealer-mix"].value == found.table().loc["8", 2]
    assert PLAN["value"].value == 5525 * ca.exact(2, found.strategy, ca.LE_HER).loses(2)
    assert PLAN["value"].value / 5525 == sp.Rational(11327, 22100)
    assert 0 < (PLAN["value"].value - 2828) / 5525 < sp.Rational(1, 1000)
    assert found.table().map(lambda chance: chance not in (0, 1)).to_numpy().sum() == 2


def test_the_penalty_mix_has_the_best_worst_case():
    def worst(left):
        return min(50 * left + 80 * (100 - left), 90 * left + 70 * (100 - left))

    assert PLAN["penalty"].value == Fraction(max(range(101), key=worst), 100)


def test_the_formula_matches_exact_odds():
    odds = ca.exact(2, plans(0.3, 0), ca.LE_HER)
    assert PLAN["against-keeper"].value.subs(p, sp.Rational(3, 10)) == 5525 * odds.loses(2)


@pytest.mark.parametrize("seven", [0, 0.5, 1])
def test_the_extension_rejects_plans_that_can_be_out_guessed(seven):
    assert "holds you to" in PLAN["plan"].judge(plans(seven, 0)[0]).message


def test_best_replies_go_round_in_a_cycle():
    explorer = OutGuessing()
    for player in ["seat 1", "dealer"] * 2:
        explorer.press(player)
        assert "better off" in explorer.summary.html
    assert explorer.trail[0] == explorer.trail[-1]
    assert len(set(explorer.trail)) == 4
    assert PLAN["settle"].model_answer() == "There is no such square"
    explorer.press("dealer")
    assert "The dealer is 10 games worse off" in explorer.summary.html
    assert "Now: 2838" in explorer.grid.value


def test_mixing_draws_only_what_has_been_tried():
    explorer = Mixing()
    assert explorer.chart.figure.data[0].x == (100,)
    explorer.set(mix=20)
    assert "keeps an 8, and holds you to <strong>2830.0" in explorer.summary.html
    explorer.set(mix=50)
    assert "changes an 8, and holds you to <strong>2831.0" in explorer.summary.html
    assert explorer.chart.figure.data[0].x == (20, 50, 100)
