"""One way to read one piece of arithmetic: its value, its look and how far it was rounded."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import product

from chaseace.course.exercises.typed.characters import plain_characters
from chaseace.course.exercises.typed.latex import to_latex
from chaseace.course.exercises.typed.parser import Habits, Parser
from chaseace.course.exercises.typed.spelling import last_place, spellings
from chaseace.course.exercises.typed.tree import Evaluator, Letters
from chaseace.course.exercises.typed.words import with_signs

_DOTS = r"(?:(?<=\d)|(?<=%)) ?\.{2,}"


class Arithmetic:
    """Text in its plainest reading. Whatever can't be read raises ValueError in plain words.

    "1,250" can be read two ways: `thousands` says which. With `habits`, the text is already one
    of `spellings`.
    """

    def __init__(
        self,
        text: str,
        letters: Collection[str] = (),
        *,
        thousands: bool = True,
        habits: Habits | None = None,
    ) -> None:
        if habits is None:
            found = list(spellings(with_signs(plain_characters(text)), letters))
            text = found[0 if thousands else -1].text
        self.text, dots = re.subn(_DOTS, "", text)
        self._cut_short = bool(dots)
        self.tree = Parser(self.text, letters, habits or Habits()).tree()
        self.place = last_place(self.text)
        self._evaluator = Evaluator()

    def value(self, letters: Letters | None = None) -> Fraction:
        return self._evaluator.value(self.tree, letters or {})

    @property
    def latex(self) -> str:
        return to_latex(self.tree) + r"\ldots" * (self._cut_short and self.place is not None)

    @property
    def is_exact(self) -> bool:
        """Whether it is made of whole numbers and signs, so that nothing can have been rounded."""
        return self.place is None and "." not in self.text

    def could_be(self, value: Fraction, place: Fraction) -> bool:
        """Whether it is `value` rounded to `place`, or cut short there as in 0.666..."""
        given = self.value()
        cut = self._cut_short and given * value >= 0 and 0 <= abs(value) - abs(given) <= place
        return cut or abs(given - value) <= place / 2


def habits_for(text: str) -> Iterator[Habits]:
    """The habits that could make a difference to `text`, the plainest first."""
    bare_root = re.search(r"sqrt(?! *\()", text, re.IGNORECASE)
    choices = product(
        (False, True) if re.search("[CP]", text) else (False,),
        ("short", "factors", "long") if bare_root else ("short",),
        (False, True) if "/" in text else (False,),
    )
    for capitals_count, root, long_division in choices:
        yield Habits(long_division, root, capitals_count)  # type: ignore[arg-type]
