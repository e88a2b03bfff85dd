"""Bottom Out's rules, for many hands at once."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from chaseace.counts.arrays import Choose, Trades, distinct, either, look_up, value_order
from chaseace.games import LUCKY, BottomOut, named
from chaseace.players.asking import boss_answers, extra_answers, tactics_of
from chaseace.players.lookup import Array
from chaseace.players.strategies import ShowdownView, Strategy, highest_other, while_losing

ABOVE_ALL, BELOW_ALL = np.uint8(255), np.uint8(0)


class BottomOutArrays:
    """`who` says, for each hand, which of `strategies` is in the seat that has to choose."""

    def __init__(self, rules: BottomOut, strategies: Sequence[Strategy]) -> None:
        self.rules, self.kinds = rules, list(rules.deck)
        self._named = [named(card, rules) for card in rules.deck]
        self.values = value_order(rules)
        self.strategies, tactics = strategies, list(map(tactics_of, strategies))
        self.own_boss = np.array([t.boss is not highest_other for t in tactics], dtype=bool)
        self.own_extra = np.array([t.extra is not while_losing for t in tactics], dtype=bool)

    def trade(self, dealt: Array, choose: Choose) -> Trades:
        return Trading(self.rules, dealt, choose).play()

    def holds(self, cards: Array, name: str) -> Array:
        return cards == (self.kinds.index(name) + 1 if name in self.kinds else 0)

    def gains(self, cards: Array, doubles: Array) -> Array:
        return doubles + self.holds(cards, LUCKY)

    def losers(self, cards: Array, doubles: Array) -> Array:
        values, exposed = look_up(self.values, cards), doubles == 0
        rivals = (
            np.where(exposed, values, ABOVE_ALL) if self.rules.safe_lowest == "next" else values
        )
        all_tied = values.min(axis=0) == values.max(axis=0)
        return exposed & (values == rivals.min(axis=0)) & ~all_tied

    def boss_targets(
        self, seat: int, cards: Array, doubles: Array, extras: Array, who: Array
    ) -> Array:
        values = look_up(self.values, cards)
        values[seat] = BELOW_ALL
        targets: Array = values.argmax(axis=0)
        if (own := self.own_boss[who]).any():
            facts = (part[..., own] for part in (cards, doubles, extras, who))
            targets[own] = self._ask(boss_answers, seat, *facts) - 1
        return targets

    def extra_chances(
        self, seat: int, cards: Array, doubles: Array, extras: Array, who: Array
    ) -> Array:
        chances: Array = self.losers(cards, doubles)[seat].astype(np.float64)
        if (own := self.own_extra[who]).any():
            facts = (part[..., own] for part in (cards, doubles, extras, who))
            chances[own] = self._ask(extra_answers, seat, *facts)
        return chances

    def _ask(
        self,
        answer: Callable[[Strategy, list[ShowdownView]], Any],
        seat: int,
        cards: Array,
        doubles: Array,
        extras: Array,
        who: Array,
    ) -> Array:
        """Call students' own functions, once for each different view."""
        facts = np.vstack([cards, doubles > 0, self.losers(cards, doubles)[seat], extras, who])
        hands, which = distinct(facts)
        answers = np.empty(hands.shape[1], dtype=object)
        for number in np.unique(hands[-1]).tolist():
            own = hands[-1] == number
            views = [self._view(seat, hand) for hand in hands.T[own].tolist()]
            answers[own] = answer(self.strategies[number], views)
        return answers.take(which)

    def _view(self, seat: int, facts: list[int]) -> ShowdownView:
        *places, losing, extras, _ = facts
        players = len(places) // 2
        cards = tuple(self._named[kind - 1] for kind in places[:players])
        values = tuple(map(self.rules.value, (self.kinds[kind - 1] for kind in places[:players])))
        safe = tuple(other for other, doubled in enumerate(places[players:], 1) if doubled)
        return ShowdownView(
            seat + 1, players, cards[seat], cards, values, safe, bool(losing), extras
        )


class Trading:
    """Play goes out towards the dealer, and comes back in the hands that meet a Reverse."""

    def __init__(self, rules: BottomOut, dealt: Array, choose: Choose) -> None:
        replies = np.array(["", *(rules.when_asked(card, direction=1) for card in rules.deck)])
        self._swaps, self._reverses = replies == "swap", replies == "reverse"
        self._choose, self._width = choose, len(replies)
        self.cards, self.gave = dealt.copy(), np.zeros_like(dealt[0])
        self.face_up, self.asked, self.turned_at = np.zeros((3, *dealt.shape), dtype=bool)
        self.playing = np.ones(dealt.shape[1], dtype=bool)

    def play(self) -> Trades:
        dealer = len(self.cards) - 1
        for seat in range(dealer):
            reverses = self._turn(seat, seat + 1, turned=False)
            self.turned_at[seat] = reverses
            self.playing &= ~reverses
        self.playing[:] = False
        for seat in reversed(range(dealer)):
            self.playing |= self.turned_at[seat]
            second_reverse = self._turn(seat, seat - 1, turned=True)
            self.playing &= ~second_reverse
        self._wishes(dealer, ~self.turned_at.any(axis=0), turned=False)
        self._wishes(dealer, self.playing, turned=True)
        drawing = np.zeros_like(self.asked)
        drawing[dealer] = self.asked[dealer]
        return Trades(self.cards, self.asked, drawing)

    def _turn(self, seat: int, other: int, turned: bool) -> Array:
        """Play one seat's turn, and return where it turned up a Reverse."""
        asks = self._wishes(seat, self.playing, turned) & ~self.face_up[other]
        held, wanted = self.cards[seat].copy(), self.cards[other].copy()
        swaps = asks & look_up(self._swaps, wanted)
        reverses: Array = asks & look_up(self._reverses, wanted)
        self.face_up[other] |= asks & ~swaps
        self.gave = either(self.playing & ~reverses, wanted * swaps, self.gave)
        self.cards[seat] = either(swaps, wanted, held)
        self.cards[other] = either(swaps, held, wanted)
        return reverses

    def _wishes(self, seat: int, playing: Array, turned: bool) -> Array:
        row = self.gave.astype(np.uint16) + turned * self._width
        views = row * self._width + self.cards[seat]
        hands, changes = self._choose(seat, views, playing & ~self.face_up[seat])
        self.cards, self.gave = self.cards[:, hands], self.gave[hands]
        self.face_up, self.asked = self.face_up[:, hands], self.asked[:, hands]
        self.turned_at, self.playing = self.turned_at[:, hands], self.playing[hands]
        self.asked[seat] |= changes
        return changes
