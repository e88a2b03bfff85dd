"""Whatever becomes of the kernel or the server, no work is lost and one button carries on."""

import re
import shutil
import threading

from playwright.sync_api import expect

from tests.browser.harness import PANEL, Lab
from tests.browser.server import serve
from tests.browser.student import (
    answer,
    cell,
    download,
    file_of,
    fill,
    give_name,
    press,
    question,
    texts_in,
)

LOOP = """import time
def update(*chances):
    while True: time.sleep(0.1)
lesson.check("update", update)"""
DEAF_LOOP = f"import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\n{LOOP}"
LOST_CONNECTION = "ERR_CONNECTION|Failed to fetch|WebSocket|404|[Kk]ernel|[Nn]etwork"


def test_an_idle_cull_and_then_the_end_of_the_server(browser, tmp_path):
    # Long enough that a slow page load is not itself taken for idleness.
    culling = ["cull_idle_timeout=20", "cull_interval=1", "cull_connected=True"]
    options = [f"--MappingKernelManager.{option}" for option in culling]
    with serve(*options, BINDER_REPO_URL="a-fork") as server:
        lab = Lab(server, browser).open(file_of(2)).start()
        expect(lab.header).to_contain_text("Binder forgets")
        give_name(lab, "Ann")
        answer(lab, 2, "first", "35/51")
        writing = question(lab, 2, "why").get_by_role("textbox")
        writing.fill("Before.")

        expect(lab.until("lost").banner).to_contain_text("Python has stopped")
        writing.press("End")
        lab.page.keyboard.type(" After.")
        question(lab, 2, "second").get_by_role("textbox").fill("34/")
        fill(lab, "high = ...", "high = 55 -")
        assert texts_in(download(lab, tmp_path), "writing") == ["Before. After."]

        lab.start("Carry on")
        expect(writing).to_have_value("Before. After.")
        expect(question(lab, 2, "first")).to_contain_text("✓ Done")
        expect(question(lab, 2, "second").get_by_role("textbox")).to_have_value("34/")
        answer(lab, 2, "second", "34/50")

        # A server that is closing ends its kernels first, and may then stop answering.
        server.end_kernels()
        lab.until("lost")
        lab.context.route("**/api/**", lambda _: None)
        expect(lab.until("offline").banner).to_contain_text("This Binder may have closed")
        server.process.terminate()
        writing.fill("With no server.")
        hand_in = download(lab, tmp_path)
        assert texts_in(hand_in, "writing") == ["With no server."]
        assert texts_in(hand_in, "code") == ["high = 55 -"]
        assert texts_in(hand_in, "answer") == ["35/51", "34/50"]
        lab.context.close()


def test_a_reload_a_restart_and_reopening_bring_back_the_same_game(lab):
    lab.expected.append(LOST_CONNECTION)
    lab.open(file_of(1)).start("Start lesson")
    table = lab.outputs.locator(".ct-board").first
    table.get_by_role("button", name="Deal", exact=True).click()
    stand = table.get_by_role("button", name="Stand", exact=True)
    expect(stand).to_be_visible()
    felt = table.locator(".ct-felt")
    dealt = felt.text_content()
    fill(lab, "def i_lose", "def i_lose(mine, others):\n    return mine <")

    def reopen():
        lab.command("docmanager:save")
        lab.server.end_kernels()
        lab.until("lost").command("application:close")
        lab.open(file_of(1))

    for come_back in (lambda: lab.reload(save=False), lab.restart, reopen):
        come_back()
        expect(lab.outputs.get_by_text("model not found")).to_have_count(0)
        lab.start("Carry on")
        expect(stand).to_be_visible()
        expect(felt).to_have_text(dealt)
        expect(cell(lab, "return mine <")).to_have_count(1)
    stand.click()
    expect(table).to_contain_text(re.compile("1 hand"))


