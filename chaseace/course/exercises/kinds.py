"""The four kinds of calculated question, as a lesson or a family writes them.

Each takes the question and its exact answer, then `hints`, `solution` and `mistakes`. A lesson's
own exercise also takes a `key`, which a family's question is given when it is drawn.
"""

from dataclasses import replace
from typing import Any, TypeVar

from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.formula import Formula
from chaseace.course.exercises.markup import Text
from chaseace.course.exercises.numeric import Count, Probability, Quantity

Kind = TypeVar("Kind", bound=Calculated)


def chance(question: Text, answer: Any, *, key: str = "", **parts: Any) -> Probability:
    """A question whose answer is a probability.

    Each mistake is its name, the value that it leads to, and why it is wrong. A value or a
    sentence that is slow to work out can be a function, which is called when it is first needed.

        chance(
            "You roll a fair die. What is the chance of a 5 or a 6?",
            Rational(2, 6),
            key="die",
            hints=["How many faces are there?", "How many of them will do?"],
            solution="Two of the six faces will do.",
            mistakes=[("Counted one face", Rational(1, 6), "Either number will do.")],
        )
    """
    return _exact(Probability(key, question, answer=answer, **parts))


def quantity(question: Text, answer: Any, *, key: str = "", **parts: Any) -> Quantity:
    """Like `chance`, for any other number, such as an expectation or a standard error."""
    return _exact(Quantity(key, question, answer=answer, **parts))


def count(question: Text, answer: Any, *, key: str = "", **parts: Any) -> Count:
    """Like `chance`, for a whole number, which must be given exactly."""
    return _exact(Count(key, question, answer=answer, **parts))


def formula(question: Text, answer: Any, *, key: str = "", **parts: Any) -> Formula:
    """Like `chance`, for an expression. `symbols={"c": range(1, 14)}` gives its letters' values."""
    return _exact(Formula(key, question, answer=answer, **parts))


def _exact(exercise: Kind) -> Kind:
    mistakes = [replace(mistake, route=_in_sympy(mistake.route)) for mistake in exercise.mistakes]
    return replace(exercise, answer=_in_sympy(exercise.answer), mistakes=mistakes)


def _in_sympy(value: Any) -> Any:
    import sympy

    if callable(value):
        return value
    exact = sympy.sympify(value, strict=True)
    if exact.has(sympy.Float):
        raise TypeError(f"{value} is not exact. Write Rational(3, 8) in place of 3 / 8.")
    return exact
