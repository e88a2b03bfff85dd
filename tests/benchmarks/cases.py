"""The work to time. Each case runs as the first call in a process of its own."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import chaseace as ca
from chaseace.odds.moves import change_tables, weigh_moves
from chaseace.odds.solver import Solver, TooBig
from tests.benchmarks.baseline import HANDS


class Case(NamedTuple):
    work: Callable[[], object]
    most_l: float | None = None  # The target, in multiples of L.
    most_seconds: float | None = None
    most_mb: int | None = None


def arbitrary(answers):
    """An unrelated answer for every view: the worst case, as no ranks can be merged."""
    cards = [*range(1, 14), *ca.BottomOut().values]
    random = Random(1)
    views = [(s, card, gave) for s in range(1, 11) for card in cards for gave in [None, *cards]]
    known = {view: random.choice(answers) for view in views}
    return lambda view: known[view.seat, view.card, view.gave]


def largest_table(limit):
    """The most players that `exact` accepts for Threshold(limit), found without solving."""
    rules = ca.ChaseTheAce()
    for players in range(11, 52):
        try:
            Solver(
                rules, *weigh_moves(change_tables([ca.Threshold(limit)] * players, rules), rules)
            )
        except TooBig:
            return players - 1
    return 51


def at_the_limit(limit):
    players = largest_table(limit)
    work = partial(ca.exact, players, ca.Threshold(limit))
    return f"exact, Threshold({limit}) at its limit of {players}", Case(work, 10, most_mb=400)


def cases():
    bottom_out, pure, random = ca.BottomOut(), arbitrary([False, True]), Random(2)
    strategies = {
        "Threshold(6)": ca.Threshold(6),
        "Threshold(12)": ca.Threshold(12),
        "arbitrary pure": pure,
        "mixed, 1 - card/13": lambda view: 1 - view.card / 13,
        "arbitrary mixed, hundredths": arbitrary([0.1, 0.25, 0.37, 0.9]),
        "mixed, 16-digit decimals": lambda view: 2.7**-view.card,
        "arbitrary mixed, 16-digit decimals": arbitrary([random.random() for _ in range(10_000)]),
    }
    found = {}
    for name, strategy in strategies.items():
        found[f"exact, 5 players, {name}"] = Case(partial(ca.exact, 5, strategy), 1 / 20)
    for name, strategy in strategies.items():
        most_l = 1 if name.startswith("Threshold") else 4
        found[f"exact, 10 players, {name}"] = Case(
            partial(ca.exact, 10, strategy), most_l, None, 400
        )
    for players in (11, 51):
        for strategy in (ca.Stand(), ca.Threshold(6, remember=False)):
            found[f"exact, {players} players, {strategy}"] = Case(
                partial(ca.exact, players, strategy), 2
            )
    for players, seconds in ((3, 5), (4, 60)):
        found[f"exact, Bottom Out, {players} players"] = Case(
            partial(ca.exact, players, rules=bottom_out), None, seconds
        )
    mixed = strategies["arbitrary mixed, hundredths"]
    found["exact, Bottom Out, 4 players, arbitrary mixed"] = Case(
        partial(ca.exact, 4, mixed, bottom_out), None, 60
    )
    for name, strategy, rules, hands, times in [
        ("10 million, Threshold(6)", ca.Threshold(6), ca.ChaseTheAce(), 10**7, 100),
        ("100 million, Threshold(6)", ca.Threshold(6), ca.ChaseTheAce(), 10**8, 100),
        ("10 million, arbitrary pure", pure, ca.ChaseTheAce(), 10**7, 100),
        ("10 million, arbitrary mixed", mixed, ca.ChaseTheAce(), 10**7, 100),
        ("2 million, Bottom Out", ca.Threshold(6), bottom_out, 2 * 10**6, 20),
    ]:
        work = partial(ca.simulate, 5, strategy, rules, hands, seed=1)
        found[f"simulate, {name}"] = Case(work, hands / HANDS / times)
    found["simulate_games, 10,000"] = Case(partial(ca.simulate_games, seed=1), 2)
    found["simulate_games, 10,000, Bottom Out"] = Case(
        partial(ca.simulate_games, rules=bottom_out, seed=1)
    )
    for players in (3, 6):
        found[f"equilibrium, {players} players"] = Case(partial(ca.equilibrium, players), 30)
    found["equilibrium, 10 players"] = Case(partial(ca.equilibrium, 10))
    return found
