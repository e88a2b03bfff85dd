"""What numeric and symbolic exercises share: a computed answer and its wrong routes."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from chaseace.course.exercises.base import Checked, Mistake, Verdict, when_needed
from chaseace.course.exercises.markup import words
from chaseace.course.exercises.typed import Expected, Reading
from chaseace.course.exercises.understanding import only_reading, read


@dataclass(frozen=True, eq=False, kw_only=True)
class Calculated(Checked):
    answer: Any
    mistakes: Sequence[Mistake] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "mistakes", [*map(_as_mistake, self.mistakes)])

    def but(self, **changes: Any) -> Self:
        """`mistakes` are added to those that it has, and replace any with the same value."""
        added = [*map(_as_mistake, changes.pop("mistakes", ()))]
        taken, kept = [self.answer, *(mistake.route for mistake in added)], []
        for mistake in self.mistakes:
            if mistake.route not in taken:
                taken.append(mistake.route)
                kept.append(mistake)
        return replace(self, mistakes=kept + added, **changes)

    @cached_property
    def value(self) -> Any:
        return when_needed(self.answer)

    def show(self, value: Any) -> str:
        """One of this exercise's values in Markdown."""
        raise NotImplementedError

    def as_text(self, answer: object) -> str:
        try:
            return super().as_text(answer if isinstance(answer, str) else self._tidied(answer))
        except ValueError:  # Python won't print a whole number of many thousand digits.
            return "1e9999"

    def echo(self, text: str) -> str:
        found = read(text, self._expected)
        return f"${only_reading((r, self._objection(r)) for r in found).arithmetic.latex}$"

    def expression(self, text: str) -> Any:
        """An answer in sympy, right or wrong, read as it was judged. May raise UnreadableError."""
        from chaseace.course.exercises.as_sympy import as_sympy

        return as_sympy(self._meant(text)[0].arithmetic.tree)

    def model_answer(self) -> str:
        return self.as_text(self.value)

    def shown_answer(self) -> str:
        return self.show(self.value)

    def wrong_routes(self) -> list[tuple[str, str, str]]:
        return [(m.name, self.show(m.value), words(m.explanation)) for m in self.mistakes]

    @cached_property
    def _expected(self) -> Expected:
        return self._expecting(Expected(units=units_in(words(self.question))))

    def _tidied(self, answer: object) -> object:
        return _worked_out(answer)

    def _expecting(self, expected: Expected) -> Expected:
        """What this kind of exercise tells the reader."""
        return expected

    def _objection(self, reading: Reading) -> str:
        """Why this can't be an answer to such a question at all, or ""."""
        return ""

    def _compare(self, reading: Reading) -> Verdict:
        raise NotImplementedError

    def _judge(self, text: str) -> Verdict:
        return self._meant(text)[1]

    def _meant(self, text: str) -> tuple[Reading, Verdict]:
        """A reading that is right, or is a known slip, is surely the one that was meant."""
        found = read(text, self._expected)
        judged = [(r, replace(self._compare(r), read=(r.arithmetic.latex,))) for r in found]
        for status in ("right", "mistake", "close"):
            for reading, verdict in judged:
                if verdict.status == status and (verdict.right or not reading.doubt):
                    return reading, verdict
        meant = only_reading((reading, self._objection(reading)) for reading in found)
        return next(pair for pair in judged if pair[0] is meant)


def _as_mistake(given: Any) -> Mistake:
    match given:
        case Mistake():
            return given
        case (str(name), value, why):
            return Mistake(name, value, why)
    raise TypeError(f'Write each mistake as ("Its name", value, "Why."), and not as {given!r}.')


def units_in(question: str) -> set[str]:
    """The words of a question, any of which may follow a number in its answer."""
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"\$[^$]*\$|`[^`]*`", " ", question)))


def fraction_behind(text: str) -> Fraction | None:
    """The simple fraction, if there is one, that Python has turned into this long decimal."""
    decimal = Decimal(text)
    simple = Fraction(decimal).limit_denominator(10**5)
    is_long = len(decimal.normalize().as_tuple().digits) > 12
    return simple if is_long and math.isclose(simple, decimal, rel_tol=1e-15) else None


def _worked_out(value: Any) -> object:
    """A value from a code cell, in a form whose text the reader can take."""
    import sympy

    # Only sympy can sum an endless series, and the reader of typed text doesn't use it.
    if isinstance(value, sympy.Expr) and (not value.free_symbols or value.has(sympy.oo)):
        value = value.doit()
    if isinstance(value, sympy.Expr) and value.free_symbols:
        finite = [part for part in value.atoms(sympy.Float) if math.isfinite(part)]
        meant = {part: fraction_behind(repr(float(part))) for part in finite}
        value = value.xreplace({part: sympy.Rational(meant[part]) for part in meant if meant[part]})
    # sp.Rational(3 / 7) is a float in disguise, with an unreadable power of 2 beneath it.
    if isinstance(value, sympy.Rational) and value.q % 2**45 == 0:
        return float(value)
    return "1/0" if value is sympy.zoo else value
