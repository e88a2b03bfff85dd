"""Setting, sitting and marking homework and quizzes."""

import io
import json
import re
import shutil
import zipfile

import nbformat
import pytest

from chaseace.course.catalogue import ROOT, question_families
from chaseace.course.exercises.markup import to_html
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission
from chaseace.course.paper import pages
from chaseace.course.student.bar import Bar
from chaseace.course.student.homework_page import SAVE, HomeworkPage
from chaseace.course.work import hand_in
from chaseace.course.work.store import Work
from tests.classdata.hand_ins import sheets_of
from tests.practice.students import (
    SECRET,
    answer,
    asked,
    first_mistake,
    set_work,
    sit,
    teachers_room,
)

HOMEWORK, QUIZ = set_work("HW"), set_work("QZ")


def marks(assignment, work):
    return [one.scores for one in Submission(assignment, work.events()).attempts]


def carry(work, to):
    hand_in.upload(to, *hand_in.download(work), mine=True)
    return to


def test_own_numbers_survive_a_restart_a_rename_and_a_move(tmp_path):
    page, work = sit(QUIZ, "rm", work=Work(tmp_path))
    assert asked(sit(QUIZ)[0]) != asked(page), "another Ana has other numbers"
    work.record(0, "", "name", "Ana Diaz")
    for elsewhere in (Work(tmp_path), carry(work, Work(None))):
        reopened = HomeworkPage(elsewhere)
        assert asked(reopened) == asked(page)
        assert [q.form.state["badge"] for q in reopened.questions] == ["Saved", "Saved", "", ""]


def test_uploading_after_opening_brings_the_first_paper_back_and_loses_no_answer():
    at_school, first = sit(QUIZ, "rr")
    at_home, second = sit(QUIZ, "-m-r")
    fourth = asked(at_home)[3]
    carry(first, second)
    assert asked(at_home) == [*asked(at_school)[:3], fourth]
    assert marks(QUIZ, second) == [True, True, False, True]


def test_homework_gives_feedback_and_is_marked_as_a_lesson_is():
    page, work = sit(HOMEWORK, "rmm")
    _, second, third, _ = page.questions
    assert first_mistake(second.attempts.exercise)[0] in second.form.state["feedback"]
    second.press("Hint 1")
    third.press("Solution")
    for question in (second, third):
        answer(question, right=True)
    assert "2 out of 4" in page.progress.value
    assert teachers_room({"Ana": work}).gradebook().iloc[0, 1:].tolist() == [2, 1, 5, 1]
    assert "after the answer was shown" in Submission(HOMEWORK, work.events()).marked_paper()


def test_a_quiz_looks_the_same_whether_an_answer_is_right_or_wrong():
    def look(answers):
        page, work = sit(QUIZ, answers)
        states = [
            question.form.state | {"value": "", "feedback": ""} for question in page.questions
        ]
        words = [re.sub("<math.*</math>", "", q.form.state["feedback"]) for q in page.questions]
        buttons = [question.form.buttons for question in page.questions]
        return states, words, buttons, page.progress.value, Bar(work).status.value

    assert look("rrrr") == look("mmmm")


def test_a_quiz_saves_only_what_it_can_read_and_shows_the_reading():
    page, work = sit(QUIZ)
    question = page.questions[-1]
    question.press(SAVE, "3/<b>")
    assert "Not saved" in question.form.state["feedback"]
    assert "<b>" not in question.form.state["feedback"]
    assert question.attempts.text == ""
    question.press(SAVE, "1/2 x 1/999")
    assert "read as <math" in question.form.state["feedback"]
    assert marks(QUIZ, work) == [False] * 4


def test_in_a_quiz_the_last_answer_counts_and_so_does_one_left_in_its_box():
    page, work = sit(QUIZ, "rm")
    answer(page.questions[0], right=False)
    answer(page.questions[1], right=True)
    third = page.questions[2].attempts.exercise
    work.record(902, third.key, "draft", third.model_answer())
    assert marks(QUIZ, work) == [False, True, True, False]


def test_the_feedback_word_opens_the_marks_and_fixes_them():
    page, work = sit(QUIZ, "rm")
    missed = page.questions[1].attempts.exercise
    page.word.value = "GUESS"
    assert "not the feedback word" in page.error
    assert page.questions
    page.word.value = f" {QUIZ.feedback_word(SECRET).lower()} "
    assert not page.questions
    assert first_mistake(missed)[0] in page.paper.children[0].value
    work.record(902, missed.key, "answer", missed.model_answer())
    assert marks(QUIZ, work) == [True, False, False, False]


def test_a_slip_in_a_code_leaves_the_open_paper_alone():
    page, _ = sit(HOMEWORK, "r")
    before = asked(page)
    page.code.value = str(QUIZ.code)[:-1]
    assert "slip" in page.error
    assert asked(page) == before
    page.code.value = str(QUIZ.code)
    page.earlier.value = str(HOMEWORK.code)
    assert asked(page) == before


def test_the_teacher_sees_marks_mistakes_and_who_is_missing():
    ana, ben, odd = sit(QUIZ, "rrmr")[1], sit(QUIZ, "r-m")[1], Work(None)
    odd.record(902, "QZ2-0000", "opened", "5")
    odd.record(902, str(QUIZ.code), "opened", "²")
    students = {"Ana": ana, "<i>Ben": ben, "Copy": ben, "Odd": odd}
    panel = (room := teachers_room(students, QUIZ)).homework()
    assert panel.error == ""
    said, tables = panel.notes.html + panel.left_out.html, panel.tables.value
    assert "in 3 of the 4 hand-ins. The mean mark is 1.7 out of 4" in said
    assert "Not opened by Odd" in said
    assert "hand-ins of Copy and &lt;i&gt;Ben" in said
    assert "work by Odd can't be marked" in said
    assert "Ana</th><td>3</td><td>✓</td><td>✓</td><td>✗</td><td>✓</td>" in tables
    assert "No answer (2)" in tables
    panel.student.label = "Ana"
    assert "3 out of 4" in panel.paper.value
    room.records.forget_hand_ins()
    assert (panel.error, panel.tables.value, panel.paper.value) == ("", "", "")


