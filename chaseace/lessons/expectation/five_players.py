"""A table of five with no swaps: the losses in a few hands, and how long a player lasts."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, perm

from sympy import Rational


@cache
def _just_these_lose(losers: int, players: int) -> Fraction:
    """The chance that certain players share the lowest number, and the rest are higher."""
    deals = sum(perm(4, losers) * perm(higher, players - losers) for higher in range(0, 52, 4))
    return Fraction(deals, perm(52, players))


# The chance that you lose a hand, alone or with any of the other four.
AT_FIVE = Rational(sum(comb(4, tied) * _just_these_lose(1 + tied, 5) for tied in range(4)))


@cache
def hands_left(mine: int, others: tuple[int, ...]) -> Fraction:
    """The hands that you expect to play until you are out or have won, from these counters."""
    if not (mine and others):
        return Fraction(0)
    counters = (mine, *others)
    wait, replay = Fraction(1), Fraction(0)
    for size in range(1, len(counters) + 1):
        chance = _just_these_lose(size, len(counters))
        for losers in combinations(range(len(counters)), size):
            me, *rest = (held - (seat in losers) for seat, held in enumerate(counters))
            if me or any(rest):
                wait += chance * hands_left(me, tuple(sorted(filter(None, rest))))
            else:
                replay += chance
    return wait / (1 - replay)
