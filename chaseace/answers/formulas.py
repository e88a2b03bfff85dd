"""Closed forms, as sympy expressions."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import cast

import sympy

from chaseace.counts import Setup
from chaseace.games import DEFAULT_RULES, Card, ChaseTheAce, check_table
from chaseace.players.strategies import View, is_built_in


def no_swap_formula(
    card: object = None, players: object = None, rules: ChaseTheAce = DEFAULT_RULES
) -> sympy.Expr:
    """The chance that `card` is lowest, ties included, when nobody changes.

    card, players: numbers, symbols of your own, or nothing for the plain symbols c and n.
    rules: a ChaseTheAce(...), for another deck or high Aces.

    >>> ca.no_swap_formula(card=7, players=5)
    117/1666
    """
    check_table(2, rules)
    if not rules.lowest_always_loses or rules.overridden or rules.ties != "all":
        raise ValueError(
            'This formula is for Chase the Ace with ties="all", and no rule of your own. '
            "For other rules, use exact(strategy=Stand(), rules=rules)."
        )
    c = sympy.Symbol("c") if card is None else card
    n = sympy.Symbol("n") if players is None else players
    rank: sympy.Expr = c if _is_symbolic(c) else rules.card(c)
    seats: sympy.Expr = n if _is_symbolic(n) else check_table(n, rules)
    if rules.aces == "high":  # The Ace moves to the top, and every other card down one place.
        rank = sympy.Piecewise((rules.ranks, sympy.Eq(rank, 1)), (rank - 1, True))
    no_lower = rules.suits * (rules.ranks + 1 - rank) - 1
    others = rules.suits * rules.ranks - 1
    return sympy.binomial(no_lower, seats - 1) / sympy.binomial(others, seats - 1)


def formula_in_card(
    setup: Setup, loses: Callable[[object], sympy.Expr], card: object
) -> sympy.Expr:
    """`loses(rank)`, with one piece for each run of ranks that play alike.

    A threshold only compares cards. So the ways to lose are a sum, over the orders that the other
    n cards can be in, of the ways to choose their ranks from those below and above the card.
    Within a run that is a polynomial of degree n at most, less any terms that need more ranks
    than the run has. Exact interpolation through the run's ranks therefore gives just that sum.
    """
    rules = setup.rules
    is_usual = isinstance(rules, ChaseTheAce) and not (rules.overridden or rules.who_loses)
    if not (is_usual and all(map(is_built_in, setup.strategies))):
        raise ValueError(
            "formula() is for Chase the Ace with Stand() or a Threshold in every seat, and no rule "
            "of your own. Otherwise each card may need its own formula, so use table()."
        )
    c = sympy.Symbol("c") if card is None else card
    if not isinstance(c, sympy.Symbol):
        raise TypeError(
            f'card must be a letter, such as sp.Symbol("c"), but you gave {card!r}. '
            "For one card, use loses(seat, dealt)."
        )

    def plays(rank: Card) -> list[object]:
        view = View(1, setup.players, rank, rules=rules)
        moved = rules.value(rank) != rank  # A high Ace.
        return [moved, rules.can_be_taken(rank), *(one(view) for one in setup.strategies)]

    pieces: list[tuple[sympy.Expr, int]] = []
    for _, run in groupby(rules.deck, plays):
        points = {int(rank): loses(rank) for rank in run}
        if pieces and all(pieces[-1][0].subs(c, rank) == points[rank] for rank in points):
            pieces[-1] = pieces[-1][0], max(points)
        else:
            pieces.append((_through(points, c, setup), max(points)))
    *first, (last, _) = pieces
    return sympy.Piecewise(*((piece, c <= end) for piece, end in first), (last, True))


def _through(points: Mapping[int, sympy.Expr], c: sympy.Symbol, setup: Setup) -> sympy.Expr:
    """A multiple of the no-swap chance if it is one, and otherwise the polynomial in factors."""
    rules = cast(ChaseTheAce, setup.rules)
    deck = ChaseTheAce(ranks=rules.ranks, suits=rules.suits)
    no_swap = no_swap_formula(c - 1 if rules.aces == "high" else c, setup.players, deck)
    no_swap, lowest = sympy.together(no_swap), min(points)
    if len(points) > 1 and points[lowest] and no_swap.subs(c, lowest):
        times = points[lowest] / no_swap.subs(c, lowest)
        if all(times * no_swap.subs(c, rank) == chance for rank, chance in points.items()):
            return no_swap if times == 1 else sympy.Mul(no_swap, times, evaluate=False)
    polynomial = sympy.interpolate(dict(points), c)
    has_factors = sum(power for _, power in sympy.factor_list(polynomial, c)[1]) > 1
    return sympy.factor(polynomial) if has_factors else sympy.together(polynomial)


def _is_symbolic(value: object) -> bool:
    return isinstance(value, sympy.Expr) and not value.is_number
