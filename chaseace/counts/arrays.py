"""A few operations on arrays of hands, and the shapes that the routes pass to each other."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from chaseace.games import Rules
from chaseace.players.lookup import Array

Report = Callable[[float], None]  # Told the share of the work that is done.

# Makes a seat's choice in every hand, given its views and whether it has a turn.
#
# A view is a place in the flattened table of `change_chances`. It returns the hands to carry on
# with and who changes in them. A simulation carries on with each hand once. An exact count carries
# on twice wherever the seat might do either.
Choose = Callable[[int, Array, Array], tuple[Array | slice, Array]]


class Trades(NamedTuple):
    """Hands in which every player has spoken."""

    cards: Array
    asked: Array  # Said Change.
    drawing: Array  # Is about to take the top card. At most one seat in a hand is.


class Batch(NamedTuple):
    """Finished hands."""

    dealt: Array
    final: Array
    asked: Array
    gained: Array  # Chips.
    lost: Array


def whole_deck(rules: Rules) -> Array:
    kinds = np.arange(1, len(rules.deck) + 1, dtype=np.uint8)
    return kinds.repeat(list(rules.deck.values()))


def value_order(rules: Rules) -> Array:
    """For each card, a small number that compares as its value does."""
    values = [rules.value(card) for card in rules.deck]
    return np.array([0, *(1 + sorted(values).index(value) for value in values)], dtype=np.uint8)


def not_held(cards: Array, rules: Rules) -> Array:
    """How many of each card the players don't hold, by [card, hand]."""
    copies = np.array([0, *rules.deck.values()], dtype=np.uint8)
    kinds = np.arange(len(copies), dtype=np.uint8)[:, None, None]
    return copies[:, None] - (cards == kinds).sum(axis=1, dtype=np.uint8)


def distinct(facts: Array) -> tuple[Array, Array]:
    """The different columns of `facts`, and which of them each column is."""
    codes, most = np.zeros(facts.shape[1], dtype=np.int64), 1
    for row in facts:  # One number for each column sorts far quicker than the columns do.
        base = int(row.max(initial=0)) + 1
        if most * base >= 2**63:
            codes, most = np.unique(codes, return_inverse=True)[1].astype(np.int64), len(codes)
        codes, most = codes * base + row, most * base
    _, first, which = np.unique(codes, return_index=True, return_inverse=True)
    return facts[:, first], which


def look_up(table: Array, places: Array) -> Array:
    """`table[places]`, for a table of bytes.

    NumPy first widens every index to 64 bits. `translate` doesn't, which halves the time.
    """
    if places.itemsize > 1:
        return table.take(places)
    found = bytearray(places.data).translate(table.tobytes()[:256].ljust(256))
    return np.frombuffer(found, table.dtype).reshape(places.shape)


def either(condition: Array, yes: Array, no: Array) -> Array:
    """`np.where` for bytes. Having no branch to guess, it is ten times as quick on random hands."""
    return no + condition.view(np.uint8) * (yes - no)  # Bytes wrap round, and back again.
