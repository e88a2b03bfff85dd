"""A tournament's ranking, and how far it can be trusted."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from chaseace.games import Rules, one_of
from chaseace.players.lookup import Array
from chaseace.trials.intervals import FALSE_ALARMS, Z, wilson
from chaseace.views import DataFrame, Figure, Grid, Page, percent
from chaseace.views.numbers import estimate


@dataclass(repr=False, eq=False)
class Standings(Page):
    """Entries by their share of games won. `failed` has the cause for each one left out.

    Games in a circuit share their players, but circuits are independent of one another. So
    every interval and comparison rests on the spread between circuits.
    """

    _names: list[str]
    _wins: Array  # Indexed by [circuit, entry].
    players: int
    rules: Rules
    failed: dict[str, str]
    unfinished: int

    @property
    def games(self) -> int:
        """The games that each entry played, counting every seat that it took."""
        return len(self._wins) * self.players

    def grid(self) -> Grid:
        """Best first: rank, wins, share of games won, its 95% interval, and "could be best"."""
        totals, unbeaten = self._wins.sum(axis=0).tolist(), self._unbeaten()
        rows = {}
        for entry in sorted(range(len(totals)), key=lambda entry: -totals[entry]):
            wins, interval = totals[entry], self._interval(self._wins[:, entry])
            rank = 1 + sum(other > wins for other in totals)
            rows[self._names[entry]] = [rank, wins, wins / self.games, *interval, unbeaten[entry]]
        columns = ["rank", "wins", "share", "low", "high", "could be best"]
        return Grid(list(rows.values()), list(rows), columns, "entry")

    def written_grid(self) -> Grid:
        """`grid` in words and percentages."""
        table, rows = self.grid(), []
        for rank, wins, share, low, high, unbeaten in table.cells:
            rows.append([rank, wins, *estimate(share, low, high, 1), "yes" if unbeaten else "no"])
        columns = ["rank", "wins", "share", "95% interval", "could be best"]
        return Grid(rows, table.index, columns, table.index_name)

    def table(self) -> DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame()

    def lead(self, name: str, other: str) -> tuple[float, float, float]:
        """One entry's share minus another's, then the ends of that lead's own 95% interval.

        Entries meet at the same tables, so their shares are not independent. Subtracting within
        each circuit allows for that.

        name, other: the two entries.

        >>> lead, low, high = ca.tournament({"Ana": 6, "Ben": 3}, games=250).lead("Ana", "Ben")
        """
        for entry in (name, other):
            one_of("An entry's name", entry, self._names)
        wins = dict(zip(self._names, self._wins.T, strict=True))
        leads = (wins[name] - wins[other]) / self.players
        lead, margin = float(leads.mean()), float(Z * leads.std(ddof=1) / len(leads) ** 0.5)
        return lead, lead - margin, lead + margin

    def plot(self) -> Figure:
        """Each entry's share of games won, with its interval, as a chart."""
        from chaseace.views import charts

        note = f"{self._setting} The dotted line is an equal share. {self.rules.caveat}"
        return charts.ranking(self.grid(), self.players, note)

    def _interval(self, wins: Array) -> tuple[float, float]:
        """Wilson's interval, for as many independent games as would give the same spread."""
        share, variance = wins.sum() / self.games, np.var(wins / self.players, ddof=1)
        worth = len(wins) * (share * (1 - share) / variance if np.ptp(wins) else 1)
        return wilson(share * worth, worth)

    def _unbeaten(self) -> list[bool]:
        """Those that nobody clearly beats, allowing for the number of rivals (Bonferroni)."""
        circuits, entries = self._wins.shape
        rivals = max(entries - 1, 2)  # Either of a lone pair could be the one in front.
        z = NormalDist().inv_cdf(1 - FALSE_ALARMS / rivals)
        unbeaten = []
        for own in self._wins.T:
            leads = self._wins - own[:, None]
            margins = z * leads.std(axis=0, ddof=1) / circuits**0.5
            unbeaten.append(bool((leads.mean(axis=0) <= margins).all()))
        return unbeaten

    @property
    def _setting(self) -> str:
        game = self.rules.title
        return f"{game}: {self.games:,} whole games for each entry, at tables of {self.players}."

    def _page(self) -> tuple[list[str], Grid]:
        notes = [
            f"{self._setting} {self.rules.caveat}".strip(),
            f"An equal share is {percent(1 / self.players, 1)}. An entry “could be best” unless "
            "another has beaten it by more than luck can explain.",
            *(f"Left out: {name}. {cause}" for name, cause in self.failed.items()),
        ]
        if len(self._names) == 1:
            notes.append("Only one entry worked, so it played against copies of itself.")
        if self.unfinished:
            notes.append(f"{self.unfinished:,} games went on too long, and were won by nobody.")
        return notes, self.written_grid()
