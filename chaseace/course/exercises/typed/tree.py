"""Arithmetic as a tree, and its value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from chaseace.course.exercises.typed import operations
from chaseace.course.exercises.typed.operations import FUNCTIONS, SERIES, SIGNS, TOO_BIG

MOST_WORK = 40_000
BESIDE = " "  # The sign between 4 and c in 4c.

Letters = Mapping[str, Fraction]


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


class Evaluator:
    """Works out trees within one allowance of effort, however often it is asked."""

    def __init__(self) -> None:
        self._work = 0

    def value(self, node: Node, letters: Letters) -> Fraction:
        match node:
            case Numeral(digits):
                return Fraction(digits)
            case Letter(name) if name in letters:
                return letters[name]
            case Letter(name):
                raise ValueError(f"“{name}” has no value outside its sum or product.")
            case Run(first, rest):
                total = self.value(first, letters)
                for sign, part in rest:
                    operation = SIGNS["*" if sign == BESIDE else sign]
                    total = self._apply(operation, total, self.value(part, letters))
                return total
            case Applied(name, arguments):
                values = (self.value(argument, letters) for argument in arguments)
                return self._apply(SIGNS.get(name) or FUNCTIONS[name], *values)
        return self._series(node, letters)

    def _series(self, series: Repeated, letters: Letters) -> Fraction:
        sign, total = SERIES[series.name]
        first, last = (
            operations.whole(self.value(end, letters)) for end in (series.first, series.last)
        )
        for index in range(first, last + 1):
            term = self.value(series.term, {**letters, series.index: Fraction(index)})
            total = self._apply(SIGNS[sign], total, term)
        return total

    def _apply(self, function: Callable[..., Fraction], *values: Fraction) -> Fraction:
        """Every step passes through here, so that size and effort are bounded in one place."""
        try:
            result = function(*values)
        except TypeError:
            raise ValueError("A function there has too many or too few numbers in it.") from None
        size = operations.bits(result)
        self._work += 1 + size // 50
        if function in (operations.binomial, operations.falling, FUNCTIONS["risingfactorial"]):
            self._work += max(0, int(values[1]))
        if size > operations.MOST_BITS or self._work > MOST_WORK:
            raise ValueError(TOO_BIG)
        return result
