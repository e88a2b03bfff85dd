"""Every family of every lesson, over 200 seeds. A new family is picked up by itself."""

import importlib
import re
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy
from sympy import expand

from chaseace.course import catalogue
from chaseace.course.catalogue.order import name_of
from chaseace.course.catalogue.question_families import families_of, following
from chaseace.course.exercises import Count, Formula, Probability
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.exercises.markup import to_html
from tests.practice import pins
from tests.practice.prose import faults, texts
from tests.practice.seeds import FAMILIES, different, each_family

each_lesson = pytest.mark.parametrize("lesson", catalogue.numbers(), ids=name_of)


@each_lesson
def test_every_calculated_exercise_has_a_family(lesson):
    exercises = catalogue.load(lesson).exercises
    calculated = {key for key, exercise in exercises.items() if isinstance(exercise, Calculated)}
    alone = [key for key in calculated if not following(lesson, key)]
    assert not alone, f"Add {alone} to a family's `follows`, in the lesson's families.py."
    assert {key for family in families_of(lesson) for key in family.follows} <= set(exercises)


@each_lesson
def test_a_quarter_of_each_lessons_families_are_away_from_cards(lesson):
    away = [family for family in families_of(lesson) if not family.cards]
    assert 4 * len(away) >= len(families_of(lesson))
    for family in away:
        assert not re.search(r"\b(cards?|deck|dealer)\b", family.question(0).question)


@each_family
def test_the_answer_agrees_with_a_second_route(family):
    routes = importlib.import_module(f"tests.practice.routes.lesson{family.lesson:02}")
    route = getattr(routes, family.make.__name__)
    for arguments, exercise in different(family):
        if isinstance(exercise, Formula):
            for point in some_points(exercise):
                at = {letter: point[letter.name] for letter in exercise.value.free_symbols}
                assert agree(exercise.value.xreplace(at), route(**arguments, **point)), arguments
        else:
            assert agree(exercise.value, route(**arguments)), arguments
            assert not isinstance(exercise, Probability) or 0 <= exercise.value <= 1


def some_points(exercise):
    """Enough points for every letter to take each of its values."""
    for place in range(max(map(len, exercise.symbols.values()))):
        yield {
            letter: sympy.sympify(values[place % len(values)])
            for letter, values in exercise.symbols.items()
        }


def agree(value, other):
    """Exactly, unless there is a square root."""
    value = sympy.sympify(value).doit()
    if value.is_Rational and not isinstance(other, float):
        return value == sympy.sympify(other)
    return float(value) == pytest.approx(float(other), rel=1e-9)


@each_family
def test_the_answer_is_right_and_each_wrong_route_is_named(family):
    for arguments, exercise in different(family):
        assert len(exercise.mistakes) >= 2
        for typed in spellings(exercise, exercise.value):
            assert exercise.judge(typed).right, (arguments, typed)
        for mistake in exercise.mistakes:
            for typed in spellings(exercise, mistake.value):
                assert exercise.judge(typed).mistake == mistake.name, (arguments, typed)


def spellings(exercise, value):
    """Exactly, and to three figures. A bare 70 might be 69.6 rounded, so it is typed as 70.0."""
    if isinstance(exercise, Formula | Count) or not value.is_Integer:
        yield str(value)
    if not isinstance(exercise, Formula | Count):
        exact = Fraction(str(value if value.is_Rational else value.evalf(30)))
        yield f"{Decimal(f'{Decimal(exact.numerator) / exact.denominator:.2e}'):f}"


@each_family
def test_the_words_read_properly(family):
    for arguments, exercise in different(family):
        assert len(exercise.hints) == 2
        assert [fault for text in texts(exercise) for fault in faults(text)] == [], arguments
    for _, exercise in different(family)[:3]:
        assert not re.search(r"[$\\|]", "".join(map(to_html, texts(exercise))))


@each_family
def test_there_are_plenty_of_questions_and_each_gives_all_its_numbers(family):
    answers = {}
    for _, exercise in different(family):
        assert answers.setdefault(exercise.question, exercise.value) == exercise.value
    assert len(answers) >= 10
    assert len(set(answers.values())) >= 3


@each_family
def test_a_seed_means_what_it_always_has(family):
    pinned = pins.pinned(family.lesson)
    assert family.id in pinned, "Pin a new family with `python -m tests.practice.pins`."
    now, then = pins.pin(family), pinned[family.id]
    assert (now["question"], now["draws"]) == (then["question"], then["draws"])
    # A formula may be written another way.
    assert now["answer"] == then["answer"] or not expand(f"{now['answer']} - ({then['answer']})")


@each_lesson
def test_no_family_has_been_taken_away(lesson):
    assert set(pins.pinned(lesson)) <= {family.id for family in FAMILIES}


@pytest.mark.parametrize(
    "text",
    [
        "You hold a 8.",
        "You hold an 7.",
        "It is a Ace.",
        "There are 1 cards.",
        "Of them, 1 are low.",
        "You have one opponents.",
        "It has 2 card left.",
        "That is 0.30000000000000004.",
        "You hold {card}.",
        "Two  spaces.",
        "no capital.",
        "No full stop",
        "It is $3 + -2$.",
        "It is $3.",
    ],
)
def test_faulty_words_are_noticed(text):
    assert faults(text)
