"""A student's fortnight on the site, and what can go wrong in it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chaseace.course.work.events import decode, name_in
from tests.browser.harness import WHOLE_CHROMIUM, find_chromium, skip_unless_required

LESSON_1, LESSON_3 = "01-one-hand-in-five.ipynb", "03-is-my-seat-fair.ipynb"
RELEASE_1 = Path(__file__).parents[2] / "samples" / "hand-in-v1.json"
NOT_KEPT = "This browser may forget your work"


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def answer(question, text):
    question.get_by_role("textbox").fill(text)
    question.get_by_role("textbox").press("Enter")
    expect(question).to_contain_text("✓ Right")


def type_code(visit, cell, code):
    cell.locator(".cm-content").click()
    visit.page.keyboard.press("ControlOrMeta+a")
    visit.page.keyboard.insert_text(code)


def hand_in(tab, path):
    with tab.page.expect_download() as saving:
        press(tab.header, "Download hand-in")
    saving.value.save_as(path)
    return decode(path.read_bytes())


def upload(tab, path):
    tab.header.locator("input[type=file]").set_input_files(path)
    expect(tab.header).to_contain_text("Restored")


def test_play_answer_leave_come_back_and_hand_in(visiting, site, lab, tmp_path):
    visit = visiting(site).open()
    visit.page.get_by_role("link", name="Begin with lesson 1").click()
    visit.page.wait_for_url(re.compile(LESSON_1))
    visit.drawn().start()
    assert visit.page.url.startswith(site.url)
    visit.header.get_by_label("Your name").fill("Zoë 李")
    table = visit.cell("plumbing-lesson-2")
    press(table, "Deal")
    press(table, "Stand")
    expect(table).to_contain_text("Your tally: 1 hand")
    answer(visit.cell("plumbing-ask-deals"), "6 * 5")
    type_code(visit, visit.cell("yours-small"), "deals = 30  # half done")
    assert sum(size for _, size in site.sent) < 21_000_000

    site.sent.clear()
    visit.come_back().open(LESSON_1).until("resting").start()
    expect(visit.cell("plumbing-lesson-2")).to_contain_text("Your tally: 1 hand")
    expect(visit.cell("plumbing-ask-deals")).to_contain_text("✓ Right")
    expect(visit.cell("yours-small")).to_contain_text("# half done")
    chart = visit.cell("yours-i-lose")
    type_code(visit, chart, "ca.exact(players=3).plot()")
    press(chart, "Run")
    expect(chart.locator(".js-plotly-plot .trace, .js-plotly-plot .hm").first).to_be_visible()
    expect(visit.header.locator(".ca-at-risk")).to_contain_text(NOT_KEPT)
    # Chromium may ask for the link's own page while it wakes the service worker.
    assert sum(size for _, size in site.sent) < 1000, site.sent

    from_site = hand_in(visit, tmp_path / "site.json")
    expect(visit.header.locator(".ca-at-risk")).to_have_count(0)
    assert name_in(from_site) == "Zoë 李"
    assert {"hand", "answer", "code"} <= {event.kind for event in from_site}
    assert visit.errors() == []

    # To JupyterLab, as on Binder or at home, and back again.
    lab.open(LESSON_1)
    upload(lab, tmp_path / "site.json")
    lab.start()
    expect(lab.outputs.filter(has_text="✓ Right")).to_have_count(1)
    answer(lab.outputs.filter(has_text="In how many of the deals do you lose?"), "18")
    hand_in(lab, tmp_path / "lab.json")
    upload(visit, tmp_path / "lab.json")
    expect(visit.cell("plumbing-ask-losing")).to_contain_text("✓ Right")

    # With the host gone, to a lesson that this browser has never opened.
    site.stop()
    visit.come_back().open().page.get_by_role("link", name="Is my seat fair?").first.click()
    visit.page.wait_for_url(re.compile(LESSON_3))
    visit.drawn().start()
    visit.cell("plumbing-predict-worst").get_by_role("radio", name="Seat 2").check()
    press(visit.cell("plumbing-predict-worst"), "Lock in my prediction")
    reveal = visit.cell("plumbing-reveal-worst")
    expect(reveal).to_contain_text("Ready to see")
    press(reveal, "Reveal the truth")
    squares = reveal.locator(".ca-maps td")
    expect(squares).to_have_count(5 * 14 * 2)
    reveal.get_by_role("slider", name="Players").press("ArrowLeft")
    expect(squares).to_have_count(4 * 14 * 2)
    expect(squares.filter(has_text="21.7%").first).to_be_visible()  # Seat 1 of four.
    assert "prediction" in {event.kind for event in hand_in(visit, tmp_path / "offline.json")}
    assert visit.errors() == []


def test_over_plain_http_no_work_is_lost_to_an_endless_loop_or_a_lost_network(
    visiting, site, tmp_path
):
    visit = visiting(site).as_over_plain_http().open(LESSON_1).start()
    answer(visit.cell("plumbing-ask-deals"), "30")
    type_code(visit, visit.cell("yours-i-lose"), "while True: pass")
    press(visit.cell("yours-i-lose"), "Run")
    visit.until("busy").banner.get_by_role("button", name="Stop").click()

    visit.until("ready")
    expect(visit.cell("yours-i-lose")).to_contain_text("while True: pass")
    expect(visit.cell("yours-i-lose")).to_contain_text("did not finish")
    expect(visit.cell("plumbing-ask-deals")).to_contain_text("✓ Right")
    answer(visit.cell("plumbing-ask-losing"), "18")

    # With no offline copy, the next lesson is not opened in place of this one.
    visit.expected.append("ERR_INTERNET_DISCONNECTED")
    visit.context.set_offline(True)
    with visit.page.expect_event("dialog") as told:
        visit.page.once("dialog", lambda dialog: dialog.accept())
        press(visit.header, "← All lessons")
    assert "needs the network" in told.value.message
    assert "18" in {event.text for event in hand_in(visit, tmp_path / "mine.json")}


def test_the_text_is_there_before_the_app_and_a_failed_download_is_explained(visiting, site):
    visit, held = visiting(site, private=True).as_over_plain_http(), []
    visit.expected += ["Failed to load", "page error"]
    visit.context.route("**/bundle.js*", lambda route: held.append(route))
    visit.context.route("**/libraries-*.pack", lambda route: route.abort())
    visit.go(LESSON_1)
    expect(visit.page.get_by_role("heading", name="Meet the game")).to_be_visible()
    expect(visit.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    assert visit.axe(".ca-site-text, .ca-site-loading") == []

    held[0].continue_()
    expect(visit.page.locator(".ca-site-loading")).to_contain_text("Python could not be loaded")
    expect(visit.page.get_by_role("button", name="Reload")).to_be_visible()

    visit.context.route("**/bundle.js*", lambda route: route.abort())
    expect(visit.go(LESSON_1).page.get_by_role("status")).to_contain_text("the app did not arrive")


def test_a_browser_that_stores_nothing_says_so_and_still_hands_in(visiting, site, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile-0" / "Default").mkdir(parents=True)
    (tmp_path / "profile-0" / "Default" / "Preferences").write_text(json.dumps(blocked))
    if not (reads_preferences := find_chromium(WHOLE_CHROMIUM)):
        skip_unless_required("The headless shell has no settings. Install Chromium itself too.")
    visit = visiting(site, program=reads_preferences)
    visit.expected.append("denied permission to access the database")
    visit.open(LESSON_1)
    press(visit.page.get_by_role("dialog"), "It's my own device")
    upload(visit, RELEASE_1)
    expect(visit.header).to_contain_text("not letting the site save")
    assert hand_in(visit, tmp_path / "mine.json") >= decode(RELEASE_1.read_bytes())


@pytest.mark.parametrize("path", ["solutions/" + LESSON_1, "<img src=x>"])
def test_a_page_that_is_not_there_leads_to_the_lessons(visiting, site, path):
    page = visiting(site, private=True).go(path).page
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    expect(page.get_by_role("link")).to_have_attribute("href", re.compile("start.ipynb$"))
