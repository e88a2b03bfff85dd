"""A set of deals as a sum of products of card counts.

A pattern allows each place (the other seats, then the top card) some ranks. If any two places'
ranks are nested or apart, its chance is one product: deal the places with fewer choices first.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from chaseace.odds.cell_deals import CellDeals
from chaseace.players.lookup import Array

Ranks = frozenset[int]
Pattern = tuple[Ranks, ...]

MOST_PATTERNS = 60


class Factor(NamedTuple):
    ranks: Ranks
    cards: int
    out_of: int


class Product(NamedTuple):
    """One way to lose: a pattern, or all its reorderings among some seats."""

    patterns: list[Pattern]
    factors: list[Factor]  # For one pattern. A place that may have any card has none.
    draw: Factor | None  # The top card, if it is left to decide whether you then lose.

    @property
    def in_full(self) -> list[Factor]:
        return [*self.factors, self.draw] if self.draw else self.factors

    def deals(self, like: Array) -> Array:
        found = np.zeros_like(like)
        for pattern in self.patterns:
            found[np.ix_(*map(sorted, pattern))] = True
        return found


def as_products(deals: CellDeals, case: Array) -> list[Product] | None:
    """The ways to lose within `case`, or None if there are far too many to list."""
    halves = (case & deals.lost & half for half in (~deals.draws, deals.draws))
    simple = (part for half in halves for one in _patterns(half) for part in _uncrossed(one))
    possible = (one for one in simple if all(f.cards > 0 for f in _factors(one, deals.left)))
    patterns = list(islice(possible, MOST_PATTERNS + 1))
    if len(patterns) > MOST_PATTERNS:
        return None
    groups: dict[object, list[Product]] = {}
    for pattern in patterns:
        one = _product(pattern, deals, case)
        *seats, top = one.patterns[0]
        groups.setdefault((frozenset(Counter(seats).items()), top, one.draw), []).append(one)
    return [merged for group in groups.values() for merged in _merged(group)]


def alike(deals: Array, place: int = 0) -> list[Ranks]:
    """The ranks that `place` has in `deals`, grouped where they leave the same deals open."""
    groups: dict[bytes, list[int]] = {}
    for rank, rest in enumerate(np.moveaxis(deals, place, 0)):
        if rest.any():
            groups.setdefault(rest.tobytes(), []).append(rank)
    return list(map(frozenset, groups.values()))


def _patterns(deals: Array) -> Iterator[Pattern]:
    for ranks in alike(deals):
        for rest in _patterns(deals[min(ranks)]) if deals.ndim > 1 else [()]:
            yield ranks, *rest


def _uncrossed(pattern: Pattern) -> Iterator[Pattern]:
    for (place, one), (_, other) in combinations(enumerate(pattern), 2):
        if one & other and one - other and other - one:
            for part in (one & other, one - other):
                yield from _uncrossed((*pattern[:place], part, *pattern[place + 1 :]))
            return
    yield pattern


def _factors(pattern: Pattern, left: Sequence[int]) -> list[Factor]:
    places = [ranks for ranks in pattern if len(ranks) < len(left)]
    places.sort(key=lambda ranks: (sum(other < ranks for other in pattern), pattern.index(ranks)))
    factors: list[Factor] = []
    for gone, ranks in enumerate(places):
        cards = sum(left[rank] for rank in ranks) - sum(f.ranks <= ranks for f in factors)
        factors.append(Factor(ranks, cards, sum(left) - gone))
    return factors


def _product(pattern: Pattern, deals: CellDeals, case: Array) -> Product:
    *seats, top = pattern
    any_card = frozenset(range(len(deals.cards)))
    before_draw = (*seats, any_card)
    comes_last = top < any_card and not any(top < ranks < any_card for ranks in seats)
    if not (comes_last and case[np.ix_(*map(sorted, before_draw))].all()):
        return Product([pattern], _factors(pattern, deals.left), None)
    factors = _factors(before_draw, deals.left)
    cards = sum(deals.left[rank] for rank in top) - sum(f.ranks <= top for f in factors)
    return Product([before_draw], factors, Factor(top, cards, sum(deals.left) - len(factors)))


def _merged(group: list[Product]) -> list[Product]:
    """One product with a factor such as 4 x, if the seats that differ can be in any order."""
    patterns = [one.patterns[0] for one in group]
    moving = Counter(place[0] for place in zip(*patterns, strict=True) if len(set(place)) > 1)
    orders = factorial(moving.total()) // prod(map(factorial, moving.values()))
    return [group[0]._replace(patterns=patterns)] if len(group) == orders else group
