"""The room in Chromium: a phone, the projector and the teacher, alone and inside Jupyter."""

import json
import re
import urllib.error
import urllib.request
from contextlib import ExitStack
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from chaseace.room import read_record
from tests.browser.harness import Lab
from tests.browser.server import serve
from tests.browser.student import file_of, give_name, press, question
from tests.room.classroom import running

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
NEITHER_RIGHT_NOR_WRONG = "rgb(201, 206, 200)"
EXTENSION = "--ServerApp.jpserver_extensions=chaseace.room.serving.extension=True"


@pytest.fixture
def visit(browser):
    """Opens an address on a new device. A broken policy or script fails the test."""
    problems = []

    def note(message):
        if message.type == "error" and "WebSocket" not in message.text:
            problems.append(message.text)

    def visit(address, **device):
        page = stack.enter_context(browser.new_context(**device)).new_page()
        page.on("console", note)
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.sizes = []
        page.on("requestfinished", lambda one: page.sizes.append(one))
        page.goto(address)
        return page

    with ExitStack() as stack:
        yield visit
    assert not problems


def faults(page):
    """What axe-core finds, and anything that sticks out of the window."""
    page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("async () => (await axe.run({preload: false})).violations")
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    return [(one["id"], one["nodes"][0]["html"]) for one in serious] + ["too wide"] * too_wide


def tap(page, label):
    """Again if need be, since a tap is ignored in the moment after the buttons change."""
    button = page.get_by_role("button", name=label)
    button.wait_for()
    page.wait_for_timeout(400)
    button.tap()
    expect(button).to_have_count(0)


def test_a_period_in_a_room_whose_server_is_killed(visit, tmp_path):
    with running(tmp_path) as room:
        teacher = visit(room.teacher_link)
        projector = visit(room.teacher_link.replace("teacher", "projector"), **PROJECTOR)
        expect(projector.locator(".code")).to_have_text(room.code)
        assert "key" not in teacher.url + projector.url
        expect(teacher.get_by_text("reaches only this computer")).to_be_visible()

        phone = visit(room.address, **PHONE)
        phone.get_by_label("Type the code").fill("BCDFGH")
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("alert")).to_contain_text("isn’t this room’s code")
        phone.get_by_label("Type the code").fill(room.code.lower())
        phone.keyboard.press("Enter")
        expect(projector.get_by_text("1 here")).to_be_visible()
        assert all(request.url.startswith(room.address) for request in phone.sizes)
        assert sum(len(request.response().body()) for request in phone.sizes) < 150_000

        teacher.get_by_label("Players at a table").fill("2")
        teacher.get_by_label("Start: Play").click()
        mine = phone.get_by_role("img", name=re.compile("hidden from the others"))
        card = mine.get_attribute("aria-label")
        phone.reload()
        expect(mine).to_have_attribute("aria-label", card)
        expect(phone.get_by_role("button", name="Stand")).to_be_in_viewport()
        assert not faults(phone)
        tap(phone, "Stand")
        phone.get_by_role("button", name="Next hand").wait_for()
        expect(phone.locator("#voice")).to_contain_text("lose")
        expect(projector.locator(".grid small")).to_have_text(re.compile("[01]/1"))
        expect(teacher.get_by_text("Hands played: 1,")).to_be_visible()
        nickname, port = phone.locator("#you").inner_text(), int(room.address.split(":")[2][:-1])

    expect(phone.get_by_role("alert")).to_contain_text("Lost touch")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download the record").click()
    assert len(read_record(download.value.path()).rows()) == 1

    with running(tmp_path, port):
        phone.get_by_role("button", name="Stand").wait_for()
        expect(phone.locator("#you")).to_have_text(nickname)
        phone.wait_for_timeout(400)
        phone.get_by_role("button", name="Stand").press("Enter")
        expect(projector.get_by_text("Hands played: 2,")).to_be_visible()
        teacher.get_by_label("Players at a table").fill("5")
        teacher.get_by_label("Start: Play").click()
        tap(phone, "Stand")
        expect(projector.get_by_text(re.compile("played: 1, .* 5 players"))).to_be_visible()
        for shown in ("95% interval", "Blue: Simulated, 1 ", "Blue: Simulated, 1,0", "Blue: Exact"):
            projector.locator("#reveal").click()
            expect(projector.get_by_text(shown)).to_be_visible()
        expect(projector.locator(".grid .beside")).to_have_count(65)
        assert projector.evaluate("document.documentElement.scrollHeight <= innerHeight")
        sizes = "cells => cells.map(cell => parseFloat(getComputedStyle(cell).fontSize))"
        assert min(projector.locator(".grid :is(b, small, th)").evaluate_all(sizes)) >= 18
        assert not faults(projector) + faults(teacher)

        teacher.get_by_label("Ask for real names").check()
        phone.get_by_label("real name").fill("<img src=x onerror=alert(1)>")
        phone.keyboard.press("Enter")
        teacher.get_by_label("Show real names").check()
        expect(teacher.locator("#roster")).to_contain_text("<img src=x")
        teacher.get_by_label("Start: Ask").click()
        phone.get_by_role("button", name="Hint 1").tap()
        phone.get_by_role("button", name="Hint 2").wait_for()
        phone.locator("#typed").fill("no idea")
        phone.keyboard.press("Enter")
        expect(phone.locator("#feedback")).to_be_visible()
        expect(phone.locator("#feedback")).to_have_css("border-left-color", NEITHER_RIGHT_NOR_WRONG)
        phone.locator("#typed").fill("sqrt(1/7)")
        phone.keyboard.press("Enter")
        expect(phone.locator("#feedback")).to_contain_text("✗")
        assert not faults(phone)
        assert "img" not in teacher.evaluate("JSON.stringify(localStorage)")


