"""Hands that each stand for several: the form in which odds and samples answer any question."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chaseace.counts.arrays import Batch, distinct
from chaseace.counts.setup import Setup
from chaseace.games import Outcome
from chaseace.players.lookup import Array


class Weighted(NamedTuple):
    hands: Batch
    weights: Array


def merged(facts: Sequence[Array], weights: Array) -> tuple[Array, Array]:
    """One hand from each group that agrees on `facts`, and each group's total weight."""
    groups, which = distinct(np.vstack(facts))
    one_of_each = np.zeros(groups.shape[1], dtype=np.intp)
    one_of_each[which] = np.arange(len(which), dtype=np.intp)
    totals = np.zeros(groups.shape[1], dtype=weights.dtype)
    np.add.at(totals, which, weights)
    return one_of_each, totals


def seats_in(lost: Array) -> list[tuple[int, ...]]:
    """For each hand, the seats that lost, counted from 1."""
    return [tuple(seat for seat, paid in enumerate(hand, 1) if paid) for hand in lost.T.tolist()]


def as_batch(outcomes: Sequence[Outcome], setup: Setup) -> Batch:
    """Hands that the engine played one at a time, put into arrays."""
    rules, rows = setup.rules, []
    number = {card: place for place, card in enumerate(rules.deck, 1)}
    for table, losers, _ in outcomes:
        history = table.history
        asked = {moment.event.seat for moment in history if moment.event.kind == "ask"}
        rows.append(
            [
                [number[card] for card in history[0].cards],
                [number.get(card, 0) for card in table.cards],
                [seat in asked for seat in table.seats],
                [table.gains.count(seat) for seat in table.seats],
                [seat in losers for seat in table.seats],
            ]
        )
    dealt, final, changed, gained, lost = np.array(rows, dtype=np.uint16).transpose(1, 2, 0)
    if not final.all():
        raise ValueError(f"Under {rules} a hand ended with a card that is not in the deck.")
    if gained.max() > rules.most_gained(setup.players):
        raise ValueError(
            f"Under {rules} a player gained {gained.max()} in one hand. "
            "Give the class a method most_gained(self, players) that allows for it."
        )
    return Batch(dealt, final, changed > 0, gained, lost > 0)
