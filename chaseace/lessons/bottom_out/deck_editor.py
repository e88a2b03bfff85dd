"""Edit Bottom Out's assumed deck and how people play, and see which conclusions move."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import ipywidgets
import plotly.graph_objects as go
import sympy

from chaseace import BottomOut, ChaseTheAce, Threshold, exact, simulate
from chaseace.games.bottom_out_deck import KINDS, NUMBERS
from chaseace.games.cards import Card
from chaseace.games.rules import Rules
from chaseace.views.charts import BLUE, ORANGE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import fraction_and_percent, percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts import row
from chaseace.widgets.parts.whole_box import WholeBox

MOST_EXACT_PLAYERS = 3  # Four take too long to follow a control.
HANDS, SEED = 300_000, 10
USUAL = 6  # The threshold that the lesson starts from.


def doubles_chance(deck: Mapping[Card, int]) -> sympy.Rational:
    """The chance that the top two cards of a shuffled deck are of the same kind."""
    size = sum(deck.values())
    return sympy.Rational(sum(count * (count - 1) for count in deck.values()), size * (size - 1))


@lru_cache(maxsize=64)
def seat_losses(players: int, rules: Rules, threshold: int = USUAL) -> Grid:
    """Each seat's chance of losing a hand, with a 95% interval that has no width if it is exact."""
    seats = range(1, players + 1)
    rows: list[tuple[Any, ...]]
    if rules.name == BottomOut.name and players > MOST_EXACT_PLAYERS:
        sample = simulate(players, Threshold(threshold), rules, hands=HANDS, seed=SEED)
        rows = [(sample.loses(seat), *sample.interval(seat)) for seat in seats]
    else:
        odds = exact(players, Threshold(threshold), rules)
        rows = [(odds.loses(seat),) * 3 for seat in seats]
    return Grid(rows, seats, ["loses", "low", "high"], "seat")


def gap(players: int, rules: Rules, threshold: int = USUAL) -> Any:
    """The worst seat's chance of losing, minus the best seat's."""
    losses = seat_losses(players, rules, threshold)["loses"]
    return max(losses) - min(losses)


class DeckEditor(Explorer):
    """Its controls are named "count 4", "count Block", "value Block" and so on."""

    def __init__(self) -> None:
        super().__init__("Edit the deck")
        assumed = BottomOut()
        players = self.add_players(3, most=6)
        threshold = self.add_slider("threshold", "Threshold", range(1, 12), USUAL)
        reset = self.add_button("reset", "Back to our assumptions", self._reset)
        counts = [self._box("count", card, assumed.deck.get(card, 0)) for card in KINDS]
        values = [self._box("value", card, value) for card, value in assumed.values.items()]
        self.show(
            ipywidgets.HTML("<b>Edit the deck.</b> Type a whole number and press Enter."),
            ipywidgets.HTML("How many of each card are there?"),
            row(*counts[: len(NUMBERS)]),
            row(*counts[len(NUMBERS) :]),
            ipywidgets.HTML("What is each special card worth?"),
            row(*values),
            row(players, threshold, reset),
            self.summary,
            self.chart,
        )
        self.refresh()

    def __getitem__(self, name: str) -> Any:
        control = self.controls[name]
        return control.number if isinstance(control, WholeBox) else control.value

    @property
    def rules(self) -> BottomOut:
        deck = {card: self[f"count {card}"] for card in KINDS}
        return BottomOut(deck, {card: self[f"value {card}"] for card in BottomOut().values})

    def redraw(self) -> None:
        players, threshold, rules = self["players"], self["threshold"], self.rules
        games = (rules, ChaseTheAce())
        bottom, chase = (seat_losses(players, game, threshold).map(float) for game in games)
        bottom_gap, chase_gap = (100 * float(gap(players, game, threshold)) for game in games)
        margins = [(high - low) / 2 for _, low, high in bottom.cells]
        how = "exact"
        if any(margins):  # Either end of the gap can be out by its own margin.
            how = f"give or take {200 * max(margins):.1f}, from {HANDS:,} simulated hands"
        self.summary.say(
            f"<p>With {players} players who all change on {threshold} or lower, the gap between "
            f"the worst and best seats is: <b>Bottom Out {bottom_gap:.2f} points</b> ({how}); "
            f"<b>Chase the Ace {chase_gap:.2f} points</b> (exact).</p>"
            f"<p>This deck has {sum(rules.deck.values())} cards. Its top two match with chance "
            f"{fraction_and_percent(doubles_chance(rules.deck))}.</p>"
        )
        losses = {"Bottom Out": bottom["loses"], "Chase the Ace": chase["loses"]}
        lines = [
            go.Scatter(
                x=list(bottom.index),
                y=[round(chance, 5) for chance in losses[game]],
                name=game,
                marker={"color": colour, "symbol": symbol, "size": 9},
            )
            for game, colour, symbol in zip(
                losses, (ORANGE, BLUE), ("square", "circle"), strict=True
            )
        ]
        written = {game: list(map(percent, chances)) for game, chances in losses.items()}
        if any(margins):
            lines[0].error_y = {"array": [round(margin, 5) for margin in margins]}
            for place, margin in enumerate(margins):
                written["Bottom Out"][place] += f" ± {percent(margin)}"
        chart = figure(
            lines,
            "Chance of losing a hand",
            f"All change on {threshold} or lower. {rules.caveat}",
            height=380,
            xaxis={"title": "Seat (the last is the dealer)", "dtick": 1},
            yaxis={"tickformat": ".0%"},
            legend={"y": 0, "yref": "container"},
        )
        self.chart.show(chart, Grid.of_columns(written, bottom.index, "seat"))

    def _box(self, what: str, card: Card, number: int) -> Any:
        plural = f"{card}es" if str(card).endswith("s") else f"{card}s"
        label = plural.replace("ys", "ies") if what == "count" else f"{card} is"
        width = "96px" if isinstance(card, int) else "130px"
        return self.add(f"{what} {card}", WholeBox(number, label, width))

    def _reset(self) -> None:
        assumed = BottomOut()
        self.set(players=3, threshold=USUAL)
        self.set(**{f"count {card}": assumed.deck.get(card, 0) for card in KINDS})
        self.set(**{f"value {card}": value for card, value in assumed.values.items()})
