"""A simulated class, for a student who has no classmates to pool hands with."""

from chaseace.course.classdata.dot_plot import dot_plot
from chaseace.trials.intervals import wilson
from chaseace.trials.samples import generator
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import chance_of_losing, hands_lost

STUDENTS = 30
NEAR = 0.05


class PretendClass(Explorer):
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
        self.summary.say(
            f"Their shares run from {percent(shares.min(), 0)} to {percent(shares.max(), 0)}, and "
            f"<b>{(abs(shares - truth) <= NEAR).sum()} of the {STUDENTS}</b> are within "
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
