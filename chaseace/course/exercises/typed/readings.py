"""Every reasonable way to read an answer. Nothing here knows what the right answer is."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice, product

from chaseace.course.exercises.typed import statement
from chaseace.course.exercises.typed.allowance import PER_CHARACTER, allowance, spend, work_for
from chaseace.course.exercises.typed.characters import LONGEST
from chaseace.course.exercises.typed.latex import to_latex
from chaseace.course.exercises.typed.operations import UndefinedError, same
from chaseace.course.exercises.typed.parser import Habits, Parser
from chaseace.course.exercises.typed.spelling import NUMBER, last_place, spellings
from chaseace.course.exercises.typed.tree import Letters, Node, evaluate
from chaseace.course.exercises.typed.words import is_comparison, with_signs

_DOTS = r"(?:(?<=\d)|(?<=%)) ?\.{2,}"

MOST_READINGS = 24
MOST_FORMS = 8

DISAGREE = "That gives two different values. Which is your answer? Give just that one."
RANGE = "Is that a range, a split or a subtraction? Give one number."
BOUND = "Give one value, and not a range, a limit or odds."
PLUS_OR_MINUS = "That ± makes two values. Give just the one that the question asks for."

Values = tuple[Fraction | None, ...]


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


@dataclass(frozen=True)
class Expected:
    """What the question asks for. A formula is worked out at each of `points`."""

    points: Sequence[Letters] = field(default_factory=lambda: [{}])
    units: Collection[str] = ()
    whole: bool = False
    margin: bool = False
    chance: bool = False


@dataclass(frozen=True)
class Reading:
    """If it is an unlikely reading, `doubt` is the question to ask about it."""

    arithmetic: Arithmetic
    values: Values
    doubt: str = ""

    @property
    def number(self) -> Fraction:
        assert self.values[0] is not None
        return self.values[0]

    def equals(self, values: Values) -> bool:
        return self.first_difference(values) is None

    def first_difference(self, values: Values) -> int | None:
        for index, (one, other) in enumerate(zip(self.values, values, strict=True)):
            if one is not None and other is not None and not same(one, other):
                return index
        return None


@allowance()
def readings(text: str, expected: Expected) -> list[Reading]:
    """At least one reading, the plainest first. Raises ValueError in plain words if it has none."""
    spend(PER_CHARACTER * min(len(text), LONGEST))
    forms = statement.forms(text, expected.units)
    if len(forms) > MOST_FORMS:
        raise ValueError("That has too many steps. Give just the last.")
    values = [form for form in forms if not _is_label(form, expected)] if len(forms) > 1 else []
    if not forms:
        raise ValueError("I can't find a value there. Write one such as 3/8 or 0.5.")
    found = _agreed([_of_form(form, expected) for form in values or forms[-1:]])
    if not found:
        raise ValueError(DISAGREE)
    return found


def _is_label(form: str, expected: Expected) -> bool:
    if statement.is_surely_label(form):
        return True
    if not statement.could_be_label(form) or is_comparison(form.partition("(")[0]):
        return False
    try:
        _of_arithmetic(form, expected)
    except ValueError:
        return True
    return False


def _of_form(form: str, expected: Expected) -> list[Reading]:
    if expected.margin:
        form = form.removeprefix("±").strip()
    if "±" in form or is_comparison(form):
        raise ValueError(PLUS_OR_MINUS if "±" in form else BOUND)
    if expected.chance and re.fullmatch(r"50 ?[-/: ] ?50|evens?", form, re.IGNORECASE):
        literal = _of_arithmetic(form, expected) if "/" in form else []
        return _of_arithmetic("1/2", expected) + _doubted(literal, RANGE)
    if restated := _restated(form, expected):
        with suppress(ValueError):
            restated += _doubted(_of_arithmetic(form, expected), DISAGREE)
        return restated
    return _doubted(_of_arithmetic(form, expected), _doubt_about(form))


def _restated(form: str, expected: Expected) -> list[Reading]:
    """The readings of a value with the same value after it in brackets."""
    halves = None if expected.points[0] else statement.last_bracket(form)
    try:
        trimmed = [statement.trim(half, expected.units) for half in halves or ()]
        return _agreed([_of_arithmetic(half, expected) for half in trimmed]) if halves else []
    except ValueError:
        return []


def _doubt_about(form: str) -> str:
    """The question to ask if text that is good arithmetic was probably meant as something else."""
    simple = rf"(?:{NUMBER}|\d+,\d+) ?%?|\d+ ?/ ?\d+"
    if re.fullmatch(rf"(?:{simple})(?: \((?:{simple})\)|\([\d.,]+ ?%\))", form):
        return DISAGREE
    ends = re.fullmatch(rf"({NUMBER}) ?%? ?- ?({NUMBER}) ?%?", form.replace(",", "."))
    is_complement = ends and ends[1] == "1" and "%" in form
    return RANGE if ends and float(ends[1]) < float(ends[2]) and not is_complement else ""


def _doubted(found: list[Reading], doubt: str) -> list[Reading]:
    return [replace(reading, doubt=reading.doubt or doubt) for reading in found]


def _of_arithmetic(form: str, expected: Expected) -> list[Reading]:
    letters = list(expected.points[0])
    ways = (
        (spelling, habits)
        for spelling in spellings(with_signs(form), letters, whole=expected.whole)
        for habits in habits_for(spelling.text)
    )
    found: list[Reading] = []
    errors: list[ValueError] = []
    for (text, doubt), habits in islice(ways, MOST_READINGS):
        try:
            arithmetic = Arithmetic(text, letters, habits)
            if all(arithmetic.tree != earlier.arithmetic.tree for earlier in found):
                found.append(Reading(arithmetic, _values(arithmetic.tree, expected.points), doubt))
        except ValueError as error:
            errors.append(error)
            spend(0)  # Stops here if that error was the end of the allowance.
    if not found:
        raise errors[0]
    return found


def _values(tree: Node, points: Sequence[Letters]) -> Values:
    if not points[0]:
        return (evaluate(tree, {}),)
    values = tuple(_value_at(tree, point) for point in points)
    # A factorial form can be undefined at an edge where the product it stands for is 0.
    if values.count(None) > len(values) / 2:
        raise ValueError("That formula has no value. Does it divide by zero?")
    return values


def _value_at(tree: Node, point: Letters) -> Fraction | None:
    try:
        return evaluate(tree, point)
    except UndefinedError:
        return None


def _agreed(forms: list[list[Reading]]) -> list[Reading]:
    """For each way to read the forms as one value, the form that gives that value best."""
    found = []
    for chosen in islice(product(*forms), MOST_READINGS**2):
        best = min(chosen, key=_coarseness)
        if all(_stands_for(reading, best) for reading in chosen if reading is not best):
            found.append(replace(best, doubt=max(reading.doubt for reading in chosen)))
    return found


def _coarseness(reading: Reading) -> tuple[bool, bool, Fraction]:
    """Exact forms come first, then decimals by their last place, then sums of rounded numbers."""
    arithmetic = reading.arithmetic
    return not arithmetic.is_exact, arithmetic.place is None, arithmetic.place or Fraction(0)


def _stands_for(reading: Reading, best: Reading) -> bool:
    arithmetic = reading.arithmetic
    spend(sum(4 * work_for(value) for value in (*reading.values, *best.values) if value))
    if reading.equals(best.values):
        return True
    if arithmetic.is_exact or len(reading.values) > 1 or re.fullmatch(r"\d", arithmetic.text):
        return False
    # We can't see how far the numbers in a calculation were rounded.
    place = arithmetic.place or max(abs(best.number) / 50, best.arithmetic.place or Fraction(0))
    return arithmetic.could_be(reading.number, best.number, place)