def status_of(address, method="GET"):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(address, method=method)) as reply:
            return "login" if "login" in reply.url else reply.status
    except urllib.error.HTTPError as error:
        return error.code


def test_a_room_inside_jupyter_follows_a_lesson_and_fills_the_gradebook(browser, visit):
    with serve(EXTENSION, "--ServerApp.base_url=/user/ms-ode/") as server:
        paths = ["", "/", "/socket", "/teacher", "/hands.csv", "/static/room/static/room.css"]
        assert {status_of(f"{server.url}room{path}") for path in paths} == {404}
        assert status_of(f"{server.url}chaseace/open-room", "POST") == 403

        lab = Lab(server, browser)
        lab.open("teacher/class.ipynb").start()
        buttons = lab.cell("live-room")
        with lab.context.expect_page() as opened:
            buttons.get_by_role("button", name="Open a room").click()
        teacher = opened.value
        expect(teacher.locator("#link")).to_contain_text(f"{server.url}room/?code=")
        link = teacher.locator("#link").inner_text()
        teacher.get_by_label("Ask for real names").check()
        for path in ("teacher", "projector", "hands.csv", "hand-ins.zip", "teacher-socket"):
            assert status_of(f"{server.url}room/{path}") in ("login", 403)
        assert status_of(f"{server.url}api/contents") == 403

        phone = visit(link, **PHONE)
        expect(phone.get_by_text("You’re in")).to_be_visible()
        assert server.token not in phone.content() + json.dumps(phone.context.storage_state())
        awake = server.call("status")["last_activity"]
        teacher.get_by_label("Lock the room").check()
        expect(teacher.locator("#count")).to_have_text("1 of 1 here")
        teacher.get_by_label("Lock the room").uncheck()
        assert server.call("status")["last_activity"] > awake

        lab.page.bring_to_front()
        give_name(lab.open(file_of(1)).start(), "Zoë Ode")
        lab.page.get_by_text("Your class’s room").click()
        box = lab.page.get_by_label("The room’s link")
        for typed, told in [("hello", "Type the room’s address"), (link, "Your teacher sees")]:
            box.fill(typed)
            box.press("Enter")
            expect(lab.page.get_by_text(told)).to_be_visible()
        teacher.get_by_label("Start: Play").click()
        tap(phone, "Stand")
        phone.get_by_role("button", name="Next hand").wait_for()
        teacher.get_by_role("button", name="Pause").click()
        expect(lab.page.get_by_text(re.compile("Your class lost [01] of 1"))).to_be_attached()

        first = question(lab.open(file_of(2)).start(), 2, "first")
        first.get_by_role("textbox").fill("36/52")
        press(first, "Check")
        expect(teacher.locator("#mistakes")).to_contain_text("Forgot your own card")

        buttons = lab.open("teacher/class.ipynb").cell("live-room")
        press(buttons, "Add the room’s hand-ins")
        expect(lab.outputs.get_by_text("Zoë Ode").first).to_be_attached()
        lab.context.close()
        assert not lab.problems