def everything_shown(room, code):
    """All that the teacher's notebook gives someone who types a code, and presses every button."""
    setter, panel = room.set_homework(), room.homework()
    setter.old_code.value, setter.handout.sheet.value = code, "Keys"
    panel.student.index = len(panel.student.options) - 1
    with zipfile.ZipFile(io.BytesIO(room.marking().feedback()[1])) as feedback:
        files = feedback.read(pages.TO_PRINT).decode() + str(sheets_of(room.download()[1]))
    shown = [setter.handout.words.html, setter.handout.printable.page, panel.notes.html]
    return "".join([*shown, panel.tables.value, panel.paper.value, files])


def given_away(shown):
    tells = {"word": "give out <code>", "keys": "Answer:", "marks": "out of 4"}
    return {what for what, words in tells.items() if words in shown}


@pytest.mark.parametrize(
    ("assignment", "typed", "gives"),
    [
        (QUIZ, "", set()),
        (QUIZ, f"/{QUIZ.feedback_word('')}", set()),
        (QUIZ, f"/{SECRET}", {"word", "keys", "marks"}),
        (HOMEWORK, "", {"marks"}),
        (HOMEWORK, f"/{SECRET}", {"keys", "marks"}),
    ],
)
def test_only_the_teachers_own_code_opens_the_word_the_keys_and_the_marks(assignment, typed, gives):
    room = teachers_room({"Ana": sit(assignment, "rm")[1]})
    assert given_away(everything_shown(room, f"{assignment.code}{typed}")) == gives
    assert ("is not marked" in room.summary.html) == (not gives)


def test_release_2s_quiz_is_marked_but_a_new_guess_only_in_a_teachers_folder(tmp_path, monkeypatch):
    (old,) = QUIZ.given_out("")
    work = sit(old, "rm")[1]
    in_release_2 = Work(None)
    in_release_2.add(event for event in work.everything() if event.kind != "resumed")
    HomeworkPage(in_release_2)  # To look at it after the upgrade changes nothing.

    def gives(work):
        return given_away(everything_shown(teachers_room({"Ana": work}), str(old.code)))

    monkeypatch.chdir(tmp_path)
    assert (gives(in_release_2), gives(work)) == ({"marks"}, set())
    shutil.copytree(ROOT / "docs" / "worksheets", tmp_path / "worksheets")
    assert gives(work) == {"word", "keys", "marks"}


def test_a_students_text_stays_text_in_their_feedback():
    page, work = sit(QUIZ)
    work.record(902, page.questions[0].attempts.exercise.key, "answer", "<script>x</script>")
    assert "<script>" not in Submission(QUIZ, work.events()).marked_paper()


def test_a_teacher_picks_ideas_and_a_length(monkeypatch):
    monkeypatch.setenv("CHASEACE_WORK", "off")
    panel = teachers_room({}).set_homework()
    panel.guard(panel.make)()
    assert "Tick at least one lesson" in panel.error
    panel.lessons.boxes[4].value = True
    for family, box in panel.ideas[4].boxes.items():
        box.value = family.number in (6, 7)
    panel.length.value = 31
    panel.guard(panel.make)()
    assert "from 1 to 30" in panel.error
    panel.length.value, panel.kind.value = 5, "QZ"
    panel.make()
    own_code = re.search(r"QZ2[-\w]+/\w+", panel.handout.words.html)[0]
    made = Assignment.read(own_code.split("/")[0])
    assert len(made.families) == 5
    assert set(made.families) == {question_families.find(4, 6), question_families.find(4, 7)}

    later = teachers_room({}).set_homework()
    later.old_code.value = own_code.lower()
    assert later.handout.printable.page == panel.handout.printable.page
    later.handout.versions.value = 500
    assert ("from 1 to 40" in later.error, later.handout.printable.page) == (True, "")


@pytest.mark.parametrize("assignment", [QUIZ, set_work("PRE")], ids=["quiz", "test"])
def test_each_printed_version_has_its_own_key(assignment):
    papers, keys = (
        pages.printed(assignment, 3, keys=keys).split("<article>")[1:] for keys in (False, True)
    )
    assert len(set(papers)) == 3
    for version, (paper, key) in enumerate(zip(papers, keys, strict=True), 1):
        assert "Answer:" not in paper
        for exercise in assignment.paper(version):
            assert to_html(f"**Answer:** {exercise.shown_answer()}") in key
        assert not re.search(r"[$\\]", paper + key)


def test_the_notebook_to_send_opens_its_own_code():
    name, contents = pages.notebook(QUIZ)
    nbformat.validate(nbformat.reads(contents.decode(), as_version=4))
    assert name == f"quiz-{QUIZ.code.tag.lower()}.ipynb"
    assert f'open_homework("{QUIZ.code}")' in json.loads(contents)["cells"][-1]["source"]


def test_two_quizzes_with_one_tag_keep_their_own_columns():
    twin = Assignment(set_work("QZ", lessons=(1,)).code._replace(tag=QUIZ.code.tag))
    _, work = sit(QUIZ, "r")
    sit(twin, "rrr", work=work)
    assert teachers_room({"Ana": work}).gradebook().iloc[0, 1:].tolist() == [1, 3]
