"""Many Bottom Out decks at once."""

import numpy as np

from chaseace.counts import Array, look_up, whole_deck
from chaseace.games import BottomOut
from chaseace.trials.randomness import shuffled_tops


class Decks:
    """Decks with their discards. Each draw picks at random, which is as good as a shuffle.

    A row holds the cards left to draw from its start, and the discards from its end.
    """

    def __init__(self, rules: BottomOut, count: int, rng: np.random.Generator) -> None:
        deck = whole_deck(rules)
        self.size, self.rng = len(deck), rng
        self.cards = np.tile(deck, count)
        self.left = np.full(count, self.size, dtype=np.intp)
        self.used = np.zeros(count, dtype=np.intp)

    def deal(self, decks: Array, players: int) -> Array:
        return np.array([self.draw(decks) for _ in range(players)])

    def draw(self, decks: Array) -> Array:
        """One card from each of `decks`, or 0 where there is none at all."""
        empty = decks[self.left[decks] == 0]
        if len(empty):
            rows = self.cards.reshape(-1, self.size)
            rows[empty] = rows[empty, ::-1]
            self.left[empty], self.used[empty] = self.used[empty], 0
        left, start = self.left[decks], decks * self.size
        picked = start + (self.rng.random(len(decks)) * left).astype(np.intp)
        cards: Array = self.cards[picked]
        cards[left == 0] = 0
        self.left[decks] = left = np.maximum(left - 1, 0)
        self.cards[picked] = self.cards[start + left]
        return cards

    def discard(self, decks: Array, cards: Array) -> None:
        self.used[decks] += 1
        self.cards[(decks + 1) * self.size - self.used[decks]] = cards


class Tops:
    """Just the top `cards` of fresh decks: far quicker, for one hand that can't need more."""

    def __init__(self, rules: BottomOut, count: int, rng: np.random.Generator, cards: int) -> None:
        deck = whole_deck(rules)
        self.cards = look_up(deck, shuffled_tops(len(deck), cards, count, rng))
        self.drawn = np.zeros(count, dtype=np.intp)

    def deal(self, decks: Array, players: int) -> Array:
        self.drawn += players
        return self.cards[:players].take(decks, axis=1)

    def draw(self, decks: Array) -> Array:
        drawn = self.drawn[decks]
        self.drawn[decks] = drawn + 1
        return self.cards.take(drawn * len(self.drawn) + decks)

    def discard(self, decks: Array, cards: Array) -> None:
        """The deck never runs out, so the discards never come back."""
