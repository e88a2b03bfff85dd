"""The class dot plot: a dot for each student, over the pooled estimate."""

from html import escape
from typing import Any

import plotly.graph_objects as go

from chaseace.views import DataFrame, Grid, percent
from chaseace.views.charts import BLUE, INK, ORANGE, figure

COLUMNS = 40  # Dots stack every 2.5%, so shares out of 10, 20 or 40 hands sit exactly.


def stacked(columns: list[float]) -> list[int]:
    """The height of each dot, given the column that it falls in."""
    return [columns[:place].count(column) + 1 for place, column in enumerate(columns)]


def dot_plot(
    dots: "Grid | DataFrame", estimate: float, interval: tuple[float, float], exact: Any
) -> go.Figure:
    """`dots` has a row for each dot, with the columns "hands", "lost" and "share"."""
    x = [round(share * COLUMNS) / COLUMNS for share in dots["share"]]
    y = stacked(x)
    top = max(6, *y) + 1
    below, (low, high) = -top / 10, interval
    traces = [
        go.Scatter(
            x=x,
            y=y,
            name="A student, or a seat in a file",
            mode="markers",
            marker={"color": BLUE, "size": max(4, min(12, 220 // top))},
            hovertext=[
                f"{escape(str(name))}: lost {lost} of {hands}"
                for name, lost, hands in zip(dots.index, dots["lost"], dots["hands"], strict=True)
            ],
        ),
        go.Scatter(
            x=[estimate],
            y=[below],
            name=f"Pooled {percent(estimate, 1)}, with 95% interval",
            mode="markers",
            marker={"color": ORANGE, "size": 12, "symbol": "diamond"},
            error_x={"array": [high - estimate], "arrayminus": [estimate - low], "width": 7},
            hovertext=f"{percent(low, 1)} to {percent(high, 1)}",
        ),
    ]
    if exact is not None:
        line = {"mode": "lines", "line": {"color": INK, "dash": "dash"}}
        name = f"Exact {percent(exact, 1)}"
        traces.append(go.Scatter(x=[float(exact)] * 2, y=[2 * below, top], name=name, **line))
    widest = max(0.5, *x, high, float(exact or 0)) + 0.03
    return figure(
        traces,
        "How often each of us lost",
        xaxis={"title": "Share of hands lost", "tickformat": ".0%", "range": [-0.03, widest]},
        yaxis={"range": [2 * below, top], "showticklabels": False, "showgrid": False},
        legend={"y": 0, "yref": "container", "x": 0.5, "xanchor": "center"},
    ).update_traces(hoverinfo="text")
