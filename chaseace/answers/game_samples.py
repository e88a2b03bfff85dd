"""`simulate_games`, and the results that it returns."""

from collections import Counter
from math import sqrt

import numpy as np

from chaseace.counts import Setup
from chaseace.games import DEFAULT_RULES, Rules
from chaseace.games.checks import how_many, one_of, whole_number
from chaseace.players.strategies import DEFAULT_STRATEGY, Strategies, Strategy, name_of
from chaseace.trials.intervals import wilson
from chaseace.trials.many_games import MAX_HANDS, MOST_ENGINE_GAMES, Lineup, start_games
from chaseace.trials.samples import check_engine_limit, generator
from chaseace.views import DataFrame, Figure, Grid, Page, progress
from chaseace.views.numbers import estimate

MOST_GAMES = 10**8
MOST_HANDS = 10**6


class GameSample(Page):
    """Who won a set of whole games, and how long they took. Shares are of all games played."""

    def __init__(self, setup: Setup, max_hands: int) -> None:
        self._setup, self.max_hands = setup, max_hands
        self._wins: Counter[int] = Counter()  # By starting seat, with 0 for unfinished.
        self._lengths: Counter[int] = Counter()
        self.interrupted = False

    @property
    def games(self) -> int:
        return self._wins.total()

    @property
    def unfinished(self) -> int:
        """The games that had no winner after `max_hands` hands."""
        return self._wins[0]

    @property
    def mean_length(self) -> float:
        """The average number of hands in the games that finished, or NaN if none did."""
        hands = sum(length * games for length, games in self._lengths.items())
        return hands / self._lengths.total() if self._lengths else float("nan")

    @property
    def length_error(self) -> float:
        """The standard error of `mean_length`."""
        mean, lengths = self.mean_length, self._lengths
        return sqrt(sum(n * (hands - mean) ** 2 for hands, n in lengths.items())) / lengths.total()

    def wins(self, seat: int) -> float:
        """The share of games won by the player who began in `seat`."""
        return self._wins[whole_number("seat", seat, 1, self._setup.players)] / self.games

    def interval(self, seat: int) -> tuple[float, float]:
        """The 95% Wilson interval for `wins` from the same `seat`."""
        return wilson(self._wins[whole_number("seat", seat, 1, self._setup.players)], self.games)

    def grid(self, by: str = "seat") -> Grid:
        """`table` without pandas, with the same `by`."""
        one_of("by", by, ("seat", "strategy"))
        seats, names = self._setup.seats, _labels(self._setup.strategies)
        shares = ["wins", "share", "low", "high"]
        if by == "seat":
            rows = [[names[seat - 1], *self._shares([seat])] for seat in seats]
            return Grid(rows, list(seats), ["strategy", *shares], "starting seat")
        groups = {name: [seat for seat in seats if names[seat - 1] == name] for name in names}
        rows = [[len(group), *self._shares(group)] for group in groups.values()]
        return Grid(rows, list(groups), ["players", *shares], "strategy")

    def lengths_grid(self) -> Grid:
        """For each number of hands, the games that finished in exactly that many."""
        lengths = sorted(self._lengths)
        rows = [[self._lengths[hands], self._lengths[hands] / self.games] for hands in lengths]
        return Grid(rows, lengths, ["games", "share"], "hands")

    def table(self, by: str = "seat") -> DataFrame:
        """Shares of the games won, per player, with 95% intervals.

        by: a row for each starting "seat", or for each "strategy".

        >>> table = ca.simulate_games(2, games=100).table(by="strategy")
        """
        return self.grid(by).frame()

    def lengths(self) -> DataFrame:
        """`lengths_grid` for pandas."""
        return self.lengths_grid().frame()

    def plot(self, by: str = "seat") -> Figure:
        """`table` as a chart, with the same `by`."""
        from chaseace.views import charts

        return charts.shares_won(self.grid(by), self._setup.players, " ".join(self._notes()))

    def plot_lengths(self) -> Figure:
        """How many hands the games took, as a chart."""
        from chaseace.views import charts

        return charts.game_lengths(self.lengths_grid(), " ".join(self._notes()))

    def _shares(self, seats: list[int]) -> list[float]:
        """These seats' wins in all, then the share for each of them, and its interval."""
        wins = sum(self._wins[seat] for seat in seats)
        shares = wins / self.games, *wilson(wins, self.games)
        return [wins, *(share / len(seats) for share in shares)]

    def _notes(self) -> list[str]:
        stopped = ", when it was interrupted" if self.interrupted else ""
        notes = [f"{self.games:,} whole games{stopped}.", str(self._setup).strip()]
        if self._lengths:
            notes.append(f"A finished game lasted {self.mean_length:.1f} hands on average.")
        if self.unfinished:
            notes.append(f"{self.unfinished:,} were unfinished after {self.max_hands:,} hands.")
        return notes

    def _page(self) -> tuple[list[str], Grid]:
        table = self.grid()
        rows = [[name, wins, *estimate(*share)] for name, wins, *share in table.cells]
        columns = ["strategy", "wins", "share", "95% interval"]
        return self._notes(), Grid(rows, table.index, columns, table.index_name)


def _labels(strategies: tuple[Strategy, ...]) -> list[str]:
    """A name for each seat's strategy, numbered where different strategies share a name."""
    namesakes: dict[str, list[Strategy]] = {}
    labels = []
    for strategy in strategies:
        known = namesakes.setdefault(name_of(strategy), [])
        if strategy not in known:
            known.append(strategy)
        number = known.index(strategy) + 1
        labels.append(name_of(strategy) + (f" ({number})" if number > 1 else ""))
    return labels


def simulate_games(
    players: int = 5,
    strategy: Strategies = DEFAULT_STRATEGY,
    rules: Rules = DEFAULT_RULES,
    games: int = 10_000,
    seed: int | None = None,
    *,
    max_hands: int = MAX_HANDS,
) -> GameSample:
    """Play whole games. If interrupted, it returns the batches that it has completed.

    players: how many are at the table.
    strategy: one for all, or one for each starting seat. Players keep theirs as the deal moves.
    rules: ChaseTheAce(...) or BottomOut(...).
    games: how many to play.
    seed: a whole number. The same seed gives the same result.
    max_hands: a game with no winner after this many hands is left unfinished.

    >>> ca.simulate_games(2, games=100, seed=1).unfinished
    0
    """
    setup = Setup.read(players, strategy, rules)
    games = how_many("games", games, 1, MOST_GAMES)
    sample = GameSample(setup, how_many("max_hands", max_hands, 1, MOST_HANDS))
    check_engine_limit(rules, "games", games, MOST_ENGINE_GAMES)
    lineup = Lineup(setup, generator(seed))
    size = lineup.games_at_once(setup.players)
    try:
        with progress("Playing games") as report:
            while sample.games < games:
                count = min(size, games - sample.games)
                batch = start_games(lineup, np.tile(np.arange(setup.players), (count, 1)))
                batch.play_out(sample.max_hands, report, sample.games, games)
                sample._wins, sample._lengths = (
                    sample._wins + Counter((batch.winner + 1).tolist()),
                    sample._lengths + Counter(batch.hands[batch.winner >= 0].tolist()),
                )
    except KeyboardInterrupt:
        # A part-played batch is left out: its finished games are the short ones, a biased lot.
        if not sample.games:
            raise
        sample.interrupted = True
    return sample
