"""Drive the static site in Chromium, as `Lab` drives JupyterLab."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.harness import OWN_DEVICE, QUIET, WINDOW, Lab, find_chromium
from tests.browser.server import PATIENCE

# In place of Playwright's own blocking, which would turn off the cache that students have.
NOWHERE_ELSE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Visit(Lab):
    """A browser of its own, whose `profile` folder outlasts it. With none, a private window."""

    seconds_for_a_state = 2 * PATIENCE  # Python itself has to load.

    def __init__(self, site, browser, profile, program=None):
        self.site, self.problems, self.expected = site, [], []
        self.browser, self.profile, self.program = browser, profile, program or find_chromium()
        self._launch()

    def come_back(self):
        """Close the browser, and open it again."""
        self.page.wait_for_timeout(2000)  # No student leaves in the moment before a save.
        self.context.close()
        self._launch()
        return self

    def as_over_plain_http(self):
        """Browsers allow a service worker only over https, and on this computer."""
        self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        return self

    def go(self, path=None):
        """Follow a link to the site, or to one page of it."""
        self.page.goto(self.site.url + (f"?path={quote(path)}" if path else ""))
        return self

    def open(self, path=None):
        self.go(path).page.wait_for_selector(".ca-header")
        return self.drawn()

    def drawn(self):
        expect(self.page.locator(".ca-site-text")).to_have_count(0)
        return self

    def _launch(self):
        window = {"viewport": WINDOW}
        if self.profile:
            self.context = self.browser.browser_type.launch_persistent_context(
                self.profile, executable_path=self.program, args=[*QUIET, NOWHERE_ELSE], **window
            )
        else:
            self.context = self.browser.new_context(**window)
            self.context.route(self._is_outside, self._refuse_request)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(OWN_DEVICE)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self._note(f"page error: {error}"))

    def _is_outside(self, url):
        return not url.startswith((self.site.url, "blob:", "data:"))

    def _note_request(self, request):
        if self._is_outside(request.url):
            self._note(f"outside request: {request.url}")
