"""Rules on trial: each seat's exact chances, and simulated games to set beside them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from chaseace import ChaseTheAce, Threshold, exact, exact_games, simulate_games
from chaseace.answers.game_odds import GameOdds
from chaseace.answers.game_samples import GameSample
from chaseace.trials.intervals import Z
from chaseace.views import Grid

STRATEGY = Threshold(6)
USUAL = ChaseTheAce(shuffle="every hand")
FAIR_ENOUGH = 0.04  # The gap between the best seat and the worst that a student has to beat.
LENGTH = "Hands in a game"
MANY_GAMES = 200_000
SEED = 13

Showdown = Callable[[Sequence[int]], list[int]]


@lru_cache(maxsize=64)
def whole_games(players: int, rules: ChaseTheAce) -> GameOdds:
    return exact_games(players, STRATEGY, rules)


def wins(rules: ChaseTheAce, players: int = 3) -> list[Any]:
    return [whole_games(players, rules).wins(seat) for seat in range(1, players + 1)]


def losses(rules: ChaseTheAce, players: int = 3) -> list[Any]:
    odds = exact(players, STRATEGY, rules)
    return [odds.loses(seat) for seat in range(1, players + 1)]


def gap(chances: Sequence[Any]) -> float:
    return float(max(chances) - min(chances))


def points(difference: Any) -> str:
    return f"{100 * float(difference):.2f} points"


def fixed_dealer(who_loses: Showdown | None = None) -> ChaseTheAce:
    return ChaseTheAce(shuffle="every hand", dealer="stays", who_loses=who_loses)


def handicap(first: float, dealer: float) -> Showdown:
    """Add something to the first player's card and to the dealer's. The lowest score loses."""

    def who_loses(cards: Sequence[int]) -> list[int]:
        scores = [cards[0] + first, *cards[1:-1], cards[-1] + dealer]
        return [seat for seat, score in enumerate(scores, 1) if score == min(scores)]

    return who_loses


def tried(rules: ChaseTheAce) -> GameSample:
    """The simulated games that a report quotes."""
    return simulate_games(3, STRATEGY, rules, games=5_000, seed=SEED)


def check_fair(who_loses: Showdown) -> str | None:
    chances = wins(fixed_dealer(who_loses))
    if gap(chances) < FAIR_ENOUGH:
        return None
    shares = ", ".join(f"{float(chance):.1%}" for chance in chances)
    return (
        f"**Not fair enough yet.** Seats 1 to 3 win {shares} of games, so the gap is "
        f"{points(gap(chances))}. Make life harder for seat {chances.index(max(chances)) + 1}, "
        f"or easier for seat {chances.index(min(chances)) + 1}."
    )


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
