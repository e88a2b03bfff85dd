"""Whether an answer and its wrong routes can all be told apart.

This decides which draw a seed stands for, so it must never change. That is why it is plain
arithmetic of its own, and doesn't ask the reader of answers, which does change.
"""

import itertools
from fractions import Fraction
from typing import Any

import sympy

from chaseace.course.exercises import Calculated, Count, Formula

FIGURES = 3
PLACES_APART = 2


def told_apart(exercise: Calculated) -> bool:
    values = [exercise.value, *(mistake.value for mistake in exercise.mistakes)]
    if isinstance(exercise, Formula):
        return len({_fingerprint(value, exercise) for value in values}) == len(values)
    if isinstance(exercise, Count):
        return len(set(values)) == len(values)
    ordered = sorted(map(_fraction, values))
    return all(_round_differently(*pair) for pair in itertools.pairwise(ordered))


def _round_differently(low: Fraction, high: Fraction) -> bool:
    """Whether they are at least two apart in the larger one's third significant figure."""
    if low == high:
        return False
    larger, leading = max(abs(low), abs(high)), Fraction(1)
    while leading > larger:
        leading /= 10
    while leading * 10 <= larger:
        leading *= 10
    return high - low >= PLACES_APART * leading / Fraction(10) ** (FIGURES - 1)


def _fingerprint(value: Any, exercise: Formula) -> tuple[Fraction, ...]:
    """A formula's values at the first, middle and last values of its letters."""
    formula = sympy.sympify(value)
    points: list[dict[Any, Any]] = [{}, {}, {}]
    for letter in formula.free_symbols:
        values = exercise.symbols[letter.name]
        for point, place in zip(points, (0, len(values) // 2, -1), strict=True):
            point[letter] = sympy.Rational(values[place])
    return tuple(_fraction(formula.xreplace(point)) for point in points)


def _fraction(value: Any) -> Fraction:
    """Exact if it is rational. Otherwise, as with a square root, cut off at 20 decimal places."""
    number = sympy.sympify(value).doit()
    if number.is_Rational:
        return Fraction(number.p, number.q)
    return Fraction(int(number.evalf(50) * 10**20), 10**20)
