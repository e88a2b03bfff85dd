"""A letter as a chance of changing gives formulas that are exactly right, or a clear refusal."""

from fractions import Fraction

import pytest
import sympy as sp

import chaseace as ca
from tests.answers.cases_by_hand import as_chances, count_cases, every_pile
from tests.engine.test_subclasses import PairIsSafe

p, q, r = sp.symbols("p q r")


def mix(view):
    return p if view.card == 7 else view.card < 7


def test_the_reference_formula():
    odds = ca.exact(2, [mix, ca.Threshold(6)])
    assert str(odds.loses(seat=1)) == "8659/16575 - 224*p/16575"
    assert "8659/16575 - 224*p/16575" in odds._repr_html_()
    assert odds.table().loc["7", 1] == odds.loses(1, dealt=7) == odds.cases(1, 7).total
    assert str(odds.loses(1, dealt=7)) in repr(odds.cases(1, 7))


def test_le_her_falls_out_of_solve():
    def dealer(view):
        if view.gave is not None:
            return view.card < view.gave
        return q if view.card == 8 else view.card < 8

    loses = ca.exact(2, [mix, dealer], ca.LE_HER).loses(seat=1)
    assert sp.solve(loses.diff(q), p) == [sp.Rational(3, 8)]
    assert sp.solve(loses.diff(p), q) == [sp.Rational(5, 8)]
    assert loses.subs(p, sp.Rational(3, 8)).expand() == 1 - sp.Rational(11327, 22100)


@pytest.mark.parametrize(
    ("strategy", "options"),
    [
        (lambda view: 1 - p if view.gave else p**2, {}),
        (lambda view: p * q if view.card == 1 else q / 2, {"king": "block", "ties": "first"}),
        (lambda view: p**view.card, {"ties": "safe"}),
        (lambda view: p if view.kings else Fraction(1, 3), {"king": "shown", "aces": "high"}),
    ],
)
def test_every_case_matches_a_brute_force_that_carries_the_letters(strategy, options):
    odds = ca.exact(3, strategy, ca.ChaseTheAce(ranks=3, suits=2, **options))
    for (seat, card), cell in count_cases(every_pile(3, 3, 2), strategy, 3, **options).items():
        for key in cell:
            cell[key] = sp.expand(cell[key])
        lost = sum(ways for (_, lost), ways in cell.items() if lost)
        assert odds.loses(seat, card) == lost / cell.total()
        found, expected = dict(odds.cases(seat, card).grid().rows()), as_chances(cell)
        assert set(found) == set(expected)
        for name, pair in found.items():
            assert [sp.cancel(a - b) for a, b in zip(pair, expected[name], strict=True)] == [0, 0]


@pytest.mark.parametrize(
    "rules",
    [ca.ChaseTheAce(ranks=3, suits=2), ca.BottomOut({1: 2, 2: 2, "Reverse": 1, "Lucky": 1})],
)
def test_putting_a_number_in_gives_the_odds_for_that_number(rules):
    def answers(chance):
        odds = ca.exact(3, lambda view: 0.1 * chance if view.seat == 2 else chance, rules)
        assert "any card" in repr(odds)
        return [
            odds.loses(2, final=2),
            odds.holds(3, 1),
            odds.chips(1),
            odds.chance(lambda hand: 1 in hand.losers, given=lambda hand: hand.final[2] == 2),
            *odds.distribution(lambda hand: len(hand.losers)),
        ]

    number = sp.Rational(2, 11)
    assert [formula.subs(p, number) for formula in answers(p)] == answers(number)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ca.exact(2, lambda view: p * q * r), "3 letters.*at most 2"),
        (lambda: ca.exact(2, lambda view: p * sp.Symbol("p", real=True)), "same name"),
        (lambda: ca.exact(2, lambda view: 2 * p), "is 2 when p = 1"),
        (lambda: ca.exact(2, lambda view: sp.sqrt(p)), "plain letter"),
        (lambda: ca.exact(2, lambda view: p / (1 + p)), "plain letter"),
        (lambda: ca.exact(2, lambda view: p / sp.pi), "plain letter"),
        (lambda: ca.exact(2, lambda view: (1 - p) ** 10**9), "no power above"),
        (lambda: ca.exact(2, lambda view: view.card < p), "must return"),
        (lambda: ca.exact(9, lambda view: p**view.card), "too long.*fewer"),
        (lambda: ca.exact(5, mix, ca.ChaseTheAce(ties="safe")), "too long.*fewer"),
        (lambda: ca.exact(2, mix, PairIsSafe()), "its own losers.*number"),
        (lambda: ca.exact(2, mix).plot(), "number in place"),
        (lambda: ca.exact(2, mix).cases(1, 7).plot(), "number in place"),
        (lambda: ca.compare(ca.exact(2, mix), ca.simulate(2, hands=9)), "number in place"),
        (lambda: ca.simulate(2, mix), "only in exact"),
        (lambda: ca.play_hand([7, 3, 4], 2, mix), "only in exact"),
        (lambda: ca.coach(1, 5, players=2, strategy=mix), "only in exact"),
        (lambda: ca.exact_games(2, mix, ca.ChaseTheAce(shuffle="every hand")), "only in exact"),
    ],
)
def test_refusals(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()
