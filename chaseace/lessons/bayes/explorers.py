"""What the notebook shows: clues from the calls, and from the cards already seen."""

from dataclasses import replace
from functools import partial

import numpy as np
import plotly.graph_objects as go

from chaseace.answers.advice import beliefs_grid
from chaseace.views.charts import BLUE, ORANGE, card_by_seat, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

__all__ = ["CardCounter", "Clues", "beliefs_grid"]

DEALER = 5
MOST_CALLS = DEALER - 2  # A Change from the seat after that would take the dealer's own card.
CALLS = {"Stand": "Stands", "Change": "Changes", "King": "shows a King"}
PLAYERS, DECKS = 5, 40_000
DECK, HIGH = 52, 28  # A high card is a 7 or more.
FEWEST_DECKS = 400  # A share of fewer than this is mostly luck.
STYLES = {"No shuffle": (ORANGE, "diamond", "solid"), "Shuffled": (BLUE, "circle", "dash")}


class Clues(Explorer):
    """What the dealer should believe about each hidden card, as the calls go round the table.

    The other four players are on Threshold(6).
    """

    def __init__(self) -> None:
        super().__init__("Follow the clues")
        self.calls: list[str] = []
        self.add_card(9)
        for call, verb in CALLS.items():
            self.add_button(call, f"Next seat {verb}", partial(self._hear, call))
        self.add_button("clear", "Start again", self.calls.clear)
        self.start()

    def redraw(self) -> None:
        self.numbers = beliefs_grid(DEALER, self["card"], calls=self.calls, players=DEALER)
        heard = [f"Seat {seat} {CALLS[call]}." for seat, call in enumerate(self.calls, 1)]
        waiting = " The swap has not happened yet." * self._is_asking()
        low = ", ".join(
            f"seat {seat} **{percent(sum(self.numbers[seat][:6]), 0)}**"
            for seat in self.numbers.columns
        )
        self.say(
            f"{' '.join(heard) or 'Nobody has spoken yet.'}{waiting}",
            f"Chance of holding Ace to 6: {low}.",
        )
        chart = card_by_seat(
            self.numbers, "The chance that each seat now holds each card", label=_label
        )
        chart.update_traces(zmax=0.4, showscale=False).update_layout(height=440)
        self.chart.show(chart.update_xaxes(title_text="Seat"), self.numbers.map(_label))

    def built(self) -> State:
        return {"calls": self.calls.copy()}

    def rebuild(self, built: State) -> None:
        self.calls.clear()
        for call in built["calls"]:
            self._hear(call)

    def _is_asking(self) -> bool:
        return [call for call in self.calls if call != "King"][-1:] == ["Change"]

    def _hear(self, call: str) -> None:
        if len(self.calls) == MOST_CALLS:
            raise ValueError(
                "The next swap could take your own card, so we stop here. Start again."
            )
        if call == "King" and not self._is_asking():
            raise ValueError("A King is shown only when someone tries to swap with it.")
        self.calls.append(call)


def _label(chance: float) -> str:
    return percent(chance, 1) if chance else "0"


class CardCounter(Explorer):
    """Whether the cards already seen say anything about the next, with and without a shuffle.

    You are in seat 1, and nobody draws from the deck.
    """

    def __init__(self, seed: int = 7) -> None:
        super().__init__("Does the past tell you anything?")
        rng = np.random.default_rng(seed)
        self._is_high = rng.permuted(np.tile(np.arange(DECK) < HIGH, (DECKS, 1)), axis=1)
        self._fresh_is_high = rng.integers(DECK, size=DECKS) < HIGH
        self.add_slider("hands", "Hands played", range(1, 10), 3)
        self.add_menu("step", "Count", {"Everyone's cards": 1, "Only your own": PLAYERS}, 1)
        self.start()

    def redraw(self) -> None:
        self.numbers = table = self._chances()
        fewest, most = table.index[0], table.index[-1]
        spans = [
            f"{name}: **{percent(table.at(fewest, (name, 'exact')), 0)}** after {fewest} low, "
            f"and **{percent(table.at(most, (name, 'exact')), 0)}** after {most} low."
            for name in STYLES
        ]
        self.say("The chance that your next card is high.", *spans)
        written = replace(table, columns=[", ".join(column) for column in table.columns])
        self.chart.show(_chart(table), written.map(lambda chance: percent(chance, 1)))

    def _chances(self) -> Grid:
        dealt = self["hands"] * PLAYERS
        counted = self._is_high[:, : dealt : self["step"]]
        lows, cards = (~counted).sum(axis=1), counted.shape[1]
        common = np.flatnonzero(np.bincount(lows) >= FEWEST_DECKS).tolist()
        columns = {
            ("No shuffle", "exact"): [(HIGH - (cards - low)) / (DECK - cards) for low in common],
            ("No shuffle", "simulated"): [
                self._is_high[lows == low, dealt].mean() for low in common
            ],
            ("Shuffled", "exact"): [HIGH / DECK] * len(common),
            ("Shuffled", "simulated"): [self._fresh_is_high[lows == low].mean() for low in common],
        }
        return Grid.of_columns(columns, common, "low cards seen")


def _chart(table: Grid) -> go.Figure:
    traces = [
        go.Scatter(
            x=list(table.index),
            y=[round(chance, 4) for chance in table[name, kind]],
            name=f"{name}, {kind}",
            mode=mode,
            line={"color": colour, "dash": dash},
            marker={"symbol": symbol, "size": 9},
        )
        for name, (colour, symbol, dash) in STYLES.items()
        for kind, mode in (("exact", "lines"), ("simulated", "markers"))
    ]
    return figure(
        traces,
        f"Your next card, in {DECKS:,} simulated games",
        xaxis={"title": "Low cards seen (Ace to 6)", "dtick": 1},
        yaxis={"title": "Chance of 7 or higher", "tickformat": ".0%", "range": [-0.03, 1.03]},
        legend={"y": 0, "yref": "container"},
        margin={"t": 60, "b": 110},
    )
