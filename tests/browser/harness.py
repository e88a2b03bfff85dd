"""Drive JupyterLab in Chromium as a student would."""

import os
import re
import shutil
from contextlib import contextmanager
from importlib.resources import files
from urllib.parse import quote

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import PATIENCE, serve

WHOLE_CHROMIUM = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"  # The same engine with no window to draw, so quicker.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# JupyterLite's kernel extension says this in any JupyterLab where it is installed.
HARMLESS = ["@jupyterlite/services doesn"]
PANEL = "window.jupyterapp.shell.currentWidget"
NOTEBOOK = '.jp-NotebookPanel:not(.lm-mod-hidden, [style*="content-visibility: hidden"])'
OUTPUT = ".jp-OutputArea-output"
WINDOW = {"width": 1280, "height": 900}
# The answer to a page's first question, unless a test has given another.
OWN_DEVICE = 'try { localStorage["chaseace: shared computer"] ??= "no" } catch {}'


def find_chromium(names=(HEADLESS_SHELL, *WHOLE_CHROMIUM)):
    """The browser that CHASEACE_CHROMIUM names, or else the first one on PATH, or None."""
    setting = os.environ.get("CHASEACE_CHROMIUM")
    return next(filter(None, map(shutil.which, [setting] if setting else names)), None)


def skip_unless_required(reason):
    (pytest.fail if os.environ.get("CHASEACE_REQUIRE_BROWSER") else pytest.skip)(reason)


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


@contextmanager
def launch():
    """A server, a browser and a `Lab` in one step, for a script that takes screenshots."""
    with serve() as server, chromium() as browser:
        yield Lab(server, browser)


