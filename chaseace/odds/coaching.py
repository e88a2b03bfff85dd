"""Exact risks and beliefs, given all that one player has seen in a hand."""

from collections import Counter
from fractions import Fraction
from math import perm, prod
from typing import NamedTuple, cast

import numpy as np

from chaseace.counts import Array, KnownCards, MoveTable, Report, weigh_moves
from chaseace.games import ChaseTheAce, Turn
from chaseace.odds.enumeration import endings
from chaseace.odds.solver import Solver
from chaseace.players.accounts import Impossible, replay

MOST_LISTED, MOST_ENDINGS = 300, 8_000  # What the engine can play out while a click waits.


class Weighed(NamedTuple):
    cards: Array  # The ways that each card was dealt, by [place, card].
    losses: list[Fraction | int]  # Of those, the ways to lose after Stand and after Change.


def solve(clues: KnownCards, turn: Turn | None, report: Report) -> Weighed | None:
    """Run the solver with no weight on anything that contradicts the clues, if it can."""
    setup, me = clues.setup, clues.seat - 1
    if not setup.rules.lowest_always_loses:
        return None
    moves = MoveTable(cast(ChaseTheAce, setup.rules))
    m, no_turn = moves.seat, np.zeros((1, moves.width, moves.width), dtype=object)
    tables = np.array([clues.tables.get(seat, no_turn)[0] for seat in setup.seats])
    weights, scales = weigh_moves(tables, moves)
    if turn:
        weights[me], scales[me] = (m.chosen & (m.changes == 0)).astype(np.int64), 1
    for place, allowed in enumerate(clues.allowed):
        weights[place] *= allowed[m.card]
    for call in clues.calls:
        weights[call.seat - 1] *= m.changes == call.changed
    solver = Solver(moves, weights, scales, clues.counts[1:].tolist())
    if solver.too_big:
        return None
    visits = solver.visits(report)
    if not visits.any():
        raise Impossible
    losses = solver.risks(report)[me][visits[me, ..., 0] > 0].sum(axis=0) if turn else []
    return Weighed(visits.sum(axis=(1, 3)), list(losses))


def play_every_deal(clues: KnownCards, deals: Array, turn: Turn | None) -> Weighed | None:
    """Play out both choices in each of `deals`, if that is quick."""
    if deals.shape[1] > MOST_LISTED or (turn and any(turn.table.extras)):
        return None
    cards, played = np.zeros(clues.allowed.shape, dtype=object), 0
    losses: list[Fraction | int] = [0, 0] if turn else []
    for deal in deals.T.tolist():
        ways = prod(perm(clues.counts[card], n) for card, n in Counter(deal[:-1]).items())
        weight = ways * prod(c.chances[deal[c.gave], deal[c.held]] for c in clues.calls)
        cards[range(len(cards)), deal[:-1]] += weight
        dealt = clues.dealt(deal)
        step = cast(Turn, replay(clues.setup.rules, dealt, clues.said))
        for change in range(len(losses)):
            deck = clues.deck - Counter(dealt)
            for chance, end in endings(step.then(change), Fraction(weight), deck, 0, clues.setup):
                losses[change] += chance * (clues.seat in end.losers)
                if (played := played + 1) > MOST_ENDINGS:
                    return None
    return Weighed(cards, losses)
