"""A student's typed arithmetic as a sympy expression, so that later cells can build on it."""

import operator
from collections.abc import Callable
from typing import Any

import sympy

from chaseace.course.exercises.typed.operations import BESIDE
from chaseace.course.exercises.typed.tree import Applied, Letter, Node, Numeral, Repeated, Run

_SYMPY: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    **dict.fromkeys(["*", BESIDE], operator.mul),
    **dict.fromkeys(["/", "rational", "fraction"], operator.truediv),
    **dict.fromkeys(["^", "power", "pow"], operator.pow),
    **dict.fromkeys(["!", "factorial", "fact"], sympy.factorial),
    **dict.fromkeys(["binomial", "choose", "comb", "combin", "ncr", "c"], sympy.binomial),
    **dict.fromkeys(["fallingfactorial", "ff", "perm", "permut", "npr", "p"], sympy.ff),
    **dict.fromkeys(["log", "ln"], sympy.log),
    **{name: getattr(sympy, name) for name in ("gamma", "sqrt", "exp", "floor", "ceiling")},
    **{name: getattr(sympy, name.title()) for name in ("abs", "min", "max", "sum", "product")},
    "%": lambda value: value / 100,
    "negative": operator.neg,
    "risingfactorial": sympy.rf,
}
# Python has turned 3 / 51 into a decimal this long before we see it.
_FLOAT_DIGITS = 13
_LARGEST_BOTTOM = 10**7


def as_sympy(node: Node) -> Any:
    """Give it only a tree that has been evaluated, since that is what limits its size."""
    match node:
        case Numeral(digits):
            return _number(digits)
        case Letter(name):
            return sympy.Symbol(name)
        case Run(first, rest):
            total = as_sympy(first)
            for sign, part in rest:
                total = _SYMPY[sign](total, as_sympy(part))
            return total
        case Applied(name, arguments):
            return _SYMPY[name](*map(as_sympy, arguments))
        case Repeated(name, term, index, first, last):
            limits = sympy.Symbol(index), as_sympy(first), as_sympy(last)
            return _SYMPY[name](as_sympy(term), limits)


def _number(digits: str) -> Any:
    number = sympy.Rational(digits)
    if len(digits.replace(".", "").lstrip("0")) < _FLOAT_DIGITS:
        return number
    simple = number.limit_denominator(_LARGEST_BOTTOM)
    return simple if abs(simple - number) <= abs(number) / 10**_FLOAT_DIGITS else number
