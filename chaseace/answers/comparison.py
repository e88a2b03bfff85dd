"""`compare`: exact odds beside a sample, with one verdict for the whole table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from math import log
from typing import Any, overload

import numpy as np

from chaseace.answers.game_odds import STARTING_SEAT, GameOdds
from chaseace.answers.game_samples import GameSample
from chaseace.answers.odds import Odds
from chaseace.answers.samples import Sample
from chaseace.counts import Array, Setup
from chaseace.trials.intervals import FALSE_ALARMS, Z, surprise
from chaseace.views import DataFrame, Figure, Grid, Page, fraction_and_percent
from chaseace.views.numbers import estimate, signed

Reading = Callable[[int, Any], Any]  # A figure for a seat and the card dealt to it.
GAMES_TO_JUDGE_LENGTH = 1_000  # With fewer, a mean length may be far from normally distributed.


@dataclass(repr=False, eq=False)
class Comparison(Page):
    odds: Odds
    sample: Sample

    @property
    def agrees(self) -> bool:
        """Whether chance alone can explain every gap. At most 1 honest sample in 20 fails."""
        return not self._suspects

    def grid(self) -> Grid:
        """A row per (seat, card dealt): exact, simulated, its 95% interval, and the hands."""
        table = self._side_by_side(self.odds.loses, self.sample.loses, self.sample.interval)
        cells = [[*row, label in self._suspects] for label, row in table.rows()]
        return Grid(cells, table.index, [*table.columns, "suspect"])

    def table(self) -> DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame().rename_axis(["seat", "card dealt"])

    def chips_table(self) -> DataFrame:
        """The same for the expected change in chips."""
        table = self._side_by_side(self.odds.chips, self.sample.chips, self.sample.chips_interval)
        return table.frame().rename_axis(["seat", "card dealt"])

    def plot(self, seat: int | None = None) -> Figure:
        """A panel for `seat`, or for each seat. A large table shows an even spread of seats."""
        from chaseace.views import charts

        players, table = self.odds.players, self.grid()
        spread = np.linspace(1, players, min(players, charts.MOST_LABELLED_SEATS))
        panels = {}
        for shown in map(round, spread) if seat is None else [self.odds._seat(seat) + 1]:
            rows = {card: row for (owner, card), row in table.rows() if owner == shown}
            name = f"Seat {shown} (dealer)" if shown == players else f"Seat {shown}"
            panels[name] = Grid(list(rows.values()), list(rows), table.columns)
        note = " ".join(self._notes())
        return charts.side_by_side(panels, "Chance of losing: exact and simulated", note)

    def _side_by_side(self, exact: Reading, simulated: Reading, interval: Reading) -> Grid:
        rows = {}
        for seat in self.odds._setup.seats:
            for place, card in enumerate(self.odds.rules.deck):
                hands = int(self.sample._counts.by_dealt[seat - 1, place].sum())
                found = [simulated(seat, card), *interval(seat, card)] if hands else [None] * 3
                rows[seat, self.odds.rules.label(card)] = [exact(seat, card), *found, hands]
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

    def _notes(self) -> list[str]:
        return _verdict(self, f"{self.sample.hands:,} simulated hands")

    def _page(self) -> tuple[list[str], Grid]:
        odds, sample, rows = self.odds, self.sample, []
        columns = ["exact chance of losing", "simulated", "95% interval"]
        if odds.rules.has_gains:
            columns += ["exact change in chips", "simulated change"]
        for seat in odds._setup.seats:
            simulated = estimate(sample.loses(seat), *sample.interval(seat))
            rows.append([fraction_and_percent(odds.loses(seat)), *simulated])
            if odds.rules.has_gains:
                rows[-1] += [signed(odds.chips(seat)), signed(sample.chips(seat))]
        method = (
            "The verdict checks every seat and card, each hand from a fresh shuffle. It allows "
            "for the 1 interval in 20 that misses by luck."
        )
        return [*self._notes(), method], Grid(rows, odds._setup.seats, columns, "seat")


@dataclass(repr=False, eq=False)
class GameComparison(Page):
    """The sample's rules may differ in `shuffle`, to see whether that matters."""

    odds: GameOdds
    sample: GameSample

    @property
    def agrees(self) -> bool:
        """Whether chance alone can explain each seat's wins and the mean length (Bonferroni)."""
        sample, chances = self.sample, enumerate(self.odds._wins, 1)
        sizes = [surprise(sample._wins[seat], sample.games, chance) for seat, chance in chances]
        if sample.games >= GAMES_TO_JUDGE_LENGTH and sample.length_error:
            gap = sample.mean_length - float(self.odds.mean_length)
            sizes.append((gap / sample.length_error) ** 2 / 2)
        return max(sizes) <= log(2 * len(sizes) / FALSE_ALARMS)

    def grid(self) -> Grid:
        """A row per starting seat: exact, simulated, and its 95% interval."""
        odds, sample, seats = self.odds, self.sample, self.odds._setup.seats
        rows = [[odds.wins(seat), sample.wins(seat), *sample.interval(seat)] for seat in seats]
        return Grid(rows, seats, ["exact", "simulated", "low", "high"], "starting seat")

    def table(self) -> DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame()

    def plot(self) -> Figure:
        """`grid` as a chart."""
        from chaseace.views import charts

        table, note = replace(self.grid(), index_name=STARTING_SEAT), " ".join(self._notes())
        return charts.chances_of_winning(table, "Chance of winning: exact and simulated", note)

    def _notes(self) -> list[str]:
        return _verdict(self, f"{self.sample.games:,} simulated games")

    def _page(self) -> tuple[list[str], Grid]:
        table = self.grid()
        rows = [[fraction_and_percent(exact), *estimate(*share)] for exact, *share in table.cells]
        columns = ["exact chance of winning", "simulated", "95% interval"]
        length = (
            f"A game lasts {float(self.odds.mean_length):.3f} hands on average. The simulated "
            f"ones lasted {self.sample.mean_length:.3f}"
        )
        if self.sample.games >= GAMES_TO_JUDGE_LENGTH:
            length += f" ± {Z * self.sample.length_error:.3f}"
        return [*self._notes(), f"{length}."], replace(table, cells=rows, columns=columns)


