"""Best responses and equilibria for one hand of Chase the Ace, on tables of chances.

A table is indexed by [seat, gave, card held]. A seat acts at most once in a hand, so each of
its views can be judged alone: its best response simply takes the better choice in every view.
"""

from fractions import Fraction

import numpy as np

from chaseace.counts import Array, MoveTable, Report
from chaseace.odds.complementarity import balance
from chaseace.odds.solver import checked_solver

TOLERANCE = Fraction(1, 10**6)
MOST_ROUNDS = 40


def gains(tables: Array, moves: MoveTable, report: Report) -> Array:
    """For each view, how much changing there, not standing, cuts the seat's chance of losing."""
    solver, m = checked_solver(moves, tables), moves.seat
    risks, turn = solver.risks(report), m.chosen[..., 0]
    views = m.gave[..., 0][turn], m.held[..., 0][turn]
    result = np.zeros_like(tables)
    for seat, ways in enumerate(risks):
        saved = (ways[..., 0] - ways[..., 1])[turn]
        result[seat][views] = saved * Fraction(solver.scales[seat], solver.total)
    return result


def better_choices(gain: Array, otherwise: Array) -> Array:
    return np.where(gain == 0, otherwise, (gain > 0).astype(np.int64).astype(object))


def sound_choices(players: int, moves: MoveTable, report: Report) -> Array:
    """Best play against coin-tossers, who reach every view. It settles views that never arise."""
    shape = (players, moves.width, moves.width)
    coins = np.full(shape, Fraction(1, 2), dtype=object)
    return better_choices(gains(coins, moves, report), np.zeros(shape, dtype=object))


def regrets(tables: Array, gain: Array) -> Array:
    """What each view gives away, against the better choice there."""
    return (better_choices(gain, tables) - tables) * gain


def solve_equilibrium(players: int, moves: MoveTable, report: Report) -> tuple[Array, Fraction]:
    """The tables, and the most that any one seat could gain by leaving them.

    Everyone plays best responses until play settles or goes round in a cycle. The views that
    flip in a cycle are then mixed by Newton's method, which is exact for two players.
    """
    target = TOLERANCE if players > 2 else 0
    done = 0.0

    def tick(_: float) -> None:
        report(done)

    tables, tried = sound_choices(players, moves, tick), []
    contested = np.zeros(tables.shape, dtype=bool)
    for attempt in range(MOST_ROUNDS):
        gain = gains(tables, moves, tick)
        regret = regrets(tables, gain)
        worst = Fraction(regret.sum(axis=(1, 2)).max())
        done = 1 - 0.8**attempt
        if worst <= target and (contested.any() or not worst):
            return tables, worst
        tried.append(tables)
        reply = better_choices(gain, tables)
        if contested.any():
            contested |= regret > 0
        else:
            repeats = [k for k, earlier in enumerate(tried) if (earlier == reply).all()]
            if not repeats:
                tables = reply
                continue
            contested = (np.array(tried[repeats[0] :]) != reply).any(axis=0)
        tables = _newton_step(tables, gain, contested, moves, tick)
    raise ValueError(
        f"No equilibrium was found for {players} players under {moves.rules} "
        f"in {MOST_ROUNDS} rounds. "
        "Try other rules or another table size."
    )


def _newton_step(
    tables: Array, gain: Array, contested: Array, moves: MoveTable, report: Report
) -> Array:
    """Balance the contested views, treating each gain as linear in the others' chances."""
    slopes = []
    for view in zip(*np.nonzero(contested), strict=True):
        moved = tables.copy()
        moved[view] = int(2 * tables[view] < 1)
        slopes.append(
            (gains(moved, moves, report) - gain)[contested] / Fraction(moved[view] - tables[view])
        )
    matrix = np.array(slopes, dtype=object).T
    chances = balance(gain[contested] - matrix @ tables[contested], matrix)
    if len(tables) > 2:  # The step is only approximate, so keep the fractions readable.
        chances = np.array([Fraction(round(p * 10_000), 10_000) for p in chances], dtype=object)
    stepped = tables.copy()
    stepped[contested] = chances
    return stepped
