"""The main visit again, in Firefox. Playwright needs its own build, so this uses Marionette."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from chaseace.course.work.events import decode, name_in
from tests.browser.harness import PANEL
from tests.browser.server import PATIENCE
from tests.browser.site.test_a_student import LESSON_1, LESSON_3

NAMES = [os.environ.get("CHASEACE_FIREFOX", "firefox-esr"), "firefox"]
FIREFOX = next(filter(None, map(shutil.which, NAMES)), None)
USABLE = "not(@hidden or @disabled or @aria-disabled = 'true')"
NOT_YET = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.ElementNotInteractableException,
    errors.ElementClickInterceptedException,
    errors.JavascriptException,
)

pytestmark = pytest.mark.skipif(
    not FIREFOX and not os.environ.get("CHASEACE_REQUIRE_BROWSER"),
    reason="No Firefox: put it on PATH, or set CHASEACE_FIREFOX to its path.",
)


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, condition):
        return Wait(self.driver, 2 * PATIENCE, 0.2, ignored_exceptions=NOT_YET).until(condition)

    def find(self, xpath):
        return self.until(lambda driver: driver.find_element(By.XPATH, xpath))

    def click(self, xpath):
        def click_if_still(driver):
            # If it moves between the press and the release, there is no click.
            target = driver.find_element(By.XPATH, xpath)
            place = target.rect
            time.sleep(0.3)
            return target.rect == place and (target.click() or True)

        self.until(click_if_still)

    def press(self, label, within=""):
        self.click(f"{within}//button[normalize-space() = '{label}'][{USABLE}]")

    def sees(self, words, within="//body"):
        self.find(f"{within}[contains(., '{words}')]")

    def start(self, path, label="Start lesson", first_visit=False):
        self.driver.navigate(f"{self.site.url}?path={path}")
        if first_visit:
            self.click("//dialog/button[contains(., 'my own device')]")
        self.press(label)
        self.find("//*[@data-ca-state = 'ready']")

    def cell(self, name):
        """Scroll to the cell with this id, and give its XPath."""
        script = f"""const notebook = {PANEL}.content;
            const cell = notebook.widgets.find(cell => cell.model.id === arguments[0]);
            cell.node.dataset.testId = arguments[0];
            return notebook.scrollToCell(cell, "start");"""
        self.driver.execute_script(script, [name], sandbox=None)
        return f"//*[@data-test-id = '{name}']"


@contextmanager
def firefox(site, profile, *, private=False):
    preferences = {
        "marionette.port": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": f'"{profile.as_posix()}"',
        "browser.privatebrowsing.autostart": str(private).lower(),
        # Whatever is meant for another address comes to the tests' host, which has none of it.
        "network.proxy.type": 1,
        **{f"network.proxy.{kind}": '"127.0.0.1"' for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": urlsplit(site.url).port for kind in ("http", "ssl")},
    }
    lines = (f'user_pref("{name}", {value});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    port.unlink(missing_ok=True)
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: port.exists() and port.read_text())
            driver = Marionette("127.0.0.1", int(port.read_text()))
            driver.start_session()
            driver.set_window_rect(width=1280, height=1000)
            try:
                yield Tab(driver, site)
            finally:
                (profile / "at-the-end.png").write_bytes(driver.screenshot(format="binary"))
            driver._send_message("Marionette:Quit", {"flags": ["eForceQuit"]})
            driver.client.close()
            process.wait(PATIENCE)
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


@pytest.mark.slow
def test_play_answer_slide_leave_come_back_offline_and_hand_in(site, tmp_path):
    with firefox(site, tmp_path) as tab:
        tab.start(LESSON_1, first_visit=True)
        tab.find("//*[@class = 'ca-bar']//label/input").send_keys("Zoë", Keys.ENTER)
        table = tab.cell("plumbing-lesson-2")
        tab.press("Deal", table)
        tab.press("Stand", table)
        tab.sees("Your tally: 1 hand", table)
        question = tab.cell("plumbing-ask-deals")
        tab.find(f"{question}//input").send_keys("6 * 5", Keys.ENTER)
        tab.sees("✓ Right", question)

        tab.start(LESSON_3)
        prediction = tab.cell("plumbing-predict-worst")
        tab.click(f"{prediction}//label[contains(., 'Seat 2')]")
        tab.press("Lock in my prediction", prediction)
        seat_map = tab.cell("plumbing-reveal-worst")
        tab.sees("Ready to see", seat_map)
        tab.press("Reveal the truth", seat_map)
        tab.find(f"{seat_map}//*[@role = 'slider' or @type = 'range']").send_keys(Keys.ARROW_LEFT)
        tab.find(f"{seat_map}[count(.//*[contains(@class, 'ca-maps')]//td) = {4 * 14 * 2}]")
        tab.sees("21.7%", seat_map)  # Seat 1 of four.

    site.stop()
    with firefox(site, tmp_path) as tab:
        tab.start(LESSON_1, "Carry on")
        tab.sees("Your tally: 1 hand", tab.cell("plumbing-lesson-2"))
        tab.sees("✓ Right", tab.cell("plumbing-ask-deals"))
        tab.press("Download hand-in")
        saved = wait_for(
            lambda: [path for path in tmp_path.glob("*Zo*.json") if path.stat().st_size]
        )
        assert name_in(decode(saved[0].read_bytes())) == "Zoë"
