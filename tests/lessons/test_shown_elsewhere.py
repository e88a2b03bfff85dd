"""An answer that another lesson has shown doesn't score, and no lesson shows a later one's."""

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue.settings import settings_in
from chaseace.course.student.giveaways import cost_of_a_try, record_shown_elsewhere
from chaseace.course.student.marked import Marked
from chaseace.course.student.unmarked import LOCK, Predicting
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work

SHOWN = [
    (source, answer, after)
    for source, folder in catalogue.our_folders().items()
    for answer, after in settings_in(folder).shows.items()
]


def open_lesson(number, work):
    record_shown_elsewhere(catalogue.load(number), work)


def scores(work, lesson, key):
    exercise = catalogue.load(lesson)[key]
    work.record(lesson, key, "answer", exercise.model_answer())
    return Attempts(exercise, work.events(lesson)).scores


@pytest.mark.parametrize(("source", "answer", "after"), SHOWN)
def test_it_doesnt_score_afterwards(source, answer, after):
    lesson, key = answer
    assert catalogue.in_order().index(lesson) < catalogue.in_order().index(source)
    work = Work(None)
    open_lesson(source, work)
    trying = catalogue.load(source), after or "anything", work
    assert catalogue.load(lesson).label(key) in cost_of_a_try(*trying)
    work.record(source, after or "anything", "answer", "0")
    assert cost_of_a_try(*trying) == ""
    assert work.events(lesson) == []  # It doesn't seem begun.
    open_lesson(lesson, work)
    assert not scores(work, lesson, key)


def test_any_try_is_enough_if_the_page_states_the_answer_and_each_question_warns_first():
    work, later = Work(None), catalogue.load(4)
    assert scores(work, 2, "first")
    open_lesson(4, work)
    guess, ace = (
        Predicting(later, later["guess"], work),
        Marked(later, later["ace"], work, typed=True),
    )
    for question in (guess, ace):
        assert catalogue.load(2).label("overall") in question.form.state["feedback"]
    guess.press(LOCK, "0.5")
    assert ace.form.state["feedback"] == ""
    assert not scores(work, 2, "overall")
    assert scores(work, 2, "five")  # Lesson 4 shows that only after an exercise.


def test_a_student_who_heeds_the_warning_keeps_the_mark():
    work = Work(None)
    open_lesson(3, work)
    assert scores(work, 2, "overall")
    assert cost_of_a_try(catalogue.load(3), "guess", work) == ""
    work.record(3, "guess", "prediction", "5")
    assert scores(work, 2, "overall")


def test_lesson_1_leaves_lesson_2_something_to_find():
    for key in ("guess", "why"):
        assert "about 23%" in catalogue.load(1)[key].shown_answer()
    assert not catalogue.load(2)["overall"].judge("23%").right
