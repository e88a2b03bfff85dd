"""Merging the ranks that play alike, so that the solver has fewer multisets to count."""

from collections.abc import Sequence

import numpy as np

from chaseace.counts import Array, MoveTable


def likeness(weights: Array, moves: MoveTable) -> list[int]:
    """For each rank, the first rank that neither the rules nor any step's weights tell from it."""
    replies = np.array([moves.seat.skipped, moves.seat.refused, moves.deck.refused])
    marks: list[object] = [None]
    for rank in range(1, moves.width):
        marks.append([*replies[:, 1, rank, 0], *weights[:, rank].flat, *weights[:, :, rank].flat])
    return [marks.index(mark) for mark in marks]


class Piles:
    """The deck in piles of like ranks, for a pass in which the loser ends with the card `lowest`.

    `earlier` and `later` mark the cards that other seats may then end with, and 0, which is none.
    Only the first rank of each pile is dealt. At most one card that is too low can appear, as it
    must end in the deck. So the chain sees all of those as one card, weighted by their number.
    """

    def __init__(
        self, counts: Array, likeness: Sequence[int], lowest: int, earlier: Array, later: Array
    ) -> None:
        self.counts, self.lowest, self.earlier, self.later = counts, lowest, earlier, later
        ranks = np.arange(len(counts), dtype=np.intp)
        kinds = list(
            zip(likeness, (ranks == lowest).tolist(), earlier.tolist(), later.tolist(), strict=True)
        )
        self.first = np.array([kinds.index(kind) for kind in kinds], dtype=np.intp)
        self.size = (self.first[:, None] == self.first) @ counts
        self.dealt = (self.first == ranks) & (self.size > 0)
        high, low = self.dealt & later, ~later
        self.chain_sizes: list[int] = self.size[high].tolist()
        if self.dealt[low].any():
            self.chain_sizes.append(1)
        self.chain_pile = np.where(low, high.sum(), high.cumsum() - 1)
        self.weight = np.where(low, self.size, 1)

    def share_cards(self, ways: Array) -> Array:
        """Spread [..., card] ways from each pile's first rank over all its ranks."""
        return ways[..., self.first] // self.size.clip(min=1) * self.counts

    def share_moves(self, ways: Array) -> Array:
        """Spread [step, offer, card, changes] ways in the same way."""
        ranks = np.arange(len(self.first), dtype=np.intp)
        if (self.first == ranks).all():
            return ways
        each = ways[:, self.first[:, None], self.first] // _pairs(self.size, self.first).clip(min=1)
        return each * _pairs(self.counts, ranks)


def _pairs(size: Array, pile: Array) -> Array:
    """The ways to pick an offer, or no offer, and then another card."""
    pairs: Array = size[:, None] * (size - (pile[:, None] == pile))
    pairs[0] = size
    return pairs[..., None]
