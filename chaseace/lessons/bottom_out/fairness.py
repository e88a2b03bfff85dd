"""How fair a deck is: each seat's chance of losing, and the gap between them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import sympy

from chaseace import BottomOut, Threshold, exact, simulate
from chaseace.games import Card, Rules
from chaseace.views import Grid

MOST_EXACT_PLAYERS = 3  # Four take too long to follow a control.
HANDS, SEED = 300_000, 10
USUAL = 6  # The threshold that the lesson starts from.


def doubles_chance(deck: Mapping[Card, int]) -> sympy.Rational:
    """The chance that the top two cards of a shuffled deck are of the same kind."""
    size = sum(deck.values())
    return sympy.Rational(sum(count * (count - 1) for count in deck.values()), size * (size - 1))


@lru_cache(maxsize=64)
def seat_losses(players: int, rules: Rules, threshold: int = USUAL) -> Grid:
    """Each seat's chance of losing a hand, with a 95% interval that has no width if it is exact."""
    seats = range(1, players + 1)
    rows: list[tuple[Any, ...]]
    if rules.name == BottomOut.name and players > MOST_EXACT_PLAYERS:
        sample = simulate(players, Threshold(threshold), rules, hands=HANDS, seed=SEED)
        rows = [(sample.loses(seat), *sample.interval(seat)) for seat in seats]
    else:
        odds = exact(players, Threshold(threshold), rules)
        rows = [(odds.loses(seat),) * 3 for seat in seats]
    return Grid(rows, seats, ["loses", "low", "high"], "seat")


def gap(players: int, rules: Rules, threshold: int = USUAL) -> Any:
    """The worst seat's chance of losing, minus the best seat's."""
    losses = seat_losses(players, rules, threshold)["loses"]
    return max(losses) - min(losses)
