"""Every exercise of every lesson accepts its answer, and names each of its wrong routes."""

import itertools
import math
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

import chaseace
from chaseace.course import catalogue
from chaseace.course.catalogue.order import name_of
from chaseace.course.exercises import (
    Choice,
    Code,
    Count,
    Formula,
    Prediction,
    Probability,
    Quantity,
)
from chaseace.course.exercises.markup import as_fraction, to_html, words
from chaseace.course.notebook.solutions import answer_key
from tests.course.example_lesson import PLAN

PLANS = [*map(catalogue.load, catalogue.numbers()), PLAN]
NOT_NUMBERS = [math.nan, math.inf, -math.inf, np.float32("nan"), sympy.nan, sympy.oo, sympy.zoo]


def each(*kinds):
    found = [
        pytest.param(exercise, id=f"{name_of(plan.number)}-{key}")
        for plan in PLANS
        for key, exercise in plan.exercises.items()
        if isinstance(exercise, kinds or object)
        if not (exercise.retired and isinstance(exercise, Code))
    ]
    return pytest.mark.parametrize("exercise", found)


def rounded(exercise, value, extra_figures=0):
    """`value` to as few figures as the exercise accepts, by a route of the test's own."""
    exact = as_fraction(value)
    decimal = Decimal(exact.numerator) / exact.denominator
    return Decimal(f"{decimal:.{exercise.figures + extra_figures - 1}e}") if exact else decimal


def spellings(exercise, value, extra_figures=(0, 1, 3)):
    value = sympy.sympify(value).doit() if not isinstance(exercise, Formula) else value
    yield from (value, str(value), f" {value} ".replace("/", " / ").replace("**", "^"))
    if isinstance(exercise, Formula):
        yield from (sympy.expand(value), sympy.together(value), f"2*({value})/2")
        return
    yield from (float(value), as_fraction(value))
    if isinstance(exercise, Count):
        yield from (f"{int(value):,}", f"{value - 1} + 1")
        return
    for extra in extra_figures:
        decimal = rounded(exercise, value, extra)
        if decimal != 1 or value == 1:  # "100%" is never taken for a rounding.
            yield from (f"{decimal:f}", f"{decimal:f}".replace(".", ","))
            if isinstance(exercise, Probability):
                yield from (f"{decimal.scaleb(2):f}%", f"{decimal.scaleb(2):f} %")


@each(Quantity, Formula)
def test_it_has_two_hints_a_solution_and_two_named_wrong_routes(exercise):
    assert len(exercise.hints) == 2 or exercise.retired
    assert words(exercise.solution)
    assert len({mistake.name for mistake in exercise.mistakes}) == len(exercise.mistakes) >= 2


@each(Quantity, Formula)
def test_its_answer_is_exact_and_accepted_however_it_is_spelt(exercise):
    assert not sympy.sympify(exercise.value).has(sympy.Float), "compute it without floats"
    if isinstance(exercise, Probability):
        assert 0 <= exercise.value <= 1
    for spelling in spellings(exercise, exercise.value):
        verdict = exercise.judge(spelling)
        assert verdict.right, f"{spelling!r}: {verdict}"


@each(Quantity, Formula)
def test_each_wrong_route_is_named(exercise):
    for mistake in exercise.mistakes:
        for spelling in spellings(exercise, mistake.value, (1, 3) if mistake.subtle else (0, 1, 3)):
            verdict = exercise.judge(spelling)
            if str(spelling).strip() == "2832":  # It is also 9.8's answer, to a whole number.
                continue
            assert verdict.mistake == mistake.name, f"{spelling!r}: {verdict}"


@each(Quantity)
def test_no_two_of_its_values_can_be_confused(exercise):
    values = [
        exercise.value,
        *(mistake.value for mistake in exercise.mistakes if not mistake.subtle),
    ]
    for one, other in itertools.permutations(values, 2):
        if isinstance(exercise, Count) or one == 0:
            assert one != other
        else:
            shown = rounded(exercise, one)
            half = Fraction(10) ** shown.as_tuple().exponent / 2
            gap = abs(Fraction(shown) - as_fraction(other))
            assert gap > half, f"{shown} could be {one} or {other}: raise `figures`"


@each(Choice)
def test_one_option_is_right_and_each_has_its_own_feedback(exercise):
    verdicts = [exercise.judge(option.text) for option in exercise.options]
    assert sum(verdict.right for verdict in verdicts) == 1
    assert len({verdict.message for verdict in verdicts if verdict.message}) == len(verdicts) >= 2


@each(Code)
def test_the_worked_solution_passes_and_a_useless_function_does_not(exercise):
    names = {"ca": chaseace, "sp": sympy}
    (code,) = re.findall(r"```python\n(.*?)```", words(exercise.solution), re.DOTALL)
    exec(code, names)
    verdict = exercise.judge(names[re.findall(r"^def (\w+)", code, re.MULTILINE)[-1]])
    assert verdict.right, verdict.message
    for useless in (None, 0, "0.5", [], 1j, *NOT_NUMBERS):
        assert not exercise.judge(lambda *_, useless=useless, **__: useless).right, useless


@each(Code)
def test_a_function_that_is_right_but_for_one_nan_does_not_pass(exercise):
    names = {"ca": chaseace, "sp": sympy}
    (code,) = re.findall(r"```python\n(.*?)```", words(exercise.solution), re.DOTALL)
    exec(code, names)
    function = names[re.findall(r"^def (\w+)", code, re.MULTILINE)[-1]]
    for bad in NOT_NUMBERS:
        calls = itertools.count()

        def spoilt(*given, bad=bad, calls=calls):
            return bad if next(calls) == 1 else function(*given)

        assert not exercise.judge(spoilt).right, bad


@each(Prediction)
def test_the_truth_is_something_that_a_student_could_have_predicted(exercise):
    if exercise.options:
        assert exercise.read(exercise.value) == exercise.value
    else:
        assert exercise.read(str(float(exercise.value))) == pytest.approx(float(exercise.value))


@each()
def test_all_its_words_and_maths_can_be_set(exercise):
    for text in (exercise.question, exercise.followup, answer_key(exercise)):
        assert not re.findall(r".{0,30}(?:\$|\\[a-z]{2,}).{0,30}", to_html(text))
