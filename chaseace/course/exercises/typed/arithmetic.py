"""One way to read one piece of arithmetic: its value, its look and how far it was rounded."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import product

from chaseace.course.exercises.typed.allowance import PER_CHARACTER, spend
from chaseace.course.exercises.typed.latex import to_latex
from chaseace.course.exercises.typed.parser import Habits, Parser
from chaseace.course.exercises.typed.spelling import last_place

_DOTS = r"(?:(?<=\d)|(?<=%)) ?\.{2,}"


class Arithmetic:
    """One of a text's `spellings`. Whatever can't be read raises ValueError in plain words."""

    def __init__(self, text: str, letters: Collection[str], habits: Habits) -> None:
        spend(PER_CHARACTER * len(text))
        self.text, dots = re.subn(_DOTS, "", text)
        self._cut_short = bool(dots)
        self.tree = Parser(self.text, letters, habits).tree()

    @cached_property
    def place(self) -> Fraction | None:
        """Ask only once the tree has been evaluated, which refuses 2x10^99999999."""
        return last_place(self.text)

    @property
    def latex(self) -> str:
        return to_latex(self.tree) + r"\ldots" * (self._cut_short and self.place is not None)

    @property
    def is_exact(self) -> bool:
        """Whether it is made of whole numbers and signs, so that nothing can have been rounded."""
        return self.place is None and "." not in self.text

    def could_be(self, given: Fraction, value: Fraction, place: Fraction) -> bool:
        """Whether its value, `given`, is `value` rounded to `place` or cut short as in 0.666..."""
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
