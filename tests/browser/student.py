"""What a student does on a lesson's page."""

import shutil

from playwright.sync_api import expect

from chaseace.course import catalogue
from chaseace.course.work.events import decode
from tests.browser.harness import NOTEBOOK
from tests.browser.server import NOTEBOOKS


def file_of(number):
    return next(NOTEBOOKS.glob(f"{number:02}-*.ipynb")).name


def open_in_new_folder(lab, number, folder):
    """Each folder has its own saved work, as each Binder does."""
    (lab.folder / folder).mkdir()
    shutil.copy(NOTEBOOKS / file_of(number), lab.folder / folder)
    return lab.open(f"{folder}/{file_of(number)}")


def panel(lab, name):
    return lab.outputs.get_by_role("group", name=name, exact=True)


def question(lab, number, key):
    return panel(lab, catalogue.load(number).label(key))


def press(within, name):
    within.get_by_role("button", name=name).click()


def choose(lab, name):
    press(lab.page.get_by_role("dialog"), name)


def more(lab, name):
    press(lab.header, "More")
    choose(lab, name)


def name_box(lab):
    return lab.header.get_by_role("textbox", name="Your name")


def give_name(lab, name):
    name_box(lab).fill(name)
    name_box(lab).press("Enter")


def sign_in(lab, name, word, button):
    dialog = lab.page.get_by_role("dialog", name="Who is working?")
    dialog.get_by_label("Name").fill(name)
    dialog.get_by_label("Secret word").fill(word)
    press(dialog, button)


def cell(lab, words):
    """The code cell whose code has these words in it."""
    editor = lab.page.locator(".cm-content", has_text=words)
    return lab.page.locator(f"{NOTEBOOK} .jp-CodeCell").filter(has=editor)


def fill(lab, words, code):
    """Type over the cell that has these words."""
    cell(lab, words).locator(".cm-content").click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text(code)


def sources(lab):
    return lab.page.evaluate(
        "jupyterapp.shell.currentWidget.model.sharedModel.cells.map(cell => cell.getSource())"
    )


def download(lab, folder, within=None, button="Download hand-in"):
    with lab.page.expect_download() as saving:
        (within or lab.header).get_by_role("button", name=button).press("Enter")
    path = folder / saving.value.suggested_filename
    saving.value.save_as(path)
    return path


def upload(lab, *paths, within=None, button="Upload hand-in"):
    with lab.page.expect_file_chooser() as choosing:
        (within or lab.header).get_by_role("button", name=button).press("Enter")
    choosing.value.set_files(paths)


def texts_in(hand_in, kind):
    return [event.text for event in sorted(decode(hand_in.read_bytes())) if event.kind == kind]


def answer(lab, number, key, text, said="✓ Right"):
    asked = question(lab, number, key)
    asked.get_by_role("textbox").fill(text)
    asked.get_by_role("textbox").press("Enter")
    expect(asked.get_by_role("status").first).to_contain_text(said)
