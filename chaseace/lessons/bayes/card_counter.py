"""Whether the cards already seen say anything about the next, with and without a shuffle."""

from dataclasses import replace

import numpy as np
import plotly.graph_objects as go

from chaseace.views.charts import BLUE, ORANGE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer

PLAYERS, DECKS = 5, 40_000
DECK, HIGH = 52, 28  # A high card is a 7 or more.
FEWEST_DECKS = 400  # A share of fewer than this is mostly luck.
STYLES = {"No shuffle": (ORANGE, "diamond", "solid"), "Shuffled": (BLUE, "circle", "dash")}


class CardCounter(Explorer):
    """You are in seat 1, and nobody draws from the deck."""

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
            f"{name}: <b>{percent(table.at(fewest, (name, 'exact')), 0)}</b> after {fewest} low, "
            f"and <b>{percent(table.at(most, (name, 'exact')), 0)}</b> after {most} low."
            for name in STYLES
        ]
        self.summary.say("<br>".join(["The chance that your next card is high.", *spans]))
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
