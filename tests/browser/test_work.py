"""A student's work in real JupyterLab: by keyboard, across a restart, and on to the teacher."""

import json
import re
import shutil

from playwright.sync_api import expect

from chaseace.course.building.students import student_copy
from tests.browser.student import download, panel, upload
from tests.classdata.hand_ins import sheets_of
from tests.course.example_lesson import FOLDER, SOURCE

NAME = "<b>Zoë</b> 李"
WRITING = "dd: one card has gone."  # Outside a box, "dd" deletes a cell.


def open_example(lab, folder, *, as_page):
    """Each folder has its own saved work. With no metadata, the extension leaves a lesson alone."""
    shutil.copytree(FOLDER / "lesson99", lab.folder / "lesson99", dirs_exist_ok=True)
    notebook = json.loads(student_copy(SOURCE))
    if not as_page:
        del notebook["metadata"]["chaseace"]
    (lab.folder / folder).mkdir()
    (lab.folder / folder / "99.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    lab.open(f"{folder}/99.ipynb").run_all()


def keys(lab, *presses):
    for press in presses:
        lab.page.keyboard.press(press)


def work_by_keyboard(lab):
    keyboard, five = lab.page.keyboard, panel(lab, "Exercise 99.2")
    lab.page.get_by_role("textbox", name="Your name").focus()
    keyboard.type(f"{NAME}\n")

    panel(lab, "Prediction 99.1").get_by_role("textbox").focus()
    keyboard.type("1/5\n")
    expect(panel(lab, "Prediction 99.1").get_by_role("status").first).to_contain_text("Locked in")

    announcer = five.get_by_role("status").first.element_handle()
    five.get_by_role("textbox").focus()
    keyboard.type("0,1439\n")
    expect(five.get_by_role("status").first).to_contain_text("✗ Not yet. Forgot ties.")
    keys(lab, "Tab", "Tab", "Enter")
    expect(five.locator("[aria-live]")).to_contain_text("How many of the other 51")
    keys(lab, "Shift+Tab", "Shift+Tab")
    keyboard.type("21 %\n")
    expect(five.get_by_role("status").first).to_contain_text("✓ Right")
    assert "✓ Right" in announcer.inner_text(), "a replaced element would not be announced"

    panel(lab, "Exercise 99.5").get_by_role("radio").first.focus()
    keys(lab, "ArrowDown", "Enter")
    expect(panel(lab, "Exercise 99.5").get_by_role("status").first).to_contain_text("newcomer")

    panel(lab, "Explanation 99.1").get_by_role("textbox").focus()
    keyboard.type(WRITING)
    expect(panel(lab, "Explanation 99.1")).to_contain_text("✓ Written")

    reveal = panel(lab, "After Prediction 99.1")
    expect(reveal).not_to_contain_text("22/105")
    reveal.get_by_role("button").press("Enter")
    expect(reveal).to_contain_text("The truth: 22/105")
    lab.idle()


def expect_the_work(lab):
    expect(lab.page.get_by_role("textbox", name="Your name")).to_have_value(NAME)
    expect(panel(lab, "Exercise 99.2").get_by_role("textbox")).to_have_value("21 %")
    expect(panel(lab, "Exercise 99.5").get_by_role("radio", name="It rises")).to_be_checked()
    expect(panel(lab, "Explanation 99.1").get_by_role("textbox")).to_have_value(WRITING)
    expect(panel(lab, "After Prediction 99.1")).to_contain_text("You predicted: 1/5")
    expect(panel(lab, "After Exercise 99.2")).to_contain_text("83/105")


def expect_no_faults(lab):
    assert lab.errors() == []
    for theme in ("dark", "light"):
        assert lab.theme(theme).axe() == []


def test_work_done_by_keyboard_survives_a_restart_and_reaches_the_teacher(lab, tmp_path):
    open_example(lab, "monday", as_page=True)
    assert "22/105" not in "".join(lab.outputs.all_inner_texts())
    work_by_keyboard(lab)
    expect_no_faults(lab)

    lab.restart().run_all()
    expect_the_work(lab)
    hand_in = download(lab, tmp_path)

    open_example(lab, "tuesday", as_page=False)
    expect(panel(lab, "Exercise 99.2").get_by_role("textbox")).to_have_value("")
    (tmp_path / "video.json").write_bytes(bytes(12_000_000))
    upload(lab, tmp_path / "video.json", hand_in, within=lab.outputs)
    expect(panel(lab, "Your work in lesson 99")).to_contain_text("video.json is over 8 MB")
    expect_the_work(lab)

    lab.create(
        ["from chaseace import course, lessons\nlessons.__path__ += ['.']\ncourse.classroom()"]
    )
    lab.run_all()
    upload(lab, hand_in, within=lab.outputs, button="Upload hand-ins")
    expect(lab.outputs.get_by_role("row", name="Forgot ties")).to_contain_text(NAME)
    expect(lab.outputs.locator(".js-plotly-plot")).to_contain_text(
        re.compile(r"The\s?truth\s?is\s?21\.0%")
    )
    gradebook = download(lab, tmp_path, lab.outputs, "Download gradebook")
    assert sheets_of(gradebook.read_bytes())["Marks"][1][0] == NAME
    expect_no_faults(lab)


def test_each_slider_in_a_row_has_its_own_name(lab):
    sliders = "(SelectionSlider(options='12', description=name) for name in ('Players', 'Seat'))"
    imports = "from ipywidgets import SelectionSlider\n"
    imports += "from chaseace.widgets.parts import Panel, row"
    lab.create([imports, f"Panel(row(*{sliders}), label='Sliders')"]).run_all()
    for name in ("Players", "Seat"):
        expect(lab.outputs.get_by_role("slider", name=name)).to_have_count(1)
