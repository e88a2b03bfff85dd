"""Colab can't be run here. This is a lesson as a plain notebook, on a kernel that thinks it is."""

import re
from importlib.resources import files

import nbformat
from playwright.sync_api import expect

from tests.browser.student import file_of, press, question


def test_a_lesson_works_with_no_page_and_no_chart_in_an_output_widget(new_tab):
    lab, plotly = new_tab, files("plotly") / "package_data" / "plotly.min.js"
    open_to_all = {"Access-Control-Allow-Origin": "*"}
    lab.context.route(
        "https://cdn.plot.ly/*", lambda r: r.fulfill(path=plotly, headers=open_to_all)
    )
    cells = nbformat.read(lab.folder / file_of(2), as_version=4).cells
    first_cell = next(cell.source for cell in cells if cell.cell_type == "code")
    chart = (
        "from chaseace.widgets.parts import Chart\nimport sys, chaseace as ca\n"
        "sys.modules['google.colab'] = sys\nchart = Chart()\ndel sys.modules['google.colab']\n"
        "chart.show(ca.exact(2).plot(), '')\nchart"
    )
    lab.create([first_cell, "lesson.ask('first')", "lesson.play()", chart]).run_all()
    asked = question(lab, 2, "first")
    asked.get_by_role("textbox").fill("35/51")
    press(asked, "Check")
    expect(lab.output(0)).to_contain_text("Exercises right: 1 of")
    press(lab.output(2), "Deal")
    lab.output(2).get_by_role("button", name="Stand", exact=True).click()
    expect(lab.output(2)).to_contain_text(re.compile("Your tally: 1 hand"))
    lab.output(3).scroll_into_view_if_needed()
    expect(lab.output(3).frame_locator("iframe").locator(".plotly")).to_contain_text("Exact chance")
    assert lab.errors() == []
