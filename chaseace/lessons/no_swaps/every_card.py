"""A student's formula for every card, against a simulation that has never heard of it."""

import plotly.graph_objects as go

from chaseace.answers.odds import exact
from chaseace.answers.samples import simulate
from chaseace.players.strategies import Stand
from chaseace.views.charts import ORANGE, PALE_BLUE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import RULES, latest, value_of

HANDS = 500_000


class EveryCard(Explorer):
    """`formula` is the chance of losing with no swaps, in the card c and the players n.

    It can be a function that fetches the formula, so that a student can mend theirs.
    """

    def __init__(self, formula: object, seed: int = 2) -> None:
        super().__init__("Your formula against a simulation")
        self._formula, self._seed = formula, seed
        self.add_players(5, most=10)
        self.add_button("latest", "Use my latest formula", lambda: None)
        self.start()

    def redraw(self) -> None:
        players, formula = self["players"], latest(self._formula)
        odds, sample = exact(players, Stand()), simulate(players, Stand(), RULES, HANDS, self._seed)
        cards = [RULES.label(card) for card in RULES.deck]
        yours = [float(value_of(formula, c=c, n=players)) for c in RULES.deck]
        simulated = [sample.loses(1, dealt=card) for card in RULES.deck]
        truths = [float(odds.loses(1, dealt=card)) for card in RULES.deck]
        self.numbers = Grid.of_columns(
            {"your formula": yours, "simulated": simulated, "exact": truths}, cards
        )
        gap = max(abs(bar - dot) for bar, dot, _ in self.numbers.cells)
        wrong = [card for card, (bar, _, truth) in self.numbers.rows() if abs(bar - truth) > 1e-12]
        verdict = f"differ for {', '.join(wrong)}" if wrong else "agree for every card"
        self.summary.say(
            f"With {players} players, your formula and the package’s exact odds {verdict}. "
            f"The biggest gap between a bar and its dot is {100 * gap:.2f} percentage points."
        )
        bars = go.Bar(x=cards, y=yours, name="Your formula", marker_color=PALE_BLUE)
        dots = go.Scatter(x=cards, y=simulated, name="Simulated")
        dots.update(mode="markers", marker={"color": ORANGE, "size": 9})
        chart = figure(
            [bars, dots],
            "Chance of losing with each card",
            f"{players} players, no swaps, {HANDS:,} simulated hands.",
            xaxis={"title": "Your card", "type": "category"},
            yaxis={"tickformat": ".0%", "hoverformat": ".2%"},
        )
        self.chart.show(chart, self.numbers.map(percent))
