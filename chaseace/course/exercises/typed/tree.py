"""Arithmetic as a tree, and its value."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from chaseace.course.exercises.typed import operations
from chaseace.course.exercises.typed.allowance import spend, work_for
from chaseace.course.exercises.typed.operations import FUNCTIONS, SERIES, SIGNS, TOO_BIG

Letters = Mapping[str, Fraction]
_number = lru_cache(maxsize=256)(Fraction)  # A sum asks for the same digits at every term.


@dataclass(frozen=True)
class Numeral:
    digits: str


@dataclass(frozen=True)
class Letter:
    name: str


@dataclass(frozen=True)
class Run:
    """Terms or factors from left to right. Each of the `rest` has its sign."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


@dataclass(frozen=True)
class Applied:
    """A function, or one of the signs ^ ! and %, with what it is applied to."""

    name: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True)
class Repeated:
    """A sum or product of `term`, as `index` goes from `first` to `last`."""

    name: str
    term: "Node"
    index: str
    first: "Node"
    last: "Node"


Node = Numeral | Letter | Run | Applied | Repeated


def evaluate(node: Node, letters: Letters) -> Fraction:
    match node:
        case Numeral(digits):
            return _paid_for(_number(digits))
        case Letter(name) if name in letters:
            return _paid_for(letters[name])
        case Letter(name):
            raise ValueError(f"“{name}” has no value outside its sum or product.")
        case Run(first, rest):
            total = evaluate(first, letters)
            for sign, part in rest:
                total = _apply(SIGNS[sign], total, evaluate(part, letters))
            return total
        case Applied(name, arguments):
            values = (evaluate(argument, letters) for argument in arguments)
            return _apply(SIGNS.get(name) or FUNCTIONS[name], *values)
    return _series(node, letters)


def _series(series: Repeated, letters: Letters) -> Fraction:
    def term(index: int) -> Fraction:
        return evaluate(series.term, {**letters, series.index: Fraction(index)})

    sign, total = SERIES[series.name]
    first, last = (operations.whole(evaluate(end, letters)) for end in (series.first, series.last))
    if first > last:  # Even with no terms, sympy would work out a huge number inside it.
        with suppress(operations.UndefinedError):
            term(first)
    for index in range(first, last + 1):
        total = _apply(SIGNS[sign], total, term(index))
    return total


def _apply(function: Callable[..., Fraction], *values: Fraction) -> Fraction:
    try:
        result = function(*values)
    except TypeError:
        raise ValueError("A function there has too many or too few numbers in it.") from None
    if function in (operations.binomial, operations.falling, FUNCTIONS["risingfactorial"]):
        spend(max(0, int(values[1])))  # For each factor.
    return _paid_for(result)


def _paid_for(value: Fraction) -> Fraction:
    """Every value passes through here, so that size and effort are bounded in one place."""
    spend(work_for(value))
    if operations.bits(value) > operations.MOST_BITS:
        raise ValueError(TOO_BIG)
    return value
