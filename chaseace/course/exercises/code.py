"""Coding extensions: the student writes a function and the lesson tries it out."""

import cmath
import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from types import FunctionType
from typing import Any, ClassVar, Self

from chaseace.course.exercises.base import BLANK, Exercise, Verdict
from chaseace.course.exercises.markup import Text
from chaseace.course.slips.advice import explain


class NotFiniteError(ValueError):
    """A student's function returned NaN or an infinity."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Code(Exercise):
    """`test(function)` returns what is wrong with the function, in Markdown, or None."""

    heading: ClassVar[str] = "Extension"

    test: Callable[[Any], str | None]
    hints: Sequence[Text] = ()
    solution: Text

    @classmethod
    def gone(cls, key: str, question: str) -> Self:
        """One that has left the page. Stored code is never run again, so it needs no test."""
        return cls(
            key, question, test=lambda _: "This has left the lesson.", solution="", retired=True
        )

    def shown_answer(self) -> str:
        return ""

    def judge(self, function: object) -> Verdict:
        if function is None or function is ...:
            return BLANK
        if not callable(function):
            return Verdict("unreadable", "Give the function's name, with no brackets after it.")
        try:
            problem = self.test(_with_finite_results(function))
        except Exception as error:
            # The engine's errors about a strategy already name their cause.
            is_explained = error.__cause__ or isinstance(error, NotFiniteError)
            kind = "" if is_explained else f"{type(error).__name__}: "
            said = _literal(explain(error.__cause__ or error) or f"{kind}{error}"[:400])
            return Verdict("wrong", f"Trying your function stopped with an error. {said}")
        return Verdict("wrong", problem) if problem else Verdict("right", "Your function works.")


def is_near(given: Any, true: Any, within: float = 1e-9) -> bool:
    """For an extension's test. It is false for NaN, and for anything that isn't a number."""
    try:
        return not isinstance(given, str) and abs(float(given) - float(true)) <= within
    except (TypeError, ValueError, OverflowError):
        return False


def _with_finite_results(function: Callable[..., object]) -> Callable[..., object]:
    """NaN makes every comparison false, so it would slip past a test that looks for a gap."""
    if not isinstance(function, FunctionType):  # A class or a ready-made strategy stays as it is.
        return function

    @wraps(function)
    def checked(*given: object, **named: object) -> object:
        result = function(*given, **named)
        if _is_not_finite(result):
            raise NotFiniteError(f"It returned {result}, which is not a number that we can use.")
        return result

    return checked


def _is_not_finite(result: Any) -> bool:
    try:
        return not cmath.isfinite(result)
    except (TypeError, ValueError, OverflowError):  # Another kind, for `test` to judge.
        return False


def _literal(text: str) -> str:
    """Text that Markdown will leave as it is."""
    return re.sub(r"([\\`*_$\[\]])", r"\\\1", html.escape(text, quote=False))
