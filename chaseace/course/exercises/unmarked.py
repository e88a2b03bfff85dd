"""Predictions and written explanations: recorded, and never marked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from chaseace.course.exercises.base import Exercise
from chaseace.course.exercises.numeric import OUT_OF_RANGE
from chaseace.course.markup import Text, as_chance, as_number, words
from chaseace.course.typed import Arithmetic

LARGEST_GUESS = 10**15


@dataclass(frozen=True, eq=False, kw_only=True)
class Prediction(Exercise):
    """A guess at a probability, at a number of `unit`, or at one of `options`."""

    heading: ClassVar[str] = "Prediction"

    truth: Callable[[], Any]
    explanation: Text
    options: Sequence[str] = ()
    unit: str = ""

    @cached_property
    def value(self) -> Any:
        value = self.truth()
        if self.options and value not in self.options:
            raise ValueError(f"The truth of {self.key!r} is {value!r}, which is not an option.")
        return value

    @property
    def how_to_answer(self) -> str:
        return f"A number of {self.unit}" if self.unit else "A percentage, fraction or decimal"

    def shown_answer(self) -> str:
        if self.options:
            return str(self.value)
        return f"{as_number(self.value)} {self.unit}" if self.unit else as_chance(self.value)

    def read(self, text: str) -> Fraction | str:
        """The guess that `text` makes. Raises ValueError if it makes none."""
        if self.options:
            if text not in self.options:
                raise ValueError("Choose one of the options first.")
            return text
        if not text.strip():
            raise ValueError("Make a guess first. Nobody marks it.")
        number = text.strip().removesuffix(self.unit)
        guess = Arithmetic(number, thousands=bool(self.unit)).value()
        if not self.unit and not 0 <= guess <= 1:
            raise ValueError(OUT_OF_RANGE)
        if abs(guess) > LARGEST_GUESS:
            raise ValueError("That guess is too big. Try a smaller number.")
        return guess


@dataclass(frozen=True, eq=False, kw_only=True)
class Explanation(Exercise):
    """A few sentences of the student's own. `model` is a good answer."""

    heading: ClassVar[str] = "Explanation"

    model: Text

    def shown_answer(self) -> str:
        return words(self.model)
