"""What numeric and symbolic exercises share: a computed answer and its wrong routes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import sympy

from chaseace.course.exercises.base import Checked, Mistake, UnreadableError
from chaseace.course.markup import words

# Python has already turned 22/105 into a float, and each later step rounds it a little more.
FLOAT_ERROR = Fraction(1, 10**12)


def same(given: Fraction, true: Fraction) -> bool:
    return abs(given - true) <= FLOAT_ERROR * (abs(true) or 1)


@contextmanager
def reading() -> Iterator[None]:
    """Blame any ValueError raised inside on the student's text."""
    try:
        yield
    except ValueError as error:
        raise UnreadableError(str(error)) from None


@dataclass(frozen=True, eq=False, kw_only=True)
class Calculated(Checked):
    answer: Callable[[], Any]
    mistakes: Sequence[Mistake] = ()

    @cached_property
    def value(self) -> Any:
        return self.answer()

    def show(self, value: Any) -> str:
        """One of this exercise's values in Markdown."""
        raise NotImplementedError

    def as_text(self, answer: object) -> str:
        # Only sympy can sum an endless series, and the reader of typed text doesn't use it.
        value: Any = answer
        if isinstance(value, sympy.Expr) and (not value.free_symbols or value.has(sympy.oo)):
            value = value.doit()
        # sp.Rational(3 / 7) is a float in disguise, with an unreadable power of 2 beneath it.
        if isinstance(value, sympy.Rational) and value.q % 2**45 == 0:
            value = float(value)
        try:
            return super().as_text(value)
        except ValueError:  # Python won't print a whole number of many thousand digits.
            return "1e9999"

    def model_answer(self) -> str:
        return self.as_text(self.value)

    def shown_answer(self) -> str:
        return self.show(self.value)

    def wrong_routes(self) -> list[tuple[str, str, str]]:
        return [(m.name, self.show(m.value), words(m.explanation)) for m in self.mistakes]
