"""Predictions and written explanations: recorded, and never marked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from chaseace.course.exercises.base import Exercise, UnreadableError, when_needed
from chaseace.course.exercises.calculated import units_in
from chaseace.course.exercises.markup import Text, as_chance, as_fraction, as_number, words
from chaseace.course.exercises.numeric import OUT_OF_RANGE
from chaseace.course.exercises.typed import Expected, Reading
from chaseace.course.exercises.typed.readings import RANGE
from chaseace.course.exercises.understanding import only_reading, read
from chaseace.views import percent

LARGEST_GUESS = 10**15
LARGEST_BOTTOM = 10**6  # A longer fraction is no help in judging a guess.


@dataclass(frozen=True, eq=False, kw_only=True)
class Prediction(Exercise):
    """A guess at a probability, at a number of `unit`, or at one of `options`.

    A `roughly` given chance is shown to the nearest 1%, which leaves it for a later exercise.
    """

    heading: ClassVar[str] = "Prediction"

    truth: Any
    explanation: Text
    options: Sequence[str] = ()
    unit: str = ""
    roughly: bool = False

    @cached_property
    def value(self) -> Any:
        value = when_needed(self.truth)
        if self.options and value not in self.options:
            raise ValueError(f"The truth of {self.key!r} is {value!r}. Make it one of its options.")
        return value

    @property
    def how_to_answer(self) -> str:
        return f"A number of {self.unit}" if self.unit else "A percentage, fraction or decimal"

    def shown_answer(self) -> str:
        if self.options:
            return str(self.value)
        if self.unit:
            return f"{as_number(self.value)} {self.unit}"
        if self.roughly:
            return f"about {percent(self.value, 0)}"
        is_short = as_fraction(self.value).denominator <= LARGEST_BOTTOM
        return as_chance(self.value if is_short else float(self.value))

    def read(self, text: str) -> Fraction | str:
        """The guess that `text` makes. Raises ValueError if it makes none."""
        if self.options:
            if text not in self.options:
                raise UnreadableError("Choose one of the options first.")
            return text
        return self.reading(text).number

    def reading(self, text: str) -> Reading:
        """How a typed guess is read. Text that could mean two things raises a question."""
        if not text.strip():
            raise UnreadableError("Make a guess first. Nobody marks it.")
        units = units_in(words(self.question)) | set(self.unit.split())
        found = read(text, Expected(units=units, chance=not self.unit))
        return only_reading((reading, self._objection(reading)) for reading in found)

    def _objection(self, reading: Reading) -> str:
        text, guess = reading.arithmetic.text, reading.number
        if pair := re.fullmatch(r"(\d+) ?%? ?([-/]) ?(\d+) ?%?", text):
            one, sign, other = int(pair[1]), pair[2], int(pair[3])
            is_split = one + other == 100 and (sign == "-" or one % 5 == 0)  # As in "70/30".
            if is_split or (sign == "-" and one != 1):
                return RANGE
        if not self.unit and not 0 <= guess <= 1:
            return OUT_OF_RANGE
        return "That guess is too big. Try a smaller number." if abs(guess) > LARGEST_GUESS else ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Explanation(Exercise):
    """A few sentences of the student's own. `model` is a good answer."""

    heading: ClassVar[str] = "Explanation"

    model: Text

    def shown_answer(self) -> str:
        return words(self.model)
