"""Two handicaps to adjust until the seats are nearly fair."""

import plotly.graph_objects as go

from chaseace.lessons.house_rules.trial import (
    FAIR_ENOUGH,
    fixed_dealer,
    gap,
    handicap,
    points,
    wins,
)
from chaseace.views.charts import PALE_BLUE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer

AMOUNTS = {f"{halves / 2:+g}" if halves else "0": halves / 2 for halves in range(-3, 4)}


class Handicaps(Explorer):
    def __init__(self) -> None:
        super().__init__("Make the seats fair")
        self.add_slider("first", "Add to the first player's card", AMOUNTS, 0)
        self.add_slider("dealer", "Add to the dealer's card", AMOUNTS, 0)
        self.start()

    def redraw(self) -> None:
        chances = wins(fixed_dealer(handicap(self["first"], self["dealer"])))
        self.numbers = Grid.of_columns({"wins": chances}, [1, 2, 3], "seat")
        verdict = "That is fair enough." if gap(chances) < FAIR_ENOUGH else "Keep trying."
        self.summary.say(
            f"The gap between the best seat and the worst is <b>{points(gap(chances))}</b>. "
            f"{verdict}"
        )
        shown = self.numbers.map(percent)
        bars = go.Bar(
            x=["1", "2", "3 (dealer)"],
            y=[float(chance) for chance in chances],
            text=shown["wins"],
            insidetextanchor="start",
            marker_color=PALE_BLUE,
        )
        chart = figure(
            [bars],
            "Exact chance of winning. The dotted line is a fair share",
            height=320,
            xaxis={"title": "Seat", "type": "category"},
            yaxis={"tickformat": ".0%", "range": [0, 0.8]},
        )
        self.chart.show(chart.add_hline(1 / 3, line_dash="dot"), shown)
