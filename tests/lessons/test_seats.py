"""Lesson 3's answers by a second route, its account of the published table, and its map."""

import re
from collections import Counter
from math import comb
from unittest.mock import patch

import numpy as np
import pytest
from sympy import Rational

import chaseace as ca
from chaseace.counts.setup import Setup
from chaseace.course import catalogue
from chaseace.lessons.seats import curse
from chaseace.lessons.seats.explorers import SeatMap, gaps_grid
from chaseace.odds.enumeration import enumerate_hands
from chaseace.widgets.explorers.hands_played import HandsPlayed

LESSON = catalogue.load(6)
PUBLISHED = np.array(curse.PUBLISHED) / curse.HANDS


def test_the_two_player_answers_match_enumeration():
    hands = [
        (chance, *outcome.table.history[0].cards, 1 in outcome.losers)
        for chance, outcome in enumerate_hands(Setup.read(2, ca.Threshold(6), ca.ChaseTheAce()))
    ]

    def total(mine=range(1, 14), dealers=range(1, 14), lost=(True, False)):
        return Rational(sum(p for p, a, b, x in hands if a in mine and b in dealers and x in lost))

    low = range(1, 7)
    assert LESSON["draws"].value == total([9], low) / total([9])
    assert LESSON["new-card"].value == total([9], low, [True]) / total([9], low)
    assert LESSON["nine"].value == total([9], lost=[True]) / total([9])
    assert total([9], [7, 8]) / total([9]) == Rational(8, 51)
    assert total([9], [7, 8], [True]) == total([9], range(9, 14), [False]) == 0
    assert abs(LESSON["seat"].value - total(lost=[True])) < 0.0005


def test_the_five_player_square_by_the_engine_and_by_playing():
    odds, no_swaps = ca.exact(5, ca.Threshold(6)), ca.exact(5, ca.Stand())
    assert LESSON["seven"].value == odds.loses(1, dealt=7) == Rational(16731, 78302)
    assert LESSON["one-low"].value == odds.cases(1, 7).cases[1].chance
    assert LESSON["one-low"].value == Rational(24 * comb(27, 3), comb(51, 4))
    assert f"about {float(no_swaps.loses(1, 7)):.0%}" in LESSON["seven"].followup
    times = {odds.loses(1, card) / no_swaps.loses(1, card) for card in range(7, 13)}
    assert times == {Rational(143, 47)}


def test_only_one_card_ever_leaves_the_table():
    sample = ca.simulate(5, ca.Threshold(6), hands=5_000, seed=1)
    gone = sample.distribution_grid(lambda h: (Counter(h.dealt) - Counter(h.final)).total())
    assert list(gone.index) == [0, 1]
    assert LESSON["leave"].right_option.text == "One"


def test_the_hands_played_are_the_classs_or_else_your_own_at_the_usual_table():
    usual = {"players": 5, "game": repr(ca.ChaseTheAce()), "whole_game": False}
    own = [usual | {"seat": 2, "card": 7, "lost": lost} for lost in (True, False, False)]
    theirs, odds = [], ca.exact(5, ca.Threshold(6))
    played = HandsPlayed(lambda: theirs, lambda: [*own, own[0] | {"players": 3}], odds)
    assert "You lost 1 of 3." in played.summary.html
    assert played.counts.value.count("1/3") == played.maps.value.count("33.3%") == 2
    theirs.append({"seat": 5, "card": 13, "lost": False})
    played.refresh()
    assert "Your class lost 0 of 1." in played.summary.html
    assert "No hands yet" in HandsPlayed(list, list, odds).summary.html


def test_simulation_finds_the_same_worst_seat_and_the_same_gain_from_blocking():
    skip, block = (
        ca.simulate(rules=ca.ChaseTheAce(king=king), hands=300_000, seed=1)
        for king in ("skip", "block")
    )
    seats = range(1, 6)
    assert LESSON["worst"].value == f"Seat {max(seats, key=skip.loses)}" == "Seat 4"
    gains = [skip.loses(seat) - block.loses(seat) for seat in seats]
    assert gains[4] == max(gains) > 5 * abs(gains[0])
    assert gains[3] < 0
    assert LESSON["block"].right_option.text == "The dealer"


def test_a_late_seat_would_rather_be_dealt_an_ace_than_a_queen():
    odds = ca.exact(5, ca.Threshold(6))
    prefers_ace = [odds.loses(s, dealt="A") < odds.loses(s, dealt="Q") for s in range(1, 6)]
    assert prefers_ace == [False, False, True, True, True]


