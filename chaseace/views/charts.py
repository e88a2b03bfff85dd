"""Plotly charts of tables. Their ground is white, and panel.css inverts it in a dark theme."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from textwrap import wrap
from typing import Any

import plotly.graph_objects as go

from chaseace.views.grid import DataFrame, Grid
from chaseace.views.numbers import percent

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
_MARKERS = [{"symbol": "circle", "size": 9}, {"symbol": "square", "size": 9}]
# Plotly never wraps words, so they are wrapped here to what a phone can show.
_TITLE_LETTERS, _NOTE_LETTERS = 38, 48


def figure(traces: list[Any], title: str, note: str = "", **layout: Any) -> go.Figure:
    """A figure in the house style. `note` goes in small print under the title."""
    titles, notes = wrap(title, _TITLE_LETTERS), wrap(note, _NOTE_LETTERS)
    subtitle = {"text": "<br>".join(escape(line, False) for line in notes), "font": {"size": 12}}
    place = {"y": 1, "yanchor": "top", "pad": {"t": 24}}
    heading = {"text": "<br>".join(titles), "subtitle": subtitle} | place
    words_take = 20 * (len(titles) - 1) + 16 * len(notes)
    style = {"template": TEMPLATE, "margin": {"t": 64 + words_take}, "title": heading}
    return go.Figure(traces, style | layout | {"height": layout.get("height", 420) + words_take})


def card_by_seat(
    table: "Grid | DataFrame",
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
    across = axis | {"title": "Seat (the last is the dealer)"}
    down = axis | {"title": str(table.index_name).capitalize(), "autorange": "reversed"}
    height = 190 + 24 * len(table.index)
    return figure([cells], title, note, height=height, xaxis=across, yaxis=down)


def bars(table: Grid, title: str, note: str = "", **layout: Any) -> go.Figure:
    """A bar for each row. If there is a second column, its bars are striped."""
    traces = [
        go.Bar(x=list(table.index), y=_rounded(table[name]), name=name, marker_pattern_shape=shape)
        for name, shape in zip(table.columns, ("", "/"), strict=False)
    ]
    return figure(traces, title, note, xaxis=_along_rows(table), **layout)


def lines(table: Grid, title: str, note: str = "", **layout: Any) -> go.Figure:
    """A line for each of two columns, over rows that are labelled by numbers."""
    style = {"x": list(table.index), "mode": "lines+markers"}
    traces = [
        go.Scatter(y=_rounded(table[name]), name=name, marker=marker, **style)
        for name, marker in zip(table.columns, _MARKERS, strict=True)
    ]
    return figure(traces, title, note, **layout)


def with_intervals(x: list[str], rows: "Grid | DataFrame", column: str, **trace: Any) -> go.Scatter:
    """Dots at `column`, with whiskers if there are columns "low" and "high"."""
    rows = Grid.of(rows)
    dots = go.Scatter(x=x, y=_rounded(rows[column]), mode="markers", **trace)
    if "low" in rows.columns:
        dots.error_y = _whiskers(rows, column) | {"thickness": 1.5, "width": 3}
    return dots.update(marker={"color": ORANGE, "size": 7})


def bars_under_dots(table: Grid, title: str, note: str = "", **layout: Any) -> go.Figure:
    """Exact chances, from the first column, under any simulated ones, from the second."""
    axes = {"xaxis": _along_rows(table), "yaxis_tickformat": ".0%"}
    return figure(_bars_and_dots(table), title, note, **axes, **layout)


def chances_of_winning(table: Grid, title: str, note: str, **layout: Any) -> go.Figure:
    """`bars_under_dots` with a row for each seat, beside the share that would be fair."""
    chart = bars_under_dots(table, title, note, margin_b=90, **layout)
    labels = [percent(chance) for chance, *_ in table.cells]
    chart.data[0].update(text=labels, textposition="inside", insidetextanchor="start")
    return chart.add_hline(1 / len(labels), line_dash="dot", annotation_text="fair")


def side_by_side(panels: Mapping[str, Grid], title: str, note: str) -> go.Figure:
    """Exact bars under simulated dots, in a grid of panels that share a scale."""
    across = min(len(panels), 3)
    down = -(-len(panels) // across)
    chart = figure([], title, note, height=420 if down == 1 else 150 + 220 * down)
    chart.set_subplots(down, across, subplot_titles=list(panels), shared_yaxes="all")
    for place, table in enumerate(panels.values()):
        for trace in _bars_and_dots(table):
            trace.update(legendgroup=trace.name, showlegend=place == 0)
            chart.add_trace(trace, row=place // across + 1, col=place % across + 1)
    chart.update_xaxes(type="category", dtick=1, tickfont_size=10, tickangle=0)
    chart.update_xaxes(title_text="Card dealt", row=down)
    chart.update_yaxes(tickformat=".0%")
    return chart.update_layout(margin_b=90)


def shares_won(table: Grid, players: int, note: str) -> go.Figure:
    dots = with_intervals([str(label) for label in table.index], table, "share")
    axes = {"xaxis": _along_rows(table), "yaxis": {"tickformat": ".0%", "rangemode": "tozero"}}
    chart = figure([dots], "Share of games won by each player, with 95% intervals", note, **axes)
    return chart.add_hline(1 / players, line_dash="dot", annotation_text="fair")


def game_lengths(table: Grid, note: str) -> go.Figure:
    shares = go.Bar(x=list(table.index), y=table["share"])
    axes = {"xaxis_title": "Hands", "yaxis": {"title": "Share of games", "tickformat": ".1%"}}
    return figure([shares], "How long a game lasts", note, **axes)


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
    best = dots("Could be best", True, ORANGE, "diamond")
    beaten = dots("Clearly beaten", False, BLUE, "circle")
    title = "Share of games won, with 95% intervals"
    chart = figure([best, beaten], title, note, height=240 + 24 * len(names), showlegend=True)
    chart.update_xaxes(tickformat=".1~%")
    chart.update_yaxes(tickvals=list(range(len(names))), ticktext=names, zeroline=False)
    chart.update_yaxes(range=[len(names) - 0.5, -0.5])
    return chart.add_vline(1 / players, line_dash="dot")


def _bars_and_dots(table: Grid) -> list[Any]:
    x, (exact, *others) = list(map(str, table.index)), table.columns
    traces = [go.Bar(x=x, y=_rounded(table[exact]), name=exact.title(), marker_color=PALE_BLUE)]
    if others:
        name = others[0].title() + (", with 95% interval" if "low" in others else "")
        traces.append(with_intervals(x, table, others[0], name=name))
    return traces


def _along_rows(table: Grid) -> dict[str, str]:
    return {"title": (table.index_name or "").capitalize(), "type": "category"}


def _whiskers(rows: Grid, column: str) -> dict[str, Any]:
    def gaps(lower: str, upper: str) -> list[float | None]:
        pairs = zip(rows[lower], rows[upper], strict=True)
        return _rounded(None if low is None else high - low for low, high in pairs)

    return {"array": gaps(column, "high"), "arrayminus": gaps("low", column)}


def _rounded(numbers: Iterable[Any]) -> list[float | None]:
    return [None if number is None else round(float(number), 5) for number in numbers]
