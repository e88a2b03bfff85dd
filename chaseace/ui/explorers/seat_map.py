"""The chance of losing for every card and seat: exact on the left, simulated on the right."""

from functools import lru_cache
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from chaseace import ChaseTheAce, Threshold, compare, exact, simulate
from chaseace.display.charts import INK, figure
from chaseace.display.numbers import percent
from chaseace.results import Results
from chaseace.ui.explorers.explorer import Explorer

ANY_CARD = "Any"
ROOM_FOR_DECIMALS = 5  # Players. With more, a narrow window fits only whole percentages.

_exact = lru_cache(maxsize=64)(exact)


class SeatMap(Explorer):
    def __init__(self, seed: int = 6) -> None:
        super().__init__("The seat map")
        self._seed = seed
        rules = ChaseTheAce()
        limits = {"Never": 0} | {rules.card_name(card): card for card in range(1, 13)}
        self.add_players(5)
        self.add_slider("threshold", "Change up to", limits, 6)
        self.add_slider("hands", "Simulated hands", [1_000, 10_000, 100_000], 10_000)
        self.add_king()
        self.start()

    def redraw(self) -> None:
        game = self["players"], Threshold(self["threshold"]), ChaseTheAce(king=self["king"])
        self.odds = _exact(*game)
        self.sample = simulate(*game, hands=self["hands"], seed=self._seed)
        maps = {"Exact": _with_totals(self.odds), "Simulated": _with_totals(self.sample)}
        self.summary.say(self._describe(maps["Exact"].loc[ANY_CARD]))
        numbers = pd.concat(maps, axis="columns").map(lambda chance: _label(chance, 1))
        self.chart.show(_side_by_side(maps), numbers)

    def _describe(self, totals: Any) -> str:
        seats = ", ".join(f"seat {seat} <b>{percent(p, 1)}</b>" for seat, p in totals.items())
        agrees = compare(self.odds, self.sample).agrees
        verdict = "no more than luck explains" if agrees else "more than luck usually does"
        return (
            f"<p>Exact chance of losing: {seats}.</p>"
            f"<p>The {self['hands']:,} simulated hands differ from the exact map by {verdict}.</p>"
        )


def _with_totals(results: Results[Any]) -> pd.DataFrame:
    table = results.table().astype(float)
    table.loc[ANY_CARD] = [float(results.loses(seat)) for seat in range(1, results.players + 1)]
    return table


def _label(chance: Any, digits: int) -> str:
    return "–" if pd.isna(chance) else percent(chance, digits)


def _side_by_side(maps: dict[str, pd.DataFrame]) -> go.Figure:
    exact_map, simulated_map = maps.values()
    left, right = (
        {"type": "category", "showgrid": False, "side": "top", "domain": domain, "title": title}
        for domain, title in (([0, 0.485], "Exact, by seat"), ([0.515, 1], "Simulated, by seat"))
    )
    darkest = float(exact_map.to_numpy().max())
    above_totals = len(exact_map) - 1.5
    return figure(
        [_cells(exact_map, "x", darkest), _cells(simulated_map, "x2", darkest)],
        "Chance of losing, by card dealt (the last seat deals)",
        height=490,
        margin={"t": 120, "b": 10, "r": 10},
        shapes=[
            {
                "type": "line",
                "xref": "paper",
                "x0": 0,
                "x1": 1,
                "y0": above_totals,
                "y1": above_totals,
                "line": {"color": INK, "width": 2},
            }
        ],
        xaxis=left,
        xaxis2=right,
        yaxis={"type": "category", "showgrid": False, "autorange": "reversed", "dtick": 1},
    )


def _cells(table: pd.DataFrame, axis: str, darkest: float) -> go.Heatmap:
    digits = int(len(table.columns) <= ROOM_FOR_DECIMALS)
    text = table.map(lambda chance: _label(chance, digits))
    return go.Heatmap(
        z=table.round(4).to_numpy().tolist(),
        x=[str(seat) for seat in table.columns],
        y=list(table.index),
        text=text.to_numpy().tolist(),
        texttemplate="%{text}",
        textfont={"size": 12 if len(table.columns) < 7 else 11, "color": INK},
        hovertemplate="Seat %{x}, %{y}: %{text}<extra></extra>",
        colorscale=[[0, "#ffffff"], [0.5, "#cbe2f3"], [1, "#5ea5d8"]],
        showscale=False,
        zmin=0,
        zmax=darkest,
        xgap=1,
        ygap=1,
        xaxis=axis,
    )
