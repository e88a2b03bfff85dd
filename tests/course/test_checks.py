"""How typed answers are read and judged."""

import math
from fractions import Fraction

import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st

from chaseace.course.exercises import Formula, Mistake, Probability, Quantity, as_chance, as_number
from chaseace.course.exercises.typed import Expected, readings
from tests.course.example_lesson import PLAN

FIVE, ANY_CARD = PLAN["five"], PLAN["any-card"]
c, n, i = sp.symbols("c n i", integer=True)


@pytest.mark.parametrize(
    "answer",
    [
        *["22/105", "22 / 105", "44/210", "22÷105", "22 out of 105", "= 22/105", "２２/１０５"],
        *["0.21", "0,21", ".21", "21%", "21 %", "20,95%", "20,952%", "21 per cent", "about 0.21"],
        *["0.210", "0.2095", "2.1e-1", "1 - 0.79", "1 − 83/105", "0.686*0.68*0.673*0.667"],
        *["35/51 * 34/50 * 33/49 * 32/48", "35/51 x 34/50 × 33/49 · 32/48", "52,360/249,900"],
        *["(35/51)(34/50)(33/49)(32/48)", "C(35,4)/C(51,4)", "35C4/51C4", "(35!/31!)/(51!/47!)"],
        *[22 / 105, 35 / 51 * 34 / 50 * 33 / 49 * 32 / 48, np.float64(22 / 105), 0.21],
        *[Fraction(22, 105), sp.Rational(22, 105), sp.Rational(22 / 105), sp.Float(22 / 105)],
        sp.Product((35 - i) / (51 - i), (i, 0, 3)),
    ],
    ids=str,
)
def test_every_spelling_is_right_and_shows_the_exact_value(answer):
    verdict = FIVE.judge(answer)
    assert verdict.right
    assert "22/105 (20.95%)" in verdict.message


@pytest.mark.parametrize(
    ("answer", "status", "said"),
    [
        ("0.2297", "mistake", "Put the cards back"),
        ("23%", "mistake", "Put the cards back"),
        ("(9/13)⁴", "mistake", "Put the cards back"),
        ("0.1439", "mistake", "Forgot ties"),
        ("0.7905", "mistake", "Found the opposite"),
        ("0.2", "close", "more digits"),
        ("0.209", "close", "rounding"),
        ("0.2096", "close", "rounding"),
        ("20%", "wrong", "hint"),
        ("1/5", "wrong", "hint"),
        ("0.22", "wrong", "hint"),
        ("0", "wrong", "hint"),
        ("1", "wrong", "hint"),
        ("21", "unreadable", "% sign"),
        ("-0.21", "unreadable", "between 0 and 1"),
        ("1/0", "unreadable", "zero"),
        ("(1/2", "unreadable", "bracket"),
        ("lots", "unreadable", "“lots”"),
        ("22/105 = 0.31", "unreadable", "two different values"),
        ("C(5)", "unreadable", "too few"),
        (float("nan"), "unreadable", "nan"),
        ([1, 2], "unreadable", ""),
        ("  ", "blank", "no answer"),
        (None, "blank", "no answer"),
        (..., "blank", "no answer"),
    ],
)
def test_what_is_not_right_is_diagnosed_without_giving_the_answer(answer, status, said):
    verdict = FIVE.judge(answer)
    assert verdict.status == status
    assert said in verdict.message
    assert "22/105" not in verdict.message


@pytest.mark.parametrize(
    "text",
    [
        *["9**9**9", "9^9^9", "1e999999999", "99999!", "(999!)!", "2^-99999999", "exp(999)"],
        *["C(10^9, 10^8)", "(9^999)^999", "(" * 200 + "1" + ")" * 200, "-" * 500 + "1", "1" * 2001],
        "Sum(Sum(Sum(1, (i, 1, 999)), (j, 1, 999)), (k, 1, 999))",
        "Sum(C(999, 500), (i, 1, 999))",
    ],
    ids=lambda text: text[:20],
)
def test_huge_sums_are_refused(text):
    verdict = FIVE.judge(text)
    assert verdict.status == "unreadable"
    assert "too " in verdict.message


def test_typed_text_is_never_run(tmp_path):
    for exercise in (FIVE, ANY_CARD, PLAN["pairs"]):
        assert exercise.judge(f"open({str(tmp_path / 'ran')!r}, 'w')").status == "unreadable"
    assert not (tmp_path / "ran").exists()


@given(st.lists(st.sampled_from([*"0129.,%!^*/+-() ce;²½√٣_", "Sum(", "C(", "log(", " in "])))
def test_no_text_raises(pieces):
    for exercise in (FIVE, ANY_CARD, PLAN["pairs"], PLAN["aces"]):
        assert exercise.judge("".join(pieces)).message


SUMS = st.recursive(
    st.integers(1, 60).map("F({})".format),
    lambda part: (
        st.tuples(part, st.sampled_from(["+", "-", "*", "/", "*-", "**F(2)*"]), part).map("".join)
        | part.map("({})".format)
    ),
    max_leaves=8,
)


