"""Answers as students write them. docs/answers.md states the rules."""

import json
import math
from contextlib import suppress
from cProfile import Profile
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from chaseace.course import catalogue
from chaseace.course.exercises import (
    AnswerTable,
    Count,
    Probability,
    Quantity,
    UnreadableError,
    as_chance,
)
from chaseace.course.exercises.markup import maths
from chaseace.course.exercises.typed import Expected, allowance, readings

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=60)


LABELS = json.loads((Path(__file__).parents[1] / "samples" / "labels-v2.json").read_bytes())


def find(label):
    """By the label that it had in release 2, which no reordering can change."""
    number = label.split()[-1].split(".")[0]
    label = label if " " in label else f"Exercise {label}"
    return catalogue.load(int(number))[next(k for k, v in LABELS[number].items() if v == label)]


def cases(table):
    """Each line is an exercise, then its answers, with " | " between them."""
    rows = (line.strip().split(" | ") for line in table.strip().splitlines())
    return pytest.mark.parametrize(
        ("label", "text"), [(label, text) for label, *texts in rows for text in texts]
    )


@cases(r"""
    2.4 | 22/105 (20.95%) | 20.95% (22/105) | 22/105(21%) | 22/105 = 0.21 | 22/105 ≈ 0.2095
    2.4 | 22/105 or 20.95% | 22/105, 20.95% | 22/105 (about 21%) | 22/105 (= 0.2095) | 22/105.
    2.4 | 0.210 (3 s.f.) | 0.210 to 3 sig figs | 0.2095 (4dp) | 0·210 | 20·95 % | 0, 210 | 0. 210
    2.4 | 2.095×10⁻¹ | 2.095 x 10^-1 | 2.095E-1 | 2.095 E-01 | 2.095ᴇ⁻1 | 2.095x10-1 | 2095*10^(-4)
    2.4 | 35P4/51P4 | ³⁵P₄/⁵¹P₄ | ₃₅C₄ ÷ ₅₁C₄ | 35 nCr 4 / 51 nCr 4 | P(35,4)/P(51,4) | 35p4/51p4
    2.4 | 35!47!/(31!51!) | 35!47!/31!51! | =COMBIN(35;4)/COMBIN(51;4) | (35¦4)/(51¦4) | 22⌟105
    2.4 | \frac{22}{105} | $\binom{35}{4}/\binom{51}{4}$ | ^{35}C_{4}/^{51}C_{4} | ²²⁄₁₀₅ | 22\105
    2.4 | 35/51·34/50·33/49·32/48 | 35/51 ✖️ 34/50 ✕ 33/49 X 32/48 | ٢٢/١٠٥ | **22/105** | "22/105"
    2.4 | P(lose) = 22/105 | P(lose|5)=0.2095 | Answer: 22/105 | my chance is about 20.95% | 22:105
    2.4 | 35/51*34/50*33/49*32/48 = 22/105 = 0.2095... | 0.686*0.68*0.673*0.667 ≈ 0.21 ≈ 22/105
    2.4 | 20.95% chance | 22 in 105 | 22 chances in 105 | 0.209... | 22/105ths | 209.5‰
    1.4 | 0·6 | ·6 | 18/30 = 3/5 = 60% | 18/30 (3/5) | three fifths | sixty per cent | ⅗ | 3 in 5
    1.4 | 18 out of 30 deals | 18 deals out of 30 | nought point six | I think it's 0.6 | 60%?
    1.2 | 30 deals | 30 different deals | thirty | 6·5 | 6x5=30 | 6P2 | 30 (6*5)
    1.2 | There are 30 deals.
    1.5 | 0.333... | 0.33… | 33.3...% | 0.3̇ | 0.3̅ | 0.(3) | 0.3 recurring | 0.3r | 33⅓% | a third
    1.5 | 33 1/3 % | 33.3% recurring | one in three | 1/3 (0.333...)
    1.6 | 1,404/2,652 | 1 404 / 2 652 | 1'404/2'652 | 1404/2652 = 9/17 | 52.9% of the time
    2.5 | 0 | zero | impossible | 0 (0%) | 3/51·2/50·1/49·0/48
    2.6 | 1-47c4/51c4 | 1 − ⁴⁷C₄/⁵¹C₄ | 1 minus 47 choose 4 over 51 choose 4
    2.7 | 55‐4c | 55‑4c | 55—4𝑐 | 55-4C | 4x(14-c)-1 | 55-4xc | f(c) = 55-4c | 51-4(c-1) = 55-4c
    2.7 | 55-4c cards
    2.8 | (55-4c)P(n-1)/51P(n-1) | (55-4c)C(n-1)/51C(n-1) | (55-4c)_(n-1)/(51)_(n-1)
    2.8 | c(55-4c,n-1)/c(51,n-1) | (55-4c)!(52-n)!/((56-4c-n)!51!) | (55-4c)ₙ₋₁/(51)ₙ₋₁
    3.2 | p x (1-p) | px(1-p) | p·(1−p) | p - p² | Var(X) = p(1-p) | σ² = P(1-P) | p minus p squared
    3.3 | (p(1-p)/n)^½ | sqrt(np(1-p))/n | √(p(1-p)/n) | √p(1-p)/n | √np(1-p)/n | (p(1-p)/n)^1/2
    3.3 | (p(1-p)/n)^0,5 | (p(1-p)/n)⁰·⁵ | SE = root(p(1-p))/root n | \sqrt{\frac{p(1-p)}{n}}
    3.3 | square root of (p(1-p)/n) | n^-½ √(p-p²) | √(𝑝(1−𝑝)/𝑛)
    3.4 | 0.271 | 0·23+2×0·021 | 0.23+1.96*sqrt(0.23*0.77/400)
    3.5 | 2,500 hands | 2.500 | 25 hundred | 2.5 thousand | 5² x 100 | two thousand five hundred
    4.2 | 429*10^-3 | 429×10⁻³ | 429e-3 | 0.4̇28571̇
    4.2 | 18/56 ÷ 42/56
    10.4 | 6.7 percentage points | 6.7% points
    4.6 | 1/3 | 33.3%
    5.3 | 120 counters | 120 more counters
    5.7 | a 6 | six | c = 6
    8.4 | 3p(1-p)² | 3C1 p(1-p)^2 | P(X=1) = 3p(1-p)^2
    9.6 | p=3/8 | p = 0.375 | [3/8] | three eighths | 3/8 = p | 37½%
    9.8 | 2831.75 wins | 2,831.75 | 2.831,75 | 2831¾ | 11327/4 (2,831.75)
    10.3 | (152+b(b-1))/(56+b)(55+b)
    10.6 | ±2.5% | +/- 2.5% | ± 0.025 | 2*sqrt(0.25*0.75/1,200) | 2√(0,25×0,75/1200) | 0.0245
""")
def test_a_right_answer_is_right_however_it_is_written(label, text):
    verdict = find(label).judge(text)
    assert verdict.right, verdict
    assert "\\" not in maths(*verdict.read)


