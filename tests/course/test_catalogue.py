"""Lessons are shown in one order, and what was stored under their numbers stays theirs."""

import importlib
import json
from pathlib import Path

import pytest

from chaseace import course
from chaseace.course import catalogue
from chaseace.course.catalogue import Outline
from chaseace.course.catalogue.settings import teaching_order
from chaseace.course.classdata.chat import find_codes
from chaseace.course.exercises import Exercise, count
from chaseace.course.work.events import decode
from chaseace.course.work.scoring import attempts_in, totals
from chaseace.course.work.store import Work

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", ["labels-v1.json", "labels-v2.json"])
def test_released_exercises_keep_their_keys(sample):
    for number, labels in json.loads((SAMPLES / sample).read_text()).items():
        plan = catalogue.load(int(number))
        assert {key: plan[key].heading for key in labels} == {
            key: label.split()[0] for key, label in labels.items()
        }


def test_our_lessons_are_shown_as_1_to_13_and_keep_their_numbers():
    assert catalogue.in_order() == [1, 2, 6, 11, 3, 12, 4, 5, 7, 8, 13, 9, 10]
    assert [catalogue.load(number).place for number in catalogue.in_order()] == [*range(1, 14)]
    script = catalogue.ROOT / "chaseace" / "labextensions" / "chaseace" / "static" / "events.js"
    assert f"IN_ORDER = {catalogue.in_order()};" in script.read_text(encoding="utf-8")
    for named in (6, "seats"):
        assert repr(course.lesson(named, solutions=True)).startswith("<Lesson 3: ")


def test_what_release_2_stored_in_every_lesson_lands_on_the_same_exercises():
    """Its hand-in has the model answer to each exercise that a teacher's notebook judges."""
    stored = json.loads((SAMPLES / "every-lesson-v2.json").read_text(encoding="utf-8"))
    events = decode(json.dumps(stored["hand-in"]).encode())
    for event in events:
        assert attempts_in(catalogue.load(event.lesson), events)[event.key].scores, event
    for title, text in stored["codes"].items():
        assert catalogue.load(find_codes(text)[0].report.lesson).title == title


@pytest.mark.parametrize("moved", ["ui.explorers", "course.lessons", "lessons.lesson06.seat_map"])
def test_an_old_notebooks_imports_say_to_update(moved):
    with pytest.raises(ModuleNotFoundError, match="chaseace update"):
        importlib.import_module(f"chaseace.{moved}")


def test_a_retired_exercise_counts_only_for_a_student_who_answered_it():
    gone, kept = count("?", 2, key="gone").but(retired=True), count("?", 3, key="kept")
    plan, work = Outline(6, "Title", {"gone": gone, "kept": kept}), Work(None)
    assert [*map(plan.label, plan.exercises)] == ["Former exercise 3.gone", "Exercise 3.1"]
    assert totals(attempts_in(plan, work.events()).values())[:2] == (0, 1)
    work.record(6, "gone", "answer", "2")
    assert totals(attempts_in(plan, work.events()).values())[:2] == (1, 2)
    assert [len(plan.as_met(keys).exercises) for keys in ([], ["gone"])] == [1, 2]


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
    plan = Outline(437, "Title", {key: Exercise(key, "?") for key in keys}, released)
    assert [plan.label(key) for key in keys] == [f"Exercise 437.{n}" for n in places.split()]


def order_of(afters, top):
    for number, after in afters.items():
        (top / str(number)).mkdir()
        (top / str(number) / "lesson.toml").write_text(f"after = {after}" if after else "")
    return teaching_order({number: top / str(number) for number in afters})


def test_a_later_lesson_comes_straight_after_the_one_that_it_names(tmp_path):
    afters = dict.fromkeys([1, 2, 6, 11, 200]) | {300: 6, 400: '"no_swaps"', 500: 300}
    assert order_of(afters, tmp_path) == [1, 2, 400, 6, 300, 500, 11, 200]


def test_lessons_that_each_come_after_the_other_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"\[200, 300\] lead round in a circle"):
        order_of({1: None, 200: 300, 300: 200}, tmp_path)
