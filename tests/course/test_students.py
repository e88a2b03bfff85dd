"""With no extension, the bar still keeps apart the students who share a folder."""

import pytest

from chaseace.course.student.bar import Bar
from chaseace.course.work import folders, hand_in
from chaseace.course.work.events import Event, encode, ids_in, name_in
from tests.course.example_lesson import PLAN


@pytest.fixture
def anns_bar():
    bar = Bar(folders.work_in_use(), PLAN)
    bar.name.value = "Ann"
    folders.work_in_use().record(99, "guess", "prediction", "1/5")
    return bar


def choose(bar, words):
    next(button for button in bar.choices.children if words in button.description).click()
    assert (bar.error, bar.choices.children) == ("", ())


def in_use():
    work = folders.work_in_use()
    return name_in(work.events()), [event.text for event in work.events(99)]


def test_a_second_name_changes_nothing_until_it_is_explained(anns_bar):
    ids = ids_in(folders.work_in_use().everything())
    anns_bar.name.value = "Ann Lee"
    assert in_use() == ("Ann", ["1/5"])
    choose(anns_bar, "correct my name")
    assert in_use() == ("Ann Lee", ["1/5"])
    assert ids_in(folders.work_in_use().everything()) == ids


def test_someone_else_starts_clean_and_the_first_student_can_come_back(anns_bar):
    anns_ids = ids_in(folders.work_in_use().everything())
    anns_bar.name.value = ""
    anns_bar.name.value = "Bo"
    choose(anns_bar, "someone else")
    assert in_use() == ("Bo", [])
    assert anns_ids.isdisjoint(ids_in(folders.work_in_use().everything()))
    anns_bar.name.value = "ann"
    choose(anns_bar, "I'm back")
    assert in_use() == ("ann", ["1/5"])


def test_a_hand_in_with_no_name_is_joined_only_when_asked(anns_bar):
    anns_bar.upload([("a.json", encode([Event(1, 99, "guess", "prediction", "1/2")]))])
    assert in_use() == ("Ann", ["1/5"])
    choose(anns_bar, "join them")
    assert in_use() == ("Ann", ["1/2", "1/5"])


def test_an_earlier_hand_in_is_taken_whatever_name_it_had(anns_bar):
    earlier = hand_in.download(folders.work_in_use())
    anns_bar.name.value = "Annie Lee"
    choose(anns_bar, "correct my name")
    assert "already here" in hand_in.upload(folders.work_in_use(), *earlier)


def test_removing_work_leaves_the_other_students(anns_bar):
    anns_bar.name.value = "Bo"
    choose(anns_bar, "someone else")
    anns_bar.remove()
    choose(anns_bar, "remove it")
    saved = b"".join(path.read_bytes() for path in folders.root().rglob("*.json"))
    assert (b'"Ann"' in saved, b'"Bo"' in saved) == (True, False)


def test_the_bar_speaks_of_binder_only_on_binder(work, monkeypatch):
    assert "Binder" not in Bar(work, PLAN).keeping.value
    monkeypatch.setenv("BINDER_REPO_URL", "a-fork")
    assert "Binder forgets" in Bar(work, PLAN).keeping.value


def test_work_found_with_no_name_is_not_taken_over_unasked():
    folders.work_in_use().record(99, "guess", "prediction", "1/5")
    bar = Bar(folders.work_in_use(), PLAN)
    bar.name.value = "Bo"
    assert in_use() == ("", ["1/5"])
    choose(bar, "someone else")
    assert in_use() == ("Bo", [])
