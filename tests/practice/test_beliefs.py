"""The pre-test and post-test."""

import hashlib
import io
import re
import zipfile
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, comb

from chaseace.course.homework import beliefs as questions
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.beliefs import BELIEFS
from tests.practice.prose import faults
from tests.practice.routes.listing import repeated, share, weighed
from tests.practice.students import SECRET, set_work, sit, teachers_room

FORMS = [family for belief in BELIEFS.values() for family in (belief.before, belief.after)]


def values(number):
    return BELIEFS[number].before.choices["n"]


def test_each_lesson_has_a_belief_and_each_belief_two_stories_that_read_properly():
    assert {belief.lesson for belief in BELIEFS.values()} >= set(range(1, 11))
    for belief in BELIEFS.values():
        for n in belief.before.choices["n"]:
            before, after = (form.make(n=n, order=0) for form in (belief.before, belief.after))
            assert before.question != after.question
            for item in (before, after):
                assert faults(item.question) + faults(item.right_option.feedback) == []
                assert len({option.text for option in item.options}) == 3


def test_the_right_option_moves_about():
    items = [family.question(seed) for family in FORMS for seed in range(20)]
    places = Counter(item.options.index(item.right_option) for item in items)
    assert min(places[place] for place in range(3)) > len(items) / 4


def test_the_options_never_change_because_saved_work_holds_their_text():
    items = [family.question(seed) for family in FORMS[:28] for seed in range(20)]
    texts = [(option.text, option.right) for item in items for option in item.options]
    assert hashlib.sha256(repr(texts).encode()).hexdigest()[:16] == "f2a9ad690def5839"


def test_the_right_options_that_can_be_calculated_are_right():
    for n, sides in product(values(1), (5, 6)):
        assert sum(Fraction(k, sides) ** (n - 1) for k in range(1, sides + 1)) / sides > Fraction(
            1, n
        )
    mixed = share(product("ab", repeat=2), lambda pair: pair[0] != pair[1])
    assert questions.equally_likely(2).options[0] == f"{1200 * mixed} times"
    for n in values(4):
        small, big = (
            Fraction(sum(comb(m, k) for k in range(ceil(m * 7 / 10), m + 1)), 2**m)
            for m in (n, 20 * n)
        )
        assert small > big
    for n in values(10):
        assert Fraction(95, 95 + 5 * (n - 1)) < Fraction(1, 10)
    for n in values(11):
        assert weighed(repeated(Fraction(1, 10), n), any) < Fraction(n, 10)


def test_setting_a_test_gives_both_codes():
    panel = teachers_room({}).set_homework()
    panel.kind.value = "PRE"
    panel.lessons.boxes[7].value = True
    panel.make()
    before, after = map(Assignment.read, re.findall(r"(P\w+2-[-\w]+)<", panel.handout.words.html))
    assert before == panel.handout.which.value
    assert after.families == [BELIEFS[9].after, BELIEFS[10].after]


def test_the_chart_compares_only_the_students_who_took_both():
    before, after = set_work("PRE").given_out(SECRET)
    assert not after.accepts(before.feedback_word(SECRET))
    works = {}
    for name, first, second in [("Ana", "mmr", "rrr"), ("Ben", "mmm", "rm-"), ("Cy", "rrr", "")]:
        works[name] = sit(before, first, name)[1]
        sit(after, second, name, works[name])
    room = teachers_room(works, before)
    panel = room.homework()
    with zipfile.ZipFile(io.BytesIO(room.marking().feedback()[1])) as pages:
        page = pages.read("feedback-Ana.html")
    assert (b"Pre-test" in page, b"Post-test" in page) == (False, True)
    assert [list(bars.x) for bars in panel.chart.figure.data] == [[0, 0, 0.5], [1, 0.5, 0.5]]
    assert panel.chart.figure.layout.title.text == "Right answers went from 17% to 67%"
    assert "is due</th><td>0</td><td>1</td><td>2</td><td>1</td>" in panel.chart.numbers.html
