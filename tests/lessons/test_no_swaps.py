"""Lesson 2's answers by counting cards and by the engine, its prose, and its explorers."""

from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.lessons.no_swaps.explorers import FRIENDS, CardTree, FormulaTest
from chaseace.widgets.explorers.quick_deals import QuickDeals

PLAN = catalogue.load(2)
c, n = sp.symbols("c n")


def without(*seen):
    deck = list(range(1, 14)) * 4
    for card in seen:
        deck.remove(card)
    return deck


def five_or_higher(deck):
    return Fraction(sum(card >= 5 for card in deck), len(deck))


def test_each_step_is_a_count_of_what_is_left():
    assert PLAN["first"].value == five_or_higher(without(5))
    assert PLAN["second"].value == five_or_higher(without(5, 9))
    assert five_or_higher(without(5, 2)) == Fraction(35, 50) > five_or_higher(without(5))
    assert PLAN["after-low"].right_option.text == "It goes up"
    for card in range(1, 14):
        assert PLAN["high"].value.subs(c, card) == sum(other >= card for other in without(card))


def test_the_chances_are_the_engines():
    odds = ca.exact(5, ca.Stand())
    assert PLAN["guess"].value == PLAN["five"].value == odds.loses(1, dealt=5)
    assert PLAN["king"].value == odds.loses(1, dealt="K") == 0
    one_to_four_aces = sum(comb(4, aces) * comb(47, 4 - aces) for aces in range(1, 5))
    assert PLAN["an-ace"].value == Fraction(one_to_four_aces, comb(51, 4))
    assert PLAN["an-ace"].value == 1 - odds.loses(1, dealt=2)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_formula_is_the_engines_for_every_card(players):
    odds = ca.exact(players, ca.Stand())
    for card in range(1, 14):
        assert PLAN["formula"].value.subs({c: card, n: players}) == odds.loses(1, dealt=card)


def test_the_column_is_every_seats_and_is_confirmed_as_it_was_built():
    odds, column = ca.exact(5, ca.Stand()), PLAN["column"]
    for card in range(1, 14):
        assert {odds.loses(seat, card) for seat in range(1, 6)} == {column.value.subs(c, card)}
    assert PLAN["any-seat"].right_option.text.startswith("Yes")
    high = 55 - 4 * c
    built = high / 51 * (high - 1) / 50 * (high - 2) / 49 * (high - 3) / 48
    assert "(55 - 4*c)" in column.as_text(built)
    assert column.judge(built).message == "Your formula works for every c."


def test_a_thousand_hands_miss_the_5_by_about_4_points_and_a_hundred_times_more_by_a_tenth():
    def mean_gap(hands, runs):
        samples = (ca.simulate(5, ca.Stand(), hands=hands, seed=seed) for seed in range(runs))
        gaps = [abs(one.loses(seat, 5) - 22 / 105) for one in samples for seat in range(1, 6)]
        return 100 * sum(gaps) / len(gaps)

    assert PLAN["gap"].value == f"About {mean_gap(1_000, 100):.0f}"
    assert 0.3 < mean_gap(100_000, 12) < 0.5
    assert f"about {1000 / 13:.0f} of" in PLAN["gap"].explanation


def test_the_formula_is_accepted_as_falling_factorials_too():
    assert PLAN["formula"].judge(sp.ff(55 - 4 * c, n - 1) / sp.ff(51, n - 1)).right


def test_the_sum_over_the_cards_is_the_engines_chance_before_looking():
    assert PLAN["overall"].value == ca.exact(5, ca.Stand()).loses(1)
    assert f"{float(PLAN['overall'].value):.0%}" in PLAN["overall"].followup
    assert PLAN["overall"].judge(PLAN["overall"].solution.split("`")[1]).right


