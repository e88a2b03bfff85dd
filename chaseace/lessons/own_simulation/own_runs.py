"""The student's own simulation, run for each seat and set beside the exact chances."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import plotly.graph_objects as go

from chaseace.lessons.own_simulation.game import SEATS, plain_odds
from chaseace.lessons.own_simulation.program_checks import seeded
from chaseace.trials.intervals import wilson
from chaseace.views.charts import PALE_BLUE, figure, with_intervals
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer


class OwnRuns(Explorer):
    def __init__(self, share_lost: Callable[[int, int], Any]) -> None:
        super().__init__("Your simulation against the exact chances")
        self._share_lost, self._seed = share_lost, 1
        self.add_slider("hands", "Hands", [10, 100, 1_000, 10_000, 50_000], 100)
        self.add_button("again", "Simulate again", self._reseed)
        self.start()

    def redraw(self) -> None:
        hands = self["hands"]
        with seeded(self._seed):
            rows = [self._row(seat, hands) for seat in SEATS]
        self.numbers = Grid(rows, SEATS, ["exact", "yours", "low", "high"], "seat")
        caught = sum(low <= exact <= high for exact, _, low, high in rows)
        self.summary.say(
            f"Your program played {hands:,} hands for each seat. <b>{caught} of the 3</b> "
            "intervals caught the exact chance. An honest one misses about 1 time in 20."
        )
        seats = [str(seat) for seat in SEATS]
        chart = figure(
            [
                go.Bar(x=seats, y=self.numbers["exact"], name="Exact", marker_color=PALE_BLUE),
                with_intervals(seats, self.numbers, "yours", name="Yours, with 95% interval"),
            ],
            "Chance of losing a hand",
            height=360,
            xaxis={"title": "Seat (3 is the dealer)", "type": "category"},
            yaxis={"tickformat": ".0%"},
        )
        self.chart.show(chart, self.numbers.map(percent))

    def _row(self, seat: int, hands: int) -> list[float]:
        share = self._share_lost(seat, hands)
        if not isinstance(share, Real) or not 0 <= float(share) <= 1:
            raise ValueError(
                "share_lost must return a share between 0 and 1. Mend it, and press Run there."
            )
        interval = wilson(round(float(share) * hands), hands)
        return [float(plain_odds().loses(seat)), float(share), *interval]

    def _reseed(self) -> None:
        self._seed += 1
