"""How often luck alone gives an honest deck a suspicious number of losses, exactly."""

from collections import Counter
from functools import cache
from math import comb

import sympy as sp

from chaseace.widgets.explorers.no_swaps import chance_of_losing

HANDS_A_LOOK, MOST_LOOKS = 20, 25


def exactly(lost: int, hands: int, chance: sp.Rational) -> sp.Rational:
    return sp.Rational(_ways(lost, hands, chance), chance.q**hands)


def at_least(lost: int, hands: int, chance: sp.Rational) -> sp.Rational:
    """The chance of `lost` losses or more: a one-sided p-value."""
    ways, total = _ways(lost, hands, chance), 0
    for losses in range(lost, hands + 1):
        total += ways
        # Each term comes from the last, which keeps thousands of hands quick.
        ways = ways * (hands - losses) * chance.p // ((losses + 1) * (chance.q - chance.p))
    return sp.Rational(total, chance.q**hands)


def alarm_at(hands: int) -> int:
    """The fewest losses that are more than two standard errors above the honest chance."""
    chance = chance_of_losing()
    return int(hands * chance + 2 * sp.sqrt(hands * chance * (1 - chance))) + 1


@cache
def false_alarm(looks: int) -> sp.Rational:
    """The chance that an honest deck is above the band at one or more of its first looks."""
    quiet = sum(_never_alarmed(looks).values())
    return 1 - sp.Rational(quiet, chance_of_losing().q ** (looks * HANDS_A_LOOK))


@cache
def _never_alarmed(looks: int) -> Counter[int]:
    """The ways to reach each number of losses without having been above the band at any look."""
    if not looks:
        return Counter({0: 1})
    batch = [_ways(lost, HANDS_A_LOOK, chance_of_losing()) for lost in range(HANDS_A_LOOK + 1)]
    alarm = alarm_at(looks * HANDS_A_LOOK)
    reached: Counter[int] = Counter()
    for lost, ways in _never_alarmed(looks - 1).items():
        for more, batch_ways in enumerate(batch):
            if lost + more < alarm:
                reached[lost + more] += ways * batch_ways
    return reached


def _ways(lost: int, hands: int, chance: sp.Rational) -> int:
    """Each hand is counted as `chance.q` equally likely cases, of which `chance.p` lose."""
    return int(comb(hands, lost) * chance.p**lost * (chance.q - chance.p) ** (hands - lost))
