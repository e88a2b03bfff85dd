"""For every card, the chance of losing given the card, and of the card given a loss."""

import plotly.graph_objects as go

from chaseace.answers.odds import Odds
from chaseace.views.charts import figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent

WHICH_ADDS_UP = (
    "The striped bars add up to 100%. They all keep the same hands, the ones that Sam lost, and "
    "share them out by card. Each solid bar keeps different hands, so those needn't make 100%."
)


def both_ways_chart(odds: Odds) -> tuple[go.Figure, Grid]:
    """A chart and its table, for seat 1 and the card that it ends with."""
    cards = list(odds.rules.deck)
    loses = [odds.loses(1, final=card) for card in cards]
    held = [odds.holds(1, card) * odds.loses(1, final=card) / odds.loses(1) for card in cards]
    columns = {"P(lose | card)": loses, "P(card | lose)": held}
    table = Grid.of_columns(columns, map(odds.rules.label, cards), "card").map(float)
    bars = [
        go.Bar(
            x=list(table.index),
            y=[round(chance, 5) for chance in table[name]],
            name=name,
            marker_pattern_shape=pattern,
        )
        for name, pattern in zip(table.columns, ("", "/"), strict=True)
    ]
    chart = figure(
        bars,
        "The same cards, asked about both ways",
        xaxis={"type": "category", "title": "Card"},
        yaxis={"tickformat": ".0%"},
    )
    return chart, table.map(percent)
