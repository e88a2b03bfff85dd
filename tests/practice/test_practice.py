"""Try another, and the practice page."""

import random
from collections import Counter

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue import question_families
from chaseace.course.exercises import chance, count
from chaseace.course.practice import family, seeds
from chaseace.course.student.marked import Marked
from chaseace.course.student.practice import (
    PracticePage,
    QuestionStream,
    family_weights,
    fresh_question,
    with_another,
)
from chaseace.course.work.store import Work
from tests.practice.students import answer, set_work, sit


def exercise_panel(work, lesson, key):
    plan = catalogue.load(lesson)
    return with_another(Marked(plan, plan[key], work, typed=True), lesson, work)


def stream_of(panel):
    return next((child for child in panel.children if isinstance(child, QuestionStream)), None)


def do_lesson(work, lesson, slip=None):
    plan = catalogue.load(lesson)
    for key in {key for one in question_families.families_of(lesson) for key in one.follows}:
        if key == slip:
            work.record(lesson, key, "answer", str(plan[key].mistakes[0].value))
        if key != "tipping-point" and hasattr(plan[key], "mistakes"):
            work.record(lesson, key, "answer", plan[key].model_answer())


def test_try_another_waits_for_a_try_keeps_its_question_and_leaves_the_lesson_alone(tmp_path):
    work = Work(tmp_path)
    panel = exercise_panel(work, 2, "five")
    assert stream_of(panel) is None
    panel.press("Check", "1/2")
    in_the_lesson, stream = work.events(2), stream_of(panel)
    stream.button.click()
    answer(stream.question, right=False)
    assert "Assumed" in stream.question.form.state["feedback"]
    stream.question.press("Solution")
    answer(stream.question, right=True)
    assert "score" not in str(stream.question.form.state)
    assert work.events(2) == in_the_lesson
    assert not panel.attempts.right

    again = stream_of(exercise_panel(Work(tmp_path), 2, "five")).question.form
    assert again.question == stream.question.form.question
    assert again.state["badge"] == "✓ Done"


def test_another_is_always_new_and_never_has_the_exercises_own_answer():
    work = Work(None)
    panel = exercise_panel(work, 1, "five-small")
    panel.press("Check", "1/5")
    stream, seen = stream_of(panel), []
    stream.chooser.seed(1)
    for _ in range(8):
        stream.button.click()
        seen.append(stream.question.attempts.exercise)
    assert len({exercise.question for exercise in seen}) == 8
    assert panel.attempts.exercise.value not in {exercise.value for exercise in seen}
    for _ in range(12):  # More than the family has.
        stream.button.click()
    assert panel.error == ""


def test_an_exercise_with_no_family_has_no_button():
    panel = exercise_panel(Work(None), 1, "which-deck")
    panel.press("Check", panel.attempts.exercise.model_answer())
    assert stream_of(panel) is None


def test_the_page_mixes_the_lessons_done_and_leans_towards_a_slip():
    work = Work(None)
    do_lesson(work, 1)
    do_lesson(work, 8, slip="third-loss")
    page = PracticePage(work)
    assert page.lessons.value == [1, 8]
    page.stream.chooser.seed(2)
    for _ in range(50):
        page.stream.button.click()
    drawn = Counter(event.text.split()[0] for event in work.events(900, "mixed"))
    assert {name.split(".")[0] for name in drawn} == {"1", "8"}
    assert drawn.most_common(1)[0][0] == "8.5"


def test_an_idea_fades_as_it_is_mastered_and_comes_back_after_a_slip():
    work, waiting = Work(None), question_families.find(8, 5)
    do_lesson(work, 8, slip="third-loss")
    found = [family_weights(work.events(), [8])[waiting]]
    for seed, right in enumerate([True, True, True, False]):
        question = waiting.question(seed)
        work.record(900, question.key, "answer", question.model_answer() if right else "-1")
        found.append(family_weights(work.events(), [8])[waiting])
    assert found == [6, 3, 1.5, 1, 6]


def test_a_named_mistake_brings_up_other_ideas_that_have_it():
    work = Work(None)
    work.record(1, "losing", "answer", "12")  # Forgot ties.
    weights = family_weights(work.events(), [1, 5])
    assert (weights[question_families.find(5, 1)], weights[question_families.find(5, 3)]) == (2, 1)
    assert question_families.find(1, 1) not in weights, "its exercise has not been reached"


@pytest.mark.parametrize(("prefix", "counts"), [("HW", True), ("QZ", False)])
def test_homework_steers_practice_and_a_quiz_does_not(prefix, counts):
    _, work = sit(set_work(prefix), "mmmm")
    assert (family_weights(work.events(), [2, 7]) != family_weights([], [2, 7])) == counts
    assert "tried" not in PracticePage(work).status.value


def test_with_no_work_the_page_asks_for_a_lesson_and_odd_events_are_passed_over():
    work = Work(None)
    for text in ("nonsense", "2.31 5", "777.1 5", "2.1 " + "9" * 500):
        work.record(900, "mixed", "drawn", text)
        work.record(900, text, "answer", "1")
    page = PracticePage(work)
    page.stream.button.click()
    assert "Tick at least one lesson" in page.error
    page.lessons.boxes[3].value = True
    page.stream.button.click()
    assert "lesson 5" in page.stream.question.form.title


def test_lots_come_from_sha_256():
    assert seeds.lot("abc") == 0xBA7816BF8F01CFEA  # The start of the standard's own example.
    assert seeds.shuffled("abcde", 1) != seeds.shuffled("abcde", 2)


def test_a_family_written_wrongly_says_how():
    parts = {"hints": [], "solution": ""}
    with pytest.raises(TypeError, match="Rational"):
        chance("?", 1 / 3, mistakes=[], **parts)
    with pytest.raises(TypeError, match="list or a range"):
        family(1, "Idea", follows=[], n={1, 2})
    hopeless = family(1, "Idea", follows=[], n=[1])(
        lambda n: count("?", n, mistakes=[("Same", n, "")], **parts)
    )
    with pytest.raises(ValueError, match="turned down 500 draws"):
        fresh_question(hopeless, [], random.Random(0))
