"""Does it matter that the real game is never shuffled? Its games, against the exact odds."""

from functools import lru_cache

from chaseace import ChaseTheAce, simulate_games
from chaseace.lessons.house_rules.trial import STRATEGY, USUAL, whole_games
from chaseace.trials.intervals import Z
from chaseace.views import Grid

LENGTH = "Hands in a game"
MANY_GAMES = 200_000
SEED = 13


@lru_cache(maxsize=32)
def experiment(players: int, shuffle: str, games: int, seed: int) -> Grid:
    """Simulated games and their 95% intervals, beside exact odds that shuffle every hand."""
    odds = whole_games(players, USUAL)
    sample = simulate_games(players, STRATEGY, ChaseTheAce(shuffle=shuffle), games, seed)
    mean, reach = sample.mean_length, Z * sample.length_error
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
