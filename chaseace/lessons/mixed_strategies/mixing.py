"""Try mixes for seat 1 in Le Her, against a dealer who knows the mix."""

import plotly.graph_objects as go
import sympy

from chaseace.lessons.mixed_strategies.le_her import COLUMNS, GAMES, wins
from chaseace.views.charts import BLUE, ORANGE, figure
from chaseace.views.grid import Grid
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

MARKERS = {1: {"color": BLUE, "symbol": "circle"}, 0: {"color": ORANGE, "symbol": "square"}}


class Mixing(Explorer):
    """It draws only the mixes in `tried`, so the student finds where the lines cross."""

    def __init__(self) -> None:
        super().__init__("Mix your 7s")
        self.tried: set[int] = set()
        self.add_slider("mix", "Change a 7", {f"{p}%": p for p in range(0, 101, 10)}, 100)
        self.start()

    def redraw(self) -> None:
        self.tried.add(self["mix"])
        mixes = sorted(self.tried)
        table = Grid.of_columns(
            {
                label: [float(wins(sympy.Rational(mix, 100), eight)) for mix in mixes]
                for eight, label in COLUMNS.items()
            },
            mixes,
            "% of 7s changed",
        )
        reply, fewest = min(table.row(self["mix"]).items(), key=lambda pair: pair[1])
        self.summary.say(
            f"You change {self['mix']}% of your 7s. Knowing that, the {reply.lower()}, "
            f"and holds you to <b>{fewest:.1f}</b> wins in {GAMES}."
        )
        lines = [
            go.Scatter(
                x=mixes,
                y=table[label],
                name=label,
                mode="lines+markers",
                marker=MARKERS[eight] | {"size": 9},
            )
            for eight, label in COLUMNS.items()
        ]
        chart = figure(
            lines,
            "The mixes you have tried",
            height=360,
            xaxis={"title": "Share of 7s changed", "ticksuffix": "%", "range": [-3, 103]},
            yaxis={"title": "Your wins", "range": [float(wins(1, 1)) - 1, float(wins(1, 0)) + 1]},
        )
        self.chart.show(chart.add_vline(self["mix"], line_dash="dot"), table)

    def built(self) -> State:
        return {"tried": sorted(self.tried)}

    def rebuild(self, built: State) -> None:
        self.tried = set(map(int, built["tried"]))
