"""Lesson 2's answers by counting cards and by the engine, its prose, and its explorers."""

from fractions import Fraction
from itertools import combinations, permutations
from math import comb, perm

import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue
from chaseace.course.building.sources import sources
from chaseace.lessons.no_swaps.explorers import CardTree, EveryCard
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


def test_the_formula_is_accepted_as_combinations_too():
    assert PLAN["formula"].judge(ca.no_swap_formula()).right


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
    assert round(perm(51, 4), -5) == 6_000_000
    assert sum(card > 5 for card in without(5)) > 51 / 2
    assert sp.ff(10, 3) == 10 * 9 * 8
    assert 0.01 < five_or_higher(without(5)) ** 4 - PLAN["five"].value < 0.015


def test_the_extension_catches_a_function_that_puts_cards_back():
    verdict = PLAN["loop"].judge(lambda card, players: ((55 - 4 * card) / 51) ** (players - 1))
    assert "chance(2, 3)" in verdict.message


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
    assert tree["card"] != 5, "it would open on the answers"
    tree.set(card=card)
    pairs = [(a >= card, b >= card) for a, b in permutations(without(card), 2)]
    assert tree.paths == {path: Fraction(pairs.count(path), len(pairs)) for path in tree.paths}
    assert sum(tree.paths.values()) == 1
    assert tree.error == ""


def test_putting_the_card_back_repeats_the_first_fraction():
    tree = CardTree()
    tree.set(card=5)
    tops = [35 * 34, 35 * 16, 16 * 35, 16 * 15]
    assert list(tree.paths.values()) == [Fraction(top, 51 * 50) for top in tops]
    tree.set(put_back=True)
    assert "35/51 × 35/51" in tree.summary.html
    assert sum(tree.paths.values()) == 1


def test_the_simulation_agrees_with_the_right_formula_and_not_a_wrong_one():
    right, wrong = EveryCard(PLAN["formula"].value), EveryCard(((55 - 4 * c) / 51) ** (n - 1))
    assert "differ for 2, 3" in wrong.summary.html
    right.set(players=10)
    assert "With 10 players" in right.summary.html
    assert "agree for every card" in right.summary.html
    assert (right.frame()["your formula"] - right.frame()["simulated"]).abs().max() < 0.012
    assert right.error == ""


def test_the_chart_takes_up_a_mended_formula():
    tries = [((55 - 4 * c) / 51) ** (n - 1)]
    explorer = EveryCard(lambda: tries[-1])
    assert "differ" in explorer.summary.html
    tries.append(PLAN["formula"].value)
    explorer.press("latest")
    assert "agree for every card" in explorer.summary.html


def test_a_formula_that_cannot_be_drawn_says_so():
    with pytest.raises(ValueError, match="c = 1 and n = 5"):
        EveryCard(1 / (c - 1))
