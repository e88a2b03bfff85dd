"""Plotly charts of tables. They keep a white ground, so they read in light and dark themes."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from textwrap import wrap
from typing import TYPE_CHECKING, Any

import plotly.graph_objects as go

from chaseace.views.grid import Grid
from chaseace.views.numbers import percent

if TYPE_CHECKING:
    import pandas as pd

BLUE, ORANGE, PALE_BLUE, INK = "#0b62a4", "#b8480a", "#a9cbe6", "#1f2933"
COLOURS = [BLUE, ORANGE, "#1b7f5c", "#8a3f96", "#6b5b00", "#52606d"]
_AXIS: dict[str, Any] = {"gridcolor": "#e4e7eb", "zerolinecolor": "#9aa5b1", "automargin": True}
_AXIS["title"] = {"font": {"size": 14}, "standoff": 8}
# Plotly's own template would add 7 KB to every figure.
TEMPLATE = {
    "layout": {
        "font": {"size": 14, "color": INK},
        "paper_bgcolor": "white",
        "plot_bgcolor": "white",
        "colorway": COLOURS,
        "margin": {"l": 60, "r": 20, "t": 80, "b": 50},
        "title": {"x": 0.01, "font": {"size": 15}},
        # Below the chart, where it can take several lines.
        "legend": {"orientation": "h", "x": 0, "xref": "container", "y": 0, "yref": "container"},
        "xaxis": _AXIS,
        "yaxis": _AXIS,
    }
}
MOST_LABELLED_SEATS = 12
# Plotly never wraps words, so they are wrapped here to what a phone can show.
_TITLE_LETTERS, _NOTE_LETTERS = 38, 48


def figure(traces: list[Any], title: str, note: str = "", **layout: Any) -> go.Figure:
    """A figure in the house style. `note` goes in small print under the title."""
    titles, lines = wrap(title, _TITLE_LETTERS), wrap(note, _NOTE_LETTERS)
    subtitle = {"text": "<br>".join(escape(line, False) for line in lines), "font": {"size": 12}}
    place = {"y": 1, "yanchor": "top", "pad": {"t": 24}}
    heading = {"text": "<br>".join(titles), "subtitle": subtitle} | place
    words_take = 20 * (len(titles) - 1) + 16 * len(lines)
    style = {"template": TEMPLATE, "margin": {"t": 64 + words_take}, "title": heading}
    return go.Figure(traces, style | layout | {"height": layout.get("height", 420) + words_take})


def card_by_seat(
    table: "Grid | pd.DataFrame",
    title: str,
    note: str = "",
    label: Callable[[float], str] = lambda chance: percent(chance, 1),
) -> go.Figure:
    """A map of chances, a row per card and a column per seat, each cell labelled."""
    table = Grid.of(table).map(float)
    cells = go.Heatmap(
        z=[_rounded(row) for row in table.cells],
        x=[str(seat) for seat in table.columns],
        y=list(table.index),
        text=[["" if chance is None else label(chance) for chance in row] for row in table.cells],
        texttemplate="%{text}" if len(table.columns) <= MOST_LABELLED_SEATS else "",
        hovertemplate="Seat %{x}, card %{y}: %{text}<extra></extra>",
        colorscale=[[0, "#f7fbff"], [0.5, "#8fbfe0"], [1, "#08427b"]],
        colorbar={"tickformat": ".0%", "thickness": 12},
        zmin=0,
        zmax=1,
        xgap=1,
        ygap=1,
    )
    axis = {"type": "category", "showgrid": False}
    return figure(
        [cells],
        title,
        note,
        height=190 + 24 * len(table.index),
        xaxis=axis | {"title": "Seat (the last is the dealer)"},
        yaxis=axis | {"title": str(table.index_name).capitalize(), "autorange": "reversed"},
    )


def with_intervals(
    x: list[str], rows: "Grid | pd.DataFrame", column: str, **trace: Any
) -> go.Scatter:
    """Dots at `column`, with whiskers from the columns "low" to "high"."""
    rows = Grid.of(rows)
    whiskers = _whiskers(rows, column) | {"thickness": 1.5, "width": 3}
    dots = {"mode": "markers", "marker": {"color": ORANGE, "size": 7}, "error_y": whiskers}
    return go.Scatter(x=x, y=_rounded(rows[column]), **dots, **trace)


def side_by_side(panels: Mapping[str, Grid], title: str, note: str) -> go.Figure:
    """Exact bars under simulated dots, in a grid of panels that share a scale."""
    across = min(len(panels), 3)
    down = -(-len(panels) // across)
    chart = figure([], title, note, height=420 if down == 1 else 150 + 220 * down)
    chart.set_subplots(down, across, subplot_titles=list(panels), shared_yaxes="all")
    for place, rows in enumerate(panels.values()):
        cards, first = list(rows.index), place == 0
        exact = go.Bar(x=cards, y=_rounded(rows["exact"]), showlegend=first)
        exact.update(name="Exact", legendgroup="exact", marker_color=PALE_BLUE)
        simulated = with_intervals(cards, rows, "simulated", showlegend=first)
        simulated.update(name="Simulated, with 95% interval", legendgroup="simulated")
        chart.add_traces([exact, simulated], rows=place // across + 1, cols=place % across + 1)
    chart.update_xaxes(type="category", dtick=1, tickfont_size=10, tickangle=0)
    chart.update_xaxes(title_text="Card dealt", row=down)
    chart.update_yaxes(tickformat=".0%")
    return chart.update_layout(margin_b=90)


def shares_won(table: Grid, players: int, note: str) -> go.Figure:
    chart = figure(
        [with_intervals([str(label) for label in table.index], table, "share")],
        "Share of games won by each player, with 95% intervals",
        note,
        xaxis={"title": str(table.index_name).capitalize(), "type": "category"},
        yaxis={"tickformat": ".0%", "rangemode": "tozero"},
    )
    return chart.add_hline(1 / players, line_dash="dot", annotation_text="fair")


def game_lengths(table: Grid, note: str) -> go.Figure:
    return figure(
        [go.Bar(x=list(table.index), y=table["share"], marker_color=BLUE)],
        "How long a game lasts",
        note,
        xaxis={"title": "Hands"},
        yaxis={"title": "Share of games", "tickformat": ".1%"},
    )


def ranking(table: Grid, players: int, note: str) -> go.Figure:
    """A tournament's entries, best at the top."""

    def dots(name: str, could_be_best: bool, colour: str, symbol: str) -> go.Scatter:
        places = [k for k, flag in enumerate(table["could be best"]) if flag == could_be_best]
        rows = Grid([table.cells[place] for place in places], places, table.columns)
        return go.Scatter(
            x=_rounded(rows["share"]),
            y=places,
            name=name,
            mode="markers",
            marker={"color": colour, "symbol": symbol, "size": 9},
            error_x=_whiskers(rows, "share"),
            hovertemplate="%{x:.1%}<extra></extra>",
        )

    # Plotly reads tags and dollar signs in its text.
    names = [escape(name, quote=False).replace("$", "&#36;") for name in table.index]
    chart = figure(
        [
            dots("Could be best", True, ORANGE, "diamond"),
            dots("Clearly beaten", False, BLUE, "circle"),
        ],
        "Share of games won, with 95% intervals",
        note,
        height=240 + 24 * len(names),
        xaxis={"tickformat": ".1~%"},
        yaxis={"tickvals": list(range(len(names))), "ticktext": names, "zeroline": False},
        showlegend=True,
    )
    chart.update_yaxes(range=[len(names) - 0.5, -0.5])
    return chart.add_vline(1 / players, line_dash="dot")


def _whiskers(rows: Grid, column: str) -> dict[str, Any]:
    def gaps(lower: str, upper: str) -> list[float | None]:
        pairs = zip(rows[lower], rows[upper], strict=True)
        return _rounded(None if low is None else high - low for low, high in pairs)

    return {"array": gaps(column, "high"), "arrayminus": gaps("low", column)}


def _rounded(numbers: Iterable[Any]) -> list[float | None]:
    return [None if number is None else round(float(number), 5) for number in numbers]
