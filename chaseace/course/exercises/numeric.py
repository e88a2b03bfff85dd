"""Exercises whose answer is a number."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar

from chaseace.course.exercises.base import WRONG, UnreadableError, Verdict
from chaseace.course.exercises.calculated import Calculated, reading, same
from chaseace.course.markup import as_chance, as_fraction, as_number
from chaseace.course.typed import Arithmetic, last_place

MORE_DIGITS = Verdict(
    "close", "That is rounded too much to tell right from wrong. Give more digits, or a fraction."
)
NEARLY = Verdict("close", "That is very near. Check your rounding, and round only at the end.")
OUT_OF_RANGE = (
    "A probability is between 0 and 1, so check your brackets and which way up you divided. "
    "If you meant a percentage, add the % sign, or in a code cell divide by 100."
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Quantity(Calculated):
    """Any number, such as an expectation. A rounding needs `figures` significant figures."""

    how_to_answer: ClassVar[str] = "A number, a fraction or a calculation"

    figures: int = 2

    def show(self, value: Any) -> str:
        return as_number(value)

    def place_needed(self, value: Fraction) -> Fraction:
        """What the last digit is worth in the coarsest rounding of `value` that counts."""
        if value == 0:
            return Fraction(0)
        leading = (Decimal(value.numerator) / value.denominator).adjusted()
        return Fraction(10) ** (leading + 1 - self.figures)

    def _judge(self, text: str) -> Verdict:
        # 1,154 is over a thousand in London and just over one in Paris.
        if "," in text:
            try:
                continental = self._judge_reading(text, thousands=False)
                if continental.status in ("right", "mistake", "close"):
                    return continental
            except UnreadableError:
                pass
        return self._judge_reading(text, thousands=True)

    def _judge_reading(self, text: str, *, thousands: bool) -> Verdict:
        with reading():
            typed = Arithmetic(text, thousands=thousands)
            given = typed.value()
        true = as_fraction(self.value)
        if same(given, true):
            return Verdict("right", f"The answer is {self.shown_answer()}.")
        place = self._place_rounded_to(typed.text, given)
        rounded = place is not None or "." in typed.text

        def rounds(value: Fraction) -> bool:
            """Could `given` be `value` rounded? In a calculation we can't see to how much."""
            return rounded and abs(given - value) <= (place or self.place_needed(value)) / 2

        def precise(value: Fraction) -> bool:
            return place is None or place <= max(map(self.place_needed, (value, given)))

        routes = [(mistake, as_fraction(mistake.value)) for mistake in self.mistakes]
        exactly = [mistake for mistake, value in routes if same(given, value)]
        roughly = [(mistake, value) for mistake, value in routes if rounds(value)]
        if exactly and not (place and rounds(true) and precise(true)):
            return exactly[0].verdict
        if rounds(true) and precise(true) and not roughly and not self._is_extreme(given):
            return Verdict("right", f"Before rounding, it is {self.shown_answer()}.")
        if rounds(true) and (precise(true) or not self._is_extreme(given)):
            return MORE_DIGITS
        if len(roughly) == 1 and precise(roughly[0][1]):
            return roughly[0][0].verdict
        near = min(self.place_needed(true), abs(true) / 100)
        return NEARLY if rounded and abs(given - true) <= near else self._wrong(given)

    def _place_rounded_to(self, text: str, given: Fraction) -> Fraction | None:
        """The zeros that end a whole number may only hold places: 36000 can stand for 35650."""
        place = last_place(text)
        while place and "." not in text and place < self.place_needed(given):
            if given % (10 * place):
                break
            place *= 10
        return place

    def _is_extreme(self, given: Fraction) -> bool:
        """Whether `given` says "none" or "certain", which no rounding should."""
        return given == 0

    def _wrong(self, given: Fraction) -> Verdict:
        return WRONG


@dataclass(frozen=True, eq=False, kw_only=True)
class Probability(Quantity):
    how_to_answer: ClassVar[str] = "A fraction, decimal, percentage or calculation"

    def show(self, value: Any) -> str:
        return as_chance(value)

    def _is_extreme(self, given: Fraction) -> bool:
        return given in (0, 1)

    def _wrong(self, given: Fraction) -> Verdict:
        if not 0 <= given <= 1:
            raise UnreadableError(OUT_OF_RANGE)
        return WRONG


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Quantity):
    """A whole number, which must be exact."""

    how_to_answer: ClassVar[str] = "A whole number or a calculation"

    def _judge(self, text: str) -> Verdict:
        with reading():
            given = Arithmetic(text).value()
        if not same(given, Fraction(round(given))):
            raise UnreadableError("The answer to this one is a whole number.")
        if round(given) == self.value:
            return Verdict("right", f"The answer is {self.shown_answer()}.")
        return next((m.verdict for m in self.mistakes if round(given) == m.value), WRONG)
