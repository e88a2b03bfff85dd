"""Worksheets and keys print whole, from the teacher's notebook, and break well between pages."""

import io
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chaseace.course.catalogue import ROOT

SHEETS = ROOT / "docs" / "worksheets"
# Only the printed page knows where it breaks, so each heading carries a mark that can be read back.
# So does its first paragraph, if that leads on to something.
MARK_HEADINGS = """
:is(h1, h2, h3, :is(h2, h3) + p:has(+ :not(h2, h3)))::after { content: '@@'; font-size: 1px; }
"""
WIDTH_OF_A4_TEXT = {"width": 657, "height": 1000}
MARK_THE_END = "body::after { content: 'THE-END'; font-size: 1px; display: block; }"


def printed(page, paper):
    """The lines of each printed page, less its page number."""
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    lines = [sheet.extract_text().strip().splitlines() for sheet in pages]
    numbers = {f"{n} of {len(pages)}" for n in range(1, len(pages) + 1)}
    return [[line for line in sheet if line.strip() not in numbers] for sheet in lines]


def stranded_headings(page, paper):
    page.add_style_tag(content=MARK_HEADINGS)
    pages = printed(page, paper)
    assert "@@" in str(pages)
    return [lines[-1] for lines in pages if lines and lines[-1].endswith("@@")]


@pytest.mark.parametrize("paper", ["A4", pytest.param("Letter", marks=pytest.mark.slow)])
def test_a_period_takes_one_side_and_no_heading_is_stranded_and_nothing_runs_off(browser, paper):
    with browser.new_page(viewport=WIDTH_OF_A4_TEXT) as page:
        page.emulate_media(media="print")
        for sheet in sorted(SHEETS.glob("*.html")):
            page.goto(sheet.as_uri())
            if periods := page.locator("article").count():  # A plan.
                sides = [len(printed(page, size)) for size in ("A4", "Letter")]
                assert sides == [periods, periods], f"{sheet.name}: a period takes over a side"
            else:
                assert not stranded_headings(page, paper), sheet.name
            assert page.evaluate("document.body.scrollWidth <= document.body.clientWidth"), (
                sheet.name
            )


def test_a_stranded_heading_would_be_noticed(browser):
    with browser.new_page() as page:
        page.set_content("<p>One</p><h2 style='break-after: page'>Two</h2><p>Three</p>")
        assert stranded_headings(page, "A4") == ["Two@@"]


def test_the_panel_prints_every_page_and_offers_a_plan_or_key_only_where_there_is_one(new_tab):
    lab = new_tab
    lab.create(["from chaseace.course.teacher import Worksheets\nWorksheets()"]).run_all()
    panel = lab.output(0)
    for sheet in ("Plan", "Worksheet", "Answer key"):
        panel.get_by_label("Sheet", exact=True).select_option(sheet)
        expect(panel.get_by_role("button", name="Print")).to_be_enabled(
            enabled=sheet == "Worksheet"
        )
    expect(panel).to_contain_text("chaseace --teacher")

    shutil.copytree(SHEETS, lab.folder / "worksheets")
    panel.get_by_label("Lesson", exact=True).select_option("2: How safe is my 5?")
    expect(panel).to_contain_text("Answer key for lesson 2")
    assert not lab.axe()
    lab.context.add_init_script("window.print = () => { document.title = 'Printed'; }")
    with lab.page.expect_popup() as opened:
        panel.get_by_role("button", name="Print").click()
    expect(opened.value).to_have_title("Printed")
    opened.value.add_style_tag(content=MARK_THE_END)
    pages = printed(opened.value, "A4")
    assert len(pages) > 1
    assert "22/105" in str(pages)
    assert pages[-1][-1] == "THE-END"
