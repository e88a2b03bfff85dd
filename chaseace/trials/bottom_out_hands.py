"""Many hands of Bottom Out at once."""

from typing import NamedTuple

import numpy as np

from chaseace.counts import Array, BottomOutArrays
from chaseace.games import BOSS, CHANCE
from chaseace.trials.deciders import Deciders
from chaseace.trials.decks import Decks, Tops
from chaseace.trials.randomness import happens, in_units


class Extras(NamedTuple):
    """Hidden extra cards: a stack for each owner, and the owner of each [seat, hand]."""

    stacks: Array
    heights: Array
    owners: Array


class BottomOutHands:
    """Deals a hand from each of the decks numbered `rows`, and plays them all."""

    def __init__(
        self,
        decks: Decks | Tops,
        rows: Array,
        who: Array,
        deciders: Deciders,
        arrays: BottomOutArrays,
        extras: Extras | None = None,
    ) -> None:
        self._decks, self._rows, self._who, self._extras = decks, rows, who, extras
        self._deciders, self._arrays = deciders, arrays
        self.dealt = decks.deal(rows, len(who))
        self.final, self.asked, drawing = arrays.trade(
            self.dealt, deciders.chooser(self.dealt, who)
        )
        self._doubles = np.zeros(self.dealt.shape, dtype=np.int16)
        self._draw(len(who) - 1, np.flatnonzero(drawing[-1]))
        self._showdown()
        self.lost = arrays.losers(self.final, self._doubles)
        self.gained = arrays.gains(self.final, self._doubles)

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
                    each = np.arange(len(hands), dtype=np.intp)
                    hands = hands[happens(in_units(chances), each, self._deciders.rng)]
                    heights[owner[hands]] -= 1
                    self._replace(seat, hands, stacks[owner[hands], heights[owner[hands]]])
                    hands = hands[heights[owner[hands]] > 0]

    def _facts(self, seat: int, hands: Array) -> tuple[Array, Array, Array, Array]:
        extras = self._extras
        held = extras.heights[extras.owners[seat, hands]] if extras else np.zeros_like(hands)
        return self.final.take(hands, 1), self._doubles.take(hands, 1), held, self._who[seat][hands]

    def _draw(self, seats: int | Array, hands: Array) -> None:
        cards = self._decks.draw(self._rows[hands])
        drawn = cards > 0
        self._replace(np.broadcast_to(seats, hands.shape)[drawn], hands[drawn], cards[drawn])

    def _replace(self, seats: int | Array, hands: Array, cards: Array) -> None:
        old = self.final[seats, hands]
        self._decks.discard(self._rows[hands], old)
        self._doubles[seats, hands] += old == cards
        self.final[seats, hands] = cards
