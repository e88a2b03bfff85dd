"""An answer that another lesson has shown doesn't score, and no lesson shows a later one's."""

import pytest

from chaseace.course import catalogue
from chaseace.course.catalogue.settings import settings_in
from chaseace.course.student.giveaways import record_shown_elsewhere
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
    lesson, key = int(answer.split(":")[0]), answer.split(":")[1]
    assert catalogue.in_order().index(lesson) < catalogue.in_order().index(source)
    work = Work(None)
    open_lesson(source, work)
    work.record(source, after or "anything", "answer", "0")
    assert work.events(lesson) == []  # It doesn't seem begun.
    open_lesson(lesson, work)
    assert not scores(work, lesson, key)


def test_opening_a_lesson_is_enough_if_its_page_states_the_answer():
    work = Work(None)
    assert scores(work, 2, "first")
    open_lesson(4, work)
    assert not scores(work, 2, "overall")
    assert scores(work, 2, "five")  # Lesson 4 shows that only after an exercise.


def test_a_mark_that_was_earned_first_is_kept():
    work = Work(None)
    assert scores(work, 2, "overall")
    open_lesson(3, work)
    assert scores(work, 2, "overall")


def test_lesson_1_leaves_lesson_2_something_to_find():
    for key in ("guess", "why"):
        assert "about 23%" in catalogue.load(1)[key].shown_answer()
    assert not catalogue.load(2)["overall"].judge("23%").right
