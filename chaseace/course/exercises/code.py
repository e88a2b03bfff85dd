"""Coding extensions: the student writes a function and the lesson tries it out."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from chaseace.course.exercises.base import BLANK, Exercise, Verdict
from chaseace.course.markup import Text


@dataclass(frozen=True, eq=False, kw_only=True)
class Code(Exercise):
    """`test(function)` returns what is wrong with the function, in Markdown, or None."""

    heading: ClassVar[str] = "Extension"

    test: Callable[[Any], str | None]
    hints: Sequence[Text] = ()
    solution: Text

    def shown_answer(self) -> str:
        return ""

    def judge(self, function: object) -> Verdict:
        if function is None or function is ...:
            return BLANK
        if not callable(function):
            return Verdict("unreadable", "Give the function's name, with no brackets after it.")
        try:
            problem = self.test(function)
        except Exception as error:
            # The engine's errors about a strategy already name their cause.
            kind = "" if error.__cause__ else f"{type(error).__name__}: "
            said = _literal(f"{kind}{error}"[:400])
            return Verdict("wrong", f"Trying your function stopped with an error. {said}")
        return Verdict("wrong", problem) if problem else Verdict("right", "Your function works.")


def _literal(text: str) -> str:
    """Text that Markdown will leave as it is."""
    return re.sub(r"([\\`*_$\[\]])", r"\\\1", html.escape(text, quote=False))
