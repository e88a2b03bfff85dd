"""Exercises whose answer is a number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from chaseace.course.exercises.base import WRONG, Mistake, Verdict, when_needed
from chaseace.course.exercises.calculated import Calculated, fraction_behind
from chaseace.course.exercises.markup import Text, as_chance, as_fraction, as_number, words
from chaseace.course.exercises.typed import Expected, Reading
from chaseace.course.exercises.typed.operations import same

MORE_DIGITS = Verdict(
    "close", "That is rounded too much to tell right from wrong. Give more digits, or a fraction."
)
NEARLY = Verdict(
    "close",
    "That is near, but the answer doesn't round to it. Check your counts and your rounding, and "
    "round only at the end.",
)
NOT_EQUAL = Verdict(
    "close",
    "That is near, but a fraction is taken as exact, and yours doesn't equal the answer. Check "
    "your counts. If you rounded on the way, give a decimal.",
)
OUT_OF_RANGE = (
    "A probability is between 0 and 1. If you meant a percentage, add the % sign, or in a code "
    "cell divide by 100. Otherwise, check your brackets and which way up you divided."
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Quantity(Calculated):
    """Any number, such as an expectation. A rounding needs `figures` significant figures.

    `also_right` pairs each other fair route with a remark on it. A `margin` may start with ±.
    """

    how_to_answer: ClassVar[str] = "A number, a fraction or a calculation"

    figures: int = 2
    also_right: Sequence[tuple[Any, Text]] = ()
    margin: bool = False

    def show(self, value: Any) -> str:
        return as_number(value)

    def as_text(self, answer: object) -> str:
        """Python forgets how a float was typed: 0.210 loses its zero, and 4/19 its line."""
        text = super().as_text(answer)
        if isinstance(answer, str) or "." not in text or not _is_float(text):
            return text
        decimal = Decimal(text)
        digits = len(decimal.as_tuple().digits)
        if digits < self.figures:
            return f"{decimal:.{max(self.figures - 1 - decimal.adjusted(), 1)}f}"
        return str(fraction_behind(text) or text)

    def place_needed(self, value: Fraction) -> Fraction:
        """What the last digit is worth in the coarsest rounding of `value` that counts."""
        if value == 0:
            return Fraction(0)
        leading = (Decimal(value.numerator) / value.denominator).adjusted()
        return Fraction(10) ** (leading + 1 - self.figures)

    def _expecting(self, expected: Expected) -> Expected:
        return replace(expected, margin=self.margin)

    @cached_property
    def _true(self) -> Fraction:
        return as_fraction(self.value)

    @cached_property
    def _routes(self) -> list[tuple[Mistake, Fraction]]:
        return [(mistake, as_fraction(mistake.value)) for mistake in self.mistakes]

    def _compare(self, reading: Reading) -> Verdict:
        if same(reading.number, self._true):
            return Verdict("right", f"The answer is {self.shown_answer()}.")
        verdict = self._as_rounding(reading) or self._as_wrong_route(reading)
        if verdict and verdict.status != "close":
            return verdict
        return self._as_other_route(reading) or verdict or self._as_miss(reading)

    def _as_rounding(self, reading: Reading) -> Verdict | None:
        """The verdict if this is the answer rounded, unless it is better taken as a wrong route."""
        given, true = reading.number, self._true
        if not self._rounds(reading, true):
            return None
        precise = self._is_precise(reading, true)
        if any(same(given, value) for _, value in self._routes):
            # 0.5 is a belief and not a rounding of 0.53, but 2832 may well be 2831.75.
            is_rounding = precise or abs(given - true) < abs(true) / 100
            return MORE_DIGITS if reading.arithmetic.place and is_rounding else None
        rivals = [m for m, value in self._routes if not m.subtle and self._rounds(reading, value)]
        if precise and not rivals and not self._is_extreme(given):
            return Verdict("right", f"That agrees with the answer, {self.shown_answer()}.")
        return MORE_DIGITS if precise or not self._is_extreme(given) else None

    def _as_wrong_route(self, reading: Reading) -> Verdict | None:
        for mistake, value in self._routes:
            if same(reading.number, value):
                return mistake.verdict
        roughly = [(m, value) for m, value in self._routes if self._rounds(reading, value)]
        roughly = [(m, value) for m, value in roughly if not m.subtle] or roughly
        if len(roughly) == 1 and self._is_precise(reading, roughly[0][1]):
            return roughly[0][0].verdict
        return None

    def _as_other_route(self, reading: Reading) -> Verdict | None:
        for route, remark in self.also_right:
            value = as_fraction(when_needed(route))
            rounded = self._rounds(reading, value) and self._is_precise(reading, value)
            if rounded or same(reading.number, value):
                return Verdict("right", words(remark))
        return None

    def _as_miss(self, reading: Reading) -> Verdict:
        gap = abs(reading.number - self._true)
        near = min(self.place_needed(self._true), abs(self._true) / 100)
        if reading.arithmetic.is_exact:
            return NOT_EQUAL if gap <= near / 2 else WRONG
        return NEARLY if gap <= near else WRONG

    def _rounds(self, reading: Reading, value: Fraction) -> bool:
        """Could it be `value` rounded? In a calculation we can't see to how much."""
        place = self._place_rounded_to(reading) or self.place_needed(value)
        arithmetic = reading.arithmetic
        return not arithmetic.is_exact and arithmetic.could_be(reading.number, value, place)

    def _is_precise(self, reading: Reading, value: Fraction) -> bool:
        place = self._place_rounded_to(reading)
        return place is None or place <= max(map(self.place_needed, (value, reading.number)))

    def _place_rounded_to(self, reading: Reading) -> Fraction | None:
        """The zeros that end a whole number may only hold places: 36000 can stand for 35650."""
        given, place = reading.number, reading.arithmetic.place
        while place and "." not in reading.arithmetic.text and place < self.place_needed(given):
            if given % (10 * place):
                break
            place *= 10
        return place

    def _is_extreme(self, given: Fraction) -> bool:
        """Whether `given` says "none" or "certain", which no rounding should."""
        return given == 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Probability(Quantity):
    how_to_answer: ClassVar[str] = "A fraction, decimal, percentage or calculation"

    def show(self, value: Any) -> str:
        return as_chance(value)

    def _expecting(self, expected: Expected) -> Expected:
        return replace(super()._expecting(expected), chance=True)

    def _objection(self, reading: Reading) -> str:
        return "" if 0 <= reading.number <= 1 else OUT_OF_RANGE

    def _is_extreme(self, given: Fraction) -> bool:
        return given in (0, 1)


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Quantity):
    """A whole number, which must be exact."""

    how_to_answer: ClassVar[str] = "A whole number or a calculation"

    def _expecting(self, expected: Expected) -> Expected:
        return replace(super()._expecting(expected), whole=True)

    def _objection(self, reading: Reading) -> str:
        is_whole = same(reading.number, Fraction(round(reading.number)))
        return "" if is_whole else "The answer to this one is a whole number."

    def _compare(self, reading: Reading) -> Verdict:
        if same(reading.number, self._true):
            return Verdict("right", f"The answer is {self.shown_answer()}.")
        return next((m.verdict for m, value in self._routes if same(reading.number, value)), WRONG)


def _is_float(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False
