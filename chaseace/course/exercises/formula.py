"""Exercises whose answer is an expression in given letters."""

import itertools
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from chaseace.course.exercises.base import WRONG, Verdict
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.markup import as_fraction, as_number
from chaseace.course.exercises.typed import Expected, Reading
from chaseace.course.exercises.typed.readings import Values

MOST_POINTS = 40

Point = dict[str, Fraction]


@dataclass(frozen=True, eq=False, kw_only=True)
class Formula(Calculated):
    """`symbols` maps each letter to the values it can take. Formulas equal there are the same."""

    how_to_answer: ClassVar[str] = "A formula. Use * to multiply, / to divide and ^ for a power"

    symbols: Mapping[str, Sequence[Any]]

    def show(self, value: Any) -> str:
        import sympy

        return f"${sympy.latex(_in_brackets(value))}$"

    def _tidied(self, answer: object) -> object:
        return _in_brackets(super()._tidied(answer))

    @cached_property
    def _points(self) -> list[Point]:
        choices = [map(as_fraction, values) for values in self.symbols.values()]
        grid = [dict(zip(self.symbols, at, strict=True)) for at in itertools.product(*choices)]
        if len(grid) <= MOST_POINTS:
            return grid
        return [grid[0], grid[-1], *random.Random(0).sample(grid[1:-1], MOST_POINTS - 2)]

    @cached_property
    def _known(self) -> list[Values]:
        """The answer, then each wrong route, at every point."""
        formulas = [self.value, *(mistake.value for mistake in self.mistakes)]
        return [tuple(_substitute(formula, at) for at in self._points) for formula in formulas]

    def _expecting(self, expected: Expected) -> Expected:
        return replace(expected, points=self._points)

    def _compare(self, reading: Reading) -> Verdict:
        true, *routes = self._known
        if (differs := reading.first_difference(true)) is None:
            letters = " and ".join(self.symbols)
            return Verdict("right", f"Your formula works for every {letters}.")
        for mistake, values in zip(self.mistakes, routes, strict=True):
            if reading.equals(values):
                return mistake.verdict
        at = " and ".join(f"{name} = {value}" for name, value in self._points[differs].items())
        if any(value and abs(value) > 10**15 for value in reading.values):  # Too long to quote.
            return WRONG
        gives = as_number(reading.values[differs])
        return Verdict("wrong", f"With {at}, yours gives {gives}. Work out that case by hand.")


def _in_brackets(formula: Any) -> Any:
    """Sympy turns (55 - 4*c) / 51 into 55/51 - 4*c/51 unasked. This turns it back."""
    import sympy

    def is_multiplied_out(part: Any) -> bool:
        return bool(part.is_Add) and not part.has(sympy.Float) and part.primitive()[0].q > 1

    is_formula = isinstance(formula, sympy.Expr)
    return formula.replace(is_multiplied_out, sympy.factor_terms) if is_formula else formula


def _substitute(formula: Any, point: Point) -> Fraction | None:
    import sympy

    formula = sympy.sympify(formula, strict=True)
    values = {letter: sympy.Rational(point[letter.name]) for letter in formula.free_symbols}
    number = formula.xreplace(values).doit()
    return as_fraction(number) if number.is_finite and number.is_real else None
