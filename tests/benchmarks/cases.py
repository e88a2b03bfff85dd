"""The work to time. Each case runs as the first call in a process of its own."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import chaseace as ca
from tests.benchmarks.baseline import HANDS

USUAL, RULES = ca.Threshold(6), ca.ChaseTheAce()


class Case(NamedTuple):
    work: Callable[[], object]
    most_l: float | None = None  # The floor, in multiples of L.
    most_seconds: float | None = None
    most_mb: int | None = None


def arbitrary(answers):
    """An unrelated answer for every view: the worst case, as no ranks can be merged."""
    cards = [*range(1, 14), *ca.BottomOut().values]
    random = Random(1)
    views = [(s, card, gave) for s in range(1, 11) for card in cards for gave in [None, *cards]]
    known = {view: random.choice(answers) for view in views}
    return lambda view: known[view.seat, view.card, view.gave]


def two_lose(hand):
    return len(hand.losers) == 2


def ace_goes_round(hand):
    return hand.dealt[0] == 1 and hand.final[4] == 1


def chance(event):
    return ca.exact(5).chance(event)


def cases():
    shuffled = ca.ChaseTheAce(shuffle="every hand")
    bottom_out, safe = ca.BottomOut(), ca.ChaseTheAce(ties="safe")
    pure, mixed = arbitrary([False, True]), arbitrary([0.1, 0.25, 0.37, 0.9])

    def exact(players, strategy=USUAL, rules=RULES, **floors):
        return Case(partial(ca.exact, players, strategy, rules), **floors)

    def simulate(hands, times, strategy=USUAL, rules=RULES):
        return Case(partial(ca.simulate, 5, strategy, rules, hands, seed=1), hands / HANDS / times)

    return {
        "exact, 5 players": exact(5, most_l=0.15),
        "exact, 5 players, two-digit chances": exact(5, mixed, most_l=0.15),
        "exact, 10 players": exact(10, most_l=0.4, most_mb=400),
        "exact, 10 players, any pure strategy": exact(10, pure, most_l=2, most_mb=400),
        "exact, 10 players, two-digit chances": exact(10, mixed, most_l=6, most_mb=400),
        "exact, 30 players": exact(30, most_l=30, most_mb=400),
        "exact, 44 players, the slowest table": exact(44, most_mb=400),
        "exact, 5 players, matching cards safe": exact(5, rules=safe, most_mb=400),
        "exact, Bottom Out, 4 players": exact(4, rules=bottom_out, most_seconds=60),
        "simulate, 10 million hands": simulate(10**7, 50),
        "simulate, 10 million hands, two-digit chances": simulate(10**7, 50, mixed),
        "simulate, Bottom Out, 2 million hands": simulate(2 * 10**6, 15, rules=bottom_out),
        "simulate_games, 10,000 games": Case(partial(ca.simulate_games, seed=1)),
        "chance, 5 players, from the losers": Case(partial(chance, two_lose), most_mb=400),
        "chance, 5 players, from every card": Case(partial(chance, ace_goes_round), most_mb=400),
        "exact_games, 5 players, a strategy each": Case(
            partial(ca.exact_games, 5, [*map(ca.Threshold, range(4, 9))], shuffled), most_seconds=60
        ),
        "coach, matching cards safe": Case(partial(ca.coach, 1, 5, rules=safe), most_seconds=1),
        "coach, Bottom Out, 12 players": Case(
            partial(ca.coach, 1, 5, players=12, rules=bottom_out)
        ),
        "equilibrium, 5 players": Case(partial(ca.equilibrium, 5)),
    }
