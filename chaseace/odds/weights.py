"""Strategies as whole-number weights on the table of moves."""

import numpy as np

from chaseace.counts import MoveTable, Setup
from chaseace.players.lookup import Array, as_integers, change_chances


def change_tables(setup: Setup) -> Array:
    """Chances of changing, indexed by [seat, gave, card held]."""
    seats = zip(setup.seats, setup.strategies, strict=True)
    return np.array([change_chances(one, k, setup.players, setup.rules)[0] for k, one in seats])


def weigh_moves(tables: Array, moves: MoveTable) -> tuple[Array, list[int]]:
    """Weights by [step, offer, card, changes], and what each step's weights are out of."""
    m, weights, scales = moves.seat, [], []
    for table in tables:
        numerators, scale = as_integers(table)
        change = np.where(m.chosen, numerators[m.gave, m.held], 0)
        weights.append(np.where(m.possible, np.where(m.changes, change, scale - change), 0))
        scales.append(scale)
    weights.append(moves.deck.possible.astype(np.int64).astype(object))
    return np.array(weights, dtype=object), [*scales, 1]
