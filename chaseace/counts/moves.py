"""`ChaseTheAce.step` as a table: a machine that reads a card for each seat, then the deck's top.

Its state is the card on offer from a player who has said Change, or 0 if there is none.
"""

from typing import NamedTuple

import numpy as np

from chaseace.counts.setup import Setup
from chaseace.games import ChaseTheAce
from chaseace.players.lookup import Array, as_integers, change_chances


class Moves(NamedTuple):
    """All that can happen at one step, indexed by [offer, card read, changes]."""

    offer: Array
    card: Array
    changes: Array
    possible: Array
    chosen: Array  # The seat has a turn, and its strategy decides.
    skipped: Array  # The asker passes over this seat, and is still asking.
    refused: Array  # The asker is left with the card on offer.
    gave: Array  # The card that the seat gave up in a swap.
    held: Array  # The seat's card, after any swap.
    asker_gets: Array
    seat_keeps: Array
    passed_on: Array


class MoveTable:
    def __init__(self, rules: ChaseTheAce) -> None:
        self.rules = rules
        self.width = len(rules.deck) + 1
        self.seat, self.deck = self._tabulate(at_deck=False), self._tabulate(at_deck=True)

    def _tabulate(self, at_deck: bool) -> Moves:
        number = {card: place for place, card in enumerate([None, *self.rules.deck])}
        replies = np.zeros((self.width, self.width, 4), dtype=np.intp)
        for offered, row in zip(number, replies, strict=True):
            found = [self.rules.step(offered, read, at_deck) for read in self.rules.deck]
            row[1:] = [
                (number[r.asker_gets], number[r.holds], r.has_turn, r.kind in ("swap", "draw"))
                for r in found
            ]
        offer, card, changes = np.indices((self.width, self.width, 2), dtype=np.intp)
        asker_gets, holds, has_turn, swapped = np.moveaxis(replies[offer, card], -1, 0)
        held = np.zeros_like(holds) if at_deck else holds
        skipped = (offer > 0) & (card > 0) & (asker_gets == 0)
        return Moves(
            offer,
            card,
            changes,
            possible=(card > 0) & (changes <= has_turn),
            chosen=has_turn == 1,
            skipped=skipped,
            refused=(asker_gets > 0) & (swapped == 0),
            gave=np.where(swapped, card, 0),
            held=held,
            asker_gets=asker_gets,
            seat_keeps=np.where(changes, 0, held),
            passed_on=np.select([skipped, changes == 1], [offer, held], 0),
        )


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
