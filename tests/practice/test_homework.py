"""Setting, sitting and marking homework and quizzes."""

import json
import re

import nbformat
import pytest

from chaseace.course.catalogue import question_families
from chaseace.course.exercises.markup import to_html
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.feedback import feedback_html, gradebook_columns
from chaseace.course.homework.submissions import Submission
from chaseace.course.paper import handouts
from chaseace.course.student.bar import Bar
from chaseace.course.student.homework_page import HomeworkPage
from chaseace.course.student.sealed import SAVE
from chaseace.course.teacher.homework_marks import MarkHomework
from chaseace.course.teacher.set_homework import SetHomework
from chaseace.course.work import hand_in
from chaseace.course.work.folder import Work
from tests.practice.students import answer, asked, first_mistake, set_work, sit

HOMEWORK, QUIZ = set_work("HW"), set_work("QZ")


def marks(assignment, work):
    return [mark.right for mark in Submission(assignment, work.events()).marks]


def carry(work, to):
    hand_in.upload(to, *hand_in.download(work))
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
    assert first_mistake(second.standing.exercise)[0] in second.form.state["feedback"]
    second.press("Hint 1")
    third.press("Solution")
    for question in (second, third):
        answer(question, right=True)
    assert "2 out of 4" in page.progress.value
    assert list(gradebook_columns(work.events()).values()) == [2, 1, 5, 1]
    assert "Right, but after the solution" in feedback_html(work.events())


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
    assert question.standing.text == ""
    question.press(SAVE, "1/2 x 1/999")
    assert "read as <math" in question.form.state["feedback"]
    assert marks(QUIZ, work) == [False] * 4


def test_in_a_quiz_the_last_answer_counts_and_so_does_one_left_in_its_box():
    page, work = sit(QUIZ, "rm")
    answer(page.questions[0], right=False)
    answer(page.questions[1], right=True)
    third = page.questions[2].standing.exercise
    work.record(902, third.key, "draft", third.model_answer())
    assert marks(QUIZ, work) == [False, True, True, False]


def test_the_feedback_word_opens_the_marks_and_fixes_them():
    page, work = sit(QUIZ, "rm")
    missed = page.questions[1].standing.exercise
    page.word.value = "GUESS"
    assert "not the feedback word" in page.error
    assert page.questions
    page.word.value = f" {QUIZ.feedback_word.lower()} "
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
    panel = MarkHomework(lambda: {name: work.events() for name, work in students.items()})
    assert panel.error == ""
    said, tables = panel.notes.html, panel.tables.value
    assert "in 3 of the 4 hand-ins. The mean mark is 1.7 out of 4" in said
    assert "Not opened by Odd" in said
    assert "hand-ins of &lt;i&gt;Ben and Copy" in said
    assert "work by Odd can't be marked" in said
    assert "Ana</th><td>3</td><td>✓</td><td>✓</td><td>✗</td><td>✓</td>" in tables
    assert "No answer (2)" in tables
    panel.student.value = "Ana"
    assert "3 out of 4" in panel.paper.value
    students.clear()
    panel.refresh()
    assert (panel.error, panel.children[:-1]) == ("", (panel.notes,))


def test_a_students_text_stays_text_in_their_feedback():
    page, work = sit(QUIZ)
    work.record(902, page.questions[0].standing.exercise.key, "answer", "<script>x</script>")
    assert "<script>" not in feedback_html(work.events())


def test_a_teacher_picks_ideas_and_a_length():
    panel = SetHomework()
    panel.guard(panel.make)()
    assert "Tick at least one lesson" in panel.error
    panel.lessons.boxes[4].value = True
    for family, box in panel.ideas[4, False].boxes.items():
        box.value = family.number in (6, 7)
    panel.length.value = 31
    panel.guard(panel.make)()
    assert "from 1 to 30" in panel.error
    panel.length.value, panel.kind.value = 5, "QZ"
    panel.make()
    made = Assignment.read(re.search("QZ1[-0-9A-Z]+", panel.handout.words.html)[0])
    assert len(made.families) == 5
    assert set(made.families) == {question_families.find(4, 6), question_families.find(4, 7)}

    later = SetHomework()
    later.old_code.value = str(made.code)
    assert later.handout.printable.page == panel.handout.printable.page
    later.handout.versions.value = 500
    assert ("from 1 to 40" in later.error, later.handout.printable.page) == (True, "")


@pytest.mark.parametrize("assignment", [QUIZ, set_work("PRE")], ids=["quiz", "test"])
def test_each_printed_version_has_its_own_key(assignment):
    papers, keys = (
        handouts.printed(assignment, 3, keys=keys).split("<article>")[1:] for keys in (False, True)
    )
    assert len(set(papers)) == 3
    for version, (paper, key) in enumerate(zip(papers, keys, strict=True), 1):
        assert "Answer:" not in paper
        for exercise in assignment.paper(version):
            assert to_html(f"**Answer:** {exercise.shown_answer()}") in key
        assert not re.search(r"[$\\]", paper + key)


def test_the_notebook_to_send_opens_its_own_code():
    name, contents = handouts.notebook(QUIZ)
    nbformat.validate(nbformat.reads(contents.decode(), as_version=4))
    assert name == f"quiz-{QUIZ.code.tag.lower()}.ipynb"
    assert f'open_homework("{QUIZ.code}")' in json.loads(contents)["cells"][-1]["source"]


def test_two_quizzes_with_one_tag_keep_their_own_columns():
    twin = Assignment(set_work("QZ", lessons=(1,)).code._replace(tag=QUIZ.code.tag))
    _, work = sit(QUIZ, "r")
    sit(twin, "rrr", work=work)
    assert list(gradebook_columns(work.events()).values()) == [1, 3]
