"""Exact odds by listing every deal and its trades in arrays, then weighing each showdown once.

It serves Bottom Out, and the house rules of Chase the Ace that the solver can't take.
"""

from collections.abc import Iterator
from itertools import combinations
from math import perm, prod

import numpy as np

from chaseace.counts import Counts, Report, Setup, Trades, distinct
from chaseace.odds.deals import count_deals, list_deals
from chaseace.odds.limits import TooBig, largest_table
from chaseace.odds.showdowns import showdowns_for
from chaseace.players.lookup import Array, as_integers, change_chances
from chaseace.players.strategies import is_built_in

# On the full decks, room for any strategy with five players, or with four in Bottom Out.
MOST_WORK = 250_000_000
TRADE_COST = 15  # One ending of the trades, in endings of a showdown.
BATCH = 20_000  # Endings of the trades at once.


class ChoiceWeights:
    """Each seat's chances of changing by [set of shown Kings, view], out of `scales[seat]`."""

    def __init__(self, setup: Setup) -> None:
        rules, watching = setup.rules, setup.watches_kings
        self.shown = np.array([False, *(watching and rules.is_shown(c) for c in rules.deck)])
        most = np.array([0, *rules.deck.values()])[self.shown].sum()
        sets = [kings for size in range(most + 1) for kings in combinations(setup.seats, size)]
        self.king_sets = {kings: number for number, kings in enumerate(sets)}
        self.tables: list[Array] = []
        self.scales: list[int] = []
        for seat, strategy in zip(setup.seats, setup.strategies, strict=True):
            chances = np.zeros((len(sets), 2 * len(self.shown) ** 2), dtype=object)
            for kings, row in zip(sets, chances, strict=True):
                if seat not in kings:
                    row[:] = change_chances(strategy, seat, setup.players, rules, kings).ravel()
            table, scale = as_integers(chances)
            self.tables.append(table.astype(np.int64) if scale < 2**63 else table)
            self.scales.append(scale)
        self.mixing_seats = sum(scale > 1 for scale in self.scales)


class Branches:
    """Follows one batch of deals, splitting a hand in two wherever a player might do either.

    `origin` is the deal that each hand came from.
    """

    def __init__(self, choices: ChoiceWeights, dealt: Array, ways: Array) -> None:
        self.choices, self.weight = choices, ways
        self.origin = np.arange(len(ways), dtype=np.intp)
        places, which = distinct(choices.shown[dealt])
        sets = [tuple((np.flatnonzero(shown) + 1).tolist()) for shown in places.T]
        self._kings = np.array([choices.king_sets[kings] for kings in sets], dtype=np.intp)[which]

    def choose(self, seat: int, views: Array, has_turn: Array) -> tuple[Array | slice, Array]:
        table, scale = self.choices.tables[seat], self.choices.scales[seat]
        change = np.where(has_turn, table[self._kings[self.origin], views], 0)
        if scale == 1:
            return slice(None), change > 0
        options = np.array([scale - change, change])
        changes, hands = np.nonzero(options)
        self.origin = self.origin[hands]
        self.weight = self.weight[hands] * options[changes, hands].astype(self.weight.dtype)
        return hands, changes == 1


class Listing:
    """Refuses at once a table that would take too long."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.copies = setup, list(setup.rules.deck.values())
        self.showdowns = showdowns_for(setup)
        self.deals = count_deals(self.copies, setup.players)
        self._check_work(mixing_seats=0)  # Before the strategies are asked, which may be slow.
        self.choices = ChoiceWeights(setup)
        self._check_work(self.choices.mixing_seats)
        # A seat chooses at most twice, so no sum of weights is more than this.
        most = perm(sum(self.copies), setup.players) * prod(self.choices.scales) ** 2
        self.dtype = np.int64 if most * self.showdowns.total < 2**63 else object

    def trades(self, report: Report) -> Iterator[tuple[Array, Array, Trades]]:
        """Every way that the trading can go, in batches: cards dealt, weights, and the trades."""
        batch, done = 1 + BATCH // 2**self.choices.mixing_seats, 0
        for dealt, ways in list_deals(self.copies, self.setup.players, batch):
            report(done / self.deals)
            branches = Branches(self.choices, dealt, ways.astype(self.dtype))
            trades = self.showdowns.arrays.trade(dealt, branches.choose)
            yield dealt[:, branches.origin], branches.weight, trades
            done += len(ways)

    def _check_work(self, mixing_seats: int) -> None:
        self.share_of_limit = _work(self.setup, mixing_seats) / MOST_WORK
        if self.share_of_limit > 1:
            mixes = not all(map(is_built_in, self.setup.strategies))
            most = largest_table(
                self.setup.players, lambda n: _work(self.setup.first(n), n * mixes) <= MOST_WORK
            )
            raise TooBig(self.setup.players, self.showdowns.limit, most)


def _work(setup: Setup, mixing_seats: int) -> int:
    deals = count_deals(list(setup.rules.deck.values()), setup.players)
    return int(deals * (showdowns_for(setup).cost + TRADE_COST * 2**mixing_seats))


def count_by_listing(setup: Setup, report: Report) -> Counts:
    """Multiply the ways into each ending of the trades by the ways out of it."""
    listing = Listing(setup)
    counts = Counts.zeros(setup, listing.dtype)
    for dealt, weight, trades in listing.trades(report):
        endings, which = distinct(np.vstack([trades.cards, trades.drawing]))
        by_gain, by_final = weigh_endings(listing, *np.split(endings, 2))
        ways_in = np.zeros(endings.shape[1], dtype=listing.dtype)
        np.add.at(ways_in, which, weight)
        one_total = np.zeros(len(ways_in), np.intp)
        for seat in range(setup.players):
            add_products(counts.by_dealt[seat], dealt[seat] - 1, weight, by_gain[seat, which])
            add_products(counts.by_final[seat, None], one_total, ways_in, by_final[seat])
    return Counts(*(part.astype(object) for part in counts))


def weigh_endings(listing: Listing, cards: Array, drawing: Array) -> tuple[Array, Array]:
    """Ways by [seat, ending, chips gained, lost], and by [seat, ending, final card, lost]."""
    setup, showdowns = listing.setup, listing.showdowns
    sizes = setup.rules.most_gained(setup.players) + 1, len(listing.copies)
    by_gain, by_final = (np.zeros((*cards.shape, size, 2), showdowns.dtype) for size in sizes)
    for origin, weight, final, gained, lost in showdowns.endings(cards, drawing > 0):
        for ways, cell in ((by_gain, gained), (by_final, final - 1)):
            for seat in range(setup.players):
                places = (origin * ways.shape[2] + cell[seat]) * 2 + lost[seat]
                np.add.at(ways[seat].ravel(), places, weight)
    return by_gain, by_final


def add_products(totals: Array, places: Array, weight: Array, ways: Array) -> None:
    """Add each `weight[k] * ways[k]` to `totals[places[k]]`, passing over the many zeros."""
    rows, cells = np.nonzero(ways := ways.reshape(len(ways), -1))
    products = weight[rows] * ways[rows, cells].astype(weight.dtype)
    np.add.at(totals.ravel(), places[rows].astype(np.intp) * ways.shape[1] + cells, products)
