"""`exact_games`, and the odds that it returns."""

import sympy

from chaseace.counts import Setup
from chaseace.games import DEFAULT_RULES, Rules, whole_number
from chaseace.odds.whole_games import GameChances, solve_games
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies, name_of
from chaseace.views import DataFrame, Figure, Grid, Page, fraction_and_percent, progress

TITLE = "Exact chance of winning a whole game"
STARTING_SEAT = "starting seat (the last deals first)"


class GameOdds(Page):
    """Exact chances for a whole game, and the `mean_length` in hands, as sympy Rationals."""

    def __init__(self, setup: Setup, chances: GameChances) -> None:
        self._setup, self._wins = setup, chances.wins
        self.mean_length = sympy.Rational(chances.mean_length)

    def wins(self, seat: int) -> sympy.Rational:
        """The chance that the player who began in `seat` wins."""
        return sympy.Rational(self._wins[whole_number("seat", seat, 1, self._setup.players) - 1])

    def grid(self) -> Grid:
        """Each starting seat's strategy and chance of winning."""
        seats, strategies = self._setup.seats, self._setup.strategies
        columns = {"strategy": map(name_of, strategies), "wins": map(self.wins, seats)}
        return Grid.of_columns(columns, seats, "starting seat")

    def table(self) -> DataFrame:
        """`grid` as a DataFrame."""
        return self.grid().frame()

    def plot(self) -> Figure:
        """Each starting seat's chance of winning, as a chart."""
        from chaseace.views import charts

        table = Grid.of_columns({"exact": self._wins}, self._setup.seats, STARTING_SEAT)
        return charts.chances_of_winning(table, TITLE, " ".join(self._notes()))

    def _notes(self) -> list[str]:
        length = f"A game lasts {float(self.mean_length):.2f} hands on average."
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
