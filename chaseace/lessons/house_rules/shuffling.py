"""Does it matter that the real game is never shuffled? Its games, against the exact odds."""

from functools import lru_cache
from math import sqrt

import ipywidgets

from chaseace import ChaseTheAce, simulate_games
from chaseace.lessons.house_rules.trial import STRATEGY, USUAL, whole_games
from chaseace.trials.intervals import Z
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer

LENGTH = "Hands in a game"
DECKS = {"Not shuffled: the real game": "once", "Shuffled: a control": "every hand"}
MANY_GAMES = 200_000
SEED = 13


@lru_cache(maxsize=32)
def experiment(players: int, shuffle: str, games: int, seed: int) -> Grid:
    """Simulated games and their 95% intervals, beside exact odds that shuffle every hand."""
    odds = whole_games(players, USUAL)
    sample = simulate_games(players, STRATEGY, ChaseTheAce(shuffle=shuffle), games, seed)
    lengths, mean = sample.lengths_grid(), sample.mean_length
    squares = sum(count * (hands - mean) ** 2 for hands, (count, _) in lengths.rows())
    reach = Z * sqrt(squares) / sample.games
    rows = {LENGTH: [float(odds.mean_length), mean, mean - reach, mean + reach]}
    for seat in range(1, players + 1):
        shares = [float(odds.wins(seat)), sample.wins(seat), *sample.interval(seat)]
        rows[f"Seat {seat} wins"] = shares
    return Grid(list(rows.values()), list(rows), ["exact", "simulated", "low", "high"])


def big_experiment() -> Grid:
    return experiment(5, "once", MANY_GAMES, SEED)


def largest_shift(results: Grid) -> float:
    """The furthest that any seat's interval reaches from its exact chance."""
    seats = [row for label, row in results.rows() if label != LENGTH]
    return float(max(max(exact - low, high - exact) for exact, _, low, high in seats))


def as_words(results: Grid) -> Grid:
    rows = []
    for label, numbers in results.rows():
        exact, simulated, low, high = (
            f"{number:.3f}" if label == LENGTH else percent(number) for number in numbers
        )
        inside = "yes" if numbers[2] <= numbers[0] <= numbers[3] else "no"
        rows.append([exact, simulated, f"{low} to {high}", inside])
    columns = ["exact, if shuffled", "simulated", "95% interval", "exact is inside"]
    return Grid(rows, results.index, columns)


class ShuffleTest(Explorer):
    def __init__(self) -> None:
        super().__init__("Does shuffling matter?")
        self._seed = SEED
        self.add_players(3, most=5)
        self.add_slider("games", "Games", [2_000, 20_000, MANY_GAMES], 2_000)
        self.add_menu("shuffle", "Between hands", DECKS, "once")
        self.add_button("again", "Simulate again", self._reseed)
        self._table = ipywidgets.HTML()
        self._table.add_class("jp-RenderedHTMLCommon")
        self.start(self._table)

    def redraw(self) -> None:
        self.summary.say(f"Playing {self['games']:,} games…")
        self.numbers = experiment(self["players"], self["shuffle"], self["games"], self._seed)
        shown = as_words(self.numbers)
        self._table.value = shown.to_html()
        misses = shown["exact is inside"].count("no")
        self.summary.say(
            f"In {self['games']:,} games, <b>{misses} of the {len(shown.index)}</b> intervals "
            "missed the exact value. Luck alone makes about 1 in 20 miss, so see whether a miss "
            "comes back when you simulate again."
        )

    def _reseed(self) -> None:
        self._seed += 1
