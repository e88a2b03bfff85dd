"""Splits a case into its own cases as a teacher would, and puts each into words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import prod
from typing import NamedTuple

import numpy as np
import sympy

from chaseace.answers.results import CHANGED
from chaseace.odds.cell_deals import CellDeals
from chaseace.odds.products import Product, Ranks, alike, as_products
from chaseace.players.lookup import Array
from chaseace.views import listed

MOST_PRODUCTS = 8  # With more ways to lose than this, a case is first split by a question.
REST = "anything else: you can't lose"
DRAWN_AWAY = ", so the lowest card is drawn away"
HOW_MANY = ["one", "two", "three", "four"]


class Case(NamedTuple):
    """Its chances are given only the card dealt, so that its parts add up to it."""

    steps: tuple[str, ...]
    chance: sympy.Expr
    loses: sympy.Expr  # Given this case.
    both: sympy.Expr
    deals: Array | None = None
    product: Product | None = None

    @property
    def name(self) -> str:
        return ", and ".join(self.steps)


def counted(cell: CellDeals, steps: tuple[str, ...], deals: Array) -> Case:
    """The case made of `deals`, with its product if it is one."""
    ways, losses = cell.count(deals), cell.count(deals & cell.lost)
    products = as_products(cell, deals) or []
    is_one = len(products) == 1 and cell.count(products[0].deals(deals)) == ways
    chance, both = sympy.Rational(ways, cell.total), sympy.Rational(losses, cell.total)
    return Case(steps, chance, both / chance, both, deals, products[0] if is_one else None)


def split(cell: CellDeals, case: Case) -> list[Case]:
    """Each way to lose, and then the rest."""
    assert case.deals is not None
    products = as_products(cell, case.deals)
    answers = _first_useful_answers(cell, case.deals)
    if products and (len(products) <= max(MOST_PRODUCTS, len(answers)) or not answers):
        parts = [_as_case(cell, one) for one in sorted(products, key=lambda one: bool(one.draw))]
    else:
        parts = [counted(cell, (words,), deals) for words, deals in answers]
        parts = [_as_case(cell, part.product) if part.product else part for part in parts]
    if sum(part.both for part in parts) != case.both:
        raise ValueError(CHANGED)
    if rest := case.chance - sum(part.chance for part in parts):
        parts.append(Case((REST,), rest, sympy.S.Zero, sympy.S.Zero))
    return parts


def _first_useful_answers(cell: CellDeals, case: Array) -> list[tuple[str, Array]]:
    """Those after which you can still lose, to the first question that has several."""
    losing = case & cell.lost & (cell.ways > 0)
    for answers in _questions(cell, case):
        kept = [(words, case & deals) for words, deals in answers if (losing & deals).any()]
        if len(kept) > 1:
            return kept
    return []


def _questions(cell: CellDeals, case: Array) -> Iterator[list[tuple[str, Array]]]:
    """A teacher's questions, best first, each as its answers and the deals that give them."""
    ranks = range(len(cell.cards))
    yield [(f"you end with {cards(cell, {rank})}", cell.final == rank) for rank in ranks]
    lower = "is dealt a card lower than your final one"
    yield [(f"nobody {lower}", ~cell.lower_dealt), (f"somebody {lower}", cell.lower_dealt)]
    dealt = np.indices(case.shape, sparse=True)
    for place, seat in enumerate(cell.others):
        yield [
            (f"seat {seat} is dealt {cards(cell, group)}", np.isin(dealt[place], [*group]))
            for group in alike(case & cell.lost, place)
        ]


def _as_case(cell: CellDeals, product: Product) -> Case:
    factors = (sympy.Rational(one.cards, one.out_of) for one in product.factors)
    chance = prod(factors, start=sympy.Integer(len(product.patterns)))
    loses = sympy.Rational(*product.draw[1:]) if product.draw else sympy.S.One
    return Case((describe(cell, product),), chance, loses, chance * loses, None, product)


def describe(cell: CellDeals, product: Product) -> str:
    """What the other seats are dealt, and what becomes of it."""
    *seats, (top, *_) = zip(*product.patterns, strict=True)
    fixed: dict[Ranks, list[int]] = {}
    moving: dict[int, Ranks] = {}
    for seat, choices in zip(cell.others, seats, strict=True):
        if len(set(choices)) > 1:
            moving[seat] = choices[0]
        elif len(choices[0]) < len(cell.cards):
            fixed.setdefault(choices[0], []).append(seat)
    clauses = [
        f"{_seats(them)} {'are each' if them[1:] else 'is'} dealt {cards(cell, ranks)}"
        for ranks, them in fixed.items()
    ]
    among = f" of {_seats([*moving])}" if moving else ""
    for ranks, many in Counter(moving.values()).items():
        verb = "are each" if many > 1 else "is"
        clauses.append(f"{HOW_MANY[many - 1]}{among} {verb} dealt {cards(cell, ranks)}")
        among = ""
    if len(top) < len(cell.cards):
        clauses.append(f"the deck's top card is {cards(cell, top)}")
    words = listed(clauses or ["the others are dealt any cards"], ", and ")
    losing = product.deals(cell.lost) & cell.lost
    return words + (DRAWN_AWAY if cell.lower_dealt[losing].all() else "")


def cards(cell: CellDeals, ranks: Ranks | set[int]) -> str:
    """Such as "a 7 or higher", "a card from 3 to 6" or "an Ace or a King"."""
    order, parts = sorted(cell.cards, key=cell.rules.value), list[str]()
    for is_in, cards_in_run in groupby(order, lambda card: cell.cards.index(card) in ranks):
        run = list(cards_in_run)
        names = list(map(cell.rules.card_name, run))
        if is_in and len(run) <= 2:
            parts += map(with_article, names)
        elif is_in and run[-1] == order[-1]:
            parts.append(f"{with_article(names[0])} or higher")
        elif is_in and run[0] == order[0]:
            parts.append(f"{with_article(names[-1])} or lower")
        elif is_in:
            parts.append(f"a card from {names[0]} to {names[-1]}")
    return listed(parts, " or ")


def with_article(card: str) -> str:
    return f"{'an' if card in ('Ace', '8') else 'a'} {card}"


def _seats(seats: Sequence[int]) -> str:
    return f"seat{'s' if seats[1:] else ''} {listed(seats)}"
