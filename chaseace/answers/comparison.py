"""`compare`: exact odds beside a sample, with one verdict for the whole table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from math import log
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from chaseace.answers.game_comparison import GameComparison
from chaseace.answers.game_odds import GameOdds
from chaseace.answers.game_samples import GameSample
from chaseace.answers.odds import Odds
from chaseace.answers.samples import Sample
from chaseace.players.lookup import Array
from chaseace.trials.intervals import FALSE_ALARMS, surprise
from chaseace.views.grid import Grid
from chaseace.views.numbers import fraction_and_percent, percent
from chaseace.views.pages import Page

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

Reading = Callable[[int, Any], Any]  # A figure for a seat and the card dealt to it.


class Comparison(Page):
    def __init__(self, odds: Odds, sample: Sample) -> None:
        self.odds, self.sample = odds, sample

    @property
    def agrees(self) -> bool:
        """Whether chance alone can explain every gap. At most 1 honest sample in 20 fails."""
        return not self._suspects

    def grid(self) -> Grid:
        """A row per (seat, card dealt): exact, simulated, its 95% interval, and the hands."""
        table = self._side_by_side(self.odds.loses, self.sample.loses, self.sample.interval)
        cells = [[*row, label in self._suspects] for label, row in table.rows()]
        return Grid(cells, table.index, [*table.columns, "suspect"])

    def chips_grid(self) -> Grid:
        """The same for the expected change in chips."""
        return self._side_by_side(self.odds.chips, self.sample.chips, self.sample.chips_interval)

    def table(self) -> pd.DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame().rename_axis(["seat", "card dealt"])

    def chips_table(self) -> pd.DataFrame:
        """`chips_grid` as a DataFrame."""
        return self.chips_grid().frame().rename_axis(["seat", "card dealt"])

    def plot(self, seat: int | None = None) -> go.Figure:
        """A panel for `seat`, or for each seat. A large table shows an even spread of seats."""
        from chaseace.views import charts

        players, table = self.odds.players, self.grid()
        spread = np.linspace(1, players, min(players, charts.MOST_LABELLED_SEATS))
        panels = {}
        for shown in map(round, spread) if seat is None else [self.odds._seat(seat) + 1]:
            rows = {card: row for (owner, card), row in table.rows() if owner == shown}
            name = f"Seat {shown} (dealer)" if shown == players else f"Seat {shown}"
            panels[name] = Grid(list(rows.values()), list(rows), table.columns)
        note = f"{self._verdict} {self.odds._setup}"
        return charts.side_by_side(panels, "Chance of losing: exact and simulated", note)

    def _side_by_side(self, exact: Reading, simulated: Reading, interval: Reading) -> Grid:
        rows = {}
        for seat in self.odds._setup.seats:
            for place, card in enumerate(self.odds.rules.deck):
                hands = int(self.sample._counts.by_dealt[seat - 1, place].sum())
                estimate = [simulated(seat, card), *interval(seat, card)] if hands else [None] * 3
                rows[seat, self.odds.rules.label(card)] = [exact(seat, card), *estimate, hands]
        return Grid(list(rows.values()), list(rows), ["exact", "simulated", "low", "high", "hands"])

    @cached_property
    def _suspects(self) -> set[tuple[int, str]]:
        """The cells that stray too far, allowing for the number checked (Bonferroni)."""
        checks = [
            (cell, surprise(int(hits), int(seen.sum()), Fraction(int(ways), int(exact.sum()))))
            for cell, (exact, seen) in self._splits()
            if exact.any() and seen.any()
            # Of two outcomes, the second tells nothing that the first has not.
            for ways, hits in list(zip(exact, seen, strict=True))[len(exact) == 2 :]
        ]
        limit = log(2 * len(checks) / FALSE_ALARMS)
        return {cell for cell, size in checks if size > limit}

    def _splits(self) -> Iterator[tuple[tuple[int, str], Array]]:
        """Each way that a seat's hands divide up: a row of exact ways, and a row of counts."""
        labels = list(map(self.odds.rules.label, self.odds.rules.deck))
        by_dealt, by_final = (
            np.stack(pair, axis=2, dtype=object)
            for pair in zip(self.odds._counts, self.sample._counts, strict=True)
        )
        for seat, dealt, final in zip(self.odds._setup.seats, by_dealt, by_final, strict=True):
            for label, rows in [*zip(labels, dealt, strict=True), ("any", dealt.sum(axis=0))]:
                yield (seat, label), rows.sum(axis=1)  # By whether the seat lost.
                if self.odds.rules.has_gains:
                    yield (seat, label), rows.sum(axis=2)  # By chips gained.
            for rows in [*final, final.sum(axis=2).T]:
                yield (seat, "final"), rows

    @property
    def _verdict(self) -> str:
        hands = f"{self.sample.hands:,} simulated hands"
        if self.agrees:
            return f"The {hands} agree with the exact odds."
        return f"The {hands} do not agree with the exact odds: the gaps are too big for luck."

    def _page(self) -> tuple[list[str], Grid]:
        odds, sample, rows = self.odds, self.sample, []
        for seat in odds._setup.seats:
            low, high = sample.interval(seat)
            row = {
                "exact chance of losing": fraction_and_percent(odds.loses(seat)),
                "simulated": percent(sample.loses(seat)),
                "95% interval": f"{percent(low)} to {percent(high)}",
            }
            if odds.rules.has_gains:
                row["exact change in chips"] = f"{float(odds.chips(seat)):+.4f}"
                row["simulated change"] = f"{sample.chips(seat):+.4f}"
            rows.append(row)
        setups = dict.fromkeys(str(result._setup).strip() for result in (odds, sample))
        notes = [
            self._verdict,
            " Simulated: ".join(setups),
            "The verdict checks every seat and card, each hand from a fresh shuffle. It allows "
            "for the 1 interval in 20 that misses by luck.",
        ]
        cells = [list(row.values()) for row in rows]
        return notes, Grid(cells, odds._setup.seats, list(rows[0]), "seat")


@overload
def compare(odds: Odds, sample: Sample) -> Comparison: ...
@overload
def compare(odds: GameOdds, sample: GameSample) -> GameComparison: ...
def compare(odds: Odds | GameOdds, sample: Sample | GameSample) -> Comparison | GameComparison:
    """Set exact odds beside a sample of the same game. Their strategies may differ.

    odds: from exact or exact_games.
    sample: from simulate or simulate_games, with the same players and rules.

    >>> ca.compare(ca.exact(), ca.simulate(seed=1)).agrees
    True
    """
    if isinstance(odds, GameOdds) and isinstance(sample, GameSample):
        return GameComparison(odds, sample)
    if not (isinstance(odds, Odds) and isinstance(sample, Sample)):
        raise TypeError(
            "compare needs the result of exact() and then the result of simulate(), "
            "or of exact_games() and then simulate_games(), "
            f"but you gave {type(odds).__name__} and {type(sample).__name__}."
        )
    if odds.letters:
        raise ValueError(
            "compare needs numbers, and these odds are formulas. Put a number in place of each "
            "letter, and give that strategy to both exact() and simulate()."
        )
    if (odds.players, odds.rules) != (sample.players, sample.rules):
        alike = repr(odds.rules) == repr(sample.rules) and odds.rules != sample.rules
        hint = ": make the rules once, with a name, and give that name to both" if alike else ""
        raise ValueError(
            f"These are different games: the odds are for {odds.players} players with "
            f"{odds.rules}, and the sample for {sample.players} with {sample.rules}. "
            f"Give exact() and simulate() the same players and rules{hint}."
        )
    return Comparison(odds, sample)
