"""The fast solvers against plain enumeration through the engine."""

from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given, settings

import chaseace as ca
from chaseace.counts.setup import Setup
from chaseace.games.chase_the_ace import OPTIONS
from chaseace.odds import chain, multisets, solver
from chaseace.odds.enumeration import count_by_enumeration
from chaseace.odds.listing import count_by_listing
from chaseace.odds.routes import count_exactly
from tests.engine.tables import MIXED, arbitrary, bottom_out_rules, chase_rules, tables

HAND_OPTIONS = list(product(("skip", "block", "none"), OPTIONS["deck_king"], ("all", "first")))
LONG_DECIMALS = (False, True, 0.123456789012, 2**-0.5)


def assert_same(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        assert (ours * theirs.sum() == theirs * ours.sum()).all()


def enumerated(players, strategy, rules):
    return count_by_enumeration(Setup.read(players, strategy, rules), lambda done: None)


@pytest.mark.parametrize("options", HAND_OPTIONS)
@pytest.mark.parametrize(
    ("ranks", "suits", "players", "strategy"),
    [
        (4, 2, 3, arbitrary(1, MIXED)),
        (3, 2, 4, arbitrary(2, LONG_DECIMALS)),
        (2, 3, 5, arbitrary(6, (0.9997, 0.1234))),
        (6, 1, 3, ca.Threshold(2)),
        (6, 2, 2, ca.Threshold(3, remember=False)),
        (2, 3, 5, lambda view: True),
    ],
)
def test_every_option_by_every_method(monkeypatch, options, ranks, suits, players, strategy):
    rules = ca.ChaseTheAce(*options, ranks=ranks, suits=suits)
    expected = enumerated(players, strategy, rules)
    assert_same(ca.exact(players, strategy, rules)._counts, expected)
    # Force each split, whichever would be quickest here, and the chunks meant for large arrays.
    monkeypatch.setattr(chain, "CHUNK", 50)
    monkeypatch.setattr(multisets, "CHUNK", 50)
    monkeypatch.setattr(chain, "LONG_ROW", 3)
    for halfway in (False, True):
        monkeypatch.setattr(solver, "cheapest_split", splitting(halfway))
        assert_same(ca.exact(players, strategy, rules)._counts, expected)


def splitting(halfway):
    return lambda sizes, length, states: (1, (length + 1) // 2 if halfway else length)


@settings(max_examples=25)
@given(tables(chase_rules(ranks=5, suits=3), most=3, answers=MIXED))
def test_random_chase_the_ace_tables(table):
    expected = enumerated(*table)
    assert_same(ca.exact(*table)._counts, expected)


@pytest.mark.parametrize(
    "table",
    [
        (4, arbitrary(7), ca.ChaseTheAce(aces="high", ties="first")),
        (3, lambda view: 2.7**-view.card, ca.ChaseTheAce()),
        (3, lambda view: 1e-60 * view.card, ca.ChaseTheAce("block", ties="first")),
        (10, arbitrary(8), ca.ChaseTheAce(ranks=3, suits=8, deck_king="refuse")),
        (7, arbitrary(9, LONG_DECIMALS), ca.ChaseTheAce(ranks=3, suits=8, aces="high")),
    ],
)
def test_the_solver_agrees_with_the_listing_on_tables_too_big_to_enumerate(table):
    assert_same(ca.exact(*table)._counts, count_by_listing(Setup.read(*table), lambda done: None))


@pytest.mark.parametrize("strategy", [arbitrary(7), arbitrary(8, (0.1, 0.25, 0.37))])
def test_exactly_one_of_ten_seats_loses_when_counts_nearly_fill_64_bits_or_pass_them(strategy):
    odds = ca.exact(10, strategy, ca.ChaseTheAce(ties="first"))
    assert sum(odds.loses(seat) for seat in range(1, 11)) == 1


def test_the_progress_bar_keeps_moving_on_long_decimals():
    shares = []
    count_exactly(Setup.read(5, lambda view: 2.7**-view.card, ca.ChaseTheAce()), shares.append)
    assert shares == sorted(shares)
    assert max(later - share for share, later in pairwise([0, *shares, 1])) < 0.05


def test_the_full_deck():
    table = (2, arbitrary(3), ca.ChaseTheAce())
    assert_same(ca.exact(*table)._counts, enumerated(*table))


def test_more_than_ten_players_where_counts_overflow_64_bits():
    table = (11, lambda v: Fraction(1, 10**9) if v.seat == 6 else v.card == 1, TWO_RANKS)
    odds = ca.exact(*table)
    assert odds._counts.by_final.max() > 2**64
    assert_same(odds._counts, enumerated(*table))


TWO_RANKS = ca.ChaseTheAce(ranks=2, suits=8)


@pytest.mark.parametrize(
    ("players", "strategy"),
    [(10, arbitrary(4, MIXED)), (14, ca.Threshold(6)), (51, ca.Threshold(9, remember=False))],
)
def test_large_tables_agree_with_simulation(players, strategy):
    sample = ca.simulate(players, strategy, hands=500_000, seed=1)
    assert ca.compare(ca.exact(players, strategy), sample).agrees


def test_exactly_one_seat_loses_at_a_large_table_with_no_ties():
    odds = ca.exact(30, ca.Threshold(5, remember=False), ca.ChaseTheAce(ties="first"))
    assert sum(odds.loses(seat) for seat in range(1, 31)) == 1


@settings(max_examples=60)
@given(tables(bottom_out_rules(kinds=5, copies=2), most=3, answers=MIXED))
def test_random_bottom_out_tables(table):
    assert_same(ca.exact(*table)._counts, enumerated(*table))


@pytest.mark.parametrize(
    ("players", "deck"),
    [
        (4, {1: 2, "Reverse": 2, "Block": 1, 9: 1}),
        (4, {1: 1, "Boss": 3, "Chance": 1}),  # One card to draw, so every draw reshuffles.
        (5, {1: 3, "Reverse": 2, "Lucky": 2}),
    ],
)
def test_bottom_out_with_more_players_on_small_decks(players, deck):
    table = (players, arbitrary(5, MIXED), ca.BottomOut(deck))
    assert_same(ca.exact(*table)._counts, enumerated(*table))


def test_expected_chips_by_hand():
    # Of the six deals, seat 1 holds Lucky in two: it gains a chip, and loses one against the 9.
    odds = ca.exact(2, ca.Stand(), ca.BottomOut({1: 1, 9: 1, "Lucky": 1}))
    assert [odds.chips(1, dealt=card) for card in (1, 9, "Lucky")] == [-1, 0, Fraction(1, 2)]
    assert odds.chips(1) == Fraction(-1, 6)
    assert odds.chips_table().loc["Lucky", 2] == Fraction(1, 2)
