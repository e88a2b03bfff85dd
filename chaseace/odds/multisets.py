"""Numbering the sets of cards that a deck can supply, when order doesn't matter."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb, gcd
from typing import NamedTuple

import numpy as np

from chaseace.odds.arithmetic import Modulus
from chaseace.players.lookup import Array

CHUNK = 40_000  # Numbers handled at once: few enough to stay in the cache.


def count_multisets(sizes: Sequence[int], most: int) -> Array:
    """How many multisets there are of 0 to `most` cards. Floats, since it only sizes up work."""
    ways = np.zeros(most + 1)
    ways[0] = 1
    for size in sizes:
        ways = np.convolve(ways, np.ones(size + 1))[: most + 1]
    return ways


class _Links(NamedTuple):
    """Pairs of multisets that differ by `gap` cards from one pile, ordered by the larger."""

    fewer: Array
    more: Array
    gap: Array
    taken: Array  # Cards from the pile in the larger multiset.
    left: Array  # Cards that the smaller multiset leaves in the pile.


class Multisets:
    """Every multiset of up to `most` cards, from piles with `sizes` cards in each.

    A vector over the multisets of k cards has a spare zero at the end, which stands for
    taking a card from a pile that has none left.
    """

    def __init__(self, sizes: Sequence[int], most: int) -> None:
        self.sizes = np.array(sizes, dtype=np.int64)[:, None]
        place_values = np.cumprod(self.sizes + 1, axis=0) // (self.sizes + 1)
        codes = np.zeros(1, dtype=np.int64)
        self.taken = [np.zeros((len(sizes), 1), dtype=np.int8)]  # [k][pile, multiset]
        self.plus: list[Array] = []  # [k][pile, multiset]: its number with one more card.
        # For each multiset, the products over its piles of perm(size, taken) and of taken!.
        self.deals = {0: np.ones(1, dtype=object)}
        self.orders = {0: np.ones(1, dtype=object)}
        for k in range(most):
            piles, parents = room = np.nonzero(self.taken[-1] < self.sizes)
            codes, first, numbers = np.unique(
                codes[parents] + place_values[piles, 0], return_index=True, return_inverse=True
            )
            self.plus.append(np.full(self.taken[-1].shape, len(codes), dtype=np.intp))
            self.plus[-1][room] = numbers
            pile, parent = piles[first], parents[first]
            had = self.taken[-1][pile, parent]
            self.deals[k + 1] = self.deals[k][parent] * (self.sizes[pile, 0] - had)
            self.orders[k + 1] = self.orders[k][parent] * (had + 1)
            if k:  # These long numbers are needed for the two largest sizes alone.
                del self.deals[k - 1], self.orders[k - 1]
            self.taken.append(self.taken[-1].take(parent, axis=1))
            self.taken[-1][pile, np.arange(len(pile))] += 1
        self._starts = np.cumsum([0, *(level.shape[1] for level in self.taken)]).tolist()

    @cached_property
    def common_factor(self) -> int:
        """What the deals of the largest multisets share: mostly the orders of like cards."""
        return gcd(*self.deals[len(self.plus)]) or 1

    def zeros(self, states: int, cards: int) -> Array:
        return np.zeros((states, self.taken[cards].shape[1] + 1), dtype=np.int64)

    def bridge(self, vector: Array, cards: int, others: int, modulus: Modulus) -> Array:
        """For each multiset J of `others` cards, the sum over M of vector[M] * deals(M + J).

        Trying every M with every J would be too slow. But for a pile of s cards, by inclusion
        and exclusion over the i cards that both parts would use,

            perm(s, m + j) = perm(s, m) j! sum((-1)**i comb(m, i) comb(s - i, j - i) for i)

        so the sum can go down from M to the shared cards, then up to J, a pile at a time.
        With no `cards`, J is the whole deal, and the result is divided by `common_factor`.
        """
        array, reduce = modulus.array, modulus.reduce
        result, live = self.zeros(len(vector), others), vector.any(axis=1)
        if cards == 0:
            result[live, :-1] = vector[live, :1] * array(self.deals[others] // self.common_factor)
            return reduce(result)
        sums = np.zeros((live.sum(), self._starts[-1]), dtype=np.int64)
        choose, size = _binomials(int(self.sizes.max()), modulus), 1 + CHUNK // sums.shape[1]

        def spread(sources: Array, targets: Array, ways: Array) -> None:
            places = np.arange(min(size, len(sums)))[:, None] * sums.shape[1] + targets
            for start in range(0, len(sums), size):
                rows = sums[start : start + size]
                terms = rows.take(sources, axis=1)
                terms *= ways
                np.add.at(rows.ravel(), places[: len(rows)].ravel(), reduce(terms).ravel())

        sums[:, self._level(cards)] = reduce(vector[live, :-1] * array(self.deals[cards]))
        for links in self._links_up_to(cards):
            spread(links.more, links.fewer, choose[links.taken, links.gap])
        for odd in range(1, cards + 1, 2):
            sums[:, self._level(odd)] *= -1
        for links in self._links_up_to(others):
            spread(links.fewer, links.more, choose[links.left, links.gap])
        result[live, :-1] = sums[:, self._level(others)] * array(self.orders[others])
        return reduce(result)

    def _level(self, cards: int) -> slice:
        """Where the multisets of one size lie, when all sizes are numbered together."""
        return slice(self._starts[cards], self._starts[cards + 1])

    def _links_up_to(self, cards: int) -> list[_Links]:
        if cards == len(self.plus):
            return self._links
        ends = [links.more.searchsorted(self._starts[cards + 1]) for links in self._links]
        return [_Links(*(a[:end] for a in k)) for k, end in zip(self._links, ends, strict=True)]

    @cached_property
    def _links(self) -> list[_Links]:
        taken = np.hstack(self.taken)
        plus = np.hstack([up + self._starts[k + 1] for k, up in enumerate(self.plus)])
        piles, fewer = np.nonzero(taken[:, : plus.shape[1]] < self.sizes)
        more, found = fewer, []
        while len(piles):
            more = plus[piles, more]
            found.append(np.array([piles, fewer, more]))
            room = (more < plus.shape[1]) & (taken[piles, more] < self.sizes[piles, 0])
            piles, fewer, more = piles[room], fewer[room], more[room]
        table = np.hstack([np.zeros((3, 0), dtype=np.intp), *found])
        piles, fewer, more = table[:, np.argsort(table[0] * taken.shape[1] + table[2])]
        had, has = taken[piles, fewer], taken[piles, more]
        parts = (fewer, more, has - had, has, self.sizes[piles, 0] - had)
        ends = piles.searchsorted(np.arange(len(taken) + 1)).tolist()
        return [_Links(*(a[ends[k] : ends[k + 1]] for a in parts)) for k in range(len(taken))]


@lru_cache(maxsize=64)
def _binomials(most: int, modulus: Modulus) -> Array:
    numbers = range(most + 1)
    return modulus.array(np.array([[comb(n, k) for k in numbers] for n in numbers], object))