@given(SUMS)
def test_the_reader_agrees_with_pythons_own_arithmetic(python):
    typed = python.replace("F", "")
    try:
        expected = eval(python, {"F": Fraction})
    except ZeroDivisionError:
        with pytest.raises(ValueError, match="zero"):
            readings(typed, Expected())
    else:
        assert readings(typed, Expected())[0].number == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [("1½", 1.5), ("1 1/2", 1.5), ("2 598 960", 2598960), ("-2^2", -4), ("2^3^2", 512), ("√9", 3)],
)
def test_school_notation(text, value):
    assert readings(text, Expected())[0].number == value


def test_a_count_must_be_exact():
    judge = PLAN["pairs"].judge
    assert all(judge(text).right for text in ("1326", "1,326", "52*51/2", "52 choose 2", 1326.0))
    assert [judge(text).status for text in ("1300", "1326.4", "2652")] == [
        "wrong",
        "unreadable",
        "mistake",
    ]


def test_a_comma_is_read_whichever_way_is_right():
    assert Quantity("k", "?", answer=lambda: Fraction(15, 13)).judge("1,154").right
    assert Quantity("k", "?", answer=lambda: Fraction(15000, 13)).judge("1,154").right


def test_a_large_number_can_be_rounded_to_end_in_zeros():
    judge = Quantity("k", "?", answer=lambda: 35651).judge
    assert all(judge(text).right for text in ("36000", "36,000", "35700", "35650"))
    assert not any(judge(text).right for text in ("40000", "35000", "35600", "36000.0"))


def test_an_irrational_answer_can_be_rounded_or_written_out():
    error = Quantity("k", "?", answer=lambda: sp.sqrt(sp.Rational(21, 10000)))
    assert all(error.judge(a).right for a in ("0.046", "sqrt(0.3*0.7/100)", math.sqrt(0.0021)))
    assert not error.judge("0.05").right


def test_a_rounding_that_could_be_a_wrong_route_needs_more_digits():
    near = Mistake("Near", lambda: Fraction(2312, 10000), "Why.")
    exercise = Probability("k", "?", answer=lambda: Fraction(2304, 10000), mistakes=[near])
    assert [exercise.judge(a).status for a in ("0.23", "0.230", "0.231")] == [
        "close",
        "right",
        "mistake",
    ]


def test_nearly_certain_is_not_certain():
    exercise = Probability("k", "?", answer=lambda: Fraction(9986, 10000))
    assert [exercise.judge(a).status for a in ("100%", "1", "99.9%")] == ["close", "close", "right"]


@pytest.mark.parametrize(
    "answer",
    [
        "(55-4c)(54-4c)/2550",
        "(51 - 4(C-1))/51 × (50 - 4(c-1))/50",
        "C(55-4c, 2)/C(51, 2)",
        sp.expand((55 - 4 * c) / 51 * (54 - 4 * c) / 50),
        (55 - 4 * c) * (1 / 51) * (54 - 4 * c) * (1 / 50),
        sp.Product((55 - 4 * c - i) / (51 - i), (i, 0, 1)),
    ],
    ids=str,
)
def test_an_equivalent_formula_is_right(answer):
    assert ANY_CARD.judge(answer).right


def test_a_wrong_formula_is_named_or_shown_a_case_where_it_fails():
    assert ANY_CARD.judge("((55-4c)/51)^2").mistake == "Put the cards back"
    assert "With c = 2, yours gives 1/2" in ANY_CARD.judge("1/c").message
    assert "“n”" in ANY_CARD.judge("n/52").message
    assert ANY_CARD.judge("1/(c-c)").status == "unreadable"


def test_a_formula_in_two_letters_may_use_factorials_that_fail_at_the_edge():
    exercise = Formula(
        "k",
        "?",
        symbols={"c": range(1, 14), "n": range(2, 9)},
        answer=lambda: sp.ff(55 - 4 * c, n - 1) / sp.ff(51, n - 1),
    )
    assert exercise.judge("(55-4c)!/(56-4c-n)! * (52-n)!/51!").right
    assert exercise.judge(sp.Product((55 - 4 * c - i) / (51 - i), (i, 0, n - 2))).right
    assert not exercise.judge("ff(55-4c, 4)/ff(51, 4)").right


def test_a_function_that_raises_is_reported_as_text():
    def broken(card):
        raise KeyError("<b>*oops*</b>")

    verdict = PLAN["function"].judge(broken)
    assert verdict.status == "wrong"
    assert r"KeyError: '&lt;b&gt;\*oops\*&lt;/b&gt;'" in verdict.message


def test_numbers_in_words():
    assert as_chance(Fraction(22, 105)) == "22/105 (20.95%)"
    assert as_chance(Fraction(1, 270725)) == "1/270725 (0.000369%)"
    assert "100" not in as_chance(1 - Fraction(1, 270725))
    assert (as_number(1326), as_number(Fraction(15, 13))) == ("1,326", "15/13 (1.154)")