@cases("""
    2.4 | 22/105 (25%) | 22/105(25%) | 22/105 = 0.3 | 0.21 or 0.3 | 0 or 22/105 | 20-30% | 1:4
    2.4 | ±0.2095 | <0.3 | less than 0.3 | between 0.2 and 0.3 | not 22/105 | 4 to 1 | 1/3(2)
    2.4 | 22/105 twice | 22/105 bananas | it is not = 22/105 | 20.95 | about
    3.2 | 1/2p | (1-p)2 | p2 | p = 1-p = p(1-p) | pq
    3.3 | √p/n
    5.3 | 1,154 | 2·5 | 3 milion
""")
def test_text_that_could_mean_two_things_gets_a_question_and_costs_no_try(label, text):
    assert find(label).judge(text).status == "unreadable"


@cases("""
    2.4 | 1/5 = 0.2 | 0·3 | 1/4 (25%) | 35/51·34/50 | 3×10⁻¹ | a quarter
    2.5 | 0·6 | 50-50
    1.2 | 31 deals | 5·7 | 1,404
    3.2 | p x p
    10.6 | ±3.5%
""")
def test_a_wrong_answer_is_still_wrong(label, text):
    assert find(label).judge(text).status == "wrong"


@pytest.mark.parametrize(
    ("label", "answer", "status", "said"),
    [
        ("2.4", 1 / 5, "wrong", "working"),
        ("2.4", 0.210, "right", "agrees with the answer"),
        ("2.4", "2×10⁻¹", "close", "more digits"),
        ("2.4", 13 / 62, "close", "taken as exact"),
        ("4.6", "1/3", "right", "isn't exactly a third"),
        ("10.6", "0.0245", "right", "1.96"),
        ("9.8", "2832", "close", "more digits"),
        ("9.8", "2832.00", "mistake", "Averaged"),
        ("5.1", "0.692", "mistake", "Left your card in the deck"),
        ("5.1", 36 / 52, "mistake", "Left your card in the deck"),
        ("5.1", "0.69", "right", "agrees with the answer"),
    ],
)
def test_a_near_answer_is_told_why(label, answer, status, said):
    verdict = find(label).judge(answer)
    assert (verdict.status, said in verdict.message) == (status, True), verdict


