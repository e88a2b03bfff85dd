"""Strategies whose chance of changing is a formula in letters."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Any

import sympy

from chaseace.games import Rules, UserFunction
from chaseace.players.asking import change_answers
from chaseace.players.lookup import every_view
from chaseace.players.readings import HasLetters, read_chance
from chaseace.players.strategies import Strategy, Tactics, View, is_built_in

HIGHEST_POWER = 30


class LetteredStrategy:
    """One seat's answer to every view, asked for once. `formulas` are those with letters in."""

    def __init__(self, strategy: Strategy, seat: int, players: int, rules: Rules) -> None:
        shown = sum(copies for card, copies in rules.deck.items() if rules.is_shown(card))
        others = [other for other in range(1, players + 1) if other != seat]
        views = [
            view
            for size in range(shown + 1)
            for kings in combinations(others, size)
            for _, view in every_view(seat, players, rules, kings)
        ]
        answers: list[Any] = change_answers(strategy, views, reader=_read_formula)
        self._strategy, self._answers = strategy, dict(zip(map(repr, views), answers, strict=True))
        self.formulas = {answer for answer in answers if isinstance(answer, sympy.Poly)}

    def degree(self, letter: sympy.Symbol) -> int:
        return max((f.degree(letter) for f in self.formulas if letter in f.gens), default=0)

    def at(self, values: Mapping[sympy.Symbol, sympy.Rational]) -> Strategy:
        """The same strategy with a number for each letter."""
        if is_built_in(self._strategy):
            return self._strategy
        numbers = {formula: _chance_at(formula, values) for formula in self.formulas}
        chances = {key: numbers.get(answer, answer) for key, answer in self._answers.items()}

        def change(view: View) -> Any:
            return chances[repr(view)]

        if isinstance(self._strategy, Tactics):
            return replace(self._strategy, change=change)
        return change


def _read_formula(asked: UserFunction, view: View, answer: Any) -> Any:
    try:
        return read_chance(asked, view, answer)
    except HasLetters:
        formula = _as_polynomial(answer) if isinstance(answer, sympy.Expr) else None
    if formula is None:
        wanted = (
            "a chance made from letters and fractions by adding, subtracting and multiplying, "
            f"such as 1 - p or p*q/2, with no power above {HIGHEST_POWER}. For any other chance, "
            "return a plain letter, and use .subs() on the answer"
        )
        raise TypeError(asked.wrong_answer(view, answer, wanted))
    return formula


@lru_cache(maxsize=1024)
def _as_polynomial(formula: sympy.Expr) -> sympy.Poly | None:
    letters = sorted(formula.free_symbols, key=str)
    formula = sympy.nsimplify(formula, rational=True)  # 0.1*p means p/10.
    # Before multiplying out, which might never finish.
    if any(
        power.exp.is_Integer and power.exp > HIGHEST_POWER for power in formula.atoms(sympy.Pow)
    ):
        return None
    try:
        return sympy.Poly(formula, *letters, domain="QQ")
    except sympy.polys.polyerrors.BasePolynomialError:
        return None


def _chance_at(formula: sympy.Poly, values: Mapping[sympy.Symbol, sympy.Rational]) -> Fraction:
    chance = formula(*(values[letter] for letter in formula.gens))
    if not 0 <= chance <= 1:
        when = " and ".join(f"{letter} = {values[letter]}" for letter in formula.gens)
        raise ValueError(
            f"A strategy returned {formula.as_expr()}, which is {chance} when {when}. A chance "
            "must stay from 0 to 1 as each letter goes from 0 to 1. Return a plain letter, and "
            "use .subs() on the answer."
        )
    return Fraction(chance.p, chance.q)
