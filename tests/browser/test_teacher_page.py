"""The teacher's notebook, from a student's guess to their feedback, with a restart on the way."""

import re
import shutil
import zipfile

from playwright.sync_api import expect

from chaseace.course import catalogue
from chaseace.course.classdata.my_code import code_and_words
from chaseace.course.exercises import Explanation, Prediction
from chaseace.course.teacher.reports import keys
from tests.browser.harness import Lab
from tests.browser.server import serve
from tests.classdata.hand_ins import answer, did, identity, saved, sheets_of, zipped

PLAN = catalogue.load(2)
GUESS, WHY = keys(PLAN, Prediction)[0], keys(PLAN, Explanation)[0]


def work(guess, writing):
    done = (GUESS, "prediction", guess), (WHY, "writing", writing), answer("35/51", "first")
    return identity() + did(*done, lesson=2)


def section(lab, name):
    cell = {"The room's guesses": "guesses", "Your class": "classroom"}.get(name, "marking")
    return lab.cell(cell).get_by_role("group", name=name, exact=True)


def press(panel, label):
    panel.get_by_role("button", name=label, exact=True).click()


def download(lab, panel, label):
    with lab.page.expect_download() as started:
        press(panel, label)
    return started.value.path()


def test_a_teacher_charts_guesses_corrects_the_roster_and_marks(lab):
    ann, bo = work("10%", "A card has <b>gone</b>."), work("40%", "Dunno")
    lab.open("teacher/class.ipynb").start()

    guesses = section(lab, "The room's guesses")
    chat = "\n".join(f"Me: {code_and_words(PLAN, events)[0]}" for events in (ann, bo))
    guesses.get_by_role("textbox", name="Codes").fill(chat)
    press(guesses, "Chart the guesses")
    expect(guesses).to_contain_text("The middle guess was 25.0%.")
    expect(guesses).not_to_contain_text("The truth")
    press(guesses, "Show the truth")
    expect(guesses).to_contain_text(re.compile(r"The\s?truth\s?is\s?21\.0%"))

    room = section(lab, "Your class")
    files = [saved("Ann", ann, "a.json.txt"), saved("bobby", bo), ("2.ipynb", b'{"cells": []}')]
    room.locator("input[type=file]").first.set_input_files(
        {"name": "all.zip", "mimeType": "application/zip", "buffer": zipped(dict(files))}
    )
    expect(room).to_contain_text("Hand-ins from 2 students, out of 3 files.")
    expect(room).to_contain_text("all.zip/2.ipynb is a notebook")
    room.get_by_text("Merge, split, rename or remove a student").click()
    room.get_by_label("Student", exact=True).select_option("bobby")
    room.get_by_label("is really called").fill("Bo Ek")
    press(room, "Rename")
    expect(room).to_contain_text("Renamed bobby as Bo Ek.")

    student = room.get_by_label("Student", exact=True)
    student.select_option("Ann")
    room.get_by_label("is the same person as").select_option("Bo Ek")
    press(room, "Merge")
    expect(room).to_contain_text("Hand-ins from 1 student,")
    room.get_by_label("did not hand in").select_option("all.zip/a.json.txt")
    press(room, "Split")
    expect(room).to_contain_text("Hand-ins from 2 students")
    student.select_option("Ann")
    press(room, "Remove")
    expect(room).to_contain_text("Hand-ins from 1 student,")
    for undone in ("Removed Ann", "Split", "Merged"):
        press(room, "Undo")
        expect(room).to_contain_text(f"Undone: {undone}")
    expect(student.get_by_role("option")).to_have_text(["Choose…", "Ann", "Bo Ek"])

    marking = section(lab, "Mark explanations and code")
    expect(marking).to_contain_text("A card has <b>gone</b>.")
    marking.get_by_label("Mark", exact=True).first.fill("2.5")
    marking.get_by_label("Comment").first.fill("Which card?")
    with zipfile.ZipFile(download(lab, marking, "Download feedback")) as archive:
        assert "2.5 out of 3.</b> Which card?" in archive.read("feedback-Ann.html").decode()
    names = b"First name,Last name\nAnn,Lee\nBo,Ek\nCy,Orr\n"
    room.locator("input[type=file]").last.set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": names}
    )
    expect(room).to_contain_text("Handed in nothing (1): Cy Orr.")
    assert lab.axe() == []
    room.get_by_label("It is").select_option("Ann Lee")
    press(room, "Match")
    expect(room).to_contain_text("Matched to hand-ins: 2.")

    lab.restart().start()
    expect(section(lab, "The room's guesses").get_by_role("textbox")).to_have_value(chat)
    marking = section(lab, "Mark explanations and code")
    expect(marking.get_by_label("Comment").first).to_have_value("Which card?")
    room = section(lab, "Your class")
    (_, heading), *marks = sheets_of(download(lab, room, "Download gradebook").read_bytes())[
        "Marks"
    ]
    assert marks == [("Ann Lee", 3.5), ("Bo Ek", 1)]
    returned = download(lab, room, "Download class list with marks").read_text("utf-8-sig")
    assert returned == f"First name,Last name,{heading}\nAnn,Lee,3.5\nBo,Ek,1\nCy,Orr,\n"
    assert lab.errors() == []


KEPT = 'localStorage.getItem("chaseace class binder")'
WOULD_ASK = """() => {
    const event = new Event("beforeunload", { cancelable: true });
    Object.defineProperty(event, "returnValue", { set() {} });  // JupyterLab's own way to ask.
    return !dispatchEvent(event);
}"""


def test_marks_outlive_a_binder_and_one_button_removes_them(browser):
    ann = {"name": "a.json", "mimeType": "text/plain", "buffer": saved("Ann", work("1%", "So"))[1]}

    def hand_in_and_find_the_mark():
        section(lab, "Your class").locator("input[type=file]").first.set_input_files(ann)
        return section(lab, "Mark explanations and code").get_by_label("Mark", exact=True)

    with serve(BINDER_LAUNCH_HOST="127.0.0.1") as server:
        lab = Lab(server, browser).open("teacher/class.ipynb").start()
        assert not lab.page.evaluate(WOULD_ASK)
        hand_in_and_find_the_mark().fill("2")
        lab.page.keyboard.press("Enter")
        keeping = lab.cell("imports")
        expect(keeping).to_contain_text("have not been downloaded")
        assert lab.page.evaluate(WOULD_ASK)
        assert not lab.page.evaluate(KEPT)
        press(keeping, "This is my own computer")
        expect(keeping).to_contain_text("This browser keeps your marks")
        assert "Ann" not in lab.page.evaluate(KEPT)

        shutil.rmtree(server.folder / "teacher" / "my-class")  # As a new Binder would have it.
        lab.restart().start()
        expect(hand_in_and_find_the_mark()).to_have_value("2")
        assert not lab.page.evaluate(WOULD_ASK)

        press(lab.cell("imports"), "Remove my class")
        press(keeping, "Yes, remove every name and mark")
        expect(keeping).to_contain_text("Your class has been removed")
        lab.page.wait_for_function(f"!({KEPT})")
        assert not list((server.folder / "teacher" / "my-class").iterdir())
        assert not lab.problems
        lab.context.close()