@cases("Prediction 1.1 | 50/50 | 50-50 | 50:50 | fifty-fifty | evens | a half | 0·5 | about 50%ish")
def test_a_guess_of_a_half(label, text):
    assert find(label).read(text) == Fraction(1, 2)


@cases("""
    Prediction 1.1 | 60/40 | 30/70 | 70-30 | 30%-20% | 20-25% | 0.2-0.3 | 1:4 | 20% or 30% | >50%
    Prediction 8.2 | 2-3 | 2–3 hands | 3-2 | 2 or 3 | 2 to 3 | 2, 3 | 3+ | 1,250 | 2·5
""")
def test_no_guess_is_locked_in_from_doubtful_text(label, text):
    with pytest.raises(UnreadableError):
        find(label).read(text)


def test_an_echo_shows_the_reading_and_never_computes_the_answer():
    exercise = Probability("k", "?", answer=lambda: 1 / 0)
    assert exercise.echo("about 1 in 4") == r"$\frac{1}{4}$"
    with pytest.raises(UnreadableError) as question:
        exercise.echo("1/2(1/2+1/3)")
    assert len(question.value.read) == 2


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("sqrt(p(1-p)/n)", r"\sqrt{\frac{p (1 - p)}{n}}"),
        ("55-4n/51", r"55 - \frac{4 n}{51}"),
        ("1-(p-n)", r"1 - (p - n)"),
        ("(1/2)^n*3", r"{\left(\frac{1}{2}\right)}^{n} \times 3"),
        ("2(1/2)", r"2 \left(\frac{1}{2}\right)"),
        ("(1-p)/(n+1)", r"\frac{1 - p}{n + 1}"),
    ],
)
def test_the_maths_shown_keeps_the_meaning(text, latex):
    expected = Expected(points=[{"p": Fraction(1, 2), "n": Fraction(3)}])
    assert readings(text, expected)[0].arithmetic.latex == latex


def test_a_root_over_a_fraction_is_drawn_so_that_it_needs_no_maths_font():
    assert "<msqrt>" in maths(r"\frac{\sqrt{2}}{3}")
    assert "linear-gradient" in maths(r"\sqrt{\frac{2}{3}}")


RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def ways_to_write(n, k, deck, pick):
    """The chance that k cards from a deck all come from n, in many hands."""
    value = Fraction(math.perm(n, k), math.perm(deck, k))
    top, bottom = value.as_integer_ratio()
    decimal = Decimal(f"{Decimal(top) / bottom:.3e}")
    digits, power = decimal.scaleb(-decimal.adjusted()), decimal.adjusted()
    times, over = pick(["*", " x ", "×", " · ", " times "]), pick(["/", " ÷ ", "⁄", " over "])
    point, minus = pick(".,·" if power < -1 or times != " · " else ".,"), pick("-−–‐")
    count = pick(["{}C{}", "{}c{}", "{}P{}", "C({}, {})", "({} choose {})", "{} nPr {}"])
    return value, [
        f"{top}{over}{bottom}",
        f"{top:,}{over}{bottom:,}".replace(",", pick([",", " ", "\u202f", "'"])),
        rf"\frac{{{top}}}{{{bottom}}}",
        f"{str(top).translate(RAISED)}⁄{str(bottom).translate(LOWERED)}",
        f"1 {minus} {bottom - top}{over}{bottom}",
        times.join(f"{n - dealt}{over}{deck - dealt}" for dealt in range(k)),
        f"{count.format(n, k)}{over}{count.format(deck, k)}",
        f"{n}!{deck - k}!{over}({n - k}!{deck}!)",
        f"{decimal:f}".replace(".", point),
        f"{decimal.scaleb(2):f}".replace(".", point) + pick(["%", " %", " per cent", "％"]),
        f"{digits}{times}10" + pick([f"^{power}", f"^({power})", str(power).translate(RAISED)]),
        f"{top}/{bottom} {pick('=≈')} {decimal:f}",
        as_chance(value),
    ]


@SEEDED
@given(st.integers(6, 45), st.integers(1, 4), st.integers(48, 60), st.randoms())
def test_a_known_value_is_read_in_every_spelling(n, k, deck, random):
    value, spellings = ways_to_write(n, k, deck, random.choice)
    exercise = Probability("k", "?", answer=lambda: value)
    another = Probability("k", "?", answer=lambda: value * Fraction(9, 10))
    for spelling in spellings:
        before = random.choice(["", "= ", "p=", "P(all high) = ", "about ", "\ufeff", "Answer: "])
        text = before + spelling + random.choice(["", ".", " ", "\u200b", " of the time"])
        assert exercise.judge(text).right, text
        assert not another.judge(text).right, text


