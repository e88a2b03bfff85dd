"""The game of the first three lessons: five players, and nobody swaps."""

from functools import cache
from types import FunctionType

import numpy as np
import sympy

from chaseace.answers.odds import exact
from chaseace.counts import Array, Setup
from chaseace.games import ChaseTheAce
from chaseace.players.strategies import Stand
from chaseace.trials.samples import batch_player

PLAYERS = 5
RULES = ChaseTheAce()


@cache
def chance_of_losing(rules: ChaseTheAce = RULES) -> sympy.Rational:
    return exact(PLAYERS, Stand(), rules).loses(1)


def hands_lost(hands: int, rng: np.random.Generator, rules: ChaseTheAce = RULES) -> Array:
    """Whether seat 1 loses, hand by hand. `simulate` keeps only the totals."""
    *_, lost = batch_player(Setup.read(PLAYERS, Stand(), rules), rng)(hands)
    first_seat: Array = lost[0]
    return first_seat


def latest(formula: object) -> object:
    """A formula, given either as itself or as a function that fetches a student's latest one."""
    return formula() if isinstance(formula, FunctionType) else formula


def value_of(formula: object, **values: object) -> sympy.Expr:
    """A student's formula at these values of its letters. It may well be a wrong formula."""
    expression = sympy.sympify(formula, strict=True)
    known = {letter: values.get(letter.name, letter) for letter in expression.free_symbols}
    number = expression.subs(known)
    if not (number.is_number and number.is_real):
        at = " and ".join(f"{name} = {value}" for name, value in values.items())
        raise ValueError(
            f"With {at}, your formula gives {number}, which can't be drawn. "
            "Mend it, then try this again."
        )
    return number
