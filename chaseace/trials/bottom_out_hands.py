"""Many hands of Bottom Out at once. Arrays are [seat, hand], with kinds counted from 0."""

from typing import NamedTuple

import numpy as np

from ..games.bottom_out import BottomOut
from ..games.bottom_out_deck import BOSS, CHANCE, REVERSE
from ..lookup import Array
from ..showdown_arrays import ShowdownArrays
from .deciders import Deciders


class Decks:
    """Many decks with their discards. Each draw picks at random, which is as good as a shuffle.

    A row holds the cards left to draw from its start, and the discards from its end.
    """

    def __init__(self, rules: BottomOut, count: int, rng: np.random.Generator) -> None:
        deck = np.repeat(np.arange(len(rules.deck), dtype=np.int8), list(rules.deck.values()))
        self.size, self.rng = len(deck), rng
        self.cards = np.tile(deck, count)
        self.left = np.full(count, self.size, dtype=np.intp)
        self.used = np.zeros(count, dtype=np.intp)

    def draw(self, decks: Array) -> Array:
        """One card from each of `decks`, or -1 where there is none at all."""
        empty = decks[self.left[decks] == 0]
        if len(empty):
            rows = self.cards.reshape(-1, self.size)
            rows[empty] = rows[empty, ::-1]
            self.left[empty], self.used[empty] = self.used[empty], 0
        left, start = self.left[decks], decks * self.size
        picked = start + (self.rng.random(len(decks)) * left).astype(np.intp)
        cards: Array = self.cards[picked]
        cards[left == 0] = -1
        self.left[decks] = left = np.maximum(left - 1, 0)
        self.cards[picked] = self.cards[start + left]
        return cards

    def discard(self, decks: Array, cards: Array) -> None:
        self.used[decks] += 1
        self.cards[(decks + 1) * self.size - self.used[decks]] = cards


class Extras(NamedTuple):
    """Hidden extra cards: a stack for each owner, and the owner of each [seat, hand]."""

    stacks: Array
    heights: Array
    owners: Array


class BottomOutHands:
    """Deals a hand from each of the decks numbered `rows`, and plays them all."""

    def __init__(
        self,
        decks: Decks,
        rows: Array,
        who: Array,
        deciders: Deciders,
        arrays: ShowdownArrays,
        extras: Extras | None = None,
    ) -> None:
        self._decks, self._rows, self._who, self._extras = decks, rows, who, extras
        self._deciders, self._arrays = deciders, arrays
        self.dealt = np.array([decks.draw(rows) for _ in who])
        self.final = self.dealt.copy()
        self._doubles = np.zeros_like(self.dealt)
        self._trade()
        self._showdown()
        self.lost = arrays.losers(self.final, self._doubles)
        self.gained = arrays.gains(self.final, self._doubles)

    def _trade(self) -> None:
        dealer, hands = len(self.final) - 1, np.arange(len(self._rows), dtype=np.intp)
        rules = self._arrays.rules
        takeable = np.array(list(map(rules.can_be_taken, rules.deck)), dtype=bool)
        face_up = np.zeros(self.final.shape, dtype=bool)
        gave = np.zeros(len(hands), dtype=np.int8)

        def wishes(seat: int, hands: Array, turned: bool) -> Array:
            card, who = self.final[seat].take(hands), self._who[seat].take(hands)
            changes = self._deciders.changes(who, seat, card, gave.take(hands), turned)
            wish: Array = changes & ~face_up[seat].take(hands)
            return wish

        def turn(seat: int, other: int, hands: Array, turned: bool) -> Array:
            """Play one seat's turn, and return where it turned up a Reverse."""
            wanted = self.final[other].take(hands)
            asks = wishes(seat, hands, turned) & ~face_up[other].take(hands)
            swaps, reverses = (
                asks & takeable.take(wanted),
                asks & self._arrays.holds(wanted, REVERSE),
            )
            face_up[other, hands[asks & ~swaps]] = True
            gave[hands] = np.where(reverses, gave.take(hands), (wanted + 1) * swaps)
            traded = hands[swaps]
            self.final[other, traded], self.final[seat, traded] = (
                self.final[seat, traded],
                wanted[swaps],
            )
            reversed_here: Array = reverses
            return reversed_here

        turned_at, back = [], hands[:0]
        for seat in range(dealer):
            reverses = turn(seat, seat + 1, hands, turned=False)
            turned_at.append(hands[reverses])
            hands = hands[~reverses]
        for seat in reversed(range(dealer)):
            back = np.concatenate([back, turned_at[seat]])
            back = back[~turn(seat, seat - 1, back, turned=True)]
        for reached, turned in ((hands, False), (back, True)):
            self._draw(dealer, reached[wishes(dealer, reached, turned)])

    def _showdown(self) -> None:
        arrays = self._arrays
        for seat, cards in enumerate(self.final):
            self._draw(seat, np.flatnonzero(arrays.holds(cards, CHANCE)))
        for seat, held in enumerate(arrays.holds(self.final, BOSS)):
            hands = np.flatnonzero(held & arrays.holds(self.final[seat], BOSS))
            self._draw(arrays.boss_targets(seat, *self._facts(seat, hands)), hands)
        if self._extras:
            stacks, heights, owners = self._extras
            for seat, owner in enumerate(owners):
                hands = np.flatnonzero(heights[owner])
                while len(hands):
                    chances = arrays.extra_chances(seat, *self._facts(seat, hands))
                    hands = hands[self._deciders.happens(chances)]
                    heights[owner[hands]] -= 1
                    self._replace(seat, hands, stacks[owner[hands], heights[owner[hands]]])
                    hands = hands[heights[owner[hands]] > 0]

    def _facts(self, seat: int, hands: Array) -> tuple[Array, Array, Array, Array]:
        extras = self._extras
        held = extras.heights[extras.owners[seat, hands]] if extras else np.zeros_like(hands)
        return self.final[:, hands], self._doubles[:, hands], held, self._who[seat, hands]

    def _draw(self, seats: int | Array, hands: Array) -> None:
        cards = self._decks.draw(self._rows[hands])
        drawn = cards >= 0
        self._replace(np.broadcast_to(seats, hands.shape)[drawn], hands[drawn], cards[drawn])

    def _replace(self, seats: int | Array, hands: Array, cards: Array) -> None:
        old = self.final[seats, hands]
        self._decks.discard(self._rows[hands], old)
        self._doubles[seats, hands] += old == cards
        self.final[seats, hands] = cards