def test_dead_ends_in_a_lesson_each_have_a_way_out(lab, tmp_path):
    def run(words, code):
        fill(lab, words, f"{code}  # {words}")
        press(cell(lab, words), "Run")
        return cell(lab, words)

    lab.expected.append(LOST_CONNECTION)
    lab.open(file_of(2)).start()
    flooding = run("high =", "while True: print(1)")
    expect(flooding).to_contain_text("too much to show")
    press(lab.until("busy").banner, "Stop")
    expect(flooding).to_contain_text("did not finish")

    high = run("high =", 'c, n = sp.symbols("c n")\nc = 5')
    expect(high).to_contain_text('put it back at the end: lesson.check("high", high)')
    formula = run("tops =", 'lesson.check("column", sp.ff(55 - 4 * c, 4) / sp.ff(51, 4))')
    expect(formula).to_contain_text("c should be a letter here, but a cell has set it to 5")

    slip = run("high =", 'high = 55 - 4c\nlesson.check("high", high)').locator(".ca-slip")
    expect(slip).to_be_visible()
    answer(lab, 2, "high", "55 - 4c")
    expect(slip).to_be_hidden()

    # The kernel ends with a press on its way.
    first = question(lab, 2, "first")
    first.get_by_role("textbox").fill("35/51")
    lab.idle().page.evaluate(
        f"code => {{ {PANEL}.sessionContext.session.kernel.requestExecute({{code}}) }}",
        "import os, time; time.sleep(2); os._exit(0)",
    )
    first.get_by_role("textbox").press("Enter")
    fill(lab, "each_card", 'lesson.check("overall", 0.5)')  # Typed, and never sent.
    lab.until("lost").start("Carry on")
    expect(first).to_contain_text("✓ Right")
    assert texts_in(download(lab, tmp_path), "answer") == ["55 - 4c", "35/51"]

    # Carry on, pressed while the last kernel is still ending, must not take that one.
    run("tops =", "import atexit, time; atexit.register(time.sleep, 2)")
    ending = threading.Thread(target=lab.idle().server.end_kernels)
    ending.start()
    answer(lab.until("lost").start("Carry on"), 2, "second", "34/50")
    ending.join()


def test_a_loop_that_never_ends_is_stopped_and_not_run_again(lab):
    lab.expected.append(LOST_CONNECTION)
    lab.open(file_of(9)).start()
    fill(lab, "def update", LOOP)
    looping = cell(lab, "def update")
    press(looping, "Run")
    expect(lab.until("busy").banner).to_contain_text("Python is busy")
    expect(lab.until("stuck").banner).to_contain_text("This seems stuck")
    press(lab.banner, "Stop")
    expect(looping).to_contain_text("did not finish")
    lab.until("ready").run_all().until("ready")

    # A loop that can't be interrupted costs the kernel, as any loop does in JupyterLite.
    fill(lab, "def update", DEAF_LOOP)
    expect(looping).not_to_contain_text("did not finish")
    press(looping, "Run")
    press(lab.until("busy").banner, "Stop")
    expect(lab.until("ready").outputs.last).to_contain_text("Extension 9.1")

    fill(lab, "def update", "import os  # def update\nos._exit(1)")
    press(looping, "Run")
    expect(lab.until("lost").start("Carry on").outputs.last).to_contain_text("Extension 9.1")

    fill(lab, "def update", f"# Again\n{LOOP}")
    press(looping, "Run")
    lab.until("busy").page.reload()
    lab.start("Carry on")
    expect(looping).to_contain_text("did not finish")
    expect(looping).to_contain_text("# Again")
    assert lab.errors() == []


def test_a_folder_that_cannot_be_written_to_is_reported_and_caught_up(lab, tmp_path):
    def saved():
        return "".join(path.read_text() for path in folder.glob("*.json"))

    lab.expected.append(f"api/contents/{lab.folder.name}/my-work")
    folder = lab.folder / "my-work"
    give_name(lab.open(file_of(2)), "Ann")
    download(lab, tmp_path)  # By which time the name has been taken.
    lab.page.evaluate(f"{PANEL}.context.save()")
    shutil.rmtree(folder)
    folder.touch()
    fill(lab, "high = ...", "high = 7")
    expect(lab.header).to_contain_text("only this browser has it")
    folder.unlink()
    expect(lab.header).to_contain_text("saved on this computer")
    assert ("Ann" in saved(), "high = 7" in saved()) == (True, True)
