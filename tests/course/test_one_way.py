"""A fixed exercise is a draw of a family, or is written in the same form."""

import pytest
from sympy import Rational

from chaseace.course.exercises import Mistake, Prediction, Probability, chance
from chaseace.course.practice import family, require


@family(1, "Two sweets", follows=["other"], red=range(2, 5), size=[10, 12])
def both_red(red, size):
    require(red <= size)
    first = Rational(red, size)
    return chance(
        f"{red} of {size} sweets are red. What is the chance that two in a row are?",
        first * Rational(red - 1, size - 1),
        hints=["Take them one at a time.", "One has gone."],
        solution="Multiply.",
        mistakes=[("Put it back", first**2, "It has gone."), ("Took one", first, "Take two.")],
    )


def named(exercise):
    return {mistake.name: mistake.value for mistake in exercise.mistakes}


def test_a_drawn_question_asks_for_three_figures_and_a_fixed_one_may():
    fixed, drawn = both_red.at("two", red=3, size=12), both_red.question(0)
    assert (fixed.key, fixed.value) == ("two", Rational(1, 22))
    assert fixed.judge("0.045").right
    assert "figures" not in fixed.question
    assert drawn.figures == 3 and drawn.question.endswith("three significant figures.")
    precise = both_red.at("two", 3, 12, precisely=True)
    assert precise.judge("0.045").status == "close"
    assert precise.question.endswith("three significant figures.")


def test_a_family_follows_its_own_draws_and_those_that_it_names():
    own = both_red.at("two", red=3, size=12).but(question="And now?")
    exercises = {"two": own, "apart": chance("?", 1, key="apart")}
    assert both_red.placed(7, exercises).follows == ["other", "two"]


def test_its_own_mistakes_are_added_and_replace_any_with_the_same_value():
    own = [("Forgot the second", Rational(1, 4), "Two."), ("Added", Rational(19, 44), "No.")]
    fixed = both_red.at("two", red=3, size=12).but(question="And now?", mistakes=own)
    assert [*named(fixed)] == ["Put it back", "Forgot the second", "Added"]
    assert fixed.judge("1/4").mistake == "Forgot the second"
    assert (fixed.question, len(fixed.hints)) == ("And now?", 2)


def test_a_mistake_that_gives_the_answer_is_left_out():
    assert named(both_red.at("two", red=5, size=5)) == {}


def test_bad_numbers_and_bad_mistakes_are_explained():
    with pytest.raises(ValueError, match="`require` line of both_red"):
        both_red.at("two", red=6, size=5)
    with pytest.raises(TypeError, match="not exact"):
        chance("?", 3 / 8)
    with pytest.raises(TypeError, match="Write each mistake as"):
        chance("?", 1, mistakes=("Halved", Rational(1, 2), "Why."))


def test_a_function_is_called_once_and_only_when_needed():
    calls = []

    def slow():
        calls.append(1)
        return Rational(1, 3)

    exercise = chance("?", slow, key="slow", mistakes=[("Halved", Rational(1, 6), "Why.")])
    assert calls == []
    assert exercise.judge("1/3").right and exercise.judge("1/6").mistake == "Halved"
    assert calls == [1]


def test_the_classes_take_either_spelling():
    mistakes = [Mistake("Halved", lambda: Rational(1, 6), "Why."), ("Doubled", Rational(2, 3), "")]
    exercise = Probability("key", "?", answer=lambda: Rational(1, 3), mistakes=mistakes)
    assert named(exercise) == {"Halved": Rational(1, 6), "Doubled": Rational(2, 3)}


def test_a_truth_is_never_a_long_fraction():
    def shown(truth):
        return Prediction("key", "?", truth=truth, explanation="").shown_answer()

    assert shown(Rational(22, 105)) == "22/105 (20.95%)"
    assert shown(1 - Rational(96113, 124950) ** 3) == "54.49%"
