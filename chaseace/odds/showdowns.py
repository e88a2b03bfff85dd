"""Every way that a batch of hands can end once the trading is over, with whole-number weights."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

import numpy as np

from chaseace.counts import Array, BottomOutArrays, ChaseArrays, Setup, not_held
from chaseace.games import BOSS, CHANCE, BottomOut, ChaseTheAce, for_game

CHUNK = 4_000  # Rows that draw at once. Going depth first in chunks keeps memory small.


class Endings(NamedTuple):
    """`origin` is the hand that each came from. One hand's weights add up to `total`."""

    origin: Array
    weight: Array
    final: Array
    gained: Array
    lost: Array


class ChaseShowdowns:
    dtype = np.int64
    cost = 60  # What a deal costs to finish, mostly in asking the rules who loses.

    def __init__(self, setup: Setup, rules: ChaseTheAce) -> None:
        self.arrays = ChaseArrays(rules)
        self.total = sum(rules.deck.values()) - setup.players
        rule = rules.own_showdown or "Kings dealt face up and a strategy of your own"
        self.limit = f"with {rule}"

    def endings(self, cards: Array, drawing: Array) -> Iterator[Endings]:
        # By [top card, hand]. Where nobody draws, "no card" stands for all of them.
        draws = drawing.any(axis=0)
        ways = np.where(draws, not_held(cards, self.arrays.rules), 0).astype(np.int64)
        ways[0, ~draws] = self.total
        top, origin = np.nonzero(ways)
        final, _ = self.arrays.draw(cards[:, origin], drawing[:, origin], top.astype(np.uint8))
        lost = self.arrays.losers(final)
        yield Endings(origin, ways[top, origin], final, np.zeros_like(final), lost)


class _Rows(NamedTuple):
    """Each array has the row as its last axis."""

    origin: Array
    weight: Array
    cards: Array  # [seat, row]
    doubles: Array  # [seat, row]
    waiting: Array  # [seat, row]: Bosses that have yet to act.
    deck: Array  # [kind, row]
    draws: Array

    def take(self, rows: Array) -> "_Rows":
        return _Rows(*(part.take(rows, axis=-1) for part in self))


class BottomOutShowdowns:
    limit = "in Bottom Out with this deck"

    def __init__(self, setup: Setup, rules: BottomOut) -> None:
        self.rules, self.arrays = rules, BottomOutArrays(rules, setup.strategies)
        # The deck holds `spare` cards after the deal, and again after each reshuffle.
        self.spare = sum(rules.deck.values()) - setup.players
        most = rules.most_draws(setup.players)
        sizes = [self.spare - draw % self.spare for draw in range(most)]
        self.total = prod(sizes)
        self.dtype = np.int64 if self.total < 2**63 else object
        self.undrawn = np.array([prod(sizes[draw:]) for draw in range(most + 1)], dtype=self.dtype)
        # Roughly how many endings the draws give to an average deal.
        kinds, drawing = len(rules.deck), [rules.deck[c] for c in (CHANCE, BOSS) if c in rules.deck]
        self.cost = (kinds + 1) * min((1 + len(drawing)) ** setup.players, kinds ** sum(drawing))

    def endings(self, cards: Array, drawing: Array) -> Iterator[Endings]:
        players, size = cards.shape
        start = _Rows(
            origin=np.arange(size, dtype=np.int32),
            weight=np.ones(size, dtype=self.dtype),
            cards=cards,
            doubles=np.zeros_like(cards),
            waiting=np.zeros(cards.shape, dtype=bool),
            deck=not_held(cards, self.rules),
            draws=np.zeros(size, dtype=np.int16),
        )
        parts = self._draw(start, drawing[-1], np.full(drawing[-1].sum(), players - 1, np.intp))
        for seat in range(players):
            parts = self._chance(parts, seat)
        parts = (rows._replace(waiting=self.arrays.holds(rows.cards, BOSS)) for rows in parts)
        for seat in range(players):
            parts = self._boss(parts, seat)
        for rows in parts:
            yield Endings(
                rows.origin,
                rows.weight * self.undrawn[rows.draws],
                rows.cards,
                self.arrays.gains(rows.cards, rows.doubles),
                self.arrays.losers(rows.cards, rows.doubles),
            )

    def _chance(self, parts: Iterator[_Rows], seat: int) -> Iterator[_Rows]:
        for rows in parts:
            holds = self.arrays.holds(rows.cards[seat], CHANCE)
            yield from self._draw(rows, holds, np.full(holds.sum(), seat, dtype=np.intp))

    def _boss(self, parts: Iterator[_Rows], seat: int) -> Iterator[_Rows]:
        for rows in parts:
            acts = rows.waiting[seat] & self.arrays.holds(rows.cards[seat], BOSS)
            cards, doubles = rows.cards[:, acts], rows.doubles[:, acts]
            who = np.full(acts.sum(), seat, dtype=np.intp)
            targets = self.arrays.boss_targets(seat, cards, doubles, np.zeros_like(who), who)
            yield from self._draw(rows, acts, targets)

    def _draw(self, rows: _Rows, drawing: Array, seats: Array) -> Iterator[_Rows]:
        """The rows that don't draw, then a new row for each card that the others could get."""
        if not drawing.all():
            yield rows.take(np.flatnonzero(~drawing)) if drawing.any() else rows
        drawers = np.flatnonzero(drawing)
        for start in range(0, len(drawers), CHUNK):
            active = rows.take(drawers[start : start + CHUNK])
            reshuffle = active.draws % self.spare == 0
            active.deck[:, reshuffle] = not_held(active.cards[:, reshuffle], self.rules)
            kinds, parents = np.nonzero(active.deck)
            new, each = active.take(parents), np.arange(len(parents), dtype=np.intp)
            in_deck, in_hand = kinds * len(each) + each, seats[start + parents] * len(each) + each
            copies = new.deck.take(in_deck)
            new.deck.ravel()[in_deck] = copies - 1
            new.doubles.ravel()[in_hand] += new.cards.take(in_hand) == kinds
            new.cards.ravel()[in_hand] = kinds
            yield new._replace(weight=new.weight * copies, draws=new.draws + 1)


def showdowns_for(setup: Setup) -> ChaseShowdowns | BottomOutShowdowns:
    kind = for_game(setup.rules, {ChaseTheAce: ChaseShowdowns, BottomOut: BottomOutShowdowns})
    return kind(setup, setup.rules)
