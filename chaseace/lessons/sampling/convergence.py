"""Many simulations settling down, inside the band that a student's formula predicts."""

import numpy as np
import plotly.graph_objects as go

from chaseace.trials.samples import generator
from chaseace.views.charts import BLUE, INK, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import chance_of_losing, hands_lost, latest, value_of

RUNS, DRAWN = 200, 5
STOPS = [10, 30, 100, 300, 1000, 3000, 10_000]
STEPS = sorted({*STOPS, *(round(10 ** (power / 20)) for power in range(20, 81))})


class Convergence(Explorer):
    """`error` is the standard error of a share, in the chance p and the number of hands n.

    It can be a function that fetches the formula, so that a student can mend theirs.
    """

    def __init__(self, error: object, seed: int = 3) -> None:
        super().__init__(f"{RUNS} simulations, and your band")
        self._rng, self._truth = generator(seed), float(chance_of_losing())
        self._use(error)
        self._run()
        self.add_slider("hands", "Hands", STOPS, 100)
        self.add_button("again", "Run them again", self._run, primary=True)
        self.add_button("latest", "Use my latest formula", lambda: self._use(error))
        self.start()

    def redraw(self) -> None:
        hands = self["hands"]
        columns = ["your standard error", "measured", "runs inside the band"]
        self.numbers = Grid([self._spread_after(stop) for stop in STOPS], STOPS, columns, "hands")
        yours, measured, inside = self.numbers.row(hands).values()
        self.summary.say(
            f"After {hands:,} hands, your formula says that the standard error is "
            f"{100 * yours:.2f} points. Measured from the runs, it is {100 * measured:.2f}. "
            f"<b>{inside} of the {RUNS}</b> runs are inside your band."
        )
        shown = [(percent(one), percent(other), runs) for one, other, runs in self.numbers.cells]
        self.chart.show(self._figure(hands), Grid(shown, STOPS, columns, "hands"))

    def _use(self, error: object) -> None:
        formula = latest(error)
        self._errors = {n: float(value_of(formula, p=self._truth, n=n)) for n in STEPS}

    def _spread_after(self, hands: int) -> tuple[float, float, int]:
        gaps, error = self._shares[:, STEPS.index(hands)] - self._truth, self._errors[hands]
        return error, float(np.mean(gaps**2) ** 0.5), int(np.sum(abs(gaps) <= 2 * error))

    def _run(self) -> None:
        """Each run's share of hands lost so far, a column for each step."""
        steps = np.array(STEPS, dtype=np.int64)
        runs = [hands_lost(STEPS[-1], self._rng).cumsum()[steps - 1] / steps for _ in range(RUNS)]
        self._shares = np.array(runs)

    def _figure(self, hands: int) -> go.Figure:
        high = [round(self._truth + 2 * error, 4) for error in self._errors.values()]
        low = [round(self._truth - 2 * error, 4) for error in self._errors.values()]
        band = go.Scatter(x=STEPS + STEPS[::-1], y=high + low[::-1], name="Your band")
        band.update(fill="toself", fillcolor="rgba(184,72,10,0.18)", mode="none")
        runs = [
            go.Scatter(x=STEPS, y=self._shares[run].round(4).tolist(), showlegend=run == 0)
            for run in range(DRAWN)
        ]
        for run in runs:
            run.update(name="A run", mode="lines", line={"color": BLUE, "width": 1.5})
        truth = go.Scatter(x=[STEPS[0], STEPS[-1]], y=[self._truth] * 2, name="Exact")
        truth.update(mode="lines", line={"color": INK, "dash": "dash"})
        ticks = {"tickvals": STOPS, "ticktext": [f"{stop:,}" for stop in STOPS]}
        ticks["range"] = np.log10([0.9 * STOPS[0], 1.2 * STOPS[-1]]).tolist()
        return figure(
            [band, *runs, truth],
            "Share of hands lost so far",
            f"The first {DRAWN} runs.",
            xaxis={"title": "Hands dealt (the scale is squeezed)", "type": "log"} | ticks,
            yaxis={"tickformat": ".0%", "range": [0, 0.6]},
            hovermode=False,
        ).add_vline(hands, line={"color": INK, "dash": "dot"})
