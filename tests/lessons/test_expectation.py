"""Lesson 10's answers by other routes, its claims, and its explorers."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb
from statistics import pstdev, pvariance

import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue
from chaseace.lessons.expectation.exercises import k, n, p
from chaseace.lessons.expectation.explorers import (
    CountersPaid,
    losses_in,
)
from chaseace.lessons.expectation.five_players import AT_FIVE, hands_left
from tests.practice.routes.lesson08 import two_in_a_row

PLAN = catalogue.load(8)
DEALS = list(permutations([card for card in range(1, 14) for _ in range(4)], 2))


def average(score):
    return Fraction(sum(score(mine, theirs) for mine, theirs in DEALS), len(DEALS))


def test_two_player_answers_match_a_list_of_every_deal():
    assert average(lambda mine, theirs: mine <= theirs) == Fraction(9, 17)
    assert PLAN["both-lose"].value == average(lambda mine, theirs: mine == theirs)
    assert PLAN["leader-pays"].value == average(lambda mine, theirs: mine < theirs)
    assert PLAN["counters-paid"].value == average(lambda *cards: cards.count(min(cards)))


def test_standard_deviations_match_a_list_of_every_case():
    paid = [cards.count(min(cards)) for cards in DEALS]
    assert float(PLAN["spread"].value) == pytest.approx(pstdev(paid))
    assert pvariance([10, 0, 0, 0, 0]) == 16


def test_the_binomial_matches_a_list_of_every_order_of_ten_hands():
    loses, chances = Fraction(28837, 124950), Counter()
    for order in product([0, 1], repeat=10):
        chances[sum(order)] += loses ** sum(order) * (1 - loses) ** order.count(0)
    for lost, chance in chances.items():
        assert PLAN["binomial"].value.subs({n: 10, k: lost, p: loses}) == chance
    shown = [float(row[0].strip("<%")) / 100 for row in losses_in(10).cells]
    assert shown == pytest.approx(list(map(float, chances.values())), abs=0.0001)
    mean = sum(lost * chance for lost, chance in chances.items())
    spread = sum((lost - mean) ** 2 * chance for lost, chance in chances.items()) ** 0.5
    assert (mean, spread**2) == pytest.approx((10 * AT_FIVE, 10 * AT_FIVE * (1 - AT_FIVE)))


def test_two_in_a_row_matches_the_chances_of_still_waiting():
    assert float(PLAN["two-in-a-row"].value) == pytest.approx(two_in_a_row(40, story=None))


def test_three_hand_answers_match_a_list_of_every_order():
    losses = Counter()
    for order in product([0, 1], repeat=3):
        losses[sum(order)] += sp.prod(p if lost else 1 - p for lost in order)
    any_loss = losses[1] + losses[2] + losses[3]
    assert sp.expand(PLAN["at-least-one"].value - any_loss) == 0
    assert sp.expand(PLAN["exactly-one"].value - losses[1]) == 0
    assert PLAN["three-hands"].value == any_loss.subs(p, sp.Rational(28837, 124950))
    shown = [f"{float(losses[k].subs(p, AT_FIVE)):.2%}" for k in range(4)]
    assert [chance for (chance,) in losses_in(3).cells] == shown
    assert ca.exact(5, ca.Stand()).loses(seat=1) == AT_FIVE


def test_the_wait_for_a_third_loss_matches_its_distribution_and_outlasts_a_real_game():
    wait = sum(n * comb(n - 1, 2) * 0.23**3 * 0.77 ** (n - 3) for n in range(3, 300))
    assert float(PLAN["third-loss"].value) == pytest.approx(wait)
    rules = ca.ChaseTheAce(shuffle="every hand")
    assert ca.simulate_games(5, ca.Stand(), rules, games=5_000, seed=1).mean_length < wait - 0.3


def test_the_duel_matches_the_engines_games_until_the_players_swap():
    short = ca.ChaseTheAce(counters=2, shuffle="every hand")
    still, swapping = (ca.exact_games(2, plan, short) for plan in (ca.Stand(), ca.Threshold(6)))
    assert PLAN["duel"].value == PLAN["duel-guess"].value == still.mean_length
    assert swapping.mean_length != still.mean_length


def test_a_life_at_a_table_of_five_matches_games_dealt_card_by_card():
    assert hands_left(2, (2,)) == PLAN["duel"].value
    rng, deck, played = random.Random(8), list(range(13)) * 4, 0
    for _ in range(5_000):
        counters = [3] * 5
        while len(counters) > 1:
            played += len(counters)
            cards = rng.sample(deck, len(counters))
            after = [n - (card == min(cards)) for n, card in zip(counters, cards, strict=True)]
            counters = [n for n in after if n] or counters
    assert played / 25_000 == pytest.approx(float(hands_left(3, (3, 3, 3, 3))), abs=0.05)


def test_counters_paid_opens_undealt_and_settles_on_the_expectation():
    explorer = CountersPaid(seed=1)
    assert explorer.chart.figure is None
    explorer.press("one")
    assert explorer.hands.sum() == 1
    explorer.set(players=10)
    assert explorer.hands.sum() == 0
    for _ in range(30):
        explorer.press("many")
    expected = 10 * float(ca.exact(10, ca.Stand()).loses(1))
    assert explorer.hands @ range(5) / 3_000 == pytest.approx(expected, abs=0.035)
    assert "3,000" in explorer.summary.html
    assert explorer.error == ""
