"""What the notebook shows: the two games' seats, and what moves when the deck does."""

from typing import Any

import ipywidgets
import numpy as np

from chaseace import BottomOut, ChaseTheAce
from chaseace.course.exercises import to_html
from chaseace.games import KINDS, NUMBERS, Card
from chaseace.lessons.bottom_out.class_tournament import ClassTournament
from chaseace.lessons.bottom_out.fairness import HANDS, USUAL, doubles_chance, gap, seat_losses
from chaseace.trials.intervals import wilson
from chaseace.views import Grid, fraction_and_percent, percent
from chaseace.views.charts import lines
from chaseace.widgets.explorers.csv_download import SampleDownload
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts import WholeBox, row

__all__ = ["ClassTournament", "DeckEditor", "both_games_grid", "simulated_doubles"]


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
        self._assumed = self.settings
        self.show(
            ipywidgets.HTML(to_html("**Edit the deck.** Type a whole number and press Enter.")),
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
        if players > rules.most_players:
            raise ValueError(
                f"This deck is too small for {players} players: each needs a card, and one must "
                "be left to draw. Add cards, or choose fewer players."
            )
        games = (rules, ChaseTheAce())
        bottom, chase = (seat_losses(players, game, threshold).map(float) for game in games)
        bottom_gap, chase_gap = (100 * float(gap(players, game, threshold)) for game in games)
        margins = [(high - low) / 2 for _, low, high in bottom.cells]
        how = "exact"
        if any(margins):  # Either end of the gap can be out by its own margin.
            how = f"give or take {200 * max(margins):.1f}, from {HANDS:,} simulated hands"
        self.say(
            f"With {players} players who all change on {threshold} or lower, the gap between "
            f"the worst and best seats is: **Bottom Out {bottom_gap:.2f} points** ({how}); "
            f"**Chase the Ace {chase_gap:.2f} points** (exact).",
            f"This deck has {sum(rules.deck.values())} cards.",
        )
        losses = {"Bottom Out": bottom["loses"], "Chase the Ace": chase["loses"]}
        table = Grid.of_columns(losses, bottom.index, "seat")
        note = f"All change on {threshold} or lower. {rules.caveat}"
        chart = lines(table, "Chance of losing a hand", note, height=380, yaxis_tickformat=".0%")
        chart.update_xaxes(title_text="Seat (the last is the dealer)", dtick=1)
        written = {game: list(map(percent, chances)) for game, chances in losses.items()}
        if any(margins):
            chart.data[0].error_y = {"array": [round(margin, 5) for margin in margins]}
            for place, margin in enumerate(margins):
                written["Bottom Out"][place] += f" ± {percent(margin)}"
        self.chart.show(chart, Grid.of_columns(written, bottom.index, "seat"))

    def _box(self, what: str, card: Card, number: int) -> Any:
        plural = f"{card}es" if str(card).endswith("s") else f"{card}s"
        label = plural.replace("ys", "ies") if what == "count" else f"{card} is"
        width = "96px" if isinstance(card, int) else "130px"
        return self.add(f"{what} {card}", WholeBox(number, label, width))

    def _reset(self) -> None:
        self.settings = self._assumed


def both_games_grid() -> Grid:
    rows, games = [], (ChaseTheAce(), BottomOut())
    for rules in games:
        losses = map(percent, seat_losses(3, rules)["loses"])
        rows.append([*losses, f"{100 * float(gap(3, rules)):.2f} points"])
    columns = ["seat 1 loses", "seat 2 loses", "dealer loses", "gap"]
    return Grid(rows, [rules.name for rules in games], columns)


def simulated_doubles(rules: BottomOut, shuffles: int, seed: int) -> tuple[str, SampleDownload]:
    """Shuffle the deck many times, and report how often its top two cards match."""
    kinds = np.arange(len(rules.deck), dtype=np.int8).repeat(list(rules.deck.values()))
    decks = np.random.default_rng(seed).permuted(np.tile(kinds, (shuffles, 1)), axis=1)
    first, second = np.array(list(rules.deck), dtype=object)[decks[:, :2].T]
    matches = int((first == second).sum())
    low, high = wilson(matches, shuffles)
    found = (
        f"In {shuffles:,} shuffles the top two cards matched {matches:,} times. That is "
        f"**{percent(matches / shuffles)}**, with a 95% interval from {percent(low)} to "
        f"{percent(high)}. The exact chance is {fraction_and_percent(doubles_chance(rules.deck))}."
    )
    tops, numbers = {"first card": first, "second card": second}, range(1, shuffles + 1)
    return found, SampleDownload(lambda: Grid.of_columns(tops, numbers, "shuffle"))
