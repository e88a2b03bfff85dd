"""An exercise answered in a table of boxes, and a student's answer read back into sympy."""

from fractions import Fraction

import pytest
import sympy as sp

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import AnswerTable, Formula, Mistake, Probability
from chaseace.course.exercises.typed.operations import FUNCTIONS
from chaseace.course.notebook import Lesson
from chaseace.course.student.marked import Marked
from chaseace.course.work.store import Work

c, d = sp.symbols("c d")
OPPOSITE = Mistake("Found the opposite", lambda: sp.Rational(2, 3), "That is the other way.")
THIRD = Probability("third", "?", answer=lambda: sp.Rational(1, 3), mistakes=[OPPOSITE])
FORMULA = Formula("formula", "?", answer=lambda: c / 13, symbols={"c": range(1, 14)})
TABLE = AnswerTable(
    "table",
    "Fill it in.",
    headings=["Case", "Weight", "Chance"],
    rows={"Low": [THIRD, FORMULA], "High": [THIRD, THIRD]},
)
PLAN = Outline(99, "Tables", {exercise.key: exercise for exercise in (THIRD, FORMULA, TABLE)})


@pytest.mark.parametrize(
    ("answer", "status", "said"),
    [
        ("1/3 | c/13 | 33% | 2/6", "right", "Every box"),
        ([1 / 3, c / 13, sp.Rational(1, 3), "1/3"], "right", "Every box"),
        ("1/3 | | 1/3 |", "unfinished", "2 of 4"),
        (" | | | ", "blank", "no answer"),
        ("1/3 | c/13 | 1/3 | 2/3", "mistake", "High, chance:* **Found the opposite"),
        ("1/3 | c/12 | |", "wrong", "Low, chance:* With c = 1"),
        ("1/3 | c/13 | dunno | 2/3", "unreadable", "High, weight: "),
        ("1/3", "unreadable", "needs 4 values"),
        ([1, 1, 1, 1, 1], "unreadable", "needs 4 values"),
    ],
)
def test_a_table_is_judged_box_by_box(answer, status, said):
    verdict = TABLE.judge(answer)
    assert verdict.status == status
    assert said in verdict.message


def test_checking_as_you_go_is_saved_and_costs_no_try(work):
    panel = Marked(PLAN, TABLE, work, typed=True)
    panel.press("Check", "1/3 |  |  | ")
    again = Marked(PLAN, TABLE, Work(work.folder), typed=True)
    assert [text for text, _ in again.form.state["marks"]] == ["1/3", "", "", ""]
    assert not again.attempts.right
    again.press("Check", "1/3 | c/13 | 1/3 | 1/3")
    assert again.attempts.right_first_time


def test_each_box_is_marked_even_if_another_cannot_be_read(work):
    panel = Marked(PLAN, TABLE, work, typed=True)
    panel.press("Check", "1/3 | <b> | 2/3 | ")
    right, unread, wrong, empty = (html for _, html in panel.form.state["marks"])
    assert ("✓" in right, "?" in unread, "✗" in wrong, empty) == (True, True, True, "")
    assert "<b>" not in panel.form.state["feedback"]
    assert not panel.attempts.tried


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("4(c − 1)/51", 4 * (c - 1) / 51),
        ("c² ÷ 200 + 10%", c**2 / 200 + sp.Rational(1, 10)),
        (3 / 51 * c, c / 17),
        (sp.Sum(d / 99, (d, c + 1, 13)), sp.Sum(d / 99, (d, c + 1, 13))),
    ],
)
def test_an_answer_comes_back_in_sympy_whether_or_not_it_is_right(work, given, meant):
    lesson = Lesson(PLAN, work)
    with pytest.raises(ValueError, match=r"Answer Exercise 99\.2 first"):
        lesson.expression("formula")
    Marked(PLAN, FORMULA, work, typed=False).submit(given)
    assert lesson.expression("formula") == meant


@pytest.mark.parametrize("name", sorted(FUNCTIONS))
def test_every_function_that_can_be_typed_means_the_same_in_sympy(name):
    for arguments in ([5], [5, 2]):
        try:
            value = FUNCTIONS[name](*map(Fraction, arguments))
        except TypeError:
            continue
        text = f"{name}({'; '.join(map(str, arguments))})/1000000 + 1/2"
        assert float(THIRD.expression(text) * 10**6) == pytest.approx(float(value) + 500_000, 1e-12)
        return
    pytest.fail(f"{name} takes neither one number nor two")
