"""A lesson is a page to read, which a beginner can't break."""

import json

import nbformat
from playwright.sync_api import expect

from chaseace.course.building.students import as_page
from tests.browser.harness import NOTEBOOK, PANEL
from tests.browser.server import NOTEBOOKS
from tests.browser.student import (
    answer,
    cell,
    choose,
    file_of,
    fill,
    more,
    press,
    question,
    sources,
)

HIGH = 'c, n = sp.symbols("c n")\nhigh = 55 - 4 * c\nlesson.check("high", high)'


def test_a_lesson_opens_as_a_document_and_other_notebooks_are_left_alone(new_tab):
    lab = new_tab
    sent = []
    lab.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(str(f))))
    lab.open("start.ipynb").page.locator(f"{NOTEBOOK} a[href*='02-']").click()
    expect(lab.page.get_by_role("heading", name="Lesson 2")).to_be_in_viewport()
    lab.until("new")
    files, menus = lab.page.locator(".jp-DirListing"), lab.page.get_by_role("menubar")
    for clutter in (files, menus, cell(lab, "course.lesson(").locator(".cm-content")):
        expect(clutter).to_be_hidden()
    expect(cell(lab, "high = ...").get_by_role("button", name="Run")).to_be_visible()
    expect(lab.header).not_to_contain_text("Binder")
    assert any("kernel_info_request" in frame for frame in sent)
    assert not any("import chaseace" in frame or "work.link" in frame for frame in sent)

    more(lab, "Show the hidden code")
    expect(cell(lab, "course.lesson(").locator(".cm-content")).to_be_visible()
    lab.page.set_viewport_size({"width": 390, "height": 844})
    assert lab.page.locator(f"{NOTEBOOK} .jp-Cell").first.bounding_box()["width"] > 360
    for theme in ("dark", "light"):
        assert "".join(lab.theme(theme).axe(NOTEBOOK)) == ""

    lab.page.set_viewport_size({"width": 1280, "height": 900})
    lab.page.locator(f"{NOTEBOOK} a[href*='03-']").click()
    expect(lab.page.get_by_role("heading", name="Lesson 3")).to_be_in_viewport()
    lab.until("new").create(["1 + 1"])
    for furniture in (files, menus):
        expect(furniture).to_be_visible()
    expect(lab.header).to_have_count(0)


def test_stray_keys_break_nothing_and_code_can_be_reset(lab):
    keyboard = lab.page.keyboard
    lab.open(file_of(2))
    given = sources(lab)

    # Skipping the first cells, a student runs one far down.
    fill(lab, "high = ...", HIGH)
    keyboard.press("Shift+Enter")
    expect(question(lab, 2, "high")).to_contain_text("✓ Right")
    lab.start()
    filled = sources(lab)

    box = question(lab, 2, "first").get_by_role("textbox")
    box.fill("35/51")
    box.press("Shift+Enter")
    expect(question(lab, 2, "first").get_by_role("status").first).to_contain_text("✓ Right")
    writing = question(lab, 2, "why").get_by_role("textbox")
    writing.click()
    keyboard.type("one")
    keyboard.press("Shift+Enter")
    keyboard.type("odd x")
    expect(writing).to_have_value("one\nodd x")

    lab.page.get_by_role("heading", name="Lesson 2").dblclick()
    keyboard.type("ddxmay1\nover")
    for command in ("delete-cell", "cut-cell", "merge-cell-below", "move-cell-up"):
        lab.command(f"notebook:{command}")
    lab.page.evaluate(f"{PANEL}.model.sharedModel.deleteCellRange(2, 9)")
    lab.page.wait_for_function(f"{PANEL}.model.cells.length >= {len(given)}")
    assert sources(lab) == filled
    expect(lab.page.get_by_role("heading", name="Lesson 2")).to_be_visible()

    lab.start()
    answer(lab, 2, "second", "34/50")
    press(cell(lab, "55 - 4"), "Reset cell")
    choose(lab, "Reset cell")
    expect(cell(lab, "high = ...")).to_contain_text("✓ Done")
    fill(lab, "high = ...", "high = 1")
    more(lab, "Reset all the code")
    choose(lab, "Reset the code")
    expect(cell(lab, "high = ...")).to_be_visible()
    assert sources(lab.until("ready")) == given
    expect(box).to_have_value("35/51")
    assert lab.errors() == []

    lab.command("docmanager:save")
    on_disk, shipped = ((place / file_of(2)).read_bytes() for place in (lab.folder, NOTEBOOKS))
    assert json.loads(on_disk) == json.loads(shipped)


def test_code_that_is_there_to_be_read_is_typed_over_only_after_edit(lab):
    given = sources(lab.open(file_of(7)))
    shown = lab.cell("shown-sample")
    shown.locator(".cm-content").click()
    lab.page.keyboard.type("oops")
    assert sources(lab) == given
    press(shown, "Edit")
    lab.page.keyboard.type("meant")
    expect(shown).to_contain_text("meant")


def test_kept_code_finds_its_cell_in_a_newer_lesson_and_in_another_tab(new_tab):
    lab = new_tab
    lab.expected.append("Comm not found")  # From ipywidgets, whenever two tabs share a kernel.
    lab.open(file_of(2))
    fill(lab, "high = ...", HIGH)
    lab.command("notebook:insert-cell-below")
    lab.command("notebook:replace-selection", text="my_own = 1")
    lab.command("docmanager:save")

    newer = nbformat.read(lab.folder / file_of(2), as_version=4)
    newer.cells.insert(1, nbformat.v4.new_code_cell("brand_new = ..."))
    for old in newer.cells:
        old.source = old.source.replace("# use c", "# use the letter c").replace("You ", "We ")
    nbformat.write(as_page(newer, 2), lab.folder / file_of(2))
    first_tab, lab.page = lab.page, lab.context.new_page()
    lab.page.goto(f"{lab.server.url}lab/workspaces/second/tree/{file_of(2)}")
    expect(cell(lab, "my_own")).to_have_count(1)
    shown = sources(lab)
    assert (shown[1], shown[shown.index(HIGH) + 1]) == ("brand_new = ...", "my_own = 1")

    fill(lab, "tops = ", "tops = 'from the second tab'")
    expect(first_tab.locator(".cm-content", has_text="from the second tab")).to_have_count(1)
