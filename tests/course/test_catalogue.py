"""Lessons keep their labels, and fall into the order in which they are taught."""

import json
from pathlib import Path

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.settings import teaching_order
from chaseace.course.exercises import Exercise

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", ["labels-v1.json", "labels-v2.json"])
def test_released_exercises_keep_their_keys_and_labels(sample):
    for number, labels in json.loads((SAMPLES / sample).read_text()).items():
        plan = catalogue.load(int(number))
        assert {key: plan.label(key) for key in labels} == labels
        assert labels.keys() <= plan.released.keys()


@pytest.mark.parametrize(
    ("keys", "released", "places"),
    [
        ("abc", {}, "1 2 3"),
        ("axybzc", {"a": "1", "b": "2", "c": "3"}, "1 1b 1c 2 2b 3"),
        ("abxy", {"a": "1", "b": "2"}, "1 2 3 4"),
        ("xab", {"a": "1", "b": "2"}, "0b 1 2"),
        ("bxay", {"a": "1", "b": "2"}, "2 2b 1 3"),
        ("axbycz", {"a": "1", "b": "1b", "c": "2"}, "1 1c 1b 1d 2 3"),
        ("abx", {"a": "9", "b": "10b"}, "9 10b 11"),
    ],
)
def test_a_new_exercise_moves_no_released_label(keys, released, places):
    plan = Outline(4, "Title", {key: Exercise(key, "?") for key in keys}, released)
    assert [plan.label(key) for key in keys] == [f"Exercise 4.{n}" for n in places.split()]


def order_of(afters, top):
    for number, after in afters.items():
        (top / str(number)).mkdir()
        (top / str(number) / "lesson.toml").write_text(f"after = {after}" if after else "")
    return teaching_order({number: top / str(number) for number in afters})


def test_a_later_lesson_comes_straight_after_the_one_that_it_names(tmp_path):
    afters = {n: n - 1 for n in range(1, 11)} | {11: 6, 12: 3, 13: 8, 200: None, 300: 11}
    assert order_of(afters, tmp_path) == [1, 2, 3, 12, 4, 5, 6, 11, 300, 7, 8, 13, 9, 10, 200]


def test_lessons_that_each_come_after_the_other_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"\[2, 3\] lead round in a circle"):
        order_of({1: None, 2: 3, 3: 2}, tmp_path)
