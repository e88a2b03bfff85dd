"""The `lab` fixture: a fresh tab and fresh files on the one JupyterLab of this test run."""

import os

import pytest

from tests.browser.harness import Lab, chromium, find_chromium
from tests.browser.server import serve


def pytest_collection_modifyitems(items):
    # Last, because they are slow and Playwright holds the event loop until the run ends.
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        reason = "No Chromium: put it on PATH, or set CHASEACE_CHROMIUM to its path."
        (pytest.fail if os.environ.get("CHASEACE_REQUIRE_BROWSER") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(browser):
    with serve() as running:
        yield running


@pytest.fixture
def lab(server, browser):
    """Fails the test on any console error, or any request that is not for JupyterLab itself."""
    tab = Lab(server, browser)
    yield tab
    problems = list(tab.problems)
    tab.context.close()
    server.reset()
    assert not problems, "\n".join(problems)
