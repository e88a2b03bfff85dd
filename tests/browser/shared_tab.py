"""One tab for many tests, since loading JupyterLab costs more than most of them do."""

import tempfile
from pathlib import Path

from tests.browser.harness import HARMLESS, WINDOW, Lab
from tests.browser.server import copy_lessons

CLOSE_EVERYTHING = """async () => {
    const { shell, serviceManager } = window.jupyterapp;
    for (const widget of [...shell.widgets("main")]) widget.dispose();
    await serviceManager.sessions.shutdownAll();
    shell.expandLeft();
}"""
ERASE_THE_BROWSERS_COPIES = """async () => {
    const { eraseCopies, readCopies } = await import("/lab/extensions/chaseace/static/copies.js");
    await eraseCopies((await readCopies("", "")).flatMap(copy => copy.all.ids));
}"""


class SharedTab(Lab):
    def __init__(self, server, browser):
        super().__init__(server, browser)
        self.page.goto(f"{server.url}lab?token={server.token}")
        self._wait_for_the_app()

    def begin(self):
        """Leave nothing of the last test. Work is kept by folder, so each test has a new one."""
        self.page.evaluate(CLOSE_EVERYTHING)
        self.page.evaluate(ERASE_THE_BROWSERS_COPIES)
        self.page.set_viewport_size(WINDOW)
        self.theme("light")
        self.folder = Path(tempfile.mkdtemp(dir=self.server.folder))
        copy_lessons(self.folder)
        self.problems, self.expected = [], list(HARMLESS)
        return self