def test_the_worksheets_table_is_the_engines_and_adds_up_to_a_right_answer():
    (cell,) = [cell for cell in sources()[1].read().cells if "| Chance | 1 |" in cell.source]
    printed = [entry.strip() for entry in cell.source.splitlines()[-1].split("|")[2:-1]]
    odds = ca.exact(5, ca.Stand())
    chances = [round(float(odds.loses(1, dealt=card)), 4) for card in range(1, 14)]
    assert [card for card in range(1, 14) if printed[card - 1] != f"{chances[card - 1]:g}"] == [
        5,
        13,
    ]
    assert PLAN["overall"].judge(f"{sum(chances) / 13:.3f}").right


def test_the_combinations_by_listing_them():
    lowest = [min(cards) for cards in combinations(without(5), 4)]
    assert PLAN["sets"].value == sum(card >= 5 for card in lowest)
    for number in (f"{len(lowest):,}", f"{int(PLAN['sets'].value):,}", f"{22 / 105:.2%}"):
        assert number in PLAN["sets"].followup
    assert PLAN["sets"].value / len(lowest) == PLAN["five"].value
    assert len(list(combinations(range(10), 3))) == 120
    working = [min(bulbs) >= 3 for bulbs in combinations(range(12), 4)]
    assert (sum(working), len(working)) == (126, 495)
    assert PLAN["bulbs"].value == Fraction(126, 495)


def test_the_numbers_in_the_words():
    assert sum(card > 5 for card in without(5)) > 51 / 2
    assert 0.01 < five_or_higher(without(5)) ** 4 - PLAN["five"].value < 0.015


def test_you_are_dealt_the_5_every_time_and_nobody_else_gets_that_card():
    dealer = QuickDeals(card=5, seed=2)
    for _ in range(60):
        dealer.press("deal")
        assert dealer.cards[0][0] == 5
        assert len(set(dealer.cards)) == 5
        assert (1 in dealer.losers) == all(rank >= 5 for rank, _ in dealer.cards)


@pytest.mark.parametrize("card", [1, 5, 13])
def test_the_trees_paths_are_shares_of_all_pairs_of_cards(card):
    tree = CardTree()
    tree.set(card=card)
    pairs = [(a >= card, b >= card) for a, b in permutations(without(card), 2)]
    assert tree.paths == {path: Fraction(pairs.count(path), len(pairs)) for path in tree.paths}
    assert sum(tree.paths.values()) == 1
    assert tree.error == ""


def test_putting_the_card_back_repeats_the_first_fraction():
    tree = CardTree()
    tops = [35 * 34, 35 * 16, 16 * 35, 16 * 15]
    assert list(tree.paths.values()) == [Fraction(top, 51 * 50) for top in tops]
    tree.set(put_back=True)
    assert "35/51 × 35/51" in tree.summary.html
    assert sum(tree.paths.values()) == 1


def gap_for_a_5(tests, **controls):
    tests.set(**controls)
    tests.press("simulate")
    return float(tests.runs()["gap for a 5"][-1])


def test_a_million_hands_catch_the_planted_formula_and_no_other():
    tests = FormulaTest(lambda: PLAN["column"].value, seed=1)
    gaps = {who: gap_for_a_5(tests, whose=who, hands=10**6) for who in ["Yours", *FRIENDS]}
    assert [who for who, gap in gaps.items() if abs(gap) > 0.5] == ["Ben’s"]
    assert [who for who in FRIENDS if not PLAN["column"].judge(FRIENDS[who]).right] == ["Ben’s"]
    assert PLAN["planted"].right_option.text == "Ben’s"
    assert gap_for_a_5(tests, hands=1_000) != gap_for_a_5(tests)
    assert (tests.sample().hands, tests.error) == (1_000, "")


def test_a_simulation_takes_up_a_mended_formula():
    tries = [c / 13]
    tests = FormulaTest(lambda: tries[-1], seed=1)
    assert gap_for_a_5(tests, hands=100_000) < -15
    tries.append(PLAN["column"].value)
    assert abs(gap_for_a_5(tests)) < 2


def test_a_formula_that_cannot_be_drawn_says_so():
    with pytest.raises(ValueError, match="With c = 1,"):
        FormulaTest(lambda: 1 / (c - 1))
