"""Many hands of Chase the Ace at once, played by looking each step up in the table of moves."""

import numpy as np

from chaseace.counts.arrays import Choose, Trades, distinct, either, look_up, value_order
from chaseace.counts.moves import MoveTable
from chaseace.games import ChaseTheAce
from chaseace.games.own_showdown import ask_who_loses
from chaseace.players.lookup import Array

MOST_REMEMBERED = 2**20  # Different sets of final cards: all those of five players.


class ChaseArrays:
    def __init__(self, rules: ChaseTheAce) -> None:
        self.rules, table = rules, MoveTable(rules)
        self._width, self._values = table.width, value_order(rules)
        self._deck_is_in_order = bool((self._values[1:] > self._values[:-1]).all())
        self._own_showdown = bool(rules.own_showdown)
        self._known: dict[int, tuple[Array, Array]] = {}

        # Each is indexed by offer * width + card.
        seat, self._index = table.seat, np.min_scalar_type(table.width**2)
        self._view = (seat.gave * table.width + seat.held)[..., 0].ravel().astype(self._index)
        self._has_turn = seat.chosen[..., 0].ravel()
        self._held, self._asker_gets, self._still_offered, self._drawer_gets = (
            part[..., 0].ravel().astype(np.uint8)
            for part in (seat.held, seat.asker_gets, seat.passed_on, table.deck.asker_gets)
        )

    def trade(self, dealt: Array, choose: Choose) -> Trades:
        """Go round the table for the calls, then back, handing each asker the card it got."""
        moves, cards = dealt.astype(self._index), np.empty_like(dealt)
        asked, offer = np.empty(dealt.shape, dtype=bool), np.zeros_like(dealt[0])
        for seat in range(len(dealt)):
            moves[seat] += offer.astype(self._index, copy=False) * self._width
            views, has_turn = look_up(self._view, moves[seat]), look_up(self._has_turn, moves[seat])
            hands, changes = choose(seat, views, has_turn)
            moves, cards, asked = moves[:, hands], cards[:, hands], asked[:, hands]
            cards[seat], asked[seat] = look_up(self._held, moves[seat]), changes
            offer = either(changes, cards[seat], look_up(self._still_offered, moves[seat]))

        drawing, received = np.empty_like(asked), np.zeros_like(offer)
        for seat in reversed(range(len(dealt))):
            drawing[seat] = asked[seat] & (received == 0)
            cards[seat] = either(asked[seat] & ~drawing[seat], received, cards[seat])
            gets = look_up(self._asker_gets, moves[seat])
            received = either(gets > 0, gets, received)
        return Trades(cards, asked, drawing)

    def draw(self, cards: Array, drawing: Array, top: Array) -> tuple[Array, Array]:
        """The final cards, and the card that went under the deck, if any."""
        offer = (cards * drawing).max(axis=0)
        gets = look_up(self._drawer_gets, offer.astype(self._index) * self._width + top)
        return either(drawing, gets, cards), (offer + top - gets) * (offer > 0)

    def losers(self, final: Array) -> Array:
        if self._own_showdown:
            return self._remembered_losers(final)
        values = final if self._deck_is_in_order else look_up(self._values, final)
        lost: Array = values == values.min(axis=0)
        if self.rules.ties == "first":
            lost[1:] &= ~np.logical_or.accumulate(lost[:-1], axis=0)
        return lost

    def _remembered_losers(self, final: Array) -> Array:
        """At a small table the same final cards keep coming up, so ask about each only once."""
        players, shape = len(final), (self._width,) * len(final)
        if self._width**players > MOST_REMEMBERED:
            return self._ask_rules(final)
        if players not in self._known:
            size = self._width**players
            self._known[players] = np.zeros(size, bool), np.zeros((players, size), bool)
        asked, lost = self._known[players]
        codes: Array = np.asarray(np.ravel_multi_index(tuple(final), shape))
        new = ~asked[codes]
        lost[:, codes[new]], asked[codes] = self._ask_rules(final[:, new]), True
        return lost.take(codes, axis=1)

    def _ask_rules(self, final: Array) -> Array:
        hands, which = distinct(final)
        kinds, lost = np.array(list(self.rules.deck), dtype=object), np.zeros(hands.shape, bool)
        rules, finals = self.rules, list(map(tuple, kinds[hands.T - 1].tolist()))
        if rules.who_loses is not None and "seats_that_pay" not in rules.overridden:
            paying = ask_who_loses(rules.who_loses, finals, rules)  # All at once is quicker.
        else:
            paying = list(map(rules.seats_that_pay, finals))
        for hand, seats in enumerate(paying):
            for seat in seats:
                if not 1 <= seat <= len(final):
                    raise ValueError(f"{rules} named seat {seat} to pay in {finals[hand]}.")
                lost[seat - 1, hand] = True
        return lost[:, which]
