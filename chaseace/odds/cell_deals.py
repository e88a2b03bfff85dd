"""Every deal behind one cell, played out, so that a case is just a choice among them.

Each array has an axis for each other seat's rank, and a last one for the top card of the deck.
Ranks are places in the deck, from 0.
"""

from contextlib import suppress
from math import perm
from typing import cast

import numpy as np

from chaseace.counts import Array, ChaseArrays, MoveTable, Setup, change_tables
from chaseace.games import Card, ChaseTheAce
from chaseace.odds.cases import beside, meets_and_says
from chaseace.players.readings import HasLetters

MOST_PLAYERS, MOST_RANKS = 5, 13


def why_not_listed(setup: Setup) -> str:
    """What stops a table's cases from being products of card counts, if anything does."""
    rules = cast(ChaseTheAce, setup.rules)
    if rules.engine_only or rules.own_showdown:
        return rules.engine_only or f"this game has {rules.own_showdown}"
    if setup.players > MOST_PLAYERS or len(rules.deck) > MOST_RANKS:
        return f"there are {setup.players} players and {len(rules.deck)} ranks"
    if setup.watches_kings:
        return "a strategy of your own may look at the face-up Kings"
    with suppress(HasLetters):
        if set(change_tables(setup).flat) <= {0, 1}:
            return ""
    return "a strategy chooses by chance"


class CellDeals:
    def __init__(self, setup: Setup, seat: int, dealt: Card) -> None:
        self.rules = rules = cast(ChaseTheAce, setup.rules)
        self.cards, self.dealt = list(rules.deck), dealt
        self.others = [other for other in setup.seats if other != seat]
        self.left = [count - (card == dealt) for card, count in rules.deck.items()]
        self.total = perm(sum(self.left), setup.players)
        shape = (len(self.cards),) * setup.players
        ranks = np.indices(shape, dtype=np.uint8)
        self.ways = np.ones(shape, dtype=np.int64)
        for place, rank in enumerate(ranks):
            self.ways *= np.array(self.left)[rank] - (ranks[:place] == rank).sum(axis=0)

        *theirs, top = ranks.reshape(setup.players, -1) + 1
        hands = np.insert(theirs, seat - 1, self.cards.index(dealt) + 1, axis=0)
        arrays, changes = ChaseArrays(rules), change_tables(setup).astype(bool)
        trades = arrays.trade(
            hands, lambda k, views, turn: (np.s_[:], changes[k].take(views) & turn)
        )
        final, _ = arrays.draw(trades.cards, trades.drawing, top)
        offer, passed_on = np.zeros_like(top), MoveTable(rules).seat.passed_on
        for card, asked in zip(hands[: seat - 1], trades.asked, strict=False):
            offer = passed_on[offer, card, asked.astype(np.uint8)]
        values = np.array([0, *map(rules.value, self.cards)])

        self.lost: Array = arrays.losers(final)[seat - 1].reshape(shape)
        self.draws: Array = trades.drawing[seat - 1].reshape(shape)
        self.final: Array = final[seat - 1].reshape(shape) - 1
        self.lower_dealt: Array = (values[hands] < values[final[seat - 1]]).any(0).reshape(shape)
        self._move: Array = (2 * offer + trades.asked[seat - 1]).reshape(shape)

    def count(self, case: Array) -> int:
        """The ways to deal one of these, out of `total`."""
        return int(self.ways[case].sum())

    def where(self, meets: str, says: str, ends: str) -> Array:
        """The deals in which the seat's hand goes as in a `SeatStory`."""
        fits = [
            meets_and_says(self.rules, offer, self.dealt, changes) == (meets, says)
            for offer in [None, *self.cards]
            for changes in (0, 1)
        ]
        endings = [ends in ("", beside(self.rules, card, self.dealt)) for card in self.cards]
        return np.array(fits)[self._move] & np.array(endings)[self.final]
