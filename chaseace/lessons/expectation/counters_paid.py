"""How many counters a whole table pays in one hand, when nobody swaps."""

import numpy as np
import plotly.graph_objects as go

from chaseace.games.chase_the_ace import ChaseTheAce
from chaseace.games.rules import all_cards
from chaseace.players.lookup import Array
from chaseace.views.charts import BLUE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

RULES = ChaseTheAce()


class CountersPaid(Explorer):
    """`hands[k]` counts the hands in which k counters were paid. It opens undealt."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("Counters paid in a hand")
        self._rng = np.random.default_rng(seed)
        self.hands: Array
        self._last: list[int]
        self._clear()
        self.add_players(5, most=10, changed=self._clear)
        self.add_button("one", "Deal a hand", lambda: self._deal(1), primary=True)
        self.add_button("many", "Deal 100 hands", lambda: self._deal(100))
        self.start()

    def redraw(self) -> None:
        played, paid = int(self.hands.sum()), int(self.hands @ np.arange(len(self.hands)))
        if not played:
            self.summary.say("Nobody swaps, and the deck is shuffled for every hand. Deal some.")
            self.chart.clear()
            return
        cards = ", ".join(map(RULES.label, self._last))
        self.summary.say(
            f"Last hand: {cards}, which cost the table {self._last.count(min(self._last))}. "
            f"Hands so far: {played:,}. "
            f"Counters paid: {paid:,}, or <b>{paid / played:.2f} a hand</b>."
        )
        hands = self.hands[1 : self["players"] + 1].tolist()
        counters = range(1, len(hands) + 1)
        chart = figure(
            [go.Bar(x=list(counters), y=hands, text=hands, marker_color=BLUE)],
            "What each hand cost the table",
            height=300,
            xaxis={"title": "Counters paid", "dtick": 1},
            yaxis={"title": "Hands"},
        )
        shares = [percent(count / played, 1) for count in hands]
        table = Grid.of_columns({"hands": hands, "share": shares}, counters, "counters paid")
        self.chart.show(chart, table)

    def built(self) -> State:
        return {"hands": self.hands.tolist(), "last": self._last}

    def rebuild(self, built: State) -> None:
        self.hands = np.array(built["hands"], dtype=np.int64).reshape(self.hands.shape)
        self._last = [int(RULES.card(card)) for card in built["last"]]

    def _clear(self) -> None:
        self.hands = np.zeros(RULES.suits + 1, dtype=np.int64)
        self._last = []

    def _deal(self, hands: int) -> None:
        decks = self._rng.permuted(np.tile(all_cards(RULES), (hands, 1)), axis=1)
        cards = decks.T[: self["players"]]
        losers = (cards == cards.min(axis=0)).sum(axis=0)
        self.hands += np.bincount(losers, minlength=len(self.hands))
        self._last = cards[:, -1].tolist()
