"""Exercises whose answer is an expression in given letters."""

import itertools
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

import sympy

from chaseace.course.exercises.base import WRONG, UnreadableError, Verdict
from chaseace.course.exercises.calculated import Calculated, reading, same
from chaseace.course.markup import as_fraction, as_number
from chaseace.course.typed import Arithmetic, UndefinedError

MOST_POINTS = 40

Point = dict[str, Fraction]
Values = list[Fraction | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class Formula(Calculated):
    """`symbols` maps each letter to the values it can take. Formulas equal there are the same."""

    how_to_answer: ClassVar[str] = "A formula. Use * to multiply, / to divide and ^ for a power"

    symbols: Mapping[str, Sequence[Any]]

    def show(self, value: Any) -> str:
        return f"${sympy.latex(value)}$"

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
        return [[_substitute(formula, point) for point in self._points] for formula in formulas]

    def _judge(self, text: str) -> Verdict:
        with reading():
            typed = Arithmetic(text, list(self.symbols))
            given = [_evaluate(typed, point) for point in self._points]
        # A factorial form can be undefined at an edge where the product it stands for is 0.
        if given.count(None) > len(given) / 2:
            raise UnreadableError("That formula has no value. Does it divide by zero?")
        true, *routes = self._known
        if (differs := _first_difference(given, true)) is None:
            return Verdict("right", f"That is the same as {self.shown_answer()}.")
        for mistake, values in zip(self.mistakes, routes, strict=True):
            if _first_difference(given, values) is None:
                return mistake.verdict
        at = " and ".join(f"{name} = {value}" for name, value in self._points[differs].items())
        if any(value and abs(value) > 10**15 for value in given):  # Too long to quote.
            return WRONG
        gives = as_number(given[differs])
        return Verdict("wrong", f"With {at}, yours gives {gives}. Work out that case by hand.")


def _substitute(formula: Any, point: Point) -> Fraction | None:
    formula = sympy.sympify(formula, strict=True)
    values = {letter: sympy.Rational(point[letter.name]) for letter in formula.free_symbols}
    number = formula.xreplace(values).doit()
    return as_fraction(number) if number.is_finite and number.is_real else None


def _evaluate(typed: Arithmetic, point: Point) -> Fraction | None:
    try:
        return typed.value(point)
    except UndefinedError:
        return None


def _first_difference(given: Values, known: Values) -> int | None:
    for index, (one, other) in enumerate(zip(given, known, strict=True)):
        if one is not None and other is not None and not same(one, other):
            return index
    return None