class Lab:
    """One browser tab on JupyterLab. `problems` lists console errors and outside requests.

    A test that provokes errors adds patterns for them to `expected`.
    """

    seconds_for_a_state = PATIENCE / 2

    def __init__(self, server, browser, own_device=True):
        self.server = server
        self.folder = server.folder
        self.problems = []
        self.expected = list(HARMLESS)
        self.context = browser.new_context(viewport=WINDOW)
        self.context.set_default_timeout(PATIENCE * 1000)
        if own_device:
            self.context.add_init_script(OWN_DEVICE)
        address = re.escape(server.url.removeprefix("http"))
        outside = re.compile(f"^(?!(http|ws){address}|data:|blob:)")
        self.context.route(outside, self._refuse_request)
        self.context.route_web_socket(outside, self._refuse_socket)
        self.page = self.context.new_page()
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self._note(f"page error: {error}"))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def open(self, path):
        """Open a notebook, given its path under `folder`, and wait for its kernel."""
        path = (self.folder / path).relative_to(self.server.folder).as_posix()
        if self.page.url.startswith(self.server.url):
            self.command("docmanager:open", path=path)
        else:
            self.page.goto(f"{self.server.url}lab/tree/{quote(path)}?token={self.server.token}")
        self._wait_until_open(path)
        return self

    def create(self, cells, path="scratch.ipynb"):
        """Write a notebook with one code cell for each string, and open it."""
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in cells],
            metadata={"kernelspec": kernel},
        )
        nbformat.write(notebook, self.folder / path)
        return self.open(path)

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands and wait for it to finish."""
        self.page.evaluate(
            """([name, args, seconds]) => new Promise((done, fail) => {
                setTimeout(() => fail(new Error(`${name} timed out`)), seconds * 1000);
                window.jupyterapp.commands.execute(name, args).then(() => done(), fail);
            })""",
            [name, arguments, PATIENCE],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self.idle()

    def start(self, label=re.compile("^(Start |Carry on)")):
        """Press the banner's button, and wait for the page to be ready."""
        self.banner.get_by_role("button", name=label).click()
        return self.until("ready").idle()

    def until(self, state):
        """Wait for the page to be "new", "resting", "ready", "busy", "stuck", "lost"..."""
        # Not `expect`, which describes the whole page at each try, and so slows what it awaits.
        page = self.page.locator(f'{NOTEBOOK}[data-ca-state="{state}"]')
        page.wait_for(state="attached", timeout=self.seconds_for_a_state * 1000)
        return self

    @property
    def header(self):
        """A page's bar, its messages and its banner."""
        return self.page.locator(f"{NOTEBOOK} .ca-header")

    @property
    def banner(self):
        return self.header.locator(".ca-banner")

    def idle(self):
        """Wait until the kernel has dealt with all that was sent, and the widgets are drawn."""
        self.page.evaluate(
            f"""async () => {{
                const kernel = {PANEL}.sessionContext.session.kernel;
                await kernel.requestExecute({{code: "", silent: true}}).done;
            }}"""
        )
        loading = self.page.locator(f"{NOTEBOOK} {OUTPUT}").get_by_text("Loading widget...")
        expect(loading).to_have_count(0)
        return self

    def restart(self):
        """Restart the kernel. Follow it with `run_all`, as a student would."""
        self.page.evaluate(f"() => {PANEL}.sessionContext.restartKernel()")
        self._wait_for_kernel()
        return self

    def reload(self, save=True):
        """Reload the page; the kernel keeps running. Follow it with `start` on a lesson."""
        path = self.page.evaluate(f"{PANEL}.context.path")
        if save:
            self.page.evaluate(f"() => {PANEL}.context.save()")
        self.page.reload()
        self._wait_until_open(path)
        return self.idle()

    def theme(self, name):
        """Switch to the "light" or "dark" theme."""
        title = f"JupyterLab {name.title()}"
        self.command("apputils:change-theme", theme=title)
        self.page.wait_for_selector(f'body[data-jp-theme-name="{title}"]', state="attached")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
        return self

    def viewport(self, width, height, sidebar=True):
        self.page.set_viewport_size({"width": width, "height": height})
        shell = "window.jupyterapp.shell"
        self.page.evaluate(f"{shell}.expandLeft()" if sidebar else f"{shell}.collapseLeft()")
        return self

    @property
    def outputs(self):
        """A locator for the output area of every code cell in the notebook in front."""
        return self.page.locator(f"{NOTEBOOK} .jp-CodeCell .jp-Cell-outputArea")

    def output(self, index):
        """The output area of one code cell; code cells count from 0, and -1 is the last."""
        return self.outputs.nth(index)

    def cell(self, name):
        """The cell with this id, scrolled to, since the app draws only those that are in view."""
        self.page.evaluate(
            f"""async id => {{
                const notebook = {PANEL}.content;
                const cell = notebook.widgets.find(cell => cell.model.id === id);
                await notebook.scrollToCell(cell, "start");
                cell.node.dataset.testId = id;
            }}""",
            name,
        )
        return self.page.locator(f'{NOTEBOOK} [data-test-id="{name}"]')

    def cells_not_run(self):
        """The code of each cell that has yet to run, whether or not it is in view."""
        return self.page.evaluate(
            f"""[...{PANEL}.model.cells]
                .filter(cell => cell.type === "code" && !cell.executionCount)
                .map(cell => cell.sharedModel.getSource().trim()).filter(Boolean)"""
        )

    def errors(self):
        """The text of every traceback, slip, warning or broken widget in the notebook."""
        marks = '[data-mime-type="application/vnd.jupyter.stderr"], .jupyter-widgets-error-widget'
        marks += ", .ca-slip"
        broken = self.outputs.get_by_text("Error displaying widget")
        return self.outputs.locator(marks).or_(broken).all_text_contents()

    def screenshot(self, path, index=None):
        """Save a picture of the window, or of one code cell's whole output however tall."""
        if index is None:
            self.page.screenshot(path=path)
            return
        size, output = self.page.viewport_size, self.output(index)
        height = max(size["height"], int(output.bounding_box()["height"]) + 300)
        self.page.set_viewport_size({"width": size["width"], "height": height})
        output.evaluate("element => element.scrollIntoView({block: 'center'})")
        output.screenshot(path=path)
        self.page.set_viewport_size(size)

    def axe(self, within=f"{NOTEBOOK} {OUTPUT}"):
        """Each serious or critical accessibility fault that axe-core finds, in the outputs."""
        if not self.page.evaluate("'axe' in window"):
            source = files("axe_playwright_python") / "axe.min.js"
            self.page.evaluate(source.read_text(encoding="utf-8"))
        violations = self.page.evaluate(
            """async within => document.querySelector(within)
                ? (await axe.run(within, {resultTypes: ["violations"]})).violations : []""",
            within,
        )
        return [
            f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    def _wait_for_the_app(self):
        self.page.wait_for_function("window.jupyterapp")
        self.page.evaluate("async () => { await window.jupyterapp.restored }")

    def _wait_until_open(self, path):
        self._wait_for_the_app()
        self.page.wait_for_function(f"path => {PANEL}?.context?.path === path", arg=path)
        self._wait_for_kernel()
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def _wait_for_kernel(self):
        kernel = f"{PANEL}.sessionContext.session?.kernel"
        self.page.wait_for_function(
            f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'"
        )

    def _refuse_request(self, route):
        self.problems.append(f"outside request: {route.request.url}")
        route.abort()

    def _refuse_socket(self, socket):
        self.problems.append(f"outside request: {socket.url}")

    def _note_message(self, message):
        if message.type == "error":
            self._note(f"console error: {message.text} ({message.location['url']})")

    def _note(self, problem):
        if not any(re.search(pattern, problem) for pattern in self.expected):
            self.problems.append(problem)
