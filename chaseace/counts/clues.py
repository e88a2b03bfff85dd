"""What one player knows about the deal, and the deals that fit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chaseace.counts.setup import Setup
from chaseace.games import Card, Table
from chaseace.games.rules import check_supply
from chaseace.players.accounts import CHOICES, Impossible, calls_made, places_held, stopper
from chaseace.players.lookup import Array, change_chances

MOST_DEALS = 30_000  # Past this many, a fair sample of them stands for the rest.
NO_CARD = -1  # The place after the last, which holds 0.


class Call(NamedTuple):
    """Another player's choice, as a clue to the cards dealt in two places."""

    seat: int
    changed: bool
    gave: int
    held: int
    chances: Array  # Of that choice, by [card given, card held].


class KnownCards:
    """Reads only what `seat` could see of `table`. A place is a position in the deal, from 0."""

    def __init__(self, setup: Setup, seat: int, table: Table, seen: Sequence[Card]) -> None:
        rules, dealt = setup.rules, table.history[0].cards
        self.setup, self.seat, self.said = setup, seat, calls_made(table)
        kings = tuple(k for k in setup.seats if rules.is_shown(dealt[k - 1]))
        self.tables = {
            k: change_chances(strategy, k, setup.players, rules, kings)
            for k, strategy in enumerate(setup.strategies, 1)
            if k not in kings
        }

        # An unshuffled deck comes round again, and then the cards that were seen are in order.
        under = seen[-sum(rules.deck.values()) :]
        check_supply(under, rules, "seen")
        unseen = Counter(rules.deck) - Counter(under)
        known = under[: max(0, setup.players + 1 - unseen.total())]
        self.deck = unseen + Counter(known)
        may_be = [
            {card for card in rules.deck if rules.is_shown(card) == (k in kings)}
            for k in setup.seats
        ] + [set(rules.deck)] * bool(known)
        for place, card in enumerate(known, unseen.total()):
            may_be[place] &= {card}
        for place in places_held(table, seat):
            may_be[place] &= {dealt[place]}

        self.calls: list[Call] = []
        self.places = now = list(range(setup.players))  # Of the card that each seat holds.
        takeable, gave = set(filter(rules.can_be_taken, rules.deck)), NO_CARD
        for moment in table.history:
            kind, one, other, shown, _ = moment.event
            if kind in CHOICES and one != seat:
                change = self.tables[one][int(moment.direction == -1)]
                chances = change if kind == "ask" else 1 - change
                self.calls.append(Call(one, kind == "ask", gave, now[one - 1], chances))
            elif kind == "swap":
                may_be[now[other - 1]] &= takeable
                now[one - 1], now[other - 1] = now[other - 1], now[one - 1]
            elif shown is not None:
                alike = {card for card in rules.deck if stopper(card) == stopper(shown)}
                may_be[now[other - 1]] &= alike - takeable
            if kind not in ("ask", "reverse"):
                gave = now[one - 1] if kind == "swap" else NO_CARD
        self.allowed = np.array([[False, *(c in some for c in rules.deck)] for some in may_be])
        self.counts = np.array([0, *(self.deck[card] for card in rules.deck)])

    def deals(self, rng: np.random.Generator) -> tuple[Array, Array]:
        """Cards by [place, deal], and weights. Fewer than MOST_DEALS are all that there are."""
        cards, weight = np.zeros((len(self.allowed) + 1, 1), dtype=np.uint8), np.ones(1)
        kinds, done, thinned = np.arange(len(self.counts), dtype=np.uint8), {NO_CARD}, False
        # The cards that are known go first, so that they guide the rest.
        for place in np.argsort(self.allowed.sum(axis=1) > 1, kind="stable").tolist():
            left = self.counts - (cards[..., None] == kinds).sum(axis=0, dtype=np.uint8)
            row, card = np.nonzero(left * self.allowed[place])
            cards, weight = cards[:, row], weight[row] * left[row, card]
            cards[place] = card
            done.add(place)
            for call in self.calls:
                if place in (call.gave, call.held) and {call.gave, call.held} <= done:
                    weight *= call.chances.astype(float)[cards[call.gave], cards[call.held]]
            kept = np.flatnonzero(weight)
            if not len(kept):
                raise Impossible
            if thinned := thinned or len(kept) > MOST_DEALS:
                kept, weight = pick(weight, MOST_DEALS, rng), np.ones_like(weight)
            cards, weight = cards[:, kept], weight[kept]
        return cards, weight

    def dealt(self, deal: Sequence[int]) -> list[Card]:
        kinds = list(self.setup.rules.deck)
        return [kinds[card - 1] for card in deal[: self.setup.players]]


def pick(weight: Array, count: int, rng: np.random.Generator) -> Array:
    """One at random from each of `count` equal slices of the weight: steadier than free picks."""
    ends = weight.cumsum()
    return ends.searchsorted((np.arange(count) + rng.random(count)) / count * ends[-1])
