"""Tallies for the tests, dealt through the real engine."""

from random import Random

import pandas as pd

import chaseace as ca
from chaseace.games.rules import all_cards

ACE, SIX = ca.ChaseTheAce(), ca.Threshold(6)


def real_hands(deals, seed, players=5, rules=ACE, strategy=SIX):
    """A row for every player in every deal, as `read_hands` gives."""
    random, deck, rows = Random(seed), all_cards(rules), []
    for _ in range(deals):
        pile = random.sample(deck, min(len(deck), 4 * players))
        losers = ca.play_hand(pile, players=players, strategy=strategy, rules=rules).losers
        rows += [(seat, pile[seat - 1], seat in losers) for seat in range(1, players + 1)]
    return pd.DataFrame(rows, columns=["seat", "card", "lost"])


def student(hands, seed, seat=1, players=5, rules=ACE, strategy=SIX):
    """One student's rows, as the card table gives."""
    rows = real_hands(hands, seed, players, rules, strategy)
    mine = rows[rows["seat"] == seat].reset_index(drop=True)
    return mine.assign(players=players, game=repr(rules), opponents=repr(strategy))