def test_the_published_counts_are_up_to_47_standard_errors_out():
    gaps = gaps_grid().frame()["gap in standard errors"].astype(float)
    first = 3091634405479 / 37374807219750
    distance = (first - PUBLISHED[0]) / np.sqrt(first * (1 - first) / curse.HANDS)
    assert sum(curse.PUBLISHED) == 11_996_760  # The total printed in the post.
    assert float(LESSON["gap"].value) == pytest.approx(distance, abs=0.05)
    assert gaps[1] == pytest.approx(-distance, abs=0.1)
    assert round(gaps.abs().max()) == 47
    assert LESSON["verdict"].right_option.text.startswith("The two are not playing")


def test_the_ninth_seat_is_worst_in_both_tables():
    assert PUBLISHED.argmax() + 1 == max(range(1, 11), key=curse.expected_losses) == 9


def deal(cards, tables, rng):
    decks = np.tile(np.arange(1, 14, dtype=np.int8).repeat(4), (tables, 1))
    each = np.arange(tables)
    for top in range(cards):
        pick = rng.integers(top, 52, size=tables)
        decks[each, top], decks[each, pick] = decks[each, pick], decks[each, top]
    return decks[:, :cards].T.copy()


def share_lost(carry_over, tables=20_000, hands=50):
    """Ten seats Change up to 7 unless they hold more than the card that they last held."""
    rng, losses = np.random.default_rng(6), np.zeros(10)
    nothing = np.full((11, tables), 14, dtype=np.int8)
    cards = nothing
    for hand in range(-3, hands):  # The first few only give the players something to remember.
        last_held = (cards if carry_over else nothing).copy()
        cards = deal(11, tables, rng)  # The 11th is the top of the deck.
        for seat in range(10):
            swaps = (cards[seat] <= 7) & (cards[seat] <= last_held[seat])
            mine, theirs = cards[seat, swaps], cards[seat + 1, swaps]
            cards[seat, swaps], cards[seat + 1, swaps] = theirs, mine
            last_held[seat + 1, swaps] = theirs
        if hand >= 0:
            losses += (cards[:10] == cards[:10].min(axis=0)).sum(axis=1)
    return losses / (tables * hands)


def test_remembering_a_card_from_the_last_hand_explains_the_published_counts():
    exact = np.array([curse.expected_losses(seat) for seat in range(1, 11)]) / curse.HANDS
    error = np.sqrt(PUBLISHED * (1 - PUBLISHED) * (1 / 1_000_000 + 1 / curse.HANDS))
    remembered, cleared = share_lost(carry_over=True), share_lost(carry_over=False)
    assert max(abs(remembered - PUBLISHED) / error) < 3 < 10 < max(abs(remembered - exact) / error)
    assert max(abs(cleared - exact) / error) < 3 < 10 < max(abs(cleared - PUBLISHED) / error)


def redrawn(seat_map, **controls):
    """The exact and simulated chances that the map is given, before it rounds them."""
    with patch.object(seat_map.maps, "show", wraps=seat_map.maps.show) as show:
        seat_map.set(**controls)
    _, tables = show.call_args.args
    return np.array([table.cells for table in tables.values()])


def test_every_control_of_the_map_reaches_both_halves():
    seat_map = SeatMap()
    assert "seat 4 <strong>25.2%</strong>" in seat_map.summary.html
    exact, simulated = both = redrawn(seat_map, players=3, threshold=9, king="block", hands=100_000)
    odds = ca.exact(3, ca.Threshold(9), ca.ChaseTheAce(king="block"))
    assert exact[:13] == pytest.approx(odds.table().astype(float).to_numpy(), abs=1e-4)
    assert exact[13] == pytest.approx(exact[:13].mean(axis=0), abs=1e-4)
    assert 0 < abs(simulated - exact).max() < 0.025
    written = np.array(re.findall(r"([\d.]+)%</td>", seat_map.maps.value), float) / 100
    assert written == pytest.approx(both.ravel(), abs=1e-3)
    assert seat_map.sample().hands == 100_000
    assert "Simulated" in seat_map.maps.value
    assert seat_map.error == ""


def test_the_map_is_level_when_nobody_swaps():
    exact, _ = redrawn(SeatMap(), threshold=0, players=8)
    assert exact.shape == (14, 8)
    assert all(len(set(row)) == 1 for row in exact)


def test_the_bakeries_by_counting_loaves():
    shelves = [(600, 50), (300, 20), (100, 5)]  # Loaves, and one stale in how many.
    stale = sum(loaf % every == 0 for loaves, every in shelves for loaf in range(loaves))
    assert LESSON["bakeries"].value * 1000 == stale
