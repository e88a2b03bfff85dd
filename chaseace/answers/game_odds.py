"""`exact_games`, and the odds that it returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

import sympy

from chaseace.counts.setup import Setup
from chaseace.games.checks import whole_number
from chaseace.games.rules import DEFAULT_RULES, Rules
from chaseace.odds.whole_games import GameChances, solve_games
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies, name_of
from chaseace.views.grid import Grid
from chaseace.views.numbers import fraction_and_percent
from chaseace.views.pages import Page
from chaseace.views.progress import progress

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

TITLE = "Exact chance of winning a whole game"


class GameOdds(Page):
    """Exact chances for a whole game, as sympy Rationals."""

    def __init__(self, setup: Setup, chances: GameChances) -> None:
        self._setup, self._chances = setup, chances

    @property
    def mean_length(self) -> sympy.Rational:
        """The expected number of hands in a game."""
        return sympy.Rational(*self._chances.mean_length.as_integer_ratio())

    def wins(self, seat: int) -> sympy.Rational:
        """The chance that the player who began in `seat` wins."""
        chance = self._chances.wins[whole_number("seat", seat, 1, self._setup.players) - 1]
        return sympy.Rational(*chance.as_integer_ratio())

    def grid(self) -> Grid:
        """Each starting seat's strategy and chance of winning."""
        seats, strategies = self._setup.seats, self._setup.strategies
        columns = {"strategy": map(name_of, strategies), "wins": map(self.wins, seats)}
        return Grid.of_columns(columns, seats, "starting seat")

    def table(self) -> pd.DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame()

    def plot(self) -> go.Figure:
        """Each starting seat's chance of winning, as a chart."""
        from chaseace.views import game_charts

        return game_charts.chances_of_winning(self.grid()["wins"], TITLE, " ".join(self._notes()))

    def _notes(self) -> list[str]:
        length = f"A game lasts {float(self._chances.mean_length):.2f} hands on average."
        return [str(self._setup).strip(), f"{length} The last seat deals first."]

    def _page(self) -> tuple[list[str], Grid]:
        table = self.grid()
        rows = [[name, fraction_and_percent(chance)] for name, chance in table.cells]
        return [TITLE, *self._notes()], Grid(rows, table.index, table.columns, table.index_name)


def exact_games(
    players: int = 5, strategy: Strategies = DEFAULT_STRATEGY, rules: Rules = DEFAULT_RULES
) -> GameOdds:
    """Each starting seat's exact chance of winning a whole game, and the mean length.

    players: how many are at the table.
    strategy: one for all, or one for each starting seat. Players keep theirs as the deal moves.
    rules: ChaseTheAce(shuffle="every hand"), with any other options.

    >>> ca.exact_games(2, rules=ca.ChaseTheAce(shuffle="every hand", counters=1)).wins(seat=1)
    9053/17712
    """
    setup = Setup.read(players, strategy, rules)
    with progress("Following every game") as report:
        return GameOdds(setup, solve_games(setup, report))
