"""A teacher sets a quiz, a student sits it, and the teacher marks the hand-in."""

import re

from playwright.sync_api import expect

from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission
from chaseace.course.work.events import decode
from tests.browser.harness import NOTEBOOK


def panel(lab, name):
    return lab.page.locator(NOTEBOOK).get_by_role("group", name=name, exact=True)


def teachers_panel(lab, cell, name):
    return lab.cell(cell).get_by_role("group", name=name, exact=True)


def download_hand_in(lab):
    with lab.page.expect_download() as download:
        lab.header.get_by_role("button", name="Download hand-in").click()
    return download.value.path().read_bytes()


def test_from_setting_a_quiz_to_marking_it(lab):
    lab.open("teacher/class.ipynb").start()
    setter = teachers_panel(lab, "set-homework", "Set homework or a quiz")
    setter.get_by_label("Set", exact=True).select_option("Quiz, with no feedback")
    setter.get_by_label("Questions").fill("3")
    setter.get_by_label("9. What did that swap tell me?").check()
    setter.get_by_role("button", name="Make it").click()
    code = setter.get_by_text(re.compile("^QZ2-[-0-9A-Z]+$")).inner_text()
    quiz = Assignment.read(code)
    assert len(quiz.families) == 3

    lab.open("homework.ipynb").start()
    lab.header.get_by_label("Your name").fill("Ana")
    page = panel(lab, "Homework and quizzes")
    page.get_by_label("Code").fill(code.lower())
    page.get_by_role("button", name="Open").click()
    expect(page).to_contain_text("You have saved 0 of 3")
    (number,) = Submission(quiz, decode(download_hand_in(lab))).papers
    first, second, third = quiz.paper(number)
    typed = [first.model_answer(), str(second.mistakes[0].value), third.model_answer()]
    for place, text in enumerate(typed, 1):
        panel(lab, f"Question {place}").get_by_role("textbox").fill(text)
        if place < 3:  # The last is left in its box.
            panel(lab, f"Question {place}").get_by_role("button", name="Save answer").click()
    expect(page).to_contain_text("You have saved 2 of 3")
    lab.restart().start()
    expect(panel(lab, "Question 1").get_by_role("textbox")).to_have_value(typed[0])
    expect(page).not_to_contain_text(re.compile("✓|✗"))
    assert lab.axe() == []
    hand_in = {"name": "ana.json", "mimeType": "application/json", "buffer": download_hand_in(lab)}

    lab.open("teacher/class.ipynb")
    teachers_panel(lab, "classroom", "Your class").locator(
        "input[type=file]"
    ).first.set_input_files(hand_in)
    marks = teachers_panel(lab, "homework-marks", "Homework and quiz marks")
    expect(marks.get_by_role("row", name="Ana")).to_have_text("Ana2✓✗✓")
    expect(marks).to_contain_text(second.mistakes[0].name)
    assert lab.axe() == []
    assert lab.errors() == []
