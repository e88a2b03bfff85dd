"""A code says all that was set, shows up any slip, and keeps its meaning."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from chaseace.course.catalogue import question_families
from chaseace.course.classdata.symbols import SYMBOLS
from chaseace.course.homework.assignments import Assignment, compose
from chaseace.course.homework.codes import HomeworkCode, read_code
from chaseace.course.homework.submissions import submissions
from chaseace.course.work.events import decode
from tests.practice.seeds import FAMILIES
from tests.practice.students import set_work

SAMPLES = Path(__file__).parents[1] / "samples"
PINNED = {
    code: pinned
    for sample in SAMPLES.glob("homework-codes-v*.json")
    for code, pinned in json.loads(sample.read_bytes()).items()
}


@pytest.mark.parametrize("code", sorted(PINNED))
def test_a_code_means_what_it_always_has(code):
    assignment, pinned = Assignment.read(code), PINNED[code]
    assert str(assignment.code) == code
    assert assignment.feedback_word(pinned.get("secret", "")) == pinned["word"]
    assert assignment.accepts(pinned["word"])
    assert [[q.key, q.model_answer()] for q in assignment.paper(7)] == pinned["paper 7"]


def test_a_stored_hand_in_keeps_its_marks():
    handed = submissions(decode((SAMPLES / "homework-hand-in-v2.json").read_bytes()))
    assert [submission.totals.score for submission in handed] == [3, 2, 1, 3]


def test_any_choice_of_questions_survives_being_written_down():
    chooser = random.Random(0)
    for _ in range(300):
        families = chooser.sample(FAMILIES, chooser.randint(1, 40))
        made = compose(chooser.choice(["HW", "QZ"]), families, chooser.randint(1, 30), chooser)
        assert Assignment.read(str(made.code)) == made
        assert {one.make for one in made.families} <= {one.make for one in families}
    own_lesson = HomeworkCode("HW", "000", ((1, 1), (899, 31)))
    assert read_code(str(own_lesson)) == own_lesson


def test_questions_are_shared_between_lessons_and_none_is_asked_twice():
    assignment = set_work("HW", lessons=(1, 3, 5), length=9)
    assert set(Counter(family.lesson for family in assignment.families).values()) == {3}
    repeats = compose("HW", [question_families.find(1, 5)], 8, random.Random(0))
    assert len({exercise.question for exercise in repeats.paper(1)}) == 8


def test_a_code_can_be_typed_loosely():
    code = set_work("QZ").code
    loose = str(code).replace("0", "O").replace("1", "l")
    for typed in (f" {code}\n", loose.lower(), loose.replace("-", " "), loose.replace("-", "–")):
        assert read_code(typed) == code


def test_every_single_slip_is_caught():
    code = str(set_work("QZ").code).replace("-", "")
    slips = {code.replace("QZ", "HW", 1)}
    for place in range(len(code)):
        before, after = code[:place], code[place + 1 :]
        slips |= {before + after, before + after[:1] + code[place] + after[1:]}
        slips |= {before + symbol + after for symbol in SYMBOLS}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match=r"slip|begins"):
            read_code(slip)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "begins HW"),
        ("ACE1-ABCDE", "begins HW"),
        ("HW1", "slip"),
        ("HW1-éééé-٣٣٣", "slip"),
        ("HW1" + "Z" * 10**6, "slip"),
        ("HW3-0000-0000", "newer version"),
        (str(HomeworkCode("HW", "000", ((777, 1),))), "not in this copy"),
        (str(HomeworkCode("PRE", "000", ((2, 1),))), "not in this copy"),
    ],
    ids=lambda text: text[:14],
)
def test_a_bad_code_is_refused_with_a_reason(typed, said):
    with pytest.raises(ValueError, match=said):
        Assignment.read(typed)
