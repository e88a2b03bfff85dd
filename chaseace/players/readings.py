"""What a strategy's answer means: a probability, or a seat."""

import sys
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isfinite
from numbers import Integral, Rational, Real
from typing import Any

import numpy as np

from chaseace.games import UserFunction
from chaseace.players.strategies import ShowdownView, View


class HasLetters(TypeError):
    """A chance of changing is a formula, where only a number will do."""


def read_chance(asked: UserFunction, view: View | ShowdownView, answer: Any) -> Fraction | int:
    number = answer if type(answer) in (bool, int, float) else _plain(answer)
    if isinstance(number, bool):
        return int(number)
    is_number = isinstance(number, float | int | Real | Decimal)
    if is_number and (chance := _as_probability(number)) is not None:
        return chance
    if getattr(answer, "free_symbols", None) and hasattr(answer, "as_poly"):
        raise HasLetters(
            f"{asked.title} returned {answer} when given {view}. A letter works only in exact(), "
            "as the chance of changing. Here, put a number in its place, such as 3/8."
        )
    message = asked.wrong_answer(view, answer, "True, False or a probability from 0 to 1")
    raise ValueError(message) if is_number else TypeError(message)


def _plain(answer: Any) -> Any:
    """A truth value or number of NumPy's or sympy's, as one that Python's own tools know."""
    if isinstance(answer, np.ndarray) and answer.size == 1:
        answer = answer.flat[0]
    if isinstance(answer, np.bool_):
        return bool(answer)
    if (sympy := sys.modules.get("sympy")) and isinstance(answer, sympy.Basic):
        if answer is sympy.true or answer is sympy.false:
            return bool(answer)
        if answer.is_number and answer.is_real and not answer.is_Rational:
            return float(answer)
    return answer


def read_seat(asked: UserFunction, view: ShowdownView, answer: Any) -> int:
    seat = _plain(answer)
    is_seat = isinstance(seat, Integral) and not isinstance(seat, bool)
    if is_seat and 1 <= seat <= view.players and seat != view.seat:
        return int(seat)
    message = asked.wrong_answer(view, seat, f"another player's seat, from 1 to {view.players}")
    raise ValueError(message) if is_seat else TypeError(message)


@lru_cache(maxsize=4096, typed=True)
def _as_probability(number: Any) -> Fraction | None:
    """Read a float as the fraction that its author meant: 0.1 as 1/10, and 1/3 as a third."""
    if not isfinite(number) or not 0 <= number <= 1:
        return None
    is_float = isinstance(number, float)
    if not is_float and isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    # Through str, a float32 of 0.1 becomes the float 0.1.
    simple = _simple_fraction(number if is_float else float(str(number)))
    return simple or Fraction(*Decimal(str(number)).as_integer_ratio())


def _simple_fraction(number: float) -> Fraction | None:
    """The fraction with up to 10,000 parts that is within rounding error of `number`, if any.

    Euclid's algorithm on 1 and p/q ends at 1/q, and is far quicker than limit_denominator.
    """
    part, miss = 1.0, number
    while miss > 0.00005:
        part, miss = miss, part % miss
    parts = round(1 / part)
    close = miss <= 1e-15 * number * parts and parts <= 10_000
    return Fraction(round(number * parts), parts) if close else None
