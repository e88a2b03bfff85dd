"""The arithmetic that a typed answer may use. Each step refuses a huge result before making it."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

BESIDE = " "  # The sign between 4 and c in 4c.
MOST_BITS = 10_000
LARGEST_COUNT = 1_000
# Roots are worked out in floats, as is 22/105 in a code cell, and each step rounds a little more.
FLOAT_ERROR = Fraction(1, 10**12)
TOO_BIG = "That makes a number too big to work with. Check your powers and factorials."


class UndefinedError(ValueError):
    """The arithmetic is well written and has no value, like 1/0."""


def same(given: Fraction, true: Fraction) -> bool:
    return abs(given - true) <= FLOAT_ERROR * (abs(true) or 1)


def bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def whole(value: Fraction) -> int:
    """`value` as a number of things to multiply or add."""
    if value.denominator != 1:
        raise UndefinedError("Factorials and counts need whole numbers.")
    if abs(value) > LARGEST_COUNT:
        raise ValueError(TOO_BIG)
    return int(value)


def divide(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise UndefinedError("That divides by zero.")
    return top / bottom


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if bits(base) * abs(exponent) > MOST_BITS:
        raise ValueError(TOO_BIG)
    if exponent < 0:
        return divide(Fraction(1), power(base, -exponent))
    if exponent.denominator == 1:
        return base**exponent.numerator
    return _in_floats(math.pow, base, exponent)


def factorial(n: Fraction) -> Fraction:
    if n < 0:
        raise UndefinedError("A negative number has no factorial.")
    return Fraction(math.factorial(whole(n)))


def falling(n: Fraction, k: Fraction) -> Fraction:
    """n * (n - 1) * ... with k factors."""
    if k < 0:
        raise UndefinedError("You can't pick a negative number of things.")
    if bits(n) * k > MOST_BITS:
        raise ValueError(TOO_BIG)
    return math.prod((n - taken for taken in range(whole(k))), start=Fraction(1))


def binomial(n: Fraction, k: Fraction) -> Fraction:
    return Fraction(0) if k < 0 else falling(n, k) / factorial(k)


def _in_floats(function: Callable[..., float], *values: Fraction) -> Fraction:
    try:
        return Fraction(function(*values))
    except OverflowError:
        raise ValueError(TOO_BIG) from None
    except ValueError:
        raise UndefinedError("That root or logarithm has no value.") from None


SIGNS: dict[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    **dict.fromkeys(["*", BESIDE], operator.mul),
    "/": divide,
    "^": power,
    "!": factorial,
    "%": lambda value: value / 100,
}

# Both what students and spreadsheets write and what sympy prints, in lower case.
FUNCTIONS: dict[str, Callable[..., Fraction]] = {
    **dict.fromkeys(["binomial", "choose", "comb", "combin", "ncr", "c"], binomial),
    **dict.fromkeys(["fallingfactorial", "ff", "perm", "permut", "npr", "p"], falling),
    **dict.fromkeys(["rational", "fraction"], divide),
    **dict.fromkeys(["log", "ln"], lambda x: _in_floats(math.log, x)),
    "risingfactorial": lambda n, k: falling(n + k - 1, k),
    **dict.fromkeys(["factorial", "fact"], factorial),
    **dict.fromkeys(["power", "pow"], power),
    "negative": operator.neg,
    "gamma": lambda n: factorial(n - 1),
    "sqrt": lambda x: _in_floats(math.sqrt, x),
    "exp": lambda x: _in_floats(math.exp, x),
    "abs": abs,
    "min": min,
    "max": max,
    "floor": lambda x: Fraction(math.floor(x)),
    "ceiling": lambda x: Fraction(math.ceil(x)),
}

# A comma inside these can only be part of a number.
TAKES_ONE_NUMBER = ("sqrt", "SQRT", "Sqrt", "exp", "abs", "floor", "ceiling")

# Sum(term, (i, first, last)) and Product(...): the sign that joins the terms, and where to start.
SERIES = {"sum": ("+", Fraction(0)), "product": ("*", Fraction(1))}
