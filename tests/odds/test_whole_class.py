"""Large tables, against counts that share no code with the solver."""

from collections import Counter
from fractions import Fraction
from math import perm

import pytest

import chaseace as ca


def chance_of_losing(seat, players, limit):
    """By card dealt, under Threshold(limit), at a table where a card up to `limit` must be lowest.

    It deals forwards, and 0 stands for any card above the limit but a King.
    """
    deck = {0: 4 * (12 - limit), 13: 4} | dict.fromkeys(range(1, limit + 1), 4)
    # Cards left, offer, whether it is the seat's, the seat's first and last cards, the lowest kept.
    ways = Counter({(tuple(deck.values()), None, False, None, None, 13): 1})
    for place in range(1, players + 2):
        before, ways = ways, Counter()
        for (left, offer, mine, first, last, lowest), count in before.items():
            for pile, card in enumerate(deck):
                value = card or 12
                kept, asks, ends, waiting = [], offer, last, mine
                if offer and (card != 13 or place > players):
                    kept, ends, waiting = [value], value if mine else last, False
                    asks = None
                if place <= players:
                    holds = offer if offer and card != 13 else value
                    if holds <= min(limit, value):
                        asks, waiting = holds, place == seat
                    else:
                        kept, ends = [*kept, holds], holds if place == seat else ends
                rest = (*left[:pile], left[pile] - 1, *left[pile + 1 :])
                dealt = card if place == seat else first
                if left[pile]:
                    ways[rest, asks, waiting, dealt, ends, min([lowest, *kept])] += (
                        count * left[pile]
                    )
    losses = Counter()
    for (*_, first, last, lowest), count in ways.items():
        losses[first or 12] += Fraction(count * (last == lowest) * 52, deck[first])
    return {card: lost / perm(52, players + 1) for card, lost in losses.items()}


def test_thirty_players_against_values_from_a_separate_program():
    odds = ca.exact(30)
    assert float(odds.loses(1)) == pytest.approx(0.040106328381, abs=1e-12)
    assert float(odds.loses(30)) == pytest.approx(0.064379893779, abs=1e-12)


@pytest.mark.parametrize(("players", "seat"), [(46, 23), (51, 51)])
def test_the_largest_tables_to_the_last_digit(monkeypatch, players, seat):
    monkeypatch.setattr("chaseace.odds.chain.LONG_ROW", 50)  # As for a higher threshold.
    odds = ca.exact(players, ca.Threshold(2))
    for card, chance in chance_of_losing(seat, players, 2).items():
        assert odds.loses(seat, dealt=card) == chance
