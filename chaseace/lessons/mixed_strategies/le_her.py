"""Le Her comes down to two choices: seat 1's with a 7, and the dealer's with an 8."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import sympy

from chaseace import LE_HER, View, exact

GAMES = 5525  # The table counts wins out of this many, which makes them all whole numbers.
ROWS = {1: "Seat 1 changes a 7", 0: "Seat 1 keeps a 7"}
COLUMNS = {1: "Dealer changes an 8", 0: "Dealer keeps an 8"}


@dataclass(frozen=True)
class Player:
    """Changes any card below `doubtful`, and that card with the given chance."""

    doubtful: int
    chance: Any
    __name__ = "a Le Her player"  # What the card table calls it.

    def __call__(self, view: View) -> Any:
        if view.gave_value is not None:
            return view.value < view.gave_value
        return self.chance if view.value == self.doubtful else view.value < self.doubtful


def plans(seven: Any, eight: Any) -> list[Player]:
    """Both players, from the chances that seat 1 changes a 7 and that the dealer changes an 8."""
    return [Player(7, seven), Player(8, eight)]


@cache
def wins(seven: Any, eight: Any) -> sympy.Rational:
    """Seat 1's expected wins in `GAMES` games."""
    return GAMES * exact(2, plans(seven, eight), LE_HER).loses(seat=2)
