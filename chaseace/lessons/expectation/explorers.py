"""What the notebook shows: what a hand costs, and how long a game lasts."""

from math import comb

import numpy as np

from chaseace import ChaseTheAce
from chaseace.course.practice.wording import spelt
from chaseace.games import all_cards
from chaseace.lessons.expectation.five_players import AT_FIVE, hands_left
from chaseace.players.lookup import Array
from chaseace.views import Grid, percent
from chaseace.views.charts import bars
from chaseace.widgets.explorers.explorer import Explorer, State

RULES = ChaseTheAce()


class CountersPaid(Explorer):
    """How many counters a whole table pays in one hand, when nobody swaps.

    `hands[k]` counts the hands in which k counters were paid. It opens undealt.
    """

    makes_a_sample = True

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("Counters paid in a hand")
        self._rng = np.random.default_rng(seed)
        self._clear()
        self.add_players(5, most=10, changed=self._clear)
        self.add_button("one", "Deal a hand", lambda: self._deal(1), primary=True)
        self.add_button("many", "Deal 100 hands", lambda: self._deal(100))
        self.start()

    def redraw(self) -> None:
        played, paid = int(self.hands.sum()), int(self.hands @ np.arange(len(self.hands)))
        if not played:
            self.say("Nobody swaps, and the deck is shuffled for every hand. Deal some.")
            self.chart.clear()
            return
        cards = ", ".join(map(RULES.label, self._last))
        self.say(
            f"Last hand: {cards}, which cost the table {self._last.count(min(self._last))}. "
            f"Hands so far: {played:,}. "
            f"Counters paid: {paid:,}, or **{paid / played:.2f} a hand**."
        )
        hands = self.hands[1 : self["players"] + 1].tolist()
        counters = range(1, len(hands) + 1)
        self.numbers = Grid.of_columns({"hands": hands}, counters, "counters paid")
        chart = bars(self.numbers, "What each hand cost the table", height=300, yaxis_title="Hands")
        shares = [percent(count / played, 1) for count in hands]
        table = Grid.of_columns({"hands": hands, "share": shares}, counters, "counters paid")
        self.chart.show(chart.update_traces(text=hands), table)

    def _clear(self) -> None:
        self.hands: Array = np.zeros(RULES.suits + 1, dtype=np.int64)
        self._last: list[int] = []
        self.numbers = Grid([], [], [])

    def built(self) -> State:
        return {"hands": self.hands.tolist(), "last": self._last}

    def rebuild(self, built: State) -> None:
        self.hands = np.array(built["hands"], dtype=np.int64).reshape(self.hands.shape)
        self._last = [int(RULES.card(card)) for card in built["last"]]

    def _deal(self, hands: int) -> None:
        decks = self._rng.permuted(np.tile(all_cards(RULES), (hands, 1)), axis=1)
        cards = decks.T[: self["players"]]
        losers = (cards == cards.min(axis=0)).sum(axis=0)
        self.hands += np.bincount(losers, minlength=len(self.hands))
        self._last = cards[:, -1].tolist()


def losses_in(hands: int) -> Grid:
    """The binomial distribution of the counters that you lose."""
    losses = range(hands + 1)
    chances = [comb(hands, k) * AT_FIVE**k * (1 - AT_FIVE) ** (hands - k) for k in losses]
    column = {"chance at a table of five": map(percent, chances)}
    return Grid.of_columns(column, losses, f"losses in {spelt(hands)} hands")


def table_of_five() -> str:
    return (
        "**So how long will you last?** The same method works for five players with three "
        "counters each and no swaps, though it takes a computer to list the states. You can expect "
        f"to play **{float(hands_left(3, (3, 3, 3, 3))):.1f} hands** before you are out or "
        "have won."
    )
