"""Counts as polynomials in a strategy's letters, found exactly from counts at a few values.

A hand's weight is a product with one factor for each choice, so every count is a polynomial of
known degree. One of degree d is fixed by its values at 0, 1/d, ..., 1 (Lagrange's formula).
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import comb, lcm, prod
from typing import Any, TypeVar

import sympy

from chaseace.counts import Report, Setup
from chaseace.games import REVERSE
from chaseace.odds.routes import seconds_to_count
from chaseace.players.letters import LetteredStrategy

Found = TypeVar("Found")

MOST_LETTERS = 2
MOST_SECONDS = 45
MOST_POINTS = 300  # Putting the polynomials together takes time as the square of this.


class Polynomials:
    """The tables to count, with numbers for the letters, and how to put their counts together."""

    def __init__(self, setup: Setup) -> None:
        if reason := setup.rules.engine_only:
            raise ValueError(
                f"A letter can't be used when {reason}. Put a number in its place, such as 3/8."
            )
        self._setup = setup
        self._seats = [
            LetteredStrategy(strategy, seat, setup.players, setup.rules)
            for seat, strategy in enumerate(setup.strategies, 1)
        ]
        self.letters = _letters(formula for seat in self._seats for formula in seat.formulas)
        turns = 2 if REVERSE in setup.rules.deck else 1  # The most that one seat can have.
        self._degrees = [
            max(1, turns * sum(seat.degree(letter) for seat in self._seats))
            for letter in self.letters
        ]
        if prod(degree + 1 for degree in self._degrees) > MOST_POINTS:
            raise self._too_slow()
        self._points = list(product(*(range(degree + 1) for degree in self._degrees)))
        self.ring, *self._symbols = sympy.ring(self.letters, sympy.ZZ)

    def each(
        self,
        count: Callable[[Setup, Report], Found],
        report: Report,
        seconds: Callable[[Setup], float] = seconds_to_count,
    ) -> list[Found]:
        """`count` at every point. `seconds` estimates one count, so as to refuse at once."""
        # A point where the letters differ, and are not 0 or 1 if that can be helped, is slowest.
        slowest = [1, *(degree - 1 for degree in self._degrees[1:])][: len(self.letters)]
        if seconds(self._at(slowest)) * len(self._points) > MOST_SECONDS:
            raise self._too_slow()
        setups = list(map(self._at, self._points))
        found: list[Found] = []
        for setup in setups:
            found.append(count(setup, lambda share: report((len(found) + share) / len(setups))))
        return found

    def factors(self, totals: Sequence[int]) -> list[Any]:
        """What to multiply each point's counts by before adding, if they are out of `totals`."""
        common = lcm(*totals)
        return [
            prod(map(_basis, self._symbols, self._degrees, point)) * (common // total)
            for point, total in zip(self._points, totals, strict=True)
        ]

    def combine(self, counts: Sequence[Mapping[Any, int]], totals: Sequence[int]) -> Counter[Any]:
        combined = Counter[Any]()
        for ways, factor in zip(counts, self.factors(totals), strict=True):
            for key in ways:
                combined[key] += factor * ways[key]
        return combined

    def _at(self, point: Sequence[int]) -> Setup:
        values = dict(zip(self.letters, map(sympy.Rational, point, self._degrees), strict=True))
        return Setup(self._setup.rules, tuple(seat.at(values) for seat in self._seats))

    def _too_slow(self) -> ValueError:
        return ValueError(
            f"A formula for these {self._setup.players} players would take too long. Use fewer "
            "players, a smaller deck, lower powers or a letter in fewer seats, or put a number "
            "in place of a letter."
        )


def _letters(formulas: Iterable[sympy.Poly]) -> list[sympy.Symbol]:
    letters = sorted({letter for formula in formulas for letter in formula.gens}, key=str)
    names = ", ".join(map(str, letters))
    if len(set(map(str, letters))) < len(letters):
        raise ValueError(
            f"Two different letters have the same name ({names}). "
            "Make each letter once with sp.Symbol, and use it in every strategy."
        )
    if len(letters) > MOST_LETTERS:
        raise ValueError(
            f"The strategies use {len(letters)} letters ({names}), and exact() takes at most "
            f"{MOST_LETTERS}. Put numbers in place of the others."
        )
    return letters


def _basis(letter: Any, degree: int, step: int) -> Any:
    """It is `degree`! at letter = step/degree, and 0 at every other step."""
    zeros = prod(degree * letter - other for other in range(degree + 1) if other != step)
    return (-1) ** (degree - step) * comb(degree, step) * zeros
