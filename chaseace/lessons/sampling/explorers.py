"""What the notebook shows: how samples vary, and what makes a test of a deck fair."""

import numpy as np
import plotly.graph_objects as go

from chaseace.course.classdata.dot_plot import dot_plot
from chaseace.lessons.sampling.luck import HANDS_A_LOOK, MOST_LOOKS, alarm_at, at_least, false_alarm
from chaseace.trials.intervals import wilson
from chaseace.trials.samples import generator
from chaseace.views import Grid, percent
from chaseace.views.charts import BLUE, INK, figure, lines
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import chance_of_losing, hands_lost, latest, value_of

STUDENTS = 30
NEAR = 0.05
RUNS, DRAWN = 200, 5
STOPS = [10, 30, 100, 300, 1000, 3000, 10_000]
STEPS = sorted({*STOPS, *(round(10 ** (power / 20)) for power in range(20, 81))})
HONEST_DECKS = 1000
HANDS = [HANDS_A_LOOK * looks for looks in range(1, MOST_LOOKS + 1)]
PEEKS, WAITS = f"Looks every {HANDS_A_LOOK} hands", "Looks once, at the end"


class PretendClass(Explorer):
    """A simulated class, for a student who has no classmates to pool hands with."""

    makes_a_sample = True

    def __init__(self, seed: int = 3) -> None:
        super().__init__(f"A pretend class of {STUDENTS}, all with honest decks")
        self._rng = generator(seed)
        self.add_slider("hands", "Hands each", [10, 20, 50, 200, 2000], 20)
        self.add_button("again", "Deal again", lambda: None, primary=True)
        self.start()

    def redraw(self) -> None:
        hands, truth = self["hands"], float(chance_of_losing())
        lost = hands_lost(STUDENTS * hands, self._rng).reshape(STUDENTS, hands).sum(axis=1)
        shares = lost / hands
        names = [f"Student {number}" for number in range(1, STUDENTS + 1)]
        counts = {"hands": [hands] * STUDENTS, "lost": lost.tolist()}
        self.numbers = Grid.of_columns(counts | {"share": shares.tolist()}, names)
        self.say(
            f"Their shares run from {percent(shares.min(), 0)} to {percent(shares.max(), 0)}, and "
            f"**{(abs(shares - truth) <= NEAR).sum()} of the {STUDENTS}** are within "
            f"{100 * NEAR:.0f} points of the exact chance. "
            f"Pooled, they lost {percent(shares.mean(), 1)} of {STUDENTS * hands:,} hands."
        )
        chart = dot_plot(
            self.numbers, shares.mean(), wilson(int(lost.sum()), STUDENTS * hands), truth
        )
        chart.update_traces(name="A pretend student", selector=0)
        # The scale stays still, so that the dots can be seen to close in.
        chart.update_layout(
            title_text="How often each student lost",
            xaxis_range=[-0.03, max(0.6, shares.max()) + 0.03],
        )
        self.chart.show(chart, Grid.of_columns(counts | {"share": map(percent, shares)}, names))


class Convergence(Explorer):
    """Many simulations settling down, inside the band that a student's formula predicts.

    `error` is the standard error of a share, in the chance p and the number of hands n.
    It can be a function that fetches the formula, so that a student can mend theirs.
    """

    makes_a_sample = True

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
        self.say(
            f"After {hands:,} hands, your formula says that the standard error is "
            f"{100 * yours:.2f} points. Measured from the runs, it is {100 * measured:.2f}. "
            f"**{inside} of the {RUNS}** runs are inside your band."
        )
        shown = [(percent(one), percent(other), runs) for one, other, runs in self.numbers.cells]
        self.chart.show(self._figure(hands), Grid(shown, STOPS, columns, "hands"))

    def sample(self) -> Grid:
        shares = {f"share after {stop}": self._shares[:, STEPS.index(stop)] for stop in STOPS}
        return Grid.of_columns(shares, range(1, RUNS + 1), "run")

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
        style = {"name": "A run", "mode": "lines", "line": {"color": BLUE, "width": 1.5}}
        drawn = self._shares[:DRAWN].round(4).tolist()
        runs = [go.Scatter(x=STEPS, y=run, showlegend=run is drawn[0], **style) for run in drawn]
        truth = go.Scatter(x=[STEPS[0], STEPS[-1]], y=[self._truth] * 2, name="Exact")
        truth.update(mode="lines", line={"color": INK, "dash": "dash"})
        ticks = {"tickvals": STOPS, "ticktext": [f"{stop:,}" for stop in STOPS]}
        ticks["range"] = np.log10([0.9 * STOPS[0], 1.2 * STOPS[-1]]).tolist()
        return figure(
            [band, *runs, truth],
            "Share of hands lost so far",
            f"The first {DRAWN} runs.",
            xaxis={"title": "Hands dealt (squeezed scale)", "type": "log"} | ticks,
            yaxis={"tickformat": ".0%", "range": [0, 0.6]},
            hovermode=False,
        ).add_vline(hands, line={"color": INK, "dash": "dot"})


class Peeking(Explorer):
    """Honest decks, accused by a detective who keeps looking and by one who looks once."""

    makes_a_sample = True

    def __init__(self, seed: int = 3) -> None:
        super().__init__(f"Two detectives, and {HONEST_DECKS:,} honest decks")
        self._rng = generator(seed)
        self._alarms = [alarm_at(hands) for hands in HANDS]
        peeks = [float(false_alarm(hands // HANDS_A_LOOK)) for hands in HANDS]
        waits = [float(at_least(alarm_at(hands), hands, chance_of_losing())) for hands in HANDS]
        self.numbers = Grid.of_columns({PEEKS: peeks, WAITS: waits}, HANDS)
        self._deal()
        self.add_slider("hands", "Hands", HANDS, HANDS[-1])
        self.add_button("again", "Deal again", self._deal, primary=True)
        self.start()

    def redraw(self) -> None:
        hands = self["hands"]
        above = self._above[:, : hands // HANDS_A_LOOK]
        self.accused = {PEEKS: int(above.any(axis=1).sum()), WAITS: int(above[:, -1].sum())}
        results = [
            f"{detective}: accuses **{self.accused[detective]} of the {HONEST_DECKS:,}** "
            f"honest decks within {hands} hands. The exact chance is {percent(chance, 1)}."
            for detective, chance in self.numbers.row(hands).items()
        ]
        self.say(*results)
        note = "Each detective accuses a deck that they see above the band."
        chart = lines(self.numbers, "Chance of accusing an honest deck", note, height=340)
        chart.update_traces(marker_size=6).update_xaxes(title="Hands dealt")
        chart.update_yaxes(tickformat=".0%", hoverformat=".1%", rangemode="tozero")
        self.chart.show(chart.add_vline(hands, line_dash="dot"), self.numbers.map(percent))

    def sample(self) -> Grid:
        columns = [f"above the band at {hands}" for hands in HANDS]
        return Grid(self._above.tolist(), range(1, HONEST_DECKS + 1), columns, "deck")

    def _deal(self) -> None:
        """Whether each deck is above the band, with a column for each look."""
        lost = hands_lost(HONEST_DECKS * HANDS[-1], self._rng)
        by_look = lost.reshape(HONEST_DECKS, MOST_LOOKS, HANDS_A_LOOK).sum(axis=2, dtype=np.int64)
        self._above = by_look.cumsum(axis=1) >= self._alarms