def _verdict(both: Comparison | GameComparison, trials: str) -> list[str]:
    """Whether the two agree, and then the table that each is for."""
    verdict = f"The {trials} agree with the exact odds."
    if not both.agrees:
        verdict = f"The {trials} do not agree with the exact odds: the gaps are too big for luck."
    setups = dict.fromkeys(str(result._setup).strip() for result in (both.odds, both.sample))
    return [verdict, " Simulated: ".join(setups)]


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
        if _but_for_shuffle(odds._setup) != _but_for_shuffle(sample._setup):
            raise _different(odds._setup, sample._setup, "exact_games() and simulate_games()")
        if sample.unfinished:
            raise ValueError(
                f"{sample.unfinished:,} of the simulated games were unfinished, and the exact odds "
                "play every game to its end. Give simulate_games() a larger max_hands."
            )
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
        raise _different(odds._setup, sample._setup, "exact() and simulate()")
    return Comparison(odds, sample)


def _but_for_shuffle(setup: Setup) -> list[object]:
    options = [getattr(setup.rules, f.name) for f in fields(setup.rules) if f.name != "shuffle"]
    return [setup.players, type(setup.rules), *options]


def _different(exact: Setup, played: Setup, calls: str) -> ValueError:
    alike = repr(exact.rules) == repr(played.rules) and exact.rules != played.rules
    hint = ": make the rules once, with a name, and give that name to both" if alike else ""
    return ValueError(
        f"These are different games: the odds are for {exact.players} players with "
        f"{exact.rules}, and the sample for {played.players} with {played.rules}. "
        f"Give {calls} the same players and rules{hint}."
    )
