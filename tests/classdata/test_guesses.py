"""Version 2 class codes, and the chart of a room's guesses."""

import json
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chaseace as ca
from chaseace.course.classdata import class_code, pool
from chaseace.course.classdata.chat import find_codes
from chaseace.course.classdata.codes import LessonReport, key_number, lesson_code
from chaseace.course.classdata.my_code import code_and_words
from chaseace.course.classdata.symbols import SYMBOLS
from chaseace.course.teacher.guesses import GuessesPanel
from chaseace.course.work.events import decode
from tests.classdata.hand_ins import answer, did, press
from tests.classdata.tallies import student
from tests.course.example_lesson import PLAN

pytestmark = pytest.mark.usefixtures("example_in_course")

SAMPLES = Path(__file__).parents[1] / "samples"


def guessed(text, key="guess"):
    return did((key, "prediction", text))


def played(tally):
    rows = json.loads(tally.to_json(orient="records"))
    return did(*(("table", "hand", json.dumps([row, [], [[]]])) for row in rows))


def code_of(events):
    return code_and_words(PLAN, events)[0]


def charted(*lines):
    panel = GuessesPanel()
    panel.chat.text.value = "\n".join(lines)
    panel.refresh()
    return panel


def everything_sent(panel):
    words = [panel.said.html, panel.asked.value, panel.truth.html, panel.chart.numbers.html]
    return "".join(words) + panel.chart.figure.to_json()


@given(st.fractions(-(10**15), 10**15) | st.sampled_from([Fraction(1, 10**99), Fraction(1326)]))
def test_any_guess_travels_to_six_figures(guess):
    (found,) = find_codes(lesson_code(LessonReport(7, 437, 9, 3, 2, {0: guess}), None))
    assert abs(found.report.guesses[0] - guess) <= max(abs(guess) * 5 / 10**6, Fraction(1, 10**40))


def test_version_2_codes_are_read_as_they_always_were():
    for sample in json.loads((SAMPLES / "codes-v2.json").read_text()):
        (found,) = find_codes(sample["code"])
        report = found.report
        assert [report.lesson, report.tried, report.right] == sample["lesson, tried, right"]
        assert report.guesses == {key_number(k): Fraction(g) for k, g in sample["guesses"].items()}
        assert pool(sample["code"]).hands == sample["hands"]


def test_a_release_1_students_work_makes_a_code():
    (found,) = find_codes(code_of(decode((SAMPLES / "hand-in-v1.json").read_bytes())))
    assert (found.report.tried, found.report.right) == (1, 1)
    assert found.report.guesses == {key_number("guess"): Fraction(1, 5)}


def test_every_slip_in_a_code_is_reported():
    code = code_of(guessed("30%"))
    slips = {code[:n] + symbol + code[n + 1 :] for n in range(5, len(code)) for symbol in SYMBOLS}
    for slip in slips - {code}:
        assert [found.report for found in find_codes(slip)] == [None], slip


def test_the_guesses_are_charted_once_each_and_the_truth_waits():
    ann = guessed("10%")
    later = ann + did(answer("22/105"), answer("1", "pairs"))
    lines = [code_of(later), code_of(ann), code_of(guessed("10%")), code_of(guessed("1/2")).lower()]
    panel = charted(*lines, "Di: ACE2-OOPS", f"Ed: {class_code(student(9, 1))}")
    assert panel.chart.figure.data[0].x == (0.1, 0.1, 0.5)
    assert "Line 5: This code has a typo" in panel.said.html
    assert "Line 6: This code holds hands" in panel.said.html
    assert "right</th><td>2</td><td>1</td><td>–</td>" in panel.progress.value
    for truth in ("21.0", "0.209", "22/105"):
        assert truth not in everything_sent(panel)
    press(panel, "Show the truth")
    assert panel.chart.figure.layout.shapes[0].x0 == 22 / 105
    assert "22/105" in panel.truth.html


def test_the_next_prediction_hides_the_truth_again_and_the_chat_survives_a_restart():
    charted(code_of(guessed("10%") + guessed("No", "better")))
    panel = GuessesPanel()
    panel.refresh()
    press(panel, "Show the truth")
    panel.prediction.index = 1
    (bars,) = panel.chart.figure.data
    assert (bars.y, bars.x, len(set(bars.marker.color))) == (("Yes", "No"), (0, 1), 1)
    assert panel.truth.html == ""


def test_one_code_serves_the_pool_too():
    tally, early, idle = student(20, seed=1), guessed("10%"), guessed("20%")
    codes = [code_of(early), code_of(early + played(tally)), class_code(tally[:9]), code_of(idle)]
    pooled = pool("\n".join(codes))
    assert (pooled.hands, pooled.losses) == (20, tally["lost"].sum())
    assert list(pooled.left_out["problem"]) == ["duplicate", "no hands"]


@dataclass(frozen=True, repr=False)
class Kinder(ca.ChaseTheAce):
    pass


HOUSE_RULES = [ca.ChaseTheAce(who_loses=lambda cards: [1]), Kinder()]


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=repr)
def test_rules_that_a_code_cannot_carry_are_refused(rules):
    tally = student(9, 1, rules=rules)
    with pytest.raises(ValueError, match="can't carry the house rules"):
        class_code(tally.assign(game=rules))
    events = guessed("10%") + played(tally)
    code, words = code_and_words(PLAN, events)
    assert "Your hands are not in it" in words
    assert "can't" in words
    assert find_codes(code)[0].summary is None
    code, words = code_and_words(PLAN, events + played(student(5, 2)))
    assert (pool(code).hands, "leaves out 9" in words) == (5, True)


def test_a_damaged_hand_is_left_out_of_the_code():
    tally = student(9, 1)
    code, words = code_and_words(PLAN, played(tally.assign(card=[99, *tally["card"][1:]])))
    assert (pool(code).hands, "leaves out 1" in words) == (8, True)


def test_hands_with_a_house_rule_pool_against_that_rules_exact_value():
    tally = student(9, 1, players=3, rules=ca.ChaseTheAce(aces="high"))
    code, _ = code_and_words(PLAN, played(tally))
    assert pool(code).exact == pool(tally).exact == Fraction(259891, 812175)
    assert "changes on Q" in repr(pool(tally, strategy=ca.Threshold(12)))