def test_a_division_in_a_cells_formula_is_shown_as_its_fraction():
    c = sympy.Symbol("c")
    assert find("2.7").as_text(24 / 51 * c + 0.25) == "8*c/17 + 0.25"
    assert find("2.7").judge((55 / 3 - 4 / 3 * c) * 3).right


PIECES = [
    *"0129.,%!^*/+-() cCpPnxe;:=≈·±²⁻₄½√٣_\\{}[]<'…\u0307\u200bİſ",
    *["Sum(", "sqrt", "(i;1;3)", " or ", " half", "one ", "...", "50", ",000", r"\frac", " deals"],
    *[" recurring", "pow(", "fraction(", "e99", "negative("],
]


@settings(SEEDED, max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20))
def test_any_text_gets_a_verdict_that_can_be_shown(text):
    for label in ("2.4", "1.2", "3.3", "2.7"):
        verdict = find(label).judge(text)
        assert verdict.message
        assert all(maths(latex).startswith("<math") for latex in verdict.read)
    with suppress(UnreadableError):
        assert 0 <= find("Prediction 1.1").read(text) <= 1


@pytest.mark.parametrize(
    "piece", ["(", "{", "√", "1/2(", "1=", "1·", "1,000+", "²", "!", "2^", "1 ", "C", "a ", "9"]
)
def test_long_and_deep_text_gets_a_verdict(piece):
    exercise = Count("k", "?", answer=lambda: 7)
    for text in (piece * (1900 // len(piece)) + "1", piece * 30 + "1" + ")" * 30):
        verdict = exercise.judge(text)
        assert not verdict.right
        assert all(map(maths, verdict.read))


@pytest.mark.parametrize(
    "text",
    [
        *("440/21%", "100*22/105 %", "20 20/21%", "_35C_4/_51C_4", "^35C_4 / ^51C_4"),
        *("_35P_4/_51P_4", "{}_{35}C_4/{}_{51}C_4", "35_C_4/51_C_4"),
        r"{35 \choose 4}/{51 \choose 4}",
    ],
)
def test_raised_and_lowered_text_is_read_as_a_person_would(text):
    assert catalogue.load(2)["five"].judge(text).right


def test_a_percentage_under_a_line_is_asked_about_when_both_readings_make_sense():
    verdict = Quantity("k", "?", answer=lambda: 7).judge("30/60%")
    assert (verdict.status, len(verdict.read)) == ("unreadable", 2)


HEAVY = "Sum(Sum(i,(i,1,999)),(j,1,9))"


@pytest.mark.parametrize(
    "text",
    [
        "Sum(Sum(max(" + "1," * 960 + "1),(i,1,999)),(j,1,19))",
        " = ".join([HEAVY] * 8),
        f"{HEAVY} + 1/2(3) + √4/2 + 1,000 + 2·5",
        "2x10^99999999",
        "Sum(9^9^9,(i,2,1))",
    ],
    ids=["arguments", "forms", "readings", "last place", "no terms"],
)
def test_too_much_work_is_refused(text):
    exercise = Count("k", "?", answer=lambda: 9 * 499_500)
    assert "too big" in exercise.judge(text).message
    assert exercise.judge(HEAVY).right


def test_the_boxes_of_a_table_share_one_allowance():
    rows = {str(row): [Count("", "", answer=lambda: 9 * 499_500)] for row in range(9)}
    table = AnswerTable("k", "?", headings=["Row", "Sum"], rows=rows)
    assert allowance.TOO_MUCH in table.judge([HEAVY] * 9).message


def test_no_answer_takes_more_than_its_share_of_calls():
    """Calls are counted by the profiler, so work that the allowance overlooks shows here."""
    random, exercise = Random(0), find("2.7")
    shapes = ["Sum({},(i,1,999))", "max(" + "{}," * 30 + "1)", "{0} = {0}", "{0}/2({0})", "√{}·2"]
    exercise.judge("c")
    for _ in range(3):
        text = random.choice(["c", "1,000", "3^2000", "ff(c,99)"])
        for shape in random.choices(shapes, k=4):
            text = shape.replace("{}", "{0}").format(text)
        with Profile() as profile:
            exercise.judge(text[:2000])
        assert sum(entry.callcount for entry in profile.getstats()) < 40 * allowance.MOST_WORK
